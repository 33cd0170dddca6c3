#!/usr/bin/env bash
# The Rust interface as a game uses it, and what the usual tools make of the code.
# shellcheck source=tests/targets/support/hosts.sh
source "$(dirname "$0")/../support/hosts.sh"

plays() {
    need "$1"
    generate_for_host rust host.rs
    run 0 "$1" --edition 2021 -D warnings host.rs
    prints_the_transcript ./host
}

test_two_machines_with_the_oldest_compiler() { plays /usr/bin/rustc; }
test_two_machines_with_the_usual_compiler() { plays rustc; }

test_clippy_and_rustfmt_find_nothing() {
    need clippy-driver rustfmt
    generate_for_host rust host.rs
    run 0 karakuri gen "$SOURCE_DIR"/tests/conformance/{nested,pause,silly}.ksm -t rust
    run 0 rustfmt --edition 2021 --check host.rs guard.rs nested.rs pause.rs
    for file in host pause silly; do
        run 0 clippy-driver --edition 2021 -D warnings --test --emit metadata "$file.rs"
    done
}

test_a_query_may_answer_with_an_owned_string() {
    need /usr/bin/rustc
    cat >door.ksm <<'END'
<machine format="1" name="Door" start="A">
  <param name="password" type="string" value="sesame"/>
  <action name="say" args="string text, bool right"/>
  <query name="typed" type="string"/>
  <state name="A" kind="end"><init>say(typed(), password == typed())</init></state>
</machine>
END
    cat >main.rs <<'END'
include!("door.rs");
struct Keyboard(Vec<String>);
impl Host for Keyboard {
    type Text = String;
    fn say(&mut self, _: &mut Door, text: &str, right: bool) { println!("{text} {right}"); }
    fn typed(&mut self, door: &mut Door) -> String {
        door.params.password = if self.0.len() == 1 { "changed" } else { "sesame" };
        self.0.remove(0)
    }
}
fn main() { Door::new().tick(&mut Keyboard(vec!["open".into(), "sesame".into()])); }
END
    run 0 karakuri gen door.ksm -t rust
    run 0 /usr/bin/rustc --edition 2021 -D warnings main.rs
    run 0 ./main
    holds "$OUT" 'open true'
}

test_native_cells_reach_the_games_own_trait() {
    need rustc
    cat >own.ksm <<'END'
<machine format="1" name="Own" start="A" lang="rust">
  <field name="host-traits">std::io::Write</field>
  <state name="A" kind="end"><init>writeln!(host, "reached").unwrap();</init></state>
</machine>
END
    cat >main.rs <<'END'
mod own;
impl own::Host for std::io::Stdout {}
fn main() { own::Own::new().tick(&mut std::io::stdout()); }
END
    run 0 karakuri gen own.ksm -t rust
    run 0 rustc --edition 2021 -D warnings main.rs
    run 0 ./main
    holds "$OUT" reached
}

test_a_note_is_never_a_doctest() {
    need rustdoc
    cat >noted.ksm <<'END'
<machine format="1" name="Noted" start="A">
  <note>Text.

        indented

~~~
fenced [link] &lt;tag>
~~~</note>
  <state name="A" kind="end"/>
</machine>
END
    run 0 karakuri gen noted.ksm -t rust
    run 0 rustdoc --edition 2021 --test noted.rs
    contains "$OUT" 'running 0 tests'
    run 0 rustdoc --edition 2021 -D warnings noted.rs
}

run_cases "$@"
