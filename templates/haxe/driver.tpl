[[machine.notice|comment]]
// A scripted host for `karakuri run`. No generated type can have these names.
import [[pack.package]][[?machine.namespace]].[[/]][[machine]];

class Scripted_Answers<Scripted_Value> {
    final values:Array<Scripted_Value> = [];
    var next:Int = 0;
    var last:Int = 0;

    public function new() {}

    public function add(value:Scripted_Value):Void {
        values.push(value);
    }

    public function pick(first:Int, last:Int):Void {
        this.next = first;
        this.last = last;
    }

    public function take():Scripted_Value {
        return values[next < last ? next++ : next];
    }
}

class Scripted_Host implements [[machine]]Host {
    public function new() {}
<<<*it in machine.functions

    public function [[it]]([[*arg in it.args]][[!loop.first]], [[/]]a[[arg.index]]:[[arg.type]][[/]]):[[?it.type]][[it.type]][[:]]Void[[/]] {
<<<?it.type
        final answer = Scripted_Run.answers[[it.index]].take();
        Scripted_Record.printAll("ask [[it.index]]", [[[*arg in it.args]]a[[arg.index]], [[/]]answer]);
        return answer;
<<<:
        Scripted_Record.printAll("do [[it.index]]", [[[*arg in it.args]][[!loop.first]], [[/]]a[[arg.index]][[/]]]);
>>>
    }
>>>
}

class Scripted_Run {
    static final m = new [[machine]](new Scripted_Host());
<<<*it in machine.queries
    public static final answers[[it.index]] = new Scripted_Answers<[[it.type]]>();
>>>

    static function run(count:Int, dt:Null<Float>):Void {
        for (_ in 0...count) {
            Scripted_Record.print("tick");
            if (dt == null) m.tick();
            else m.advance(dt);
            if (m.stalled) Scripted_Record.print("stalled");
        }
    }

    [[>driver-script.tpl]]

    static function main():Void {
        m.observer = state -> Scripted_Record.print("enter", m.isIn(state) ? state.toString() : "?");
        play();
    }
}
