<<<?it.type.bool
local [[a]]=1
[[>call.tpl]] || [[a]]=0
eof>>>
[[>call.tpl]]
[[?it.type.int]][[machine]]__check_reply int[[/]]
local [[a]]=$REPLY
