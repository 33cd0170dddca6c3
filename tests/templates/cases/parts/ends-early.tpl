<<<?v
part
eof>>>
wrong
