#!/usr/bin/env bash
# shellcheck source=tests/targets/support/java-like.sh
source "$(dirname "$0")/../support/java-like.sh"

test_a_host_runs_several_machines_without_allocating() {
    need kotlinc kotlin
    generate_for_host kotlin game.kt
    cat >door.ksm <<'END'
<machine format="1" name="Door" start="Shut">
  <note>Both vars would have the setter setOpen.</note>
  <var name="open" type="bool"/>
  <var name="is_open" type="bool"/>
  <state name="Shut" kind="end"/>
</machine>
END
    run 0 karakuri gen door.ksm -t kotlin
    run 0 kotlinc -J-XX:TieredStopAtLevel=1 -Wextra -Werror -d classes guard.kt forge.kt door.kt game.kt
    prints_the_transcript kotlin -J-Xint -cp classes GameKt
}

test_the_most_states_and_a_long_scenario_fit_the_jvm() {
    need kotlinc kotlin
    plays_a_ring kotlin 3000
}

run_cases "$@"
