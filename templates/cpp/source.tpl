[[machine.notice|comment]]

#include "[[machine.stem]].hpp"
<<<?pack.includes/include/

[[pack.includes]]
>>>
<<<?machine.uses.oddities

[[>oddities.tpl]]
>>>
<<<*embed in machine.embeds

[[embed]]
>>>
<<<?machine.namespace

namespace [[pack.namespace]] {
>>>
<<<*state in machine.states

[[>state.tpl]]
[[>state-helpers.tpl]]
>>>

[[>manager.tpl]]
<<<?machine.namespace

} // namespace [[pack.namespace]]
>>>
