<<<*arg in args
[[arg]]
>>>
[[pack.host]] [[it]] %1
