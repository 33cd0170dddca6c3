<<<?it.help/\n/
''' <summary>
[[it.help|xml|doc]]
''' </summary>
eof>>>
[[?it.help]]''' <summary>[[it.help|xml]]</summary>[[/]]
