<<<# A native condition may end in a comment.
<<<?machine.native
[[arm.condition]]
then
eof>>>
[[?arm.condition/^\[\[ /]][[arm.condition]][[:]](([[arm.condition]]))[[/]]; then
