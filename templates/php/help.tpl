<<<?it.help/\n/
/**
[[it.help|doc|star]]
 */
eof>>>
[[?it.help]]/** [[it.help|doc]] */[[/]]
