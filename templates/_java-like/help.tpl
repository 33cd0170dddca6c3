<<<?it.help/\n/
/**
[[it.help|doc-text|doc-line]]
 */
eof>>>
[[?it.help]]/** [[it.help|doc-text]] */[[/]]
