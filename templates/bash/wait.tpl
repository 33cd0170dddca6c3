<<<?machine.native
if [[wait]]
then
eof>>>
[[wait.setup]]
if [[?wait/^\[\[ /]][[wait]][[:]](([[wait]]))[[/]]; then
