#!/usr/bin/env bash
# A designer changes the game by editing daifugo.ksm alone, in a copy of the project, and rebuilding.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"

# The cases share the copy, so that only the first has to build Karakuri.
COPY=$(mktemp -d -t karakuri-daifugo-XXXXXX)
trap 'rm -rf "$COPY"' EXIT
MACHINE=examples/daifugo/daifugo.ksm

# rebuild SED_SCRIPT: makes $COPY/build/daifugo from the edited machine.
rebuild() {
    need meson ninja
    if [[ ! -d $COPY/build ]]; then
        cp -r "$SOURCE_DIR"/{meson.build,meson_options.txt,codegen,data,examples,integration,runtime,templates} "$COPY"
        run 0 meson setup "$COPY/build" "$COPY" --buildtype=plain -Deditor=disabled -Dtests=disabled
        run 0 ninja -C "$COPY/build" daifugo
    fi
    sed "$1" "$SOURCE_DIR/$MACHINE" >"$COPY/$MACHINE"
    run 0 karakuri check --strict "$COPY/$MACHINE"
    run 0 ninja -C "$COPY/build" daifugo
}

# Writes 20 rounds by the usual rules to before.txt, and by the edited machine to after.txt.
play_both() {
    daifugo --auto --seed 1 --rounds 20 >before.txt
    "$COPY/build/daifugo" --auto --seed 1 --rounds 20 >after.txt
    contains after.txt 'wins the match'
}

# moves_after CARD FILE: for each play of such a card, the next move or clearing of its round.
moves_after() {
    awk -v card=" $1" '
        /^Round/ { waiting = 0 }
        waiting && / plays | passes|clears/ { print; waiting = 0 }
        / plays / && index(substr($0, 13), card) { waiting = 1 }' "$2"
}

test_eight_cut() {
    rebuild '/label="one player is left"/a <branch to="Clear">play_holds(8)</branch>'
    play_both
    moves_after 8 before.txt >usual.txt
    lacks usual.txt clears
    moves_after 8 after.txt | sort -u >cut.txt
    holds cut.txt 'The trick clears'
    # Whoever cut leads the next trick.
    contains after.txt $'Seat 3 plays 8♠\nThe trick clears\n\nSeat 3 plays'
}

test_jack_back() {
    rebuild '
        s|^plays += 1|&\nif play_holds(11) { set_revolution(not revolution) }|
        s|^clear_table()|&\nset_revolution(revolution)|'
    play_both
    contains before.txt $'Seat 1 plays J♣\nSeat 2 plays Q♠'
    contains after.txt $'Seat 1 plays J♣\nRevolution! Low cards are strong\nSeat 2 plays 8♥'
    contains after.txt $'The trick clears\n\nThe revolution is over'
}

test_playing_the_other_way_round() {
    rebuild '/<var name="direction"/s/value="1"/value="-1"/'
    play_both
    grep -E -m 5 ' (plays|passes)' after.txt | cut -c 6 | paste -s -d ' ' >seats.txt
    holds seats.txt '3 2 1 0 3'
}

test_the_params_are_the_defaults_of_the_options() {
    rebuild '/"rounds"/s/value="5"/value="2"/; /"use_exchange"/s/value="true"/value="false"/'
    run 0 "$COPY/build/daifugo" --auto
    contains "$OUT" 'Round 2 of 2'
    lacks "$OUT" ' gives '
    run 0 "$COPY/build/daifugo" --auto --exchange
    contains "$OUT" ' gives '
    run 0 "$COPY/build/daifugo" --help
    matches "$OUT" '--exchange +Play with the exchange'
}

run_cases "$@"
