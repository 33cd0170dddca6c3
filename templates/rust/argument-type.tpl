[[?arg.type.string]]&str[[:]][[arg.type]][[/]]
