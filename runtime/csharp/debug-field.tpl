new DebugField("[[it.kind]]", [[it.name|quote]], typeof([[it.type]]), [[?it.min]][[it.min]][[:]][[?it.type.int]]int[[:]]double[[/]].MinValue[[/]], [[?it.max]][[it.max]][[:]][[?it.type.int]]int[[:]]double[[/]].MaxValue[[/]],
    m => m.[[it.kind|pascal]]s.[[it]], (m, value) => m.[[it.kind|pascal]]s.[[it]] = ([[it.type]])value),
