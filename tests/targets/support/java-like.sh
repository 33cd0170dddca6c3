# shellcheck shell=bash
# What the test.sh of Java, Kotlin and Haxe share.
# shellcheck source=tests/targets/support/hosts.sh
source "$(dirname "${BASH_SOURCE[0]}")/hosts.sh"

# write_ring STATES: a ring of calling states, each of which has all three of a state's functions,
# and a scenario with thousands of commands and answers that goes round it. Its names are beyond ASCII.
write_ring() {
    local i ring=$(($1 - 1))
    {
        echo '<machine format="1" name="輪" namespace="java.城" start="S0">'
        echo '<var name="n" type="int"/><query name="roll" type="int"/>'
        for ((i = 0; i < ring; i++)); do
            echo "<state name=\"S$i\" call=\"戻る\"><update>n += roll()</update><exit>n -= 1</exit>"
            echo "<branch to=\"S$(((i + 1) % ring))\"/></state>"
        done
        echo '<state name="戻る" kind="return"/></machine>'
    } >ring.ksm
    {
        echo "answer roll $(seq -s ' ' 6000)"
        for ((i = 0; i <= ring; i++)); do
            printf 'tick\nexpect in S%d\n' $((i % ring))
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
