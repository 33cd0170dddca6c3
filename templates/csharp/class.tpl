<<<?note
/// <summary>
[[note|xml|doc]]
/// </summary>
>>>
public partial class [[machine]]
{
    public enum State
    {
<<<*state in machine.states
        [[state.member]],
>>>
    }
<<<?machine.events

    public enum Event
    {
<<<*it in machine.events
        [[>help.tpl]]
        [[it]],
>>>
    }
>>>

    public interface IHost
    {
<<<*it in machine.functions
<<<!loop.first
<<<?it.help

>>>
>>>
        [[>help.tpl]]
        [[?it.type]][[it.type]][[:]]void[[/]] [[it]]([[*arg in it.args]][[!loop.first]], [[/]][[arg.type]] [[arg]][[/]]);
>>>
    }
<<<?machine.params

    [System.Serializable]
    public sealed class ParamValues
    {
<<<*it in machine.params
        [[>help.tpl]]
        public [[it.type]] [[it]] = [[it.value]];
>>>
    }
>>>
<<<?machine.vars

    [System.Serializable]
    public sealed class VarValues
    {
<<<*it in machine.vars
        [[>help.tpl]]
        public [[it.type]] [[it]] = [[it.value]];
>>>
    }
>>>

    [[>interface.tpl]]
<<<*embed in machine.embeds

    [[embed]]
>>>
<<<*state in machine.states

    [[>state.tpl]]
    [[>state-helpers.tpl]]
>>>

    [[>manager.tpl]]
<<<?pack.with.debug

    [[>debug.tpl]]
>>>
<<<?pack.with.save

    [[>save.tpl]]
>>>
}
