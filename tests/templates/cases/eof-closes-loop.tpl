<<<*x in l
[[x]]
eof>>>
wrong
