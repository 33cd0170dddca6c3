#!/usr/bin/env bash
# Scripts as people write and save them, in the seats of real matches.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../../support/harness.sh"

# The same player in both languages. It always passes if it may, unlike the default AI.
readonly PYTHON_PLAYER='result = [] if table else [hand[0]]'
readonly RUBY_PLAYER='result = table.empty? ? [hand[0]] : []'

play() {
    need python3 ruby
    run 0 daifugo --auto --seed 7 --rounds 1 "$@"
}

# Prints the turns of the match just played.
turns() {
    grep -E '^ *Seat [0-3] (plays|passes)' "$OUT"
}

# save FILE LINE...
save() {
    printf '%s\n' "${@:2}" >"$1"
}

# plays_well SCRIPT: in seat 1, it gives the match that the plain player gives.
plays_well() {
    if [[ ! -e player.turns ]]; then
        save player.rb "$RUBY_PLAYER"
        play --ai 1=player.rb
        holds "$ERR" ''
        turns >player.turns
    fi
    play --ai "1=$1"
    if grep -v '^\[seat 1\] ' "$ERR" >&2; then fail "$1 failed"; fi
    turns | same player.turns -
}

# fails SCRIPT TEXT: in seat 1, it is reported with TEXT, and the default AI takes every turn.
fails() {
    if [[ ! -e default.turns ]]; then
        play
        turns >default.turns
    fi
    play --ai "1=$1"
    grep -F -- "$2" "$ERR" >reports || fail "expected to find: $2" "in: $(head -c 4000 "$ERR")"
    matches reports '[Ss]eat 1'
    turns | same default.turns -
}

# python_fails SOURCE TEXT, ruby_fails SOURCE TEXT
python_fails() {
    save ai.py "$1"
    fails ai.py "$2"
}

ruby_fails() {
    save ai.rb "$1"
    fails ai.rb "$2"
}

# await COMMAND...: waits until it succeeds.
await() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < deadline)) || fail "gave up waiting for: $*"
        sleep 0.05
    done
}

# has_ended PID: a zombie counts, as nothing may reap an orphan in a container.
has_ended() {
    ! grep -Eqs '^State:\s+[^Z[:space:]]' "/proc/$1/status"
}

test_a_script_takes_its_seat() {
    save ai.py "$PYTHON_PLAYER"
    plays_well ai.py
    play
    turns >default.turns
    if cmp -s default.turns player.turns; then fail "the script changed nothing"; fi
}

test_printing_goes_to_standard_error() {
    save ai.py 'import sys' 'print("cards 1:3")' 'print("手札", file=sys.stderr)' \
        'sys.stdout.buffer.write(b"\xff\x00\x1b[2J")' "$PYTHON_PLAYER"
    save ai.rb 'puts "cards 1:3"' 'warn "手札"' 'print "\xff\x00\e[2J"' "$RUBY_PLAYER"
    for script in ai.py ai.rb; do
        plays_well "$script"
        contains "$ERR" $'[seat 1] cards 1:3\n[seat 1] 手札'
        lacks "$ERR" $'\e'
        lacks "$OUT" 手札
    done
}

test_standard_input_is_empty() {
    save ai.py 'import sys' 'assert sys.stdin.read() == ""' "$PYTHON_PLAYER"
    save ai.rb 'raise if gets' "$RUBY_PLAYER"
    for script in ai.py ai.rb; do
        plays_well "$script"
        daifugo --auto --seed 7 --rounds 1 --ai "1=$script" <<<typed >"$OUT" 2>"$ERR"
        holds "$ERR" ''
    done
}

test_a_script_may_leave_early() {
    save exit.py "$PYTHON_PLAYER" 'exit()' 'result = 0'
    save exit.rb "$RUBY_PLAYER" 'exit' 'result = 0'
    save return.rb "$RUBY_PLAYER" 'return' 'result = 0'
    for script in exit.py exit.rb return.rb; do plays_well "$script"; done

    python_fails 'exit()' 'did not set result'
    python_fails "$PYTHON_PLAYER; exit(3)" 'ai.py:1: SystemExit: 3'
    python_fails 'import os; os._exit(4)' 'exited with status 4'
    ruby_fails 'abort "no idea"' 'ai.rb:1: SystemExit: no idea'
    ruby_fails 'exit!(0)' 'exited with status 0'
}

test_ordinary_python_works() {
    mkdir bots
    save bots/helper.py 'def first(cards): return [cards[0]]'
    save random.py 'raise ImportError("the working folder is not on the path")'
    save bots/ai.py 'import copy, dataclasses, json, pickle, site, sys, helper' \
        'assert site.getsitepackages()[0] in sys.path and len(sys.argv) == 1' \
        '@dataclasses.dataclass' 'class Card: value: "int"' \
        'def choose(): return () if table else helper.first(copy.deepcopy(hand))' \
        'if __name__ == "__main__": result = pickle.loads(pickle.dumps(choose()))'
    plays_well bots/ai.py
    [[ ! -e bots/__pycache__ ]]
}

# shellcheck disable=SC2016 # the dollar is Ruby's
test_ordinary_ruby_works() {
    mkdir bots
    save bots/helper.rb 'def first(cards) = cards.select { |card| CanPlay([card]) }.take(1)'
    save bots/ai.rb 'require "set"' 'require_relative "helper"' 'class Card; end' 'Normal = 9' \
        '1.times { result = table.empty? ? first(hand.to_set) : [] } if __FILE__ == $PROGRAM_NAME'
    plays_well bots/ai.rb

    mkdir -p gems/{specifications,gems/tactics-1/lib}
    save gems/specifications/tactics-1.gemspec 'Gem::Specification.new("tactics", "1")'
    save gems/gems/tactics-1/lib/tactics.rb 'TACTICS = 1'
    save gem.rb 'require "tactics"' 'raise unless TACTICS' "$RUBY_PLAYER"
    GEM_PATH=$PWD/gems plays_well gem.rb
}

test_any_way_of_saving_works() {
    local script encoding
    save ai.py '# 大富豪' 'assert "表" == "\u8868"' "$PYTHON_PLAYER"
    save ai.rb '# 大富豪' 'raise unless "表" == "\u8868"' "$RUBY_PLAYER"
    for script in ai.py ai.rb; do
        { printf '\xef\xbb\xbf' && sed 's/$/\r/' "$script"; } >"-私の 'AI' $script"
        LC_ALL=C plays_well "-私の 'AI' $script"
        tr '\n' '\r' <"$script" >"cr-$script"
        plays_well "cr-$script"
        for encoding in UTF-16 CP932; do
            sed 's/$/\r/' "$script" | iconv -t "$encoding" >"$encoding-$script"
            plays_well "$encoding-$script"
        done
        { echo '# coding: euc-jp' && sed 's/"表" == "\\u8868"/"表"[0] == "表"/' "$script"; } |
            iconv -t EUC-JP >"euc-$script"
        plays_well "euc-$script"
    done
}

test_changing_the_variables_changes_nothing() {
    save ai.py "$PYTHON_PLAYER" 'hand.clear(); table.clear(); history[0].Count = 0' \
        'assert CanPlay(result)'
    save ai.rb "$RUBY_PLAYER" 'hand.clear; table.clear; history[0].Count = 0' \
        'raise unless CanPlay(result)'
    plays_well ai.py
    plays_well ai.rb
    python_fails 'hand[0].value = 15' 'ai.py:1: AttributeError'
    ruby_fails 'hand[0].value = 15' 'ai.rb:1: NoMethodError'
}

test_an_error_has_its_file_and_line() {
    python_fails $'def f():\n    return 1 / 0\nf()' 'ai.py:2: ZeroDivisionError: division by zero'
    python_fails $'\nrand.choice([])' 'ai.py:2: IndexError'
    python_fails $'\nresult = = 1' 'ai.py:2: SyntaxError'
    python_fails $'def f(): f()\nf()' 'ai.py:1: RecursionError'
    python_fails 'raise ValueError("二\n行" + "!" * 99999)' 'ai.py:1: ValueError: 二 行!'
    save helper.py '' '{}[1]'
    python_fails 'import helper' 'helper.py:2: KeyError'

    ruby_fails $'def f\n  1 / 0\nend\nf' 'ai.rb:2: ZeroDivisionError: divided by 0'
    ruby_fails $'\nresult = = 1' 'ai.rb:2: SyntaxError'
    ruby_fails $'def f = f\nf' 'SystemStackError'
    ruby_fails 'require "no_such_library"' 'ai.rb:1: LoadError'
    ruby_fails 'raise "二\n行\xff" + "!" * 99999' 'ai.rb:1: RuntimeError: 二 行'
    save helper.rb '' '{}.fetch(1)'
    ruby_fails 'require_relative "helper"' 'helper.rb:2: KeyError'
}

test_a_malformed_result_is_refused() {
    local check
    for check in python_fails ruby_fails; do
        "$check" '' 'did not set result'
        "$check" 'result = ""' 'must be a list of cards'
        "$check" 'result = hand[0]' 'must be a list of cards, not Card'
        "$check" 'result = [3]' 'must hold only cards'
        "$check" 'result = [hand]' 'must hold only cards'
    done
}

test_cheating_is_refused() {
    local check
    for check in python_fails ruby_fails; do
        "$check" 'result = [hand[0], hand[0]]' 'twice'
        "$check" 'result = hand' 'illegal result'
    done
    python_fails 'result = [type(hand[0])(1, 99)]' 'not in the deck'
    ruby_fails 'result = [hand[0].class.new(3, 5)]' 'not in the deck'
    python_fails 'result = [c for c in (type(hand[0])(s, 15) for s in (1, 2, 4, 8))
        if c not in hand][:1]' 'does not hold'
    ruby_fails 'result = ([1, 2, 4, 8].map { |s| hand[0].class.new(s, 15) } - hand).take(1)' \
        'does not hold'
}

test_a_crash_is_survived() {
    python_fails 'import os; os.abort()' 'ended by signal 6'
    ruby_fails 'Process.kill(:KILL, 0)' 'ended by signal 9'
    python_fails 'bytearray(3 << 30)' 'ai.py:1: MemoryError'
}

test_a_missing_file_or_interpreter_is_reported() {
    local daifugo
    daifugo=$(command -v daifugo)
    save ai.py "$PYTHON_PLAYER"
    run 0 env PATH="$PWD" "$daifugo" --auto --seed 7 --rounds 1 --ai 1=ai.py
    matches "$ERR" '[Ss]eat 1.*python3, was not found'
    fails gone.rb 'gone.rb: there is no such file'
}

test_an_endless_python_script_is_stopped() {
    python_fails $'import signal\nsignal.signal(signal.SIGTERM, signal.SIG_IGN)\nwhile True: pass' \
        'timed out after 2 seconds'
}

test_an_endless_flood_is_stopped_and_cut_short() {
    ruby_fails 'loop { puts "x" * 999; warn "y" * 999 }' 'timed out after 2 seconds'
    contains "$ERR" 'output is left out'
    (($(wc -c <"$ERR") < 30000))
}

test_a_flood_that_ends_does_no_harm() {
    save ai.py 'print("x" * 200000)' "$PYTHON_PLAYER"
    plays_well ai.py
}

test_a_slow_interpreter_is_not_held_against_the_script() {
    need python3
    mkdir bin
    save bin/python3 '#!/bin/sh' '[ -e slept ] || sleep 2.5' ': >slept' \
        "exec '$(command -v python3)' \"\$@\""
    chmod +x bin/python3
    save ai.py "$PYTHON_PLAYER"
    PATH=$PWD/bin:$PATH plays_well ai.py
    [[ -e slept ]]
}

test_children_end_with_the_turn() {
    local pid
    save ai.py 'import os, time' 'child = os.fork() or time.sleep(600)' \
        'with open("pids", "a") as f: print(child, file=f)' "$PYTHON_PLAYER"
    save ai.rb 'File.write("pids", "#{spawn("sleep", "600")}\n", mode: "a")' "$RUBY_PLAYER"
    plays_well ai.py
    plays_well ai.rb
    [[ -s pids ]]
    while read -r pid; do await has_ended "$pid"; done <pids
}

# It holds the script's pipes open, and must not be waited for.
test_a_child_that_breaks_away_holds_nothing_up() {
    save ai.py 'import os, subprocess' 'if not os.path.exists("pid"):' \
        '    child = subprocess.Popen(["sleep", "600"], start_new_session=True, pass_fds=[3])' \
        '    with open("pid", "w") as f: print(child.pid, file=f)' "$PYTHON_PLAYER"
    plays_well ai.py
    if has_ended "$(<pid)"; then fail "the child did not break away"; fi
    kill "$(<pid)"
}

test_a_script_ends_with_the_game() {
    need ruby
    save ai.rb 'File.write("pid", Process.pid)' 'Process.kill(:TERM, Process.ppid)' 'sleep 600'
    run 143 daifugo --auto --seed 7 --ai 1=ai.rb
    await has_ended "$(<pid)"
}

test_three_failures_in_a_row_detach_a_script() {
    save ai.rb 'File.write("runs", ".", mode: "a")' \
        'raise "oops" if [1, 2, 4, 5, 7, 8, 9].include?(File.size("runs"))' "$RUBY_PLAYER"
    play --ai 1=ai.rb
    holds runs .........
    (($(grep -c oops "$ERR") == 7))
    matches "$ERR" '[Ss]eat 1.*detached'
}

test_a_seed_repeats_a_match_of_random_scripts() {
    save ai.py 'import random' 'print(rand.random(), random.random(), {"a", "b", "c", "d"})' \
        'result = rand.choice([p for p in [[]] + [[c] for c in hand] if CanPlay(p)])'
    save ai.rb 'p [rand.rand, rand(1000), hand.shuffle]' \
        'result = [[], *hand.map { |c| [c] }].select { |p| CanPlay(p) }.sample(random: rand)'
    play --ai 0=ai.py --ai 2=ai.rb
    cat "$OUT" "$ERR" >first
    if grep -v '^\[seat [02]\] ' "$ERR" >&2; then fail "a script failed"; fi
    play --ai 0=ai.py --ai 2=ai.rb
    cat "$OUT" "$ERR" | same first -
}

test_a_script_is_not_told_the_seed() {
    need ruby
    save ai.rb 'File.write("seen", File.read("/proc/self/environ") + rand.seed.to_s, mode: "a")' \
        "$RUBY_PLAYER"
    run 0 daifugo --auto --seed 918273645546 --rounds 1 --ai 1=ai.rb
    tr '\0' '\n' <seen >text
    contains text PATH=
    lacks text 918273645546
}

# beats_the_default_ai SCRIPT: a small sample of what the README reports.
beats_the_default_ai() {
    local folder=$SOURCE_DIR/examples/daifugo/ai wins
    need python3 ruby
    run 0 "$folder/measure.sh" daifugo "$folder/$1" 4
    holds "$ERR" ''
    mapfile -t wins < <(sed -E 's/.*: won ([0-9]+) of 4,.*/\1/' "$OUT")
    ((wins[1] > wins[0])) || fail "$(<"$OUT")"
}

test_the_python_ai_beats_the_default() {
    beats_the_default_ai planner.py
}

test_the_ruby_ai_beats_the_default() {
    beats_the_default_ai thrifty.rb
}

run_cases "$@"
