"""Reading cards as people type them. A card's name is its rank and suit, "AS", or its rank alone, "A"."""

import re
from collections import Counter
from collections.abc import Iterable

from burncard.engine.cards import DECK, RANKS, SUITS, Card
from burncard.engine.errors import BadInputError
from burncard.notation.values import shown, tidy

MAX_CARDS = 8 * len(DECK)

_SUIT_SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧", SUITS * 2)
_NAME = re.compile(f"[{RANKS}][{SUITS}]?")
_TEN_VALUES = "TJQK"


def read_cards(typed: object) -> tuple[str, ...]:
    """The names in a text such as "10h, A♠ k", or in a list of such texts."""
    words = card_words(typed)
    if len(words) > MAX_CARDS:
        raise BadInputError(f"more than {MAX_CARDS} cards, which is all that eight decks hold")
    return tuple(map(_read_name, words))


def card_words(typed: object) -> list[str]:
    parts = typed if isinstance(typed, list | tuple) else [typed]
    for part in parts:
        if not isinstance(part, str) and not (type(part) is int and 2 <= part <= 10):
            raise BadInputError(f'cards must be text such as "AS 10h 7", not {shown(part)}')
    return tidy(" ".join(map(str, parts))).replace(",", " ").split()


def _read_name(word: str) -> str:
    name = word.upper().translate(_SUIT_SYMBOLS).replace("10", "T")
    if not _NAME.fullmatch(name):
        raise BadInputError(f"{shown(word.upper())} is not a card: write a rank and perhaps a suit, as in AS, 10h or 7")
    return name


def card_named(name: str) -> Card:
    """A name without a suit gives the spade."""
    return next(card for card in DECK if str(card).startswith(name))


def check_copies(names: Iterable[str], decks: int, any_ten: bool = False) -> None:
    """Refuse more copies of a card than the shoe holds. With `any_ten`, a bare T stands for any ten-value."""
    copies = Counter(names)
    ranks = Counter(name[0] for name in copies.elements() if not (any_ten and name == "T"))
    tens = sum(number for name, number in copies.items() if name[0] in _TEN_VALUES)
    limits = [(name, number, decks) for name, number in copies.items() if len(name) == 2]
    limits += [(rank, number, len(SUITS) * decks) for rank, number in ranks.items()]
    limits.append(("ten-value cards", tens, len(_TEN_VALUES) * len(SUITS) * decks))
    for name, number, held in limits:
        if number > held:
            raise BadInputError(f"{number} copies of {name}, but the shoe holds only {held}")
