[[?it.bare]][[it.key]][[:]][[[it.key|quote]]][[/]]
