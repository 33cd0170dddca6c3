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

<<<?pack.with.debug
static void [[machine.prefix]]_link_enter([[machine]] *m);

>>>
[[>manager.tpl]]
<<<?pack.with.save

[[>save.tpl]]
>>>
<<<?pack.with.debug

[[>debug.tpl]]
>>>
