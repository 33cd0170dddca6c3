{ "type": "module" }
