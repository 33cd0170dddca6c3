# The types of what the game gives a Python script, for editors and type checkers.

from random import Random
from typing import Iterable

class Card:
    @property
    def suit(self) -> int: ...
    @property
    def value(self) -> int: ...

class Seat:
    Count: int
    Previous: list[Card]

hand: list[Card]
table: list[Card]
rank: int
suit: int
mode: int
revolution: bool
history: list[Seat]
rand: Random

First: int
Normal: int
Multiple: int
Sequence: int
SuitBound: int
SequenceBound: int

def IsSameRank(cards: Iterable[Card]) -> bool: ...
def IsSameSuit(cards: Iterable[Card]) -> bool: ...
def IsSequence(cards: Iterable[Card]) -> bool: ...
def CanPlay(cards: Iterable[Card]) -> bool: ...
def Rank(card: Card) -> int: ...
