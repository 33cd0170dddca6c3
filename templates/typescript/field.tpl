[[>help.tpl]]
[[it]]: [[it.type]][[!it.type.bool]] & {}[[/]];
