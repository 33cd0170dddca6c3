[[machine.notice|comment]]
<<<?usings

[[usings]]
>>>
<<<?machine.uses.oddities

// The machine has conditions with only one answer, or the like. They are kept as they were drawn.
#pragma warning disable 162, 429, 652, 1717, 1718
>>>

<<<?machine.namespace
namespace [[machine.namespace]]
{
    [[>class.tpl]]
}
<<<:
[[>class.tpl]]
>>>
