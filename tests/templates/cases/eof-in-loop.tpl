<<<*x in none
eof>>>
<<<*x in l
[[x]]
<<<?x/b/
eof>>>
>>>
wrong
