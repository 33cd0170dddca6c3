[[it.help|comment]]
[[>entry.tpl]] = [[it.value]],
