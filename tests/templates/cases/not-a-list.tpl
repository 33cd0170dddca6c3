written first
<<<*x in v
>>>
