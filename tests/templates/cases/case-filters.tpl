<<<*x in l
[[x|upper]] [[x|lower]] [[x|snake]] [[x|upper-snake]] [[x|kebab]] [[x|camel]] [[x|pascal]]
>>>
[["a b"|snake|upper|quote]]
