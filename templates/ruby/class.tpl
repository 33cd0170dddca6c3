[[note|comment]]
<<<?machine.functions
[[?note]]#[[/]]
# The host that is given to [[machine]].new provides these methods:
<<<*it in machine.functions
#
#   [[it]][[?it.args]]([[*arg in it.args]][[!loop.first]], [[/]][[arg.type]] [[arg]][[/]])[[/]][[?it.type]] -> [[it.type]][[/]]
[[it.help|help|comment]]
>>>
>>>
class [[machine]]
<<<?machine.params
    # The settings that a designer tunes.
    class Params
<<<*it in machine.params
        [[>attribute.tpl]]
>>>

        def initialize
<<<*it in machine.params
            @[[it]] = [[it.value]]
>>>
        end
    end

>>>
<<<?machine.vars
    # The machine's own memory.
    class Vars
<<<*it in machine.vars
        [[>attribute.tpl]]
>>>

        def initialize
<<<*it in machine.vars
            @[[it]] = [[it.value]]
>>>
        end
    end

>>>
    [[>tables.tpl]]

    [[>interface.tpl]]
<<<*embed in machine.embeds

    [[embed]]
>>>

    private
<<<*state in machine.states

    [[>state.tpl]]
    [[>state-helpers.tpl]]
>>>

    [[>manager.tpl]]
end
