#!/usr/bin/env bash
# The harnesses report failures: without that, no other test means anything.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/harness.sh"

sample=$BUILD_DIR/tests/support/sample

test_c_passes_and_skips() {
    run 0 "$sample" passes empty skips
    holds "$OUT" 'ok 1 - passes
ok 2 - starts_in_an_empty_folder
ok 3 - skips # SKIP no-such-program is not installed
1..3'
}

test_c_reports_each_failed_check() {
    run 1 "$sample" fails_each_check
    contains "$OUT" 'not ok 1 - fails_each_check'
    contains "$OUT" $'from line 2 it is\n#   left\n#   --- and should be\n#   right'
    [[ $(grep -c 'sample.c:' "$OUT") == 6 ]]
}

test_c_stops_at_a_requirement() {
    run 1 "$sample" fails_a_requirement
    lacks "$OUT" 'went on'
}

test_c_fails_when_nothing_is_tested() {
    run 1 "$sample" asserting_nothing
    run 1 "$sample" no_such_case
}

test_shell_reports_each_failed_check() {
    cat >sample.sh <<END
source "$SOURCE_DIR/tests/support/harness.sh"
test_a() { false; true; }
test_b() { run 0 false; }
test_c() { echo hay >f; contains f needle; }
test_d() { echo hay >f; lacks f hay; }
test_e() { echo hay >f; matches f '^a'; }
test_f() { echo hay >f; holds f ha; }
test_g() { echo a >f; echo b >g; same f g; }
test_h() { need no-such-program; }
run_cases
END
    run 1 bash sample.sh
    [[ $(grep -c '^not ok' "$OUT") == 7 ]] || fail "$(<"$OUT")"
    contains "$OUT" 'ok 8 - h # SKIP no-such-program is not installed'
}

run_cases "$@"
