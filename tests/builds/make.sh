#!/usr/bin/env bash
# A Makefile, with an installed Karakuri.
# shellcheck source=tests/builds/common.sh
source "$(dirname "$0")/common.sh"

# shellcheck disable=SC2120 # `run` passes arguments
build() { make -I "$PREFIX/include" --jobs=4 "$@"; }
play() { ./game; }

start_make_project() {
    need make cc
    install_and_move "$BUILD_DIR"
    start_project main.c
    save_snippet Makefile
}

test_follows_the_machine() {
    start_make_project
    follows_the_machine :5:20 door.c door.h
    edit door.ksm 's/x="400"/x="4"/'
    run 0 build --question
}

test_an_unchanged_header_recompiles_none_of_its_users() {
    start_make_project
    run 0 build
    edit door.ksm 's/visits = 1/visits = 2/'
    leaves_alone -name main.o
    edit door.ksm 's/<var /<var name="first" type="int"\/>&/; s/visits = 2/first = 9; &/'
    builds_and_prints 2
}

test_follows_a_pack_and_the_options() {
    start_make_project
    write_pack c
    run 0 build
    edit Makefile 's|-t c|-t "./my pack"|'
    follows_the_pack door.c
}

test_several_calls_and_awkward_paths() {
    start_make_project
    mkdir "a #1, \$x"
    cp door.ksm "a #1, \$x/gate.ksm"
    cat >>Makefile <<'END'
FOLDER := a \#1, $$x
SCRIPTS = $(call karakuri_gen,'$(FOLDER)/gate.ksm' door.ksm -t lua -t csharp -o scripts)
scripts: $(SCRIPTS) ; @echo $(SCRIPTS)
.PHONY: scripts
END
    run 0 build --silent scripts "KARAKURI='$PREFIX/bin/karakuri'"
    holds "$OUT" 'scripts/gate.lua scripts/gate.cs scripts/door.lua scripts/door.cs'
    holds "$ERR" ''
    run 0 ls scripts/{gate,door}.{lua,cs}
    [[ ! -e generated ]]
}

test_cleaning() {
    start_make_project
    run 0 build --dry-run
    [[ ! -e generated ]]
    run 0 build
    run 0 build --jobs=1 clean game
    run 0 play
    edit door.ksm 's/visits = 1/visits = oops/'
    run 0 build clean
    [[ ! -e generated ]]
}

test_a_missing_command_is_named() {
    start_make_project
    run 2 build KARAKURI=no-such-karakuri
    matches "$ERR" 'no-such-karakuri.*not found'
}

test_cross_build() {
    need avr-gcc
    start_make_project
    run 0 build CC='avr-gcc -mmcu=atmega328p'
    is_for_avr game
}

run_cases "$@"
