[[it.type]][[!it.type.string]] [[/]][[it]]
