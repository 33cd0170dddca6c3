<<<*x in l
<<<*y in m
[[x]][[y]] [[loop.number]]
>>>
row [[loop.number]]
>>>
