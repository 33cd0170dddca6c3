[[it]]: [[it.type]];
