#!/usr/bin/env bash
# shellcheck source=tests/targets/vbnet/basic.sh
source "$(dirname "$0")/../vbnet/basic.sh"

test_many_states_and_commands() {
    need soffice
    plays_many_states vba 1200
}

test_awkward_text_and_arithmetic() {
    need soffice
    plays_awkward_machine vba
    (cd code && "$SOURCE_DIR/tests/targets/vba/check.sh")
    contains code/machine.cls 'Ints(40000)'
}

# main LINE...: writes the module that is run.
main() {
    printf '%s\n' 'Attribute VB_Name = "Game"' 'Sub Main()' "$@" 'End Sub' >Game.bas
}

test_machines_and_instances_keep_apart() {
    need soffice
    write_counters
    run 0 karakuri gen One.ksm Two.ksm -t vba --with libreoffice
    printf '%s\n' 'Attribute VB_Name = "Spy"' 'Public Sub StateEntered(ByVal state As Long)' \
        'Debug.Print "entered " & (state = OneStateInner)' 'End Sub' >Spy.cls
    main 'Set a = NewOne(): Set b = NewOne(): Set c = NewTwo()' 'Set a.Observer = New Spy' \
        'a.Raise OneEventBump' 'b.Tick' 'a.Tick' 'c.Tick' \
        'Debug.Print a.Vars.N & " " & b.Vars.N & " " & c.Vars.N'
    run 0 sh One.libreoffice.sh .
    holds "$OUT" $'entered False\nentered True\n11 1 1'
}

test_errors_end_the_run() {
    need soffice
    write_counters
    run 0 karakuri gen One.ksm -t vba --with libreoffice
    main 'Debug.Print "before"' 'Dim a(1)' 'a(5) = 1'
    run 1 sh One.libreoffice.sh .
    holds "$OUT" before
    main 'If Then'
    run 1 sh One.libreoffice.sh .
    contains "$ERR" 'Game does not compile'
}

run_cases "$@"
