# shellcheck shell=bash
# What the test.sh of Java, Kotlin and Haxe share.
# shellcheck source=tests/targets/support/hosts.sh
source "$(dirname "${BASH_SOURCE[0]}")/hosts.sh"

# write_ring STATES: a ring of calling states, each of which has all three of a state's functions,
# and a scenario of 2,000 commands that goes round it. Some of its names are beyond ASCII.
write_ring() {
    local i ring=$(($1 - 1))
    {
        echo '<machine format="1" name="輪" namespace="java.城" start="S0">'
        echo '<var name="n" type="int"/><query name="roll" type="int"/>'
        for ((i = 0; i < ring; i++)); do
            echo "<state name=\"S$i\" call=\"戻る\"><update>// idle</update><exit>n = 0</exit>"
            echo "<branch to=\"S$(((i + 1) % ring))\"/></state>"
        done
        echo '<state name="戻る" kind="return"><init>n = roll()</init></state></machine>'
    } >ring.ksm
    {
        echo "answer roll $(seq -s ' ' 250)"
        for ((i = 0; i < 1000; i++)); do
            printf 'tick 3\nexpect in S%d\n' $(((3 * i + 2) % ring))
        done
    } >ring.scenario
}

# plays_a_ring TARGET STATES: the target gives the interpreter's trace, even in the C locale.
plays_a_ring() {
    write_ring "$2"
    run 0 karakuri run ring.ksm --scenario ring.scenario
    cp "$OUT" ring.trace
    LC_ALL=C run 0 karakuri run ring.ksm --scenario ring.scenario -t "$1"
    same ring.trace "$OUT"
}
