"""A Daifugō script that plans how to empty its whole hand.

It splits the hand into the plays that are least of a burden, and then chooses the move, a pass
included, that leaves the lightest hand.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations
from typing import TYPE_CHECKING, Iterator

if TYPE_CHECKING:  # The game supplies these names. This tells an editor what they are.
    from script_api import CanPlay, Card, IsSameRank, IsSequence, Rank, hand, history, table

    Cards = tuple[Card, ...]

FOUL_RANK = 15  # a 2, or a 3 in a revolution; the Joker is above it
FOUL_BURDEN = 5.0


def is_foul(cards: Cards) -> bool:
    return any(Rank(card) >= FOUL_RANK for card in cards)


def plays_from(cards: Cards) -> Iterator[Cards]:
    """Every single, group and run whose weakest card is the first of `cards`."""
    first, others = cards[0], cards[1:]
    equals = [card for card in others if IsSameRank([first, card])]
    for size in range(len(equals) + 1):
        for more in combinations(equals, size):
            yield (first, *more)
    suited = [card for card in others if card.suit == first.suit]
    jokers = [card for card in others if card.suit == 0]
    for size in range(1, len(suited) + 1):
        for run in ((first, *suited[:size]), *((first, *suited[:size], jk) for jk in jokers)):
            if IsSequence(run):
                yield run


def burden(play: Cards) -> float:
    """A weak play needs a lead to be rid of. A strong one wins a lead, so it counts below 0."""
    strength = Rank(play[0]) + (1 if len(play) > 1 else 0)
    return min(1.0, (13.5 - strength) / 4) + 0.01 * (15 - strength)


def without(cards: Cards, play: Cards) -> Cards:
    return tuple(card for card in cards if card not in play)


@lru_cache(maxsize=None)
def plan(cards: Cards) -> tuple[float, tuple[Cards, ...]]:
    """The lightest way to split `cards` into plays: its burden, and the plays, weakest first."""
    if not cards:
        return 0.0, ()
    options = []
    for play in plays_from(cards):
        weight, rest = plan(without(cards, play))
        options.append((burden(play) + weight, (play, *rest)))
    return min(options, key=lambda option: option[0])


def judge(play: Cards) -> float:
    """How bad things are after `play`."""
    left = without(tuple(hand), play)
    if not left:
        return FOUL_BURDEN if is_foul(play) else -100.0
    if all(is_foul((card,)) for card in left):
        return FOUL_BURDEN * 2
    weight, plays = plan(left)
    needy = sum(burden(later) > 0 for later in plays)
    if play and burden(play) < 0 and needy <= 1:
        return weight - 10  # Take the lead, and keep it to the end.
    if play and table:
        # Strong cards are worth nothing once the others have gone out.
        weight -= 0.8 if min(seat.Count or 99 for seat in history) <= 3 else 0.3
    return weight


def choose() -> Cards:
    cards = tuple(hand)
    plays = [play for start in range(len(cards)) for play in plays_from(cards[start:])]
    return min((play for play in [*plays, ()] if CanPlay(play)), key=judge)


result = list(choose())
