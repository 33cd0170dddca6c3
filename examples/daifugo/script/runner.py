"""Runs one turn of a Python script. request.h describes the request and the answer.

It starts afresh each turn, so it imports little.
"""

import sys

# A random.py or types.py in the working folder must not stand in for the library's.
sys.path = [folder for folder in sys.path if folder]

import codecs
import os
import random
from types import ModuleType, SimpleNamespace

ANSWER_FD = 3
MODES = dict(First=0, Normal=1, Multiple=2, Sequence=4, SuitBound=8, SequenceBound=16)
SUIT_SIGNS = {1: "\u2660", 2: "\u2665", 4: "\u2666", 8: "\u2663"}
VALUE_NAMES = {11: "J", 12: "Q", 13: "K", 14: "A", 15: "2"}


class Card:
    """Cannot be changed, and equals any card of its suit and value."""

    def __init__(self, suit: int, value: int) -> None:
        self._key = (int(suit), int(value))

    @property
    def suit(self) -> int:
        return self._key[0]

    @property
    def value(self) -> int:
        return self._key[1]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Card) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def __repr__(self) -> str:
        if self.suit == 0:
            return "JK"
        return VALUE_NAMES.get(self.value, str(self.value)) + SUIT_SIGNS.get(self.suit, "?")


class BadResult(Exception):
    pass


def parse_cards(words: list[str]) -> list[Card]:
    return [Card(*map(int, word.split(":"))) for word in words]


def spell(cards: list[Card]) -> list[str]:
    return sorted(f"{card.suit}:{card.value}" for card in cards)


def is_same_rank(cards: list[Card]) -> bool:
    cards = list(cards)
    return bool(cards) and len({card.value for card in cards if card.suit}) <= 1


def is_same_suit(cards: list[Card]) -> bool:
    cards = list(cards)
    return bool(cards) and len({card.suit for card in cards if card.suit}) <= 1


def is_sequence(cards: list[Card]) -> bool:
    cards = list(cards)
    if not 2 <= len(cards) <= 13 or len(set(cards)) < len(cards) or not is_same_suit(cards):
        return False
    values = [card.value for card in cards if card.suit]
    return max(values) - min(values) < len(cards)


def make_variables(request: str) -> dict[str, object]:
    lines = [line.split() for line in request.splitlines()]
    fields = {words[0]: words[1:] for words in lines}
    plays = {tuple(sorted(words[1:])) for words in lines if words[0] == "play"}
    revolution = fields["revolution"] == ["1"]
    seed = int(fields["seed"][0])
    random.seed(seed + 1)

    def can_play(cards: list[Card]) -> bool:
        cards = list(cards)
        return all(isinstance(card, Card) for card in cards) and tuple(spell(cards)) in plays

    def strength(card: Card) -> int:
        if card.suit == 0:
            return 16
        return 18 - card.value if revolution else card.value

    return dict(
        MODES,
        hand=parse_cards(fields["hand"]),
        table=parse_cards(fields["table"]),
        rank=int(fields["rank"][0]),
        suit=int(fields["suit"][0]),
        mode=int(fields["mode"][0]),
        revolution=revolution,
        history=[
            SimpleNamespace(Count=int(words[1]), Previous=parse_cards(words[2:]))
            for words in lines
            if words[0] == "other"
        ],
        rand=random.Random(seed),
        IsSameRank=is_same_rank,
        IsSameSuit=is_same_suit,
        IsSequence=is_sequence,
        CanPlay=can_play,
        Rank=strength,
    )


def read_source(path: str) -> "str | bytes":
    """Gives bytes where Python can tell the encoding by itself."""
    with open(path, "rb") as file:
        source = file.read()
    if source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return source.decode("utf-16")
    if any(b"coding:" in line or b"coding=" in line for line in source.splitlines()[:2]):
        return source
    for encoding in ("utf-8-sig", "cp932"):
        try:
            return source.decode(encoding)
        except UnicodeDecodeError:
            pass
    return source.decode("latin-1")


def run(path: str, script: ModuleType) -> list[Card]:
    try:
        exec(compile(read_source(path), path, "exec"), vars(script))
    except SystemExit as request:
        if request.code not in (None, 0):
            raise
    if "result" not in vars(script):
        raise BadResult("the script did not set result")
    result = script.result
    if not isinstance(result, (list, tuple)):
        raise BadResult(f"result must be a list of cards, not {type(result).__name__}")
    for item in result:
        if not isinstance(item, Card):
            raise BadResult(f"result must hold only cards, not {type(item).__name__}")
    return list(result)


def describe(error: BaseException, path: str) -> str:
    """Blames the innermost line of the script, or of a module beside it."""
    if isinstance(error, BadResult):
        return f"{path}: {error}"
    name = type(error).__name__
    if isinstance(error, SyntaxError) and error.lineno and os.path.isfile(error.filename or ""):
        return f"{error.filename}:{error.lineno}: {name}: {error.msg}"
    place, folder, entry = path, os.path.dirname(os.path.abspath(path)), error.__traceback__
    while entry:
        file = entry.tb_frame.f_code.co_filename
        if file == path or os.path.dirname(file) == folder:
            place = f"{file}:{entry.tb_lineno}"
        entry = entry.tb_next
    return f"{place}: {name}: {error}" if str(error) else f"{place}: {name}"


def send(line: str) -> None:
    os.write(ANSWER_FD, " ".join(line[:1000].splitlines()).encode(errors="replace") + b"\n")


def main() -> None:
    path, request = sys.argv[1:]
    script = ModuleType("__main__")
    vars(script).update(make_variables(request), __file__=path)

    # From here on, things look as they do under `python3 SCRIPT`.
    sys.modules["daifugo_runner"] = sys.modules["__main__"]
    Card.__module__ = "daifugo_runner"
    sys.modules["__main__"] = script
    sys.argv = [path]
    sys.path.insert(0, os.path.dirname(os.path.abspath(path)))
    os.set_inheritable(ANSWER_FD, False)

    process = os.getpid()
    send("started")
    try:
        answer = " ".join(["cards", *spell(run(path, script))])
    except BaseException as error:
        answer = "error " + describe(error, path)
    if os.getpid() == process:
        for stream in (sys.stdout, sys.stderr):
            try:
                stream.flush()
            except (AttributeError, OSError, ValueError):
                pass  # The script closed or replaced it.
        send(answer)


main()
