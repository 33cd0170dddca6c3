#!/usr/bin/env bash
# The `dungeon` program: through pipes, on a real terminal, and with edited machines.
# shellcheck source=tests/examples/dungeon/support.sh
source "$(dirname "$0")/support.sh"

# play SEED KEYS: leaves every frame in $OUT.
play() {
    need lua5.4
    dungeon --seed "$1" < <(printf '%s' "$2") >"$OUT"
}

# edit MACHINE OLD NEW: from here on, the program runs that machine with this one change.
edit() {
    local text
    cp "$EXAMPLE"/*.ksm .
    contains "$1.ksm" "$2"
    text=$(<"$1.ksm")
    printf '%s\n' "${text/"$2"/"$3"}" >"$1.ksm"
    run 0 karakuri gen ./*.ksm -t lua -o machines
    export DUNGEON_MACHINES=$PWD/machines
}

terminal() {
    tmux -f /dev/null -S "$PWD/tmux" "$@"
}

# await TEXT: until the screen shows it.
await() {
    local deadline=$((SECONDS + 120))
    until terminal capture-pane -p -J -S -50 >screen.txt && grep -qF -- "$1" screen.txt; do
        ((SECONDS < deadline)) || fail "the screen never showed: $1" "$(<screen.txt)"
        sleep 0.05
    done
}

# open_terminal ARG...: runs the program in tmux. The shell then says when the settings are back.
open_terminal() {
    need tmux lua5.4
    cat >session.sh <<END
before=\$(stty -g)
sh -c 'echo \$\$ >pid; exec dungeon $*'
echo "status \$?"
until [ "\$(stty -g)" = "\$before" ]; do sleep 0.05; done
echo restored
read -r _
END
    trap 'terminal kill-server' EXIT
    terminal new-session -d -x 80 -y 24 'sh session.sh'
}

await_restored() {
    local deadline=$((SECONDS + 120))
    until [[ $(terminal display-message -p '#{alternate_on} #{cursor_flag}') == '0 1' ]]; do
        ((SECONDS < deadline)) || fail "the screen or the cursor was not restored"
        sleep 0.05
    done
    await restored
}

test_prints_a_board() {
    need lua5.4
    run 0 dungeon print --size 8x7 --seed=3 min_room_size=8
    holds "$OUT" "$(printf '%s\n' '########' '#.....##'{,,,} '########'{,})"
    dungeon print --seed 1 >one.txt
    run 0 dungeon print --seed 2
    ! cmp -s one.txt "$OUT" || fail "the seed changes nothing"
}

test_refuses_a_wrong_call() {
    local call
    need lua5.4
    for call in 'print --size 6x40:from 7 to 1000' 'print --size big:looks like' 'print rooms=3:no parameter' \
        'print max_depth=x:whole number' '--seed:a seed is' '--seed 1.5:a seed is' 'fly:does not take' \
        'play --size 9x9:does not take' 'watch --fast=1:does not take'; do
        # shellcheck disable=SC2086
        run 2 dungeon ${call%:*}
        contains "$ERR" "${call#*:}"
    done
    run 0 dungeon --help
    contains "$OUT" Usage
}

test_watching_shows_each_step_and_ends_with_the_printed_board() {
    local step
    need lua5.4
    dungeon print --seed 4 --size 40x20 >board.txt
    run 0 dungeon watch --seed 4 --size 40x20
    for step in Cut TopUp Assign Place Link Dig Done; do
        contains "$OUT" "[$step]"
    done
    tail -n 21 "$OUT" | head -n 20 >last.txt
    same board.txt last.txt
}

test_rules_of_the_crawl() {
    script luajit play
}

test_a_game_is_won_through_a_pipe_alike_in_each_lua() {
    local seed keys lua
    script luajit play keys won
    read -r seed keys <"$OUT"
    for lua in "${LUAS[@]}"; do
        need "$lua"
        LUA=$lua play "$seed" "$keys"
        cp "$OUT" "$lua.txt"
        same "${LUAS[0]}.txt" "$lua.txt"
    done
    contains "$OUT" 'You go down to floor 5.'
    contains "$OUT" 'You slay the Warden.'
    contains "$OUT" 'You win!'
    lacks "$OUT" $'\e'
    (($(wc -L <"$OUT") <= 80)) || fail "a line is wider than the screen"
}

test_a_game_is_lost_and_begun_again() {
    local seed keys
    script luajit play keys lost
    read -r seed keys <"$OUT"
    LUA=luajit play "$seed" "${keys}r"
    contains "$OUT" 'You die on floor'
    tail -n 26 "$OUT" >last.txt
    contains last.txt 'HP 24/24 ========  Floor 1'
}

test_keys_may_come_from_any_text_file() {
    play 1 'jlx'
    cp "$OUT" plain.txt
    play 1 $'\xef\xbb\xbfj\r\n\e[C\r\nx\r\n'
    same plain.txt "$OUT"
}

test_a_designer_changes_the_generator() {
    need lua5.4
    run 0 dungeon print --seed 1
    contains "$OUT" '.....'
    edit generator 'place_room(block, x, y, w, h)' 'place_room(block, x, y, 4, h)'
    run 0 dungeon print --seed 1
    contains "$OUT" '....'
    lacks "$OUT" '.....'
}

test_a_designer_adds_a_move_to_the_crawl() {
    play 1 g
    lacks "$OUT" 'Gold 77'
    edit crawl '<branch to="Refuse"' '<branch to="Monsters" do="gold += 77">key() == "g"</branch><branch to="Refuse"'
    play 1 g
    contains "$OUT" 'Gold 77'
}

test_a_designer_makes_every_monster_hunt_from_the_start() {
    local waiting
    printf -v waiting '%150s' ''
    play 1 "$waiting"
    lacks "$OUT" 'hits you'
    edit monster 'call="Asleep"' 'call="Decide"'
    sed -i '/the trail is cold/d' monster.ksm
    run 0 karakuri gen monster.ksm -t lua -o machines
    play 1 "$waiting"
    contains "$OUT" 'hits you'
}

test_a_running_crawl_takes_an_edit_or_says_why_not() {
    cp "$EXAMPLE"/*.ksm .
    run 0 karakuri gen ./*.ksm -t lua --with reload -o machines
    DUNGEON_MACHINES=$PWD/machines open_terminal --seed 1
    await 'HP 24/24'
    terminal send-keys Right
    await '#....@...#'

    sed -i 's|<branch to="Refuse"|<branch to="Monsters" do="gold += 77">key() == "g"</branch>&|' crawl.ksm
    sed -i 's/"Asleep"/"Dozing"/' monster.ksm
    run 0 karakuri gen ./*.ksm -t lua --with reload -o machines
    terminal send-keys g
    await 'Gold 77'
    await "Monster was not reloaded: there is no state named 'Asleep'"

    sed -i 's/name="Dozing"/& was="Asleep"/' monster.ksm
    run 0 karakuri gen ./*.ksm -t lua --with reload -o machines
    terminal send-keys g
    await 'Reloaded monster.ksm'
    await 'Gold 154'
    await '#....@...#'
    terminal send-keys q
    await 'status 0'
}

test_a_terminal_takes_single_keys_and_is_restored() {
    open_terminal --seed 1
    await 'HP 24/24'
    terminal send-keys '?'
    await 'drink a potion'
    terminal send-keys Down
    await '#...@....#'
    terminal send-keys Right
    await '#....@...#'
    terminal send-keys q
    await 'status 0'
    await_restored
}

test_a_terminal_is_restored_after_ctrl_c() {
    open_terminal --seed 1
    await 'HP 24/24'
    terminal send-keys C-c
    await_restored
}

test_a_terminal_is_restored_after_a_kill() {
    open_terminal --seed 1
    await 'HP 24/24'
    kill -KILL "$(<pid)"
    await_restored
}

test_a_terminal_is_restored_before_an_error_is_shown() {
    edit crawl 'powder -= 1; flash()' 'set_blind(1, "murky")'
    open_terminal --seed 1
    await 'HP 24/24'
    terminal send-keys f
    await 'status 1'
    contains screen.txt murky
    await_restored
}

test_watching_on_a_terminal_goes_by_steps() {
    open_terminal watch --seed 1 --size 79x21 min_room_count=20
    await 'tick '
    terminal send-keys n n n n n n n
    await '[Done]'
    terminal send-keys Space q
    await_restored
}

run_cases "$@"
