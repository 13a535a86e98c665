"""Card-counting systems: the usual ones, how a true count is taken, and a system as people write it or save it."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from operator import mul

from burncard.engine.cards import DECK, RED_SEVENS, Card, Counts, Unseen, full_shoe
from burncard.engine.errors import BadInputError
from burncard.locale import _
from burncard.notation.cards import VALUE_NAMES
from burncard.notation.values import as_key, as_list, read_choice, read_number, read_object, read_whole, shown, tidy

OWN = "own"
MAX_TAG = 12
MAX_DECK_SUM = 24  # KO's is 4; with much more, a running count says little but how deep the shoe is
MAX_START = 99

Tags = str | Sequence[float | str] | Mapping[str, float | str]

_RANKS = {name.lower(): place for place, name in enumerate(VALUE_NAMES)} | dict.fromkeys(("10", "j", "q", "k"), 9)
_RANK = r"(?:10|[2-9atjqk])"
_GROUP = re.compile(rf"((?:{_RANK}(?:-{_RANK})?[,/ ]*)+):([^\s,;]+)[\s,;]*")


@dataclass(frozen=True)
class CountingSystem:
    key: str
    name: str
    tags: tuple[float, ...]  # what a seen ace, two, ... nine, ten-value adds on average, in wholes and halves
    own_start: int | None = None  # the running count of a fresh shoe, where the player chose it
    red_sevens: bool = False  # a red seven counts twice the seven's tag, and a black one nothing
    never_divides: bool = False  # it goes by its running count, although it is balanced

    @staticmethod
    def own(tags: tuple[float, ...], start: int | None = None) -> "CountingSystem":
        return CountingSystem(OWN, "Custom", tags, start)

    @property
    def tags_key(self) -> str:
        """Like `key`, but it also tells one set of the player's own tags from another."""
        return " ".join(f"{tag:g}" for tag in self.tags) if self.key == OWN else self.key

    @cached_property
    def deck_sum(self) -> float:
        return _tag_sum(self.tags, full_shoe(1))

    @property
    def balanced(self) -> bool:
        return self.deck_sum == 0

    @property
    def by_true_count(self) -> bool:
        return self.balanced and not self.never_divides

    @property
    def has_halves(self) -> bool:
        """Whether a running count can end in a half."""
        return any(self.tag(card) % 1 for card in DECK)

    @cached_property
    def deviation(self) -> float:
        """Of the tag of one card from a fresh deck."""
        mean = self.deck_sum / len(DECK)
        return math.sqrt(sum((self.tag(card) - mean) ** 2 for card in DECK) / len(DECK))

    def tag(self, card: Card) -> float:
        tag = self.tags[card.value - 1]
        return 2 * tag * (card in RED_SEVENS) if self.red_sevens and card.value == 7 else tag

    def start(self, decks: int) -> float:
        """An unbalanced count starts low: KO's shoe ends on the sum of one deck, and Red 7's on 0."""
        if self.own_start is not None:
            return self.own_start
        return self.deck_sum * ((0 if self.red_sevens else 1) - decks)

    def running(self, unseen: Counts, decks: int) -> float:
        """Where the unseen cards are only numbers, as in the lab, half of their sevens are taken to be red."""
        to_come = _tag_sum(self.tags, unseen)
        if self.red_sevens and isinstance(unseen, Unseen):
            to_come += self.tags[6] * (2 * unseen.red_sevens - unseen[6])
        return self.start(decks) + decks * self.deck_sum - to_come


def _tag_sum(tags: Sequence[float], cards: Counts) -> float:
    total: float = sum(map(mul, tags, cards))
    return total


SYSTEMS = {
    system.key: system
    for system in (
        CountingSystem("hi-lo", "Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)),
        CountingSystem("ko", "KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)),
        CountingSystem("red-7", "Red 7", (-1, 1, 1, 1, 1, 1, 0.5, 0, 0, -1), red_sevens=True),
        CountingSystem("ace-five", "Ace-Five", (-1, 0, 0, 0, 1, 0, 0, 0, 0, 0), never_divides=True),
        CountingSystem("hi-opt-1", "Hi-Opt I", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1)),
        CountingSystem("hi-opt-2", "Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
        CountingSystem("omega-2", "Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
        CountingSystem("zen", "Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
        CountingSystem("wong-halves", "Wong Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
        CountingSystem("revere", "Revere Point Count", (-2, 1, 2, 2, 2, 2, 1, 0, 0, -2)),
        CountingSystem("uston-apc", "Uston APC", (0, 1, 2, 2, 3, 2, 2, 1, -1, -3)),
    )
}
HI_LO = SYSTEMS["hi-lo"]


class Rounding(StrEnum):
    FLOOR = "floor"  # −0.3 is −1
    TRUNCATE = "truncate"  # −0.3 is 0
    ROUND = "round"  # halves go away from zero

    def whole(self, number: float) -> int:
        if self is Rounding.ROUND:
            return math.trunc(number + math.copysign(0.5, number))
        return math.floor(number) if self is Rounding.FLOOR else math.trunc(number)


class Resolution(StrEnum):
    """How finely the decks left are judged."""

    EXACT = "exact"
    QUARTER = "quarter"
    HALF = "half"
    WHOLE = "whole"

    @property
    def cards(self) -> int:
        """In one step."""
        return {"exact": 1, "quarter": 13, "half": 26, "whole": 52}[self]

    def judged(self, cards_unseen: int) -> int:
        """The cards that the player takes to be left: the nearest step, with halves going up, and at least one."""
        step = self.cards
        return max(1, (2 * cards_unseen + step) // (2 * step)) * step


@dataclass(frozen=True)
class TrueCounting:
    """A system, and the way in which its running count becomes the count that hands are played by."""

    system: CountingSystem = HI_LO
    rounding: Rounding = Rounding.FLOOR
    resolution: Resolution = Resolution.EXACT

    def true(self, unseen: Counts, decks: int) -> float | None:
        """The true count before rounding. None if the system has none, or nothing is unseen."""
        if not self.system.by_true_count or not any(unseen):
            return None
        return self.system.running(unseen, decks) * len(DECK) / self.resolution.judged(sum(unseen))

    def count(self, unseen: Counts, decks: int) -> int:
        """The count that indices go by: the rounded true count, or else the running count rounded down."""
        return self.count_from(self.system.running(unseen, decks), sum(unseen))

    def count_from(self, running: float, cards_unseen: int) -> int:
        if not self.system.by_true_count:
            return math.floor(running)
        return self.rounding.whole(running * len(DECK) / self.resolution.judged(cards_unseen))


def read_system(name: object) -> CountingSystem:
    """The system with this key or printed name, with or without the spaces and hyphens."""
    named = {_squeezed(word): system for system in SYSTEMS.values() for word in (system.key, system.name)}
    return named.get(_squeezed(str(name))) or SYSTEMS[read_choice(name, SYSTEMS, "counting system")]


def _squeezed(name: str) -> str:
    return as_key(name).replace("_", "")


def read_tags(given: Tags) -> tuple[float, ...]:
    """Ten tags, ace first, from ranks and their tags or from a bare list.

    >>> read_tags("2-6:1 T:-1 A:-1") == read_tags("-1 1 1 1 1 1 0 0 0 -1") == read_tags("1,1,1,1,1,0,0,0,-1,-1")
    True
    """
    if isinstance(given, Mapping):
        given = " ".join(f"{ranks}:{tag}" for ranks, tag in given.items())
    if isinstance(given, str):
        given = re.sub(" ?[:=] ?", ":", tidy(given.replace("½", ".5"))).strip("[]() ")
        tags = _by_rank(given) if ":" in given else _listed(re.split(r"[\s,;]+", given.strip(",;")))
    else:
        tags = _listed(as_list(given))
    if fault := fault_in(tags):
        raise BadInputError(fault)
    return tags


def fault_in(tags: Sequence[float]) -> str:
    """Why these tags make no system, or nothing if they do."""
    if len(set(tags)) == 1:
        return _("These tags are all alike, so they count nothing.")
    if abs(total := _tag_sum(tags, full_shoe(1))) > MAX_DECK_SUM:
        message = _("With these tags a deck adds up to {total:g}, and it must be within {most} of 0.")
        return message.format(total=total, most=MAX_DECK_SUM)
    return ""


def _by_rank(text: str) -> tuple[float, ...]:
    tags: dict[int, float] = {}
    at = 0
    while at < len(text):
        if not (group := _GROUP.match(text, at)):
            message = _("cannot read the tags at {text}: write ranks and their tags, as in 2-6:1 T:-1 A:-1")
            raise BadInputError(message.format(text=shown(text[at:])))
        for first, last in re.findall(rf"({_RANK})(?:-({_RANK}))?", group[1]):
            low, high = _RANKS[first], _RANKS[last or first]
            up_to_the_ace = low > high == 0  # as in T-A, where the ace is high
            for place in [*range(low, 10), 0] if up_to_the_ace else range(min(low, high), max(low, high) + 1):
                if tags.setdefault(place, _tag(group[2])) != _tag(group[2]):
                    raise BadInputError(_("{rank} is given two tags").format(rank=VALUE_NAMES[place]))
        at = group.end()
    return tuple(tags.get(place, 0) for place in range(10))


def _listed(words: Sequence[object]) -> tuple[float, ...]:
    """Books list the ace first or last. A two never counts as a high card, and a nine never more than a ten."""
    if len(words) != len(VALUE_NAMES):
        raise BadInputError(_("a list of tags has ten, from the ace to the ten, not {n}").format(n=len(words)))
    tags = tuple(map(_tag, words))
    ace_last = tags[8] < 0 and (tags[0] > 0 or tags[8] < tags[9])
    return (tags[9], *tags[:9]) if ace_last else tags


def _tag(word: object) -> float:
    tag = read_number(word, _("a tag"), -MAX_TAG, MAX_TAG)
    if tag % 0.5:
        raise BadInputError(_("a tag must be a whole number or a half, not {value}").format(value=shown(word)))
    return tag if tag % 1 else int(tag)


def started_at(system: CountingSystem, start: object) -> CountingSystem:
    return system if start is None else replace(system, own_start=read_whole(start, "start", -MAX_START, MAX_START))


def system_to_json(system: CountingSystem) -> object:
    if system in SYSTEMS.values():
        return system.key
    tags = " ".join(f"{rank}:{tag:g}" for rank, tag in zip(VALUE_NAMES, system.tags, strict=True))
    what = {"tags": tags} if system.key == OWN else {"name": system.key}
    return what | {"start": system.own_start}


def system_from_json(data: object) -> CountingSystem:
    if not isinstance(data, Mapping):
        return read_system(data)
    entries = read_object(data, "system")
    tags = entries.get("tags")
    system = CountingSystem.own(read_tags(tags)) if isinstance(tags, str | list) else read_system(entries.get("name"))
    return started_at(system, entries.get("start"))
