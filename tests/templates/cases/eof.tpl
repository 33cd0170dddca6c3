<<<?none
wrong
eof>>>
<<<?none
<<<:
not taken
eof>>>
<<<?v
<<<?v
taken
eof>>>
wrong
>>>
wrong
