#!/usr/bin/env bash
# Plays the menu example as it was built.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"

GAME=$BUILD_DIR/examples/menu/menu.exe

# play KEYS: a dot is a frame without a key.
play() {
    need mcs mono
    mono "$GAME" <<<"$1" >screens.txt
}

frames() {
    printf '.%.0s' $(seq "$1")
}

test_quits_from_the_title() {
    play ".sse.we.$(frames 30)"
    matches screens.txt '^> Quit$'
    lacks screens.txt Lives
}

test_options_are_kept_between_their_two_callers() {
    play '.se.dq.e.qse.'
    tail -n 6 screens.txt >last.txt
    matches last.txt '^> Speed: 3$'
}

test_a_pause_stops_the_star() {
    play "e$(frames 12)q$(frames 600)q.."
    tail -n 14 screens.txt | grep -n '\*' | cut -d : -f 1 >row.txt
    holds row.txt 3
    contains screens.txt PAUSED
}

test_missed_stars_end_the_game() {
    # Against the wall, the basket catches one star in seven.
    play "eaaaaaa$(frames 3000)"
    contains screens.txt 'Lives: 1'
    contains screens.txt 'GAME OVER'
    tail -n 4 screens.txt >last.txt
    matches last.txt '^> Play$'
}

in_tmux() {
    tmux -S "$PWD/socket" -f /dev/null "$@"
}

# press KEY TEXT: waits until the screen shows the text.
press() {
    in_tmux send-keys "$1"
    until [[ $(in_tmux capture-pane -p) == *"$2"* ]]; do
        ((SECONDS < 300)) || fail "never shown: $2"
        sleep 0.05
    done
}

test_takes_arrow_keys_on_a_terminal() {
    need mcs mono tmux
    in_tmux new-session -d -x 80 -y 24 mono "$GAME"
    trap 'in_tmux kill-server' EXIT
    press Up '> Play'
    press Down '> Options'
    press Enter '> Speed: 2'
    press Right '> Speed: 3'
    press Escape '> Play'
}

run_cases "$@"
