[[?it.bare]]m.host:[[it.key]]([[args]])[[:]]m.host[[it.access]](m.host[[*arg in args]], [[arg]][[/]])[[/]]
