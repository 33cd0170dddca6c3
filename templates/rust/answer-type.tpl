[[?it.type]] -> [[?it.type.string]]Self::Text[[:]][[it.type]][[/]][[/]]
