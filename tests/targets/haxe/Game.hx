// Prints hosts/transcript.txt.
import Guard;
import castle.works.Forge;

class Sentry implements GuardHost {
	final who:String;
	final metres:Float;

	public function new(who:String, metres:Float) {
		this.who = who;
		this.metres = metres;
	}

	public function playAnim(name:String):Void {
		Sys.println('$who plays $name');
	}

	public function distance():Float {
		return metres;
	}
}

class Smith implements ForgeHost {
	public final forge:Forge;

	public function new() {
		forge = new Forge(this);
	}

	public function report(a:Int, b:Int, c:Int):Void {
		Sys.println('report $a $b $c');
	}

	public function meddle():Int {
		forge.vars.total += 10;
		forge.params.step *= 2;
		forge.raise(Bell);
		return 1;
	}
}

function flag(holds:Bool, word:String):String {
	return holds ? ', $word' : "";
}

function show(name:String, m:Guard):Void {
	final flags = flag(m.isIn(Patrol), "patrolling") + flag(m.done, "done") + flag(m.stalled, "stalled");
	Sys.println('$name: ${m.stateName}$flags, ${m.vars.hits} hits');
}

function tickForge(m:Forge):Void {
	m.tick();
	Sys.println('forge: ${m.state}' + flag(m.isIn(Work), "working") + flag(m.done, "done") + flag(m.stalled, "stalled"));
}

function playGuards():Void {
	final ann = new Guard(new Sentry("ann", 9));
	final bob = new Guard(new Sentry("bob", 2));
	ann.observer = state -> Sys.println('ann enters $state');
	ann.tick();
	for (_ in 0...2) bob.tick();
	show("ann", ann);
	show("bob", bob);

	ann.params.sight = 10;
	for (_ in 0...4) ann.tick();
	ann.params.sight = 8;
	ann.tick();
	ann.advance(61);
	ann.raise(Alarm);
	for (_ in 0...2) ann.tick();
	ann.stop();
	ann.tick();
	show("ann", ann);
	show("bob", bob);
}

function main():Void {
	playGuards();
	final forge = new Smith().forge;
	for (_ in 0...2) tickForge(forge);
	forge.params.step = -1;
	tickForge(forge);
}
