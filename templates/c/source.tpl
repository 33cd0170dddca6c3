[[machine.notice|comment]]

#include "[[pack.header]]"

#include <string.h>
<<<?machine.uses.oddities

[[>oddities.tpl]]
>>>
<<<*embed in machine.embeds

[[embed]]
>>>
[[>arithmetic.tpl]]

[[>transitions.tpl]]
<<<*state in machine.states
[[>state-helpers.tpl]]

[[>state.tpl]]
>>>

[[>manager.tpl]]
<<<?pack.with.save

[[>save.tpl]]
>>>
<<<?pack.with.debug

[[>debug.tpl]]
>>>
