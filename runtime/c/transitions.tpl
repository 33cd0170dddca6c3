<<<# What state functions call. A machine without calls or pauses needs no stack.
enum { [[machine.macro]]_RUNNING, [[machine.macro]]_FRESH, [[machine.macro]]_LEAVING[[!machine.uses.nested]], [[machine.macro]]_DONE[[/]] };
<<<?machine.uses.nested
[[>nested-transitions.tpl]]
<<<:
[[>flat-transitions.tpl]]
>>>
