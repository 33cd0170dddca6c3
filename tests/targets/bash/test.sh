#!/usr/bin/env bash
# What a host in Bash relies on.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"

# Sources two machines, Left and Right, which each add what they are asked to a sum.
load_counters() {
    local name
    for name in Left Right; do
        cat >"$name.ksm" <<END
<machine format="1" name="$name" start="Count">
  <param name="text" type="string"/>
  <var name="sum" type="int"/>
  <var name="flag" type="bool"/>
  <event name="enough"/>
  <action name="say" args="string text"/>
  <query name="amount" type="int"/>
  <state name="Count">
    <update>say(text); sum += amount()</update>
    <wait>not enough</wait>
    <branch to="終" nowait="true"/>
  </state>
  <state name="終" kind="end"/>
</machine>
END
        run 0 karakuri gen "$name.ksm" -t bash
        # shellcheck source=/dev/null
        source "$name.sh"
    done
    declare -gA a b c
}

left_host_say() { printf '%s\n' "$2" >>said; }
left_host_amount() { REPLY=$AMOUNT; }
right_host_say() { :; }

# Ticks the other machine's instances from inside a tick.
right_host_amount() {
    AMOUNT=1 left_tick a
    AMOUNT=10 left_tick b
    REPLY=100
}

observe() { echo "$1 $2" >>entered; }

test_machines_and_instances_are_apart() {
    load_counters
    left_start a
    left_start b
    right_start c
    a[observer]=observe
    right_tick c
    left_raise a enough
    right_tick c
    right_tick c
    [[ "${a[var_sum]} ${b[var_sum]} ${c[var_sum]}" == '2 30 300' ]]
    left_done a
    left_is_in a 終
    run 1 left_done b
    holds entered $'a Count\na 終'
    left_start a
    [[ ${a[var_sum]} == 0 ]]
}

test_text_is_never_evaluated() {
    load_counters
    local text="a[\$(touch ran)]"
    left_start a
    left_set a text "$text"
    run 2 left_set a sum "$text"
    run 2 left_set a "$text" 1
    run 2 left_raise a "$text"
    run 2 left_start "$text"
    run 1 left_is_in a "$text"
    AMOUNT=$text run 0 left_tick a
    contains "$ERR" 'is not of the type int'
    holds said "$text"
    [[ ! -e ran && ${a[var_sum]} == 0 ]]
}

test_values_are_decimal_and_in_range() {
    load_counters
    left_start a
    left_set a sum -010
    run 2 left_set a sum 2147483648
    run 2 left_set a flag 2
    [[ ${a[var_sum]} == -10 ]]
}

test_a_tick_starts_no_subshell() {
    load_counters
    left_start a
    set -T
    trap 'echo "$BASHPID" >>processes' DEBUG
    AMOUNT=1 PATH='' left_tick a
    trap - DEBUG
    sort -u processes >seen
    holds seen "$BASHPID"
}

run_cases "$@"
