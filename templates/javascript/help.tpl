<<<?it.help/\n/
/**
[[it.help|doc-text|doc-lines]]
 */
eof>>>
[[?it.help]][[it.help|doc-text|doc]][[/]]
