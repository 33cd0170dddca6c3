[[!pack.typed]][[>help.tpl]][[/]]
[[it]]: [[it.value]],
