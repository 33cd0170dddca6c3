[[*arg in it.args]][[!loop.first]], [[/]][[arg]]: [[arg.type]][[/]]
