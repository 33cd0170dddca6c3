<<<*arm in arms
<<<?loop.first
[[pack.if]]
<<<:
[[pack.close]]
[[?arm.condition]][[pack.else-if]][[:]][[pack.else]][[/]]
>>>
[[pack.open]]
    [[arm.body]]
    [[!arm.body.acts]][[pack.nothing]][[/]]
>>>
[[pack.end]]
