[[machine.notice|comment]]
// A scripted host for `karakuri run`. No generated type can have these names.
<<<?machine.namespace

import [[pack.package]].[[machine]];
>>>

final class Scripted_Record {
    private static final java.lang.StringBuilder line = new java.lang.StringBuilder();

    static void begin(String kind) {
        line.setLength(0);
        line.append("@kk ").append(kind);
    }

    static void add(Object value) {
        if (!(value instanceof String)) {
            line.append(' ').append(value);
            return;
        }
        line.append(" x");
        for (byte b : ((String) value).getBytes(java.nio.charset.StandardCharsets.UTF_8)) {
            line.append(Integer.toHexString(b >> 4 & 15)).append(Integer.toHexString(b & 15));
        }
    }

    static void end() {
        System.out.println(line);
    }

    static void print(String kind, Object... values) {
        begin(kind);
        for (Object value : values) add(value);
        end();
    }
}

final class Scripted_Answers {
    private final java.util.List<Object> values = new java.util.ArrayList<>();
    private int next;
    private int last;

    void add(Object value) {
        values.add(value);
    }

    void pick(int first, int last) {
        this.next = first;
        this.last = last;
    }

    Object take() {
        return values.get(next < last ? next++ : next);
    }
}

final class Scripted_Host implements [[machine]].Host {
<<<*it in machine.functions
    @Override
    public [[?it.type]][[it.type]][[:]]void[[/]] [[it]]([[*arg in it.args]][[!loop.first]], [[/]][[arg.type]] a[[arg.index]][[/]]) {
<<<?it.type
        [[it.type]] answer = ([[it.type]]) Scripted_Run.answers[[it.index]].take();
        Scripted_Record.print("ask [[it.index]]"[[*arg in it.args]], a[[arg.index]][[/]], answer);
        return answer;
<<<:
        Scripted_Record.print("do [[it.index]]"[[*arg in it.args]], a[[arg.index]][[/]]);
>>>
    }

>>>
}

final class Scripted_Run {
    private static final [[machine]] m = new [[machine]](new Scripted_Host());
<<<*it in machine.queries
    static final Scripted_Answers answers[[it.index]] = new Scripted_Answers();
>>>

    private static void run(int count, java.lang.Double dt) {
        for (int i = 0; i < count; i++) {
            Scripted_Record.print("tick");
            if (dt == null) m.tick();
            else m.advance(dt);
            if (m.isStalled()) Scripted_Record.print("stalled");
        }
    }

    [[>driver-script.tpl]]

    public static void main(String[] args) {
        m.setObserver(state -> Scripted_Record.print("enter", m.isIn(state) ? state.toString() : "?"));
        play();
    }
}
