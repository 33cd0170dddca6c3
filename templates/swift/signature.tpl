func [[it]]([[*arg in it.args]][[!loop.first]], [[/]][[arg]]: [[arg.type]][[/]])[[?it.type]] -> [[it.type]][[/]]
