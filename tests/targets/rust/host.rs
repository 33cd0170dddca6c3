// Prints tests/hosts/transcript.txt.
#![forbid(unsafe_code)]

#[rustfmt::skip]
mod guard;
mod forge {
    include!("forge.rs");
}

use forge::Forge;
use guard::Guard;

fn word_if(holds: bool, word: &str) -> &str {
    if holds {
        word
    } else {
        ""
    }
}

struct Sentry {
    name: &'static str,
    metres: f64,
    is_watched: bool,
}

impl guard::Host for Sentry {
    fn play_anim(&mut self, _: &mut Guard, name: &str) {
        println!("{} plays {name}", self.name);
    }

    fn distance(&mut self, _: &mut Guard) -> f64 {
        self.metres
    }

    fn entered(&mut self, machine: &mut Guard, state: guard::State) {
        assert_eq!(machine.state(), state);
        if self.is_watched {
            println!("{} enters {}", self.name, state.name());
        }
    }
}

impl Sentry {
    fn new(name: &'static str, metres: f64, is_watched: bool) -> Self {
        Self {
            name,
            metres,
            is_watched,
        }
    }

    fn show(&self, brain: &Guard) {
        println!(
            "{}: {}{}{}{}, {} hits",
            self.name,
            brain.state_name(),
            word_if(brain.is_in(guard::State::Patrol), ", patrolling"),
            word_if(brain.done(), ", done"),
            word_if(brain.stalled(), ", stalled"),
            brain.vars.hits
        );
    }
}

fn play_guards() {
    const RECRUIT: Guard = Guard::new();
    let ann = &mut Sentry::new("ann", 9.0, true);
    let bob = &mut Sentry::new("bob", 2.0, false);
    let [mut first, mut second] = [RECRUIT; 2];
    first.tick(ann);
    second.tick(bob);
    second.tick(bob);
    ann.show(&first);
    bob.show(&second);

    first.params.sight = 10.0;
    for _ in 0..4 {
        first.tick(ann);
    }
    first.params.sight = 8.0;
    first.tick(ann);
    first.advance(ann, 61.0);
    first.raise(guard::Event::Alarm);
    first.tick(ann);
    first.tick(ann);
    first.stop(ann);
    first.tick(ann);
    ann.show(&first);
    bob.show(&second);
}

struct Smith;

impl forge::Host for Smith {
    fn report(&mut self, _: &mut Forge, a: i32, b: i32, c: i32) {
        println!("report {a} {b} {c}");
    }

    fn meddle(&mut self, machine: &mut Forge) -> i32 {
        machine.vars.total += 10;
        machine.params.step *= 2;
        machine.raise(forge::Event::Bell);
        1
    }
}

fn tick_forge(machine: &mut Forge) {
    machine.tick(&mut Smith);
    println!(
        "forge: {}{}{}{}",
        machine.state_name(),
        word_if(machine.is_in(forge::State::Work), ", working"),
        word_if(machine.done(), ", done"),
        word_if(machine.stalled(), ", stalled")
    );
}

// A clone, taken inside a sub-flow with an event pending, carries on without its original.
fn play_forge() {
    let mut original = Forge::default();
    tick_forge(&mut original);
    let mut copy = original.clone();
    tick_forge(&mut copy);
    copy.params.step = -1;
    tick_forge(&mut copy);
    assert_eq!(original.state(), forge::State::Strike);
}

fn main() {
    play_guards();
    play_forge();
}
