<<<*x in l
[[x]] [[loop.index]] [[loop.number]]/[[loop.count]][[?loop.first]] first[[/]][[?loop.last]] last[[/]]
>>>
[[x]]: [[l]] ([[l.count]])
<<<*x in none
wrong
<<<:
empty
>>>
