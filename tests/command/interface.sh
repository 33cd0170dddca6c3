#!/usr/bin/env bash
# Exit statuses, options, help and colour.
# shellcheck source=tests/command/common.sh
source "$(dirname "$0")/common.sh"

COMMANDS=(gen check run expand fmt new targets export import)

write_machines() {
    machine '<state name="A" kind="end"/>' >sound.ksm
    machine '<state name="A"/>' >warned.ksm
    machine '<state name="A"><branch to="a"/></state>' >faulty.ksm
}

# on_terminal COMMAND: prints what the shell command shows on a terminal.
on_terminal() {
    script --quiet --return --command "$1" /dev/null
}

test_version() {
    run 0 karakuri --version
    matches "$OUT" '^karakuri [0-9]+\.[0-9]+\.[0-9]+$'
}

test_help_lists_every_command() {
    local command
    run 0 karakuri --help
    holds "$ERR" ''
    cp "$OUT" help
    for command in "${COMMANDS[@]}"; do
        matches help "^ +$command "
        run 0 karakuri "$command" --help
        contains "$OUT" "karakuri $command"
    done
}

test_a_wrong_call_has_status_2() {
    write_machines
    local call
    for call in '' frobnicate --frobnicate gen check run expand fmt new 'gen sound.ksm' \
        'gen sound.ksm -t' 'check sound.ksm --frobnicate' 'run sound.ksm' 'targets extra'; do
        # shellcheck disable=SC2086 # each call is a list of words
        run 2 karakuri $call
        holds "$OUT" ''
        [[ -s $ERR ]]
    done
}

test_a_misspelt_command_gets_a_suggestion() {
    run 2 karakuri chekc
    contains "$ERR" "did you mean 'check'"
}

test_check_fails_on_errors_but_not_warnings() {
    write_machines
    run 0 karakuri check sound.ksm warned.ksm
    contains "$ERR" 'warned.ksm:2:14: warning: '
    run 1 karakuri check faulty.ksm missing.ksm warned.ksm
    contains "$ERR" 'faulty.ksm:2:29: error: '
    contains "$ERR" 'missing.ksm: error: '
    contains "$ERR" 'warned.ksm:2:14: warning: '
    holds "$OUT" ''
}

test_strict_fails_on_warnings() {
    write_machines
    run 0 karakuri check --strict sound.ksm
    run 1 karakuri check --strict warned.ksm
}

test_json_is_one_array_for_all_files() {
    need jq
    write_machines
    run 0 karakuri check --json sound.ksm
    holds "$OUT" '[]'
    mv warned.ksm 'war"ned 待.ksm'
    run 1 karakuri check --json faulty.ksm sound.ksm 'war"ned 待.ksm'
    holds "$ERR" ''
    jq -c '.[] | [.file, .line, .column, .severity, .code, .suggestion]' "$OUT" >found
    holds found '["faulty.ksm",2,29,"error",null,"A"]
["war\"ned 待.ksm",2,14,"warning","dead-end",null]'
}

test_diagnostics_in_the_form_of_msbuild() {
    write_machines
    run 1 karakuri check --diagnostics=msbuild faulty.ksm missing.ksm warned.ksm
    cut -d : -f 1,2 "$ERR" >found
    holds found $'faulty.ksm(2,29): error \nmissing.ksm: error \nwarned.ksm(2,14): warning dead-end'
    contains "$ERR" "did you mean 'A'?"
    run 1 karakuri gen --diagnostics=gnu faulty.ksm -t c
    contains "$ERR" 'faulty.ksm:2:29: error: '
    run 2 karakuri check --diagnostics=json sound.ksm
    contains "$ERR" 'takes gnu or msbuild'
}

test_colour_only_on_a_terminal() {
    need script
    write_machines
    unset NO_COLOR
    export TERM=xterm
    run 1 on_terminal 'karakuri check faulty.ksm'
    contains "$OUT" $'\e[1;31merror:'
    run 1 on_terminal 'NO_COLOR=1 karakuri check faulty.ksm'
    contains "$OUT" 'faulty.ksm:2:29: error: '
    run 1 on_terminal 'TERM=dumb karakuri check faulty.ksm'
    lacks "$OUT" $'\e'
    run 1 karakuri check faulty.ksm
    lacks "$ERR" $'\e'
}

test_run_prints_only_the_trace() {
    write_machines
    printf 'tick\nexpect done\ntick\n' >s.scenario
    local target
    for target in '' c; do
        run 1 karakuri run warned.ksm --scenario s.scenario ${target:+-t "$target"}
        holds "$OUT" $'tick 1\nenter A\ntick 2\nstate A'
        contains "$ERR" 's.scenario:2:1: error: '
    done
}

test_run_refuses_a_faulty_or_native_machine() {
    write_machines
    echo tick >s.scenario
    run 1 karakuri run faulty.ksm --scenario s.scenario
    holds "$OUT" ''
    sed -i 's/start=/lang="c" &/' sound.ksm
    run 1 karakuri run sound.ksm --scenario s.scenario
    matches "$ERR" '^sound.ksm:1:[0-9]+: error: '
}

test_fmt_goes_on_past_a_bad_file() {
    write_machines
    : >empty.ksm
    run 1 karakuri fmt empty.ksm sound.ksm
    run 0 karakuri fmt --check sound.ksm
}

test_a_file_name_may_be_anything() {
    local name=$'-odd name \xFF.ksm'
    machine '<state name="A"/>' >"$name"
    run 0 karakuri check -- "$name"
    contains "$ERR" ':2:14: warning: '
}

run_cases "$@"
