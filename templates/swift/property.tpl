[[it.help|doc]]
public var [[it]]: [[it.type]] = [[it.value]]
