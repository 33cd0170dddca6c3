[[>call.tpl]]
set [[?it.type.string]]"[[a]]=!answer!"[[:]]/a "[[a]]=answer"[[/]]
