#!/usr/bin/env bash
# What a Python program relies on, beyond the trace.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"

GUARD=$SOURCE_DIR/docs/targets/guard.ksm

test_machines_and_instances_are_independent() {
    need python3 mypy
    echo '<machine format="1" name="TwoSteps" start="A">
        <state name="A"><branch to="B"/></state><state name="B"/></machine>' >two-steps.ksm
    run 0 karakuri gen "$GUARD" two-steps.ksm -t python
    cp "$SOURCE_DIR/tests/targets/python/host.py" .
    run 0 python3 -W error host.py
    holds "$OUT" "a: Patrol Search
b: Patrol
copy: Search 10.0 8.0
'alram' is not a valid Event
True False B"
    run 0 mypy --strict host.py
}

test_mypy_finds_a_host_that_lacks_a_method() {
    need mypy
    run 0 karakuri gen "$GUARD" -t python
    printf 'import guard\nguard.Guard(object())\n' >host.py
    run 1 mypy --strict host.py
    contains "$OUT" 'expected "Host"'
}

test_comments_are_not_directives() {
    need python3 mypy
    cat >coding=nonesuch.ksm <<'END'
<machine format="1" name="None" start="A">
  <var name="n" type="int">type: nonesuch</var>
  <state name="A" label="mypy: nonesuch"><note>ends in """ and "</note></state>
</machine>
END
    run 0 karakuri gen coding=nonesuch.ksm -t python
    mv coding=nonesuch.py odd.py
    run 0 python3 -W error -c 'import odd; print(odd.None_._run_a.__doc__)'
    holds "$OUT" 'ends in """ and "'
    run 0 mypy --strict odd.py
}

test_names_that_python_would_merge_stay_apart() {
    need python3
    cat >names.ksm <<'END'
<machine format="1" name="Names" start="A">
  <var name="ĳs" type="int" value="1"/>
  <var name="ijs" type="int" value="2"/>
  <var name="ﬁre" type="int" value="3"/>
  <var name="fire" type="int" value="4"/>
  <var name="__secret" type="int" value="5"/>
  <state name="A"><init>__secret = ĳs * 1000 + ijs * 100 + ﬁre * 10 + fire</init></state>
</machine>
END
    printf 'tick\nexpect __secret == 1234\n' >names.scenario
    run 0 karakuri run names.ksm --scenario names.scenario -t python
}

run_cases "$@"
