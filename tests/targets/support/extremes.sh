# shellcheck shell=bash
# Machines that the random ones do not reach, for a target's test.sh.

# agrees TARGET STEM: the target gives the interpreter's trace. Its files stay in code/.
agrees() {
    rm -rf code
    run 0 karakuri run "$2.ksm" --scenario "$2.scenario"
    cp "$OUT" expected.trace
    run 0 karakuri run "$2.ksm" --scenario "$2.scenario" -t "$1" --keep code
    same expected.trace "$OUT"
}

# plays_a_ring TARGET STATES: each state has an exit, and one command of the scenario.
plays_a_ring() {
    awk -v count="$2" 'BEGIN {
        print "<machine format=\"1\" name=\"Ring\" start=\"S0\"><var name=\"n\" type=\"int\"/>"
        for (i = 0; i < count; i++) {
            printf "<state name=\"S%d\"><exit>n += %d</exit>", i, i % 7
            printf "<branch to=\"S%d\"/></state>\n", (i + 1) % count
            printf "tick\nexpect state S%d\n", i >"ring.scenario"
        }
        print "</machine>"
    }' >ring.ksm
    agrees "$1" ring
}

# plays_as TARGET NAME NAMESPACE: a machine with a stack, under that name.
plays_as() {
    local source=$SOURCE_DIR/tests/conformance/pause
    sed "s/name=\"Pause\"/name=\"$2\"${3:+ namespace=\"$3\"}/" "$source.ksm" >named.ksm
    contains named.ksm "name=\"$2\""
    cp "$source.scenario" named.scenario
    agrees "$1" named
}

# plays_cell TARGET: runs the statements on standard input once. They may test(bool), and show(float).
plays_cell() {
    cat >cell.ksm <<END
<machine format="1" name="Cell" start="S">
  <var name="n" type="int" value="7"/><var name="b" type="bool"/>
  <var name="x" type="float" value="0.1"/><var name="y" type="float" value="10.0"/>
  <action name="test" args="bool holds"/><action name="show" args="float value"/>
  <state name="S" kind="end"><init><![CDATA[$(cat)]]></init></state>
</machine>
END
    echo tick >cell.scenario
    agrees "$1" cell
}

# Each line comes out differently at another precision.
rounds_once() {
    plays_cell "$1" <<'END'
show(0.1 + 0.2 - 0.3); show(x + 0.2 - 0.3); show(x * y - 1.0); show(abs(x) * 3.0 - 0.3)
show(n * 0.1 - 0.7); show(float(n) / 3 * 3.0 - 7.0); show(n / 3.0 - 2.3333333)
n = 16777217; show(n * 1.0 - 16777216.0); show(float(n) - 16777216); show(min(n, 20000000.0) - n)
x = 2877; test(x / 1000000 == 0.002877)
END
}

# generate_cases TARGET CASE...: the sources of those conformance cases, in the current folder.
generate_cases() {
    local name
    for name in "${@:2}"; do
        run 0 karakuri gen "$SOURCE_DIR/tests/conformance/$name.ksm" -t "$1"
    done
}

# What each target's host of two guards and a pause prints.
# shellcheck disable=SC2034
TOGETHER=$'entered Patrol\nentered Search\nSearch Patrol Countdown\nallocated 0'
