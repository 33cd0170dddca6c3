[[machine.notice|comment]]

#ifndef [[pack.guard]]
#define [[pack.guard]]

#include <cstdint>
#include <string_view>
<<<?machine.namespace

namespace [[pack.namespace]] {
>>>

[[note|comment]]
class [[machine]] {
public:
    enum class State {
<<<*state in machine.states
        [[state.member]],
>>>
    };
<<<?machine.events

    enum class Event {
<<<*it in machine.events
        [[it.help|comment]]
        [[it]],
>>>
    };
>>>

    // What the machine needs from the game.
    class Host {
    public:
        virtual ~Host() = default;
<<<*it in machine.functions
<<<?it.help

>>>
        [[it.help|comment]]
        virtual [[?it.type]][[it.type]][[:]]void[[/]] [[it]]([[*arg in it.args]][[!loop.first]], [[/]][[arg.type]] [[arg]][[/]]) = 0;
>>>
    };

    class Observer {
    public:
        virtual ~Observer() = default;
        virtual void entered(State) = 0;
    };
<<<?machine.params

    struct Params {
<<<*it in machine.params
        [[>field.tpl]]
>>>
    };
>>>
<<<?machine.vars

    struct Vars {
<<<*it in machine.vars
        [[>field.tpl]]
>>>
    };
>>>

    [[>interface.tpl]]

private:
<<<*state in machine.states
    void [[state]]();
    [[?state.background]]void [[state.background-function]]();[[/]]
    [[?exit]]void [[state.exit-function]]();[[/]]
<<<*helper in state.helpers
    bool [[helper]]();
>>>
>>>

    [[>members.tpl]]
};
<<<?machine.namespace

} // namespace [[pack.namespace]]
>>>

#endif
