# shellcheck shell=bash
# Cases for every target that runs on Node.js or Dart. The file that sources this sets TARGET and NEEDS.

# plays_like_the_interpreter MACHINE SCENARIO
plays_like_the_interpreter() {
    need "${NEEDS[@]}"
    run 0 karakuri run "$1" --scenario "$2"
    cp "$OUT" expected
    run 0 karakuri run "$1" --scenario "$2" -t "$TARGET"
    same expected "$OUT"
}

test_awkward_text_and_expressions() {
    echo 'tick 2' >two.scenario
    plays_like_the_interpreter "$SOURCE_DIR/tests/targets/javascript/awkward.ksm" two.scenario
}

test_thousands_of_states_and_commands() {
    local i count=2000
    {
        echo '<machine format="1" name="Ring" start="S0"><var name="n" type="int"/>'
        for ((i = 0; i < count; i++)); do
            echo "<state name='S$i'><exit>n += $i</exit><branch to='S$(((i + 1) % count))'/></state>"
        done
        echo '</machine>'
    } >ring.ksm
    for ((i = 0; i < count; i++)); do
        printf 'tick\nexpect state S%d\n' "$i"
    done >ring.scenario
    plays_like_the_interpreter ring.ksm ring.scenario
}
