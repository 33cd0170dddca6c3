#!/usr/bin/env bash
# The dice bot's prompt, on a terminal that tmux provides.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"

terminal() {
    tmux -u -S "$PWD/socket" -f /dev/null "$@"
}

# shows TEXT: waits until the screen has it.
shows() {
    local deadline=$((SECONDS + 300))
    until terminal capture-pane -p -S -100 >screen && [[ $(<screen) == *"$1"* ]]; do
        ((SECONDS < deadline)) || contains screen "$1"
        sleep 0.05
    done
}

# open COMMAND...
open() {
    need tmux
    terminal new-session -d -x 100 -y 40 "$*; echo \"status \$?\"; cat"
    trap 'terminal kill-server' EXIT
    shows 'DiceBot>'
}

enter() {
    terminal send-keys -l "$1"
    terminal send-keys Enter
}

test_rolls_and_switches_system() {
    open dicebot --rands=8:5,100:3
    enter S1D8
    shows $'Secret\n(1D8) ＞ 5'
    enter 'CCB<=50'
    shows 'That is not a command here'
    enter 'system cthulhu'
    shows 'Cthulhu>'
    enter 'CCB<=50'
    shows '(1D100<=50) ＞ 3 ＞ 決定的成功/スペシャル'
    enter quit
    shows 'status 0'
}

test_lists_systems_and_helps() {
    open dicebot
    enter systems
    shows 'オンセツールTRPG'
    enter 'system Chess'
    shows "There is no system 'Chess'"
    enter help
    shows $'Leave, as Ctrl+D does\n\nDiceBot>'
    contains screen 'Repeat a command'
    terminal send-keys C-d
    shows 'status 0'
}

test_takes_japanese_in_the_c_locale() {
    open env LC_ALL=C dicebot --rands=2:2
    enter 'choice 剣 槍'
    shows '(choice 剣 槍) ＞ 槍'
}

test_recalls_and_completes() {
    pkg-config --exists libedit || skip 'libedit is not installed'
    open dicebot --rands=8:5,8:6
    enter 1D8
    shows $'(1D8) ＞ 5\nDiceBot>'
    terminal send-keys Up Enter
    shows $'(1D8) ＞ 6\nDiceBot>'
    terminal send-keys 'system Ons' Tab Enter
    shows 'OnseTool>'
}

run_cases "$@"
