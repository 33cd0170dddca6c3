[[machine.notice|comment]]

<<<?machine.namespace
namespace [[machine.namespace]]
{
    [[>unity-class.tpl]]
}
<<<:
[[>unity-class.tpl]]
>>>
