#!/usr/bin/env bash
# `karakuri gen` of a .psgg, with the options that builds use.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

copy_project() {
    cp "$SOURCE_DIR"/tests/statego/door/* .
    cp door.c.in door.c
}

test_check_and_list_outputs_write_nothing() {
    copy_project
    run 1 karakuri gen Door.psgg --check
    contains "$ERR" 'door.c: error: the file is stale'
    run 0 karakuri gen Door.psgg --list-outputs
    holds "$OUT" door.c
    same door.c.in door.c
    run 0 karakuri gen Door.psgg
    run 0 karakuri gen Door.psgg --check
}

test_a_source_does_not_depend_on_itself() {
    copy_project
    run 0 karakuri gen Door.psgg --depfile door.d
    holds door.d $'door.c: \\\n  Door.psgg \\\n  trace.inc\n\nDoor.psgg:\ntrace.inc:'
}

test_the_manuals_makefile_follows_every_input() {
    need make cc
    copy_project
    # shellcheck disable=SC2016
    sed -n '/^```make$/,/^```$/{/^```/!p}' "$SOURCE_DIR/docs/statego.md" >Makefile
    run 0 make door.o door
    run 0 ./door
    holds "$OUT" $'S_SHUT\nS_OPEN'
    for input in Door.psgg trace.inc door.c; do
        touch -d '1 hour ago' Door.psgg trace.inc door.c
        touch -d '1 minute ago' door.stamp
        run 0 make --question door.stamp
        touch "$input"
        run 1 make --question door.stamp
    done
}

test_goes_with_machines_of_our_own() {
    copy_project
    run 0 karakuri gen Door.psgg "$SOURCE_DIR/tests/gen/bare.ksm" -t lua -o out --list-outputs
    holds "$OUT" $'out/bare.lua\ndoor.c'
    run 2 karakuri gen Door.psgg -o out
    contains "$ERR" 'takes no -t, -o'
    run 2 karakuri gen Door.psgg "$SOURCE_DIR/tests/gen/bare.ksm"
}

# await FILE TEXT
await() {
    until grep -qsF -- "$2" "$1"; do
        ((SECONDS < 120)) || fail "$1 never held: $2" "$(cat errors.txt)"
        sleep 0.02
    done
}

test_watch_follows_the_machine_an_include_and_the_source() {
    copy_project
    mv trace.inc elsewhere
    karakuri gen Door.psgg --watch >rounds.txt 2>errors.txt &
    watcher=$!
    trap 'kill "$watcher"' EXIT
    await rounds.txt failed
    mv elsewhere trace.inc
    await door.c 'puts("S_OPEN")'
    sed -i 's/S_OPEN/S_WIDE/' Door.psgg
    await door.c 'puts("S_WIDE")'
    sed -i 's/puts/say/' trace.inc
    await door.c 'say("S_WIDE")'
    sed -i 's/indent(4)/indent(6)/' door.c
    await door.c '      S_WIDE,'
}

run_cases "$@"
