{kind = "[[it.kind]]", name = [[it.name|quote]], key = [[it.key|quote]], type = "[[it.type.name]]"[[?it.min]], min = [[it.min]][[/]][[?it.max]], max = [[it.max]][[/]]},
