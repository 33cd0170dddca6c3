[[it.help|doc]]
[[it]]: [[it.type]] = [[it.value]],
