[[?machine.uses.oddities]]([[a]] as unknown)[[:]][[a]][[/]]
