#!/usr/bin/env bash
# `export` to Mermaid and Graphviz, as far as it can be tested without them.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

HERE=$SOURCE_DIR/tests/charts

test_writes_the_stored_charts() {
    local extension
    for extension in dot mmd; do
        run 0 karakuri export "$HERE/all.ksm" -o "all.$extension"
        holds "$ERR" ''
        [[ -z ${KARAKURI_TEST_UPDATE:-} ]] || cp "all.$extension" "$HERE/expected"
        same "$HERE/expected/all.$extension" "all.$extension"
    done
}

test_shows_what_a_faulty_machine_has() {
    run 0 karakuri export "$HERE/faulty.ksm" -o m.mmd
    contains m.mmd 's_Gone : «missing»'
    contains m.mmd 's_Twice --> s_Gone'
    contains m.mmd 's_Twice : wait [1 +]'
    contains m.mmd 'state "Twice" as s2'
    lacks m.mmd Empty
    run 0 karakuri export "$HERE/faulty.ksm" -o m.dot
    contains m.dot 's_Twice [label=<<b>Twice</b><br/><font point-size="10">wait [1 +]</font>>];'
}

test_cuts_huge_text_and_deep_groups() {
    local i
    {
        echo "<machine format='1' name='M' start='A'><state name='A' label='$(seq -s ' ' 9999)'/>"
        echo '<layout><node state="A" group="G99"/><group name="G0"/>'
        for i in {1..99}; do echo "<group name='G$i' group='G$((i - 1))'/>"; done
        echo '</layout></machine>'
    } >m.ksm
    run 0 karakuri export m.ksm -o m.mmd
    contains m.mmd ' 276 277…" as s_A'
    contains m.mmd g_G15
    lacks m.mmd g_G16
}

test_warns_of_more_than_mermaid_draws() {
    {
        echo '<machine format="1" name="M" start="S1">'
        seq -f '<state name="S%g"/>' 2000
        echo '</machine>'
    } >m.ksm
    run 0 karakuri export m.ksm -o m.mmd
    matches "$ERR" '^m.ksm:1:.* warning: .*maxTextSize'
    contains m.mmd s_S2000
    run 0 karakuri export m.ksm -o m.dot
    holds "$ERR" ''
}

test_a_failure_leaves_the_old_chart() {
    echo old >m.mmd
    head -c 300 "$HERE/all.ksm" >cut.ksm
    run 1 karakuri export cut.ksm -o m.mmd
    run 2 karakuri export "$HERE/all.ksm" -o m.mmd --table params
    contains "$ERR" 'only for CSV'
    holds m.mmd old
}

run_cases "$@"
