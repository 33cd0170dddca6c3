# shellcheck shell=bash
# What each build system must do. A test defines `build`, which builds the project in the current
# folder, and `play`, which runs its program.
# shellcheck source=tests/support/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/../support/harness.sh"
# shellcheck source=tests/support/install.sh
source "$SOURCE_DIR/tests/support/install.sh"

FIXTURES=$SOURCE_DIR/tests/builds

# snippet FILE: prints the manual's block of that name.
snippet() {
    awk -v name="$1" '$0 == "```" { inside = 0 } inside { print; found = 1 }
        /^```/ && $2 == name { inside = 1 } END { exit !found }' "$SOURCE_DIR/docs/builds.md"
}

# save_snippet FILE [SED-SCRIPT]
save_snippet() {
    local text
    text=$(snippet "$1")
    sed "${2:-}" <<<"$text" >"$1"
}

# start_project HOST: enters a project's folder, which has a space in its name.
start_project() {
    mkdir 'my game'
    cd 'my game' || exit
    cp "$FIXTURES/door.ksm" "$FIXTURES/$1" .
}

# edit FILE SED-SCRIPT: the file ends up newer than all that was built, however coarse the clock.
edit() {
    touch "$OUT.mark"
    cp "$1" "$OUT.before"
    sed -i "$2" "$1"
    ! cmp -s "$1" "$OUT.before" || fail "'$2' did not change $1"
    until [[ $1 -nt $OUT.mark ]]; do touch "$1"; done
}

# list_times FIND-TEST...
list_times() {
    find . -type f \( "$@" \) -printf '%p %T@\n' | sort | grep .
}

# leaves_alone FIND-TEST...: a build succeeds, and writes none of those files.
leaves_alone() {
    list_times "$@" >"$OUT.before"
    run 0 build
    list_times "$@" >"$OUT.after"
    same "$OUT.before" "$OUT.after"
}

# A build writes nothing but the build system's own records.
does_nothing() {
    leaves_alone ! -name '.ninja_*' ! -name 'compiler_depend.*'
}

compiles_nothing() {
    leaves_alone -name '*.o' -o -name game -o -name '*.dll' -o -name 'door.[ch]' -o -name door.cs -o -name door.vb
}

builds_and_prints() {
    run 0 build
    run 0 play
    holds "$OUT" "$1"
}

# fails_with TEXT
fails_with() {
    ! build >"$OUT" 2>&1 || fail 'the build did not fail'
    contains "$OUT" "$1"
}

# follows_the_machine PLACE OUTPUT...: PLACE is how the system shows line 5, column 20.
follows_the_machine() {
    local output
    builds_and_prints 1
    does_nothing

    edit door.ksm 's/visits = 1/visits = 2/'
    builds_and_prints 2

    edit door.ksm 's/x="40"/x="400"/'
    compiles_nothing
    does_nothing

    edit door.ksm 's/visits = 2/visits = oops/'
    fails_with "door.ksm$1: error"
    fails_with "door.ksm$1: error"
    edit door.ksm 's/visits = oops/visits = 3/'
    builds_and_prints 3

    for output in "${@:2}"; do
        output=$(find . -name "$output")
        rm "$output"
        builds_and_prints 3
        [[ -s $output ]] || fail "$output did not come back"
    done
    does_nothing
}

# write_pack BASE: 'my pack' adds a comment to each state function of BASE.
write_pack() {
    mkdir 'my pack'
    printf '[pack]\nextends = %s\n' "$1" >'my pack/pack.ini'
    cp "$(karakuri gen door.ksm -t "$1" -o "$OUT.code" --depfile "$OUT.d" &&
        sed -n 's/\\ / /g; s/\(.*\/state\.tpl\):$/\1/p' "$OUT.d")" 'my pack'
    sed -i '1i // first draft' 'my pack/state.tpl'
}

# follows_the_pack OUTPUT
follows_the_pack() {
    builds_and_prints 1
    contains "$(find . -name "$1")" '// first draft'
    edit 'my pack/state.tpl' 's/first draft/second draft/'
    run 0 build
    contains "$(find . -name "$1")" '// second draft'
    rm 'my pack/state.tpl'
    run 0 build
    lacks "$(find . -name "$1")" draft
}

is_for_avr() {
    run 0 avr-objdump --file-headers "$1"
    contains "$OUT" elf32-avr
}
