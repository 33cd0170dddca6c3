[[it.help|comment]]
set [[!it.type.string]]/a [[/]]"%1.[[it.kind]].[[it]]=[[it.value]]"
