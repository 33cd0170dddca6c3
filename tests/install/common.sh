# shellcheck shell=bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/../support/harness.sh"
# shellcheck source=tests/support/install.sh
source "$SOURCE_DIR/tests/support/install.sh"

list_commands() {
    karakuri --help | sed -n '/^Commands:/,/^$/s/^  \([^ ]*\).*/\1/p' | grep .
}

# list_options COMMAND...: the long options in its --help.
list_options() {
    "$@" --help | sed -En 's/^  (-., )?(--[^ =]+).*/\2/p' | grep .
}

# works_alone PROGRAM DATA-FOLDER: new, gen and run work, and read from nowhere else.
works_alone() {
    (
        cd "$(mktemp -d "$PWD/user-XXXXXX")" || exit
        run 0 "$1" new door
        run 0 "$1" gen door.ksm -t c -t lua -o out --depfile read.d
        contains out/door.c door_tick
        sed -n 's/\\ / /g; s/:$//p' read.d | grep -vx door.ksm >read.txt
        run 1 grep -vF "$2/" read.txt
        run 0 "$1" run door.ksm --scenario door.scenario
        contains "$OUT" 'enter Open'
        cp "$OUT" interpreted
        run 0 "$1" run door.ksm --scenario door.scenario -t c
        same interpreted "$OUT"
    )
}

# has_no_toolkit PROGRAM
has_no_toolkit() {
    run 0 ldd "$1"
    cp "$OUT" libraries
    contains libraries libglib
    run 1 grep -E 'gtk|adwaita|cairo|pango|gvc|libgio' libraries
}
