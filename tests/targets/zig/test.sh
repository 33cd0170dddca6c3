#!/usr/bin/env bash
# The Zig interface as a game uses it. Debug and release builds have different code generators.
# shellcheck source=tests/targets/support/hosts.sh
source "$(dirname "$0")/../support/hosts.sh"

plays() {
    need zig
    generate_for_host zig host.zig
    run 0 zig fmt --check host.zig
    run 0 zig build-exe -O "$1" host.zig
    prints_the_transcript ./host
}

test_two_machines_in_a_debug_build() { plays Debug; }
test_two_machines_in_a_release_build() { plays ReleaseSmall; }

test_an_int_is_never_negative_zero() {
    need zig
    cat >zero.ksm <<'END'
<machine format="1" name="Zero" start="A">
  <var name="n" type="int" value="1"/>
  <state name="A" kind="end"><init>n = -0 + -int(0.5) + -int(0) + - -0</init></state>
</machine>
END
    printf 'tick\nexpect n == 0\n' >zero.scenario
    run 0 karakuri run zero.ksm --scenario zero.scenario -t zig
}

run_cases "$@"
