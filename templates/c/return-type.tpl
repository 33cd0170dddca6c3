[[?function.type]][[function.type]][[:]]void[[/]][[!function.type.string]] [[/]]
