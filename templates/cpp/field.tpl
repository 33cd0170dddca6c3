[[it.help|comment]]
[[it.type]] [[it]] = [[it.value]];
