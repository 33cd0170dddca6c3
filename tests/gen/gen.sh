#!/usr/bin/env bash
# What `karakuri gen` writes, and what it leaves alone.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

GUARD=$SOURCE_DIR/tests/conformance/guard.ksm
BARE=$SOURCE_DIR/tests/gen/bare.ksm

# has_files FOLDER NAME...: the folder holds these, in this order, and nothing else.
has_files() {
    find "$1" -mindepth 1 -printf '%P\n' | sort >"$ERR"
    holds "$ERR" "$(printf '%s\n' "${@:2}")"
}

age() {
    touch -d '1 hour ago' "$@"
}

is_recent() {
    [[ -n $(find "$1" -mmin -30) ]]
}

# make_pack FOLDER OUTPUT: a pack that adds one file to C's.
make_pack() {
    mkdir -p "$1"
    printf '[pack]\nextends = c\n[outputs]\nextra.tpl = %s\n' "$2" >"$1/pack.ini"
    echo '[[machine.notice]]' >"$1/extra.tpl"
}

test_takes_several_files_and_targets() {
    run 0 karakuri gen "$GUARD" "$BARE" -t c -t lua -t c -o out/deep
    holds "$OUT" ''
    has_files out/deep bare.c bare.h bare.lua guard.c guard.h guard.lua
}

test_a_file_named_twice_is_generated_once() {
    cp "$GUARD" .
    run 0 karakuri gen guard.ksm ./guard.ksm guard.ksm -t lua
    has_files . guard.ksm guard.lua
}

test_colliding_outputs_are_refused() {
    cp "$BARE" guard.ksm
    run 1 karakuri gen "$GUARD" guard.ksm -t lua -o out
    contains "$ERR" "'guard.lua' would be written twice: it is also made from $GUARD"
    make_pack pack extra.txt
    run 1 karakuri gen "$GUARD" -t c -t ./pack -o out
    contains "$ERR" "'guard.c' would be written twice; give each target"
    [[ ! -e out ]]
}

test_one_bad_machine_stops_every_write() {
    echo '<machine format="1" name="Bad" start="Nowhere"/>' >bad.ksm
    run 1 karakuri gen "$GUARD" bad.ksm -t c --stamp stamp --depfile deps
    has_files . bad.ksm
}

test_check_reports_missing_and_stale_files() {
    run 1 karakuri gen "$GUARD" -t c -o out --check
    contains "$ERR" 'out/guard.h: error: the file is missing'
    [[ ! -e out ]]
    run 0 karakuri gen "$GUARD" -t c -o out
    run 0 karakuri gen "$GUARD" -t c -o out --check
    echo '// edited' >>out/guard.c
    run 1 karakuri gen "$GUARD" -t c -o out --check
    contains "$ERR" 'out/guard.c: error: the file is stale'
    lacks "$ERR" guard.h
    contains out/guard.c '// edited'
}

test_lists_outputs_without_writing() {
    run 0 karakuri gen "$GUARD" -t c -t csharp -o out --list-outputs
    holds "$OUT" $'out/guard.h\nout/guard.c\nout/guard.cs'
    has_files .
}

test_an_unchanged_file_is_not_rewritten() {
    cp "$GUARD" .
    run 0 karakuri gen guard.ksm -t c --stamp stamp
    age guard.h guard.c stamp
    sed -i 's/"snore"/"doze"/' guard.ksm
    run 0 karakuri gen guard.ksm -t c --stamp stamp
    is_recent guard.c
    is_recent stamp
    run 1 is_recent guard.h
}

test_a_hand_written_file_needs_force() {
    echo 'int mine;' >guard.c
    run 1 karakuri gen "$GUARD" -t c
    matches "$ERR" '^guard.c: error: .*--force'
    holds guard.c 'int mine;'
    has_files . guard.c
    run 0 karakuri gen "$GUARD" -t c --force
    contains guard.c guard_tick
}

test_a_depfile_does_not_replace_a_machine() {
    cp "$GUARD" "$BARE" .
    run 1 karakuri gen -t c --depfile bare.ksm guard.ksm
    matches "$ERR" '^bare.ksm: error: .*--force'
    same "$BARE" bare.ksm
    has_files . bare.ksm guard.ksm
}

test_a_depfile_names_the_outputs_and_is_kept_current() {
    cp "$GUARD" "$BARE" .
    run 0 karakuri gen guard.ksm -t c --depfile deps/all.d
    matches deps/all.d '^guard.h guard.c: \\$'
    contains deps/all.d c/state.tpl
    run 0 karakuri gen bare.ksm -t lua --depfile deps/all.d
    matches deps/all.d '^bare.lua: \\$'
}

test_make_follows_the_depfile() {
    need make
    local machine='my machines/the #1 $ guard.ksm' input
    mkdir 'my machines'
    cp "$GUARD" "$machine"
    make_pack 'my pack' extra.txt
    cp "$SOURCE_DIR/templates/_common/if.tpl" 'my pack'
    cat >Makefile <<'END'
my\ out/stamp:
	karakuri gen my\ machines/*.ksm -t './my pack' -o 'my out' --stamp '$@' --depfile gen.d
-include gen.d
END
    age "$machine" 'my pack'/*
    run 0 make
    for input in "$machine" 'my pack/pack.ini' 'my pack/extra.tpl'; do
        run 0 make --question
        touch -d '1 hour' "$input"
        run 1 make --question
        age "$input"
    done
    rm 'my pack/if.tpl'
    run 0 make
    contains "$OUT" 'karakuri gen'
    run 0 make --question
}

test_the_bytes_do_not_depend_on_the_path() {
    mkdir -p 'far/a way'
    cp "$GUARD" "$SOURCE_DIR/tests/native/c/flat.ksm" 'far/a way'
    run 0 karakuri gen "$GUARD" "$SOURCE_DIR/tests/native/c/flat.ksm" -t c -o "$PWD/first"
    (cd far && run 0 karakuri gen 'a way'/{flat,guard}.ksm -t "$SOURCE_DIR/templates/c" -o ../second)
    same first second
}

test_a_field_cannot_lead_out_of_the_folder() {
    local place
    make_pack pack '[[place]].txt'
    mkdir inside
    for place in ../up "$PWD/absolute" a/../../up '..\up' docs/fine; do
        printf '<machine format="1" name="M" start="A"><field name="place">%s</field>%s' "$place" \
            '<state name="A" kind="end"/></machine>' >m.ksm
        [[ $place != docs/fine ]] || break
        run 1 karakuri gen m.ksm -t ./pack -o inside
        contains "$ERR" 'inside the output folder'
    done
    run 0 karakuri gen m.ksm -t ./pack -o inside
    rm -r pack m.ksm
    has_files . inside inside/docs inside/docs/fine.txt inside/m.c inside/m.h
}

test_a_name_that_cannot_be_included_is_refused() {
    cp "$GUARD" 'gu"ard.ksm'
    run 1 karakuri gen 'gu"ard.ksm' -t c
    contains "$ERR" 'rename it'
}

test_a_wrong_call_exits_2() {
    run 2 karakuri gen "$GUARD"
    contains "$ERR" 'needs -t TARGET'
    run 2 karakuri gen -t c
    run 2 karakuri gen "$GUARD" -t chsarp
    contains "$ERR" "did you mean 'csharp'?"
    run 2 karakuri gen "$GUARD" -t c --froce
    has_files .
}

run_cases "$@"
