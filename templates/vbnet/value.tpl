[[>help.tpl]]
Public [[it.declared]] As [[it.type]] = [[it.value]]
