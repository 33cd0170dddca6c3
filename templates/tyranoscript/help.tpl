[[it.help|comment]]
