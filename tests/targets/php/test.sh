#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"
# shellcheck source=tests/targets/support/extremes.sh
source "$SOURCE_DIR/tests/targets/support/extremes.sh"

test_machines_share_a_program_and_ticks_allocate_nothing() {
    need php
    generate_cases php guard pause
    cat >main.php <<'END'
<?php
require 'guard.php';
require 'pause.php';

$host = new class implements GuardHost, PauseHost {
    public function playAnim(string $name): void {}
    public function distance(): float { return 12.5; }
    public function log(string $what, float $t): void {}
};
[$a, $b, $c] = [new Guard($host), new Guard($host), new Pause($host)];
$a->observer = fn (GuardState $state) => print("entered $state->value\n");
$a->raise(GuardEvent::Alarm);
foreach ([$a, $b, $c, $a, $b, $c] as $machine) {
    $machine->tick();
}
echo "{$a->stateName()} {$b->stateName()} {$c->stateName()}\n";

// The first round fills PHP's own caches.
for ($round = 0; $round < 2; $round++) {
    memory_reset_peak_usage();
    for ($i = 0; $i < 100; $i++) {
        $b->raise(GuardEvent::Alarm);
        $b->advance(0.5);
        $c->raise(PauseEvent::Pause);
        $c->advance(0.5);
    }
    $allocated = memory_get_peak_usage() - memory_get_usage();
}
echo "allocated $allocated\n";
END
    run 0 php main.php
    holds "$OUT" "$TOGETHER"
}

test_a_var_is_read_before_the_query_that_changes_it() {
    need php
    cat >sum.ksm <<'END'
<machine format="1" name="Sum" start="S">
  <var name="n" type="int" value="10"/><query name="roll" type="int"/>
  <state name="S" kind="end"><init>n -= roll() + 1</init></state>
</machine>
END
    run 0 karakuri gen sum.ksm -t php
    cat >main.php <<'END'
<?php
require 'sum.php';
$m = new Sum(new class implements SumHost {
    public function roll(): int { $GLOBALS['m']->vars->n = 100; return 2; }
});
$m->tick();
echo $m->vars->n;
END
    run 0 php main.php
    holds "$OUT" 7
}

test_numbers_are_exact() {
    need php
    rounds_once php
    plays_cell php <<<'test(n == 7.0); test(y != 10); test(min(n, 8.5) == 7); test("1e1" == "10"); test("0" == "")'
}

test_any_name_works() {
    need php
    plays_as php 待機 namespace.list
    plays_as php ExtendsArm list
    plays_as php generator ''
}

test_a_large_machine_runs() {
    need php
    plays_a_ring php 5000
}

run_cases "$@"
