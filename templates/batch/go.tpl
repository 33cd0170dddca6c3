set "%1.next[[pack.top]]=[[arm.target]]"
<<<?arm.nowait
set "%1.again=1"
[[>spend-all.tpl]]
>>>
