#!/usr/bin/env bash
# The `daifugo` program. With seed 1, seat 3 leads and holds
# 3♦ 4♣ 7♣ 8♠ 10♠ 10♥ 10♦ J♠ Q♣ K♥ K♣ A♣ JK.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"

# sit LINE...: types the lines at seat 3.
sit() {
    daifugo --seed 1 --seat 3 < <(printf '%s\n' "$@") >"$OUT" 2>"$ERR"
    holds "$ERR" ''
}

test_plays_a_whole_match_by_itself() {
    run 0 daifugo --auto --seed 1 --rounds 2
    holds "$ERR" ''
    contains "$OUT" 'Seat 3 plays 3♦'
    contains "$OUT" 'Round 2 is over'
    lacks "$OUT" 'Round 3'
    matches "$OUT" '^  Daifugō +seat 2  \+3  total 3$'
    matches "$OUT" '^Seat [0-3] wins the match$'
    lacks "$OUT" $'\e'
}

test_repeats_a_seed_exactly_in_any_locale() {
    daifugo --auto --seed 18446744073709551615 >first.txt
    LC_ALL=C daifugo --auto --seed 18446744073709551615 >second.txt
    same first.txt second.txt
    daifugo --auto --seed 7 >other.txt
    [[ $(tail -n +2 first.txt) != "$(tail -n +2 other.txt)" ]] || fail 'two seeds play alike'
}

test_names_the_seed_that_it_picked() {
    daifugo --auto >first.txt
    daifugo --auto --seed "$(sed -n '1s/.*seed //p' first.txt)" >second.txt
    same first.txt second.txt
}

test_switches_each_rule_off() {
    need python3
    # The default AI never leads a run, so no sequence lock would come of it alone.
    cat >runs.py <<'END'
pairs = [[a, b] for a in hand for b in hand if a.suit == b.suit and a.value + 1 == b.value]
result = next(cards for cards in pairs + [[]] + [[card] for card in hand] if CanPlay(cards))
END
    local rule flag sign
    for rule in 'revolution:Revolution!' 'suit-lock:Suit lock' 'fouls:(foul)' 'exchange: gives '; do
        flag=${rule%%:*} sign=${rule#*:}
        run 0 daifugo --auto --seed 1 --rounds 50
        contains "$OUT" "$sign"
        run 0 daifugo --auto --seed 1 --rounds 50 "--no-$flag"
        lacks "$OUT" "$sign"
    done
    run 0 daifugo --auto --seed 2 --rounds 1 --ai 0=runs.py
    contains "$OUT" 'Sequence lock'
    run 0 daifugo --auto --seed 2 --rounds 1 --ai 0=runs.py --no-sequence-lock
    lacks "$OUT" 'Sequence lock'
}

test_refuses_a_wrong_call() {
    local call
    for call in '--seed x' '--seed -1' '--seed 18446744073709551616' '--rounds 0' '--seat 4' \
        '--ai 4=a.py' '--ai a.py' '--ai 1=' '--ai' '--what' 'extra'; do
        # shellcheck disable=SC2086
        run 2 daifugo --auto $call
        contains "$ERR" "${call%% *}"
        holds "$OUT" ''
    done
}

test_allows_as_many_rounds_as_the_machine_does() {
    need xmllint
    local most
    most=$(xmllint --xpath 'string(//param[@name="rounds"]/@max)' \
        "$SOURCE_DIR/examples/daifugo/daifugo.ksm")
    run 2 daifugo --rounds $((most + 1))
    contains "$ERR" "from 1 to $most,"
}

test_has_help() {
    run 0 daifugo --help
    contains "$OUT" '--ai=SEAT=SCRIPT'
    contains "$OUT" '--no-sequence-lock'
    contains "$OUT" 'Play N rounds (default 5)'
}

test_fails_if_it_cannot_print() {
    local status=0
    daifugo --auto >/dev/full 2>"$ERR" || status=$?
    ((status == 1)) || fail "the status is $status"
    contains "$ERR" 'cannot write'
}

test_hands_over_to_the_window_beside_it() {
    cp "$BUILD_DIR/daifugo" .
    run 1 ./daifugo --window
    contains "$ERR" 'daifugo-window'
    printf '#!/bin/sh\necho "$@"\n' >daifugo-window
    chmod +x daifugo-window
    run 0 ./daifugo --window --seed 3
    holds "$OUT" '--window --seed 3'
}

test_takes_cards_in_any_spelling() {
    local line
    for line in '10s 10h' '10♥, 10♠' '10S  10' '10 10' $'10s 10h\r' $'\xef\xbb\xbf10 10' '１０　１０'; do
        sit "$line"
        contains "$OUT" 'Seat 3 plays 10♠ 10♥'
    done
}

test_finds_the_suits_that_make_a_play_legal() {
    sit 'q k a'
    contains "$OUT" 'Seat 3 plays Q♣ K♣ A♣'
}

test_explains_a_mistake_and_asks_again() {
    sit pass '3 4' 9h '7 7' 'jk joker' zebra $'\xff' '' 3
    contains "$OUT" 'The leader must play.'
    contains "$OUT" 'neither a group of one value nor a run'
    contains "$OUT" 'The hand does not hold 9♥.'
    contains "$OUT" 'You do not hold enough 7s'
    contains "$OUT" "'joker' is there twice."
    contains "$OUT" "'zebra' is no card."
    contains "$OUT" 'Type some cards'
    contains "$OUT" 'Seat 3 plays 3♦'
}

test_obeys_its_commands() {
    sit help hint score auto pass quit auto
    contains "$OUT" 'From weak to strong'
    contains "$OUT" 'Try 3♦.'
    matches "$OUT" '4\. seat 3  total 0  \(you\)'
    contains "$OUT" 'Table:   7♦, from seat 2'
    contains "$OUT" 'Seat 3 passes'
    (($(grep -c 'Seat 3 p' "$OUT") == 2)) || fail 'play went on after quit'
}

test_hides_the_other_hands_unless_asked() {
    run 0 daifugo --seed 1 --seat 3
    lacks "$OUT" '2♥'
    run 0 daifugo --seed 1 --seat 3 --show-hands
    contains "$OUT" '10♣ 2♥ 2♦'
}

test_lets_a_human_play_to_the_end() {
    daifugo --seed 1 --seat 2 < <(printf 'auto\n%.0s' {1..500}) >"$OUT"
    contains "$OUT" 'Give back 2 cards>'
    contains "$OUT" 'Seat 0 gives A♥ JK to seat 2'
    contains "$OUT" 'Seat 1 gives 1 card to seat 3'
    contains "$OUT" "$(daifugo --auto --seed 1 | grep wins)"
}

run_cases "$@"
