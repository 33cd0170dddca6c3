<<<?it.help
<<<!loop.first

>>>
[[it.help|doc]]
>>>
