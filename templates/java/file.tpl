[[machine.notice|comment]]
<<<?machine.namespace

package [[pack.package]];
>>>
<<<?imports

[[imports]]
>>>

[[>note.tpl]]
public final class [[machine]] {
    public enum State {
<<<*state in machine.states
        [[state.member]]([[name|quote]])[[?loop.last]];[[:]],[[/]]
>>>

        private final String drawnName;

        State(String drawnName) {
            this.drawnName = drawnName;
        }

        /** The state's name in the machine's file. */
        @Override
        public String toString() {
            return drawnName;
        }
    }
<<<?machine.events

    public enum Event {
<<<*it in machine.events
        [[>help.tpl]]
        [[it]],
>>>
    }
>>>

    public interface Host {
<<<*it in machine.functions
<<<!loop.first

>>>
        [[>help.tpl]]
        [[?it.type]][[it.type]][[:]]void[[/]] [[it]]([[*arg in it.args]][[!loop.first]], [[/]][[arg.type]] [[arg]][[/]]);
>>>
    }

    public interface Observer {
        void onEnter(State state);
    }
<<<?machine.params

    public static final class Params {
<<<*it in machine.params
        [[>help.tpl]]
        public [[it.type]] [[it]] = [[it.value]];
>>>
    }
>>>
<<<?machine.vars

    public static final class Vars {
<<<*it in machine.vars
        [[>help.tpl]]
        public [[it.type]] [[it]] = [[it.value]];
>>>
    }
>>>

    [[>class-body.tpl]]
}
