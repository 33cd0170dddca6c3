#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"
# shellcheck source=tests/targets/support/extremes.sh
source "$SOURCE_DIR/tests/targets/support/extremes.sh"

test_machines_share_a_program_and_ticks_allocate_nothing() {
    need ruby
    generate_cases ruby guard pause
    cat >main.rb <<'END'
require_relative "guard"
require_relative "pause"

class Host
  def play_anim(_name) = nil
  def distance = 12.5
  def log(_what, _time) = nil
end

a, b, c = Guard.new(Host.new), Guard.new(Host.new), Pause.new(Host.new)
a.observer = ->(state) { puts "entered #{Guard::STATES[state]}" }
a.raise_event(:alarm)
2.times { [a, b, c].each(&:tick) }
puts [a, b, c].map(&:state_name).join(" ")

# The first round fills Ruby's own caches.
counts = Array.new(2) do
  before = GC.stat(:total_allocated_objects)
  100.times do
    b.raise_event(:alarm)
    b.advance(0.5)
    c.raise_event(:pause)
    c.advance(0.5)
  end
  GC.stat(:total_allocated_objects) - before
end
puts "allocated #{counts.last}"
END
    run 0 ruby -w main.rb
    holds "$OUT" "$TOGETHER"
    holds "$ERR" ''
}

test_a_misspelt_symbol_is_refused() {
    need ruby
    generate_cases ruby guard
    run 1 ruby -r ./guard -e 'Guard.new(nil).raise_event(:alram)'
    contains "$ERR" 'no event is named :alram'
    run 1 ruby -r ./guard -e 'Guard.new(nil).in_state?("Patrol")'
    contains "$ERR" 'no state is named "Patrol"'
}

test_an_integer_will_do_for_a_float() {
    need ruby
    plays_cell ruby <<<'show(x / y); show(x / 2); show(x / (1 + 1)); show(x / n)'
    run 0 ruby -r ./code/machine -e 'def show(value) = print(value, " ")
        public :show
        m = Cell.new(self)
        m.vars.x, m.vars.y, m.vars.n = 1, 4, 8
        m.tick'
    holds "$OUT" '0.25 0.5 0.5 0.125 '
}

test_no_comment_is_magic() {
    need ruby
    plays_cell ruby <<'END'
// Frozen-String-Literal : false
// -*- warn_indent: maybe -*-
// shareable_constant_value: nonsense
// encoding: nonsense
n = 1
END
}

test_numbers_are_exact() {
    need ruby
    rounds_once ruby
    plays_cell ruby <<<'show(-abs(3)); show(-n / 2); show(-n % 2); show(n % -2); show(-int(2.5)); show(-float(3))'
}

test_any_name_works_in_any_locale() {
    need ruby
    LC_ALL=C plays_as ruby 待機 game.file.game
    plays_as ruby String ''
    plays_as ruby Frame kernel
}

test_a_large_machine_runs() {
    need ruby
    plays_a_ring ruby 5000
}

run_cases "$@"
