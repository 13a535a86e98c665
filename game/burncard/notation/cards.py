"""Reading cards and hands as people type them: "10h, A♠", A7, 8-8, soft 18, or a whole question such as "16 vs 10".

A card's name is its rank and suit, "AS", or its rank alone, "A".
"""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from burncard.engine.cards import DECK, RANKS, SUITS, Card, Counts
from burncard.engine.errors import BadInputError
from burncard.locale import _
from burncard.notation.values import shown, tidy

MAX_CARDS = 8 * len(DECK)
VALUE_NAMES = "A23456789T"

_SUIT_SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧", SUITS * 2)
_NAME = re.compile(f"[{RANKS}][{SUITS}]?")
_TEN_VALUES = "TJQK"
_AGAINST = re.compile(r"against|versus|(?<!fi)(?<!se)vs?\.?")  # but not the v of "five" or "seven"
_CARD = re.compile(r"(?:10|[2-9atjqk])[shdc♠♥♦♣♤♡♢♧]?")
_TOTAL = re.compile(r"(?:(hard|soft|h|s) ?)?(\d\d?)")
_PAIR = re.compile(r"(?:a )?pair (?:of )?(\w+?)(?:['’]?s)?|(\w+)['’]s|([a-z]{3,}?)e?s")  # a pair of 8s, 8's, aces
_SPELT_RANKS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king")
_RANKS = dict(zip(_SPELT_RANKS, "a23456789tjqk", strict=True)) | {"deuce": "2"}


def read_cards(typed: object) -> tuple[str, ...]:
    """The names in a text such as "10h, A♠ k", or in a list of such texts."""
    words = _card_words(typed)
    if len(words) > MAX_CARDS:
        raise BadInputError(_("more than {limit} cards, which is all that eight decks hold").format(limit=MAX_CARDS))
    return tuple(map(_read_name, words))


def _card_words(typed: object) -> list[str]:
    parts = typed if isinstance(typed, list | tuple) else [typed]
    for part in parts:
        if not isinstance(part, str) and not (type(part) is int and 2 <= part <= 10):
            raise BadInputError(_('cards must be text such as "AS 10h 7", not {value}').format(value=shown(part)))
    return tidy(" ".join(map(str, parts))).replace(",", " ").split()


def _read_name(word: str) -> str:
    name = word.upper().translate(_SUIT_SYMBOLS).replace("10", "T")
    if not _NAME.fullmatch(name):
        message = _("{word} is not a card: write a rank and perhaps a suit, as in AS, 10h or 7")
        raise BadInputError(message.format(word=shown(word.upper())))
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
    limits.append((_("ten-value cards"), tens, len(_TEN_VALUES) * len(SUITS) * decks))
    for name, number, held in limits:
        if number > held:
            message = _("{number} copies of {name}, but the shoe holds only {held}")
            raise BadInputError(message.format(number=number, name=name, held=held))


class BareTotal(NamedTuple):
    points: int
    soft: bool

    def likeliest_cards(self, left: Counts) -> tuple[str, str]:
        """The likeliest two cards that make this total, avoiding a pair. A tie goes to the highest card."""
        if self.soft:
            return "A", VALUE_NAMES[self.points - 12]
        pairs = [(high, self.points - high) for high in range(10, 1, -1) if 2 <= self.points - high <= high]
        high, low = max(pairs, key=lambda pair: (pair[0] != pair[1], left[pair[0] - 1] * left[pair[1] - 1]))
        return VALUE_NAMES[high - 1], VALUE_NAMES[low - 1]


def read_question(typed: object, up: object = None) -> tuple[tuple[str, ...] | BareTotal, str]:
    """The hand and the dealer's card, which is `up` or else follows a "v"."""
    hand, *against = _AGAINST.split(_text_of(typed))
    ups = [_read_up(each) for each in (against if up is None else [*against, up])]
    if not ups:
        raise BadInputError('the dealer’s card is missing: write it as in "A7 v 9", or give --up')
    if len(set(ups)) > 1:
        raise BadInputError(f"the dealer’s card is given as both {ups[0]} and {ups[-1]}")
    return _read_hand(hand.strip()), ups[0]


def read_run(typed: object) -> tuple[str, ...]:
    """Read cards that may be spelt out, run together or joined by signs: "ace king", "A7", "10-6"."""
    names: list[str] = []
    for word in re.findall(r"[^-+/& ]+", _text_of(typed)):
        if word in ("1", "11"):
            raise BadInputError(f"{shown(word)} could be an ace or a total: among other cards, write an ace as A")
        found = _CARD.findall(word)
        names += found if "".join(found) == word else [_RANKS.get(word, word)]
    return read_cards(names)


def _text_of(typed: object) -> str:
    """Unlike a list of cards, a hand may be a number past 10, such as 16 or 88."""
    return " ".join(_card_words(str(typed) if type(typed) is int and 0 < typed < 100 else typed))


def _read_up(typed: object) -> str:
    text = re.sub(r"^(?:the )?(?:dealer(?:['’]s)? )?(?:an |a (?=[a-z]{3}))?", "", _text_of(typed))
    names = ("A",) if text in ("1", "11") else read_run(text)
    if len(names) != 1:
        raise BadInputError(f"the dealer shows one card, not {len(names)}")
    return names[0]


def _read_hand(text: str) -> tuple[str, ...] | BareTotal:
    total = _TOTAL.fullmatch(text)
    if total and (total[1] or int(total[2]) <= 21):  # past 21, digits are cards: 88
        return _read_total(total[1], int(total[2]))
    if text in ("blackjack", "bj"):
        return "A", "T"
    if pair := _PAIR.fullmatch(text):
        word = pair[pair.lastindex or 0]
        if rank := _RANKS.get(word) or _RANKS.get(f"{word}e") or (_CARD.fullmatch(word) and word):
            return read_cards([rank, rank])
    names = read_run(text)
    if len(names) == 1 and names[0].endswith("S"):
        rank = names[0][0]
        raise BadInputError(f"{rank}S is one spade, and a hand needs at least two cards: a pair is {rank}{rank}")
    return names


def _read_total(kind: str | None, points: int) -> BareTotal:
    soft = kind in ("soft", "s")
    if points == 21 and not kind:
        raise BadInputError(
            "21 could be a blackjack or three cards, which are paid differently: write AT, or the cards"
        )
    least, most = (12, 21) if soft else (4, 20)
    if not least <= points <= most:
        name = "soft" if soft else "hard"
        raise BadInputError(f"two cards make a {name} total of {least} to {most}, not {points}: write the cards")
    return BareTotal(points, soft)
