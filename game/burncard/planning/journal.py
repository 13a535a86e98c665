"""Sittings at real tables, and how their results stand against what was expected of them."""

import hashlib
import math
import re
import secrets
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import accumulate
from typing import Annotated, NamedTuple

from burncard.counting.bets import Outlook, normal_below
from burncard.engine.errors import BadInputError
from burncard.engine.moves import MAX_OTHERS
from burncard.locale import _

CENTS = 100  # real money is kept in hundredths
MOST_MONEY = 1_000_000_000
MOST_EXPECTED = 10**12  # the longest sitting at the highest limits expects less
YEARS = range(1900, 2200)
MOST_HOURS = 10_000
MOST_ROUNDS = 10_000_000
LONGEST_TEXT = 1000
BAND = 1.6449  # deviations to either side of the mean, which hold nine results in ten

Text = Annotated[str, re.compile(f".{{0,{LONGEST_TEXT}}}")]


@dataclass(frozen=True, slots=True)
class Entry:
    day: date
    result: int = 0  # cents
    minutes: Annotated[int, range(60 * MOST_HOURS + 1)] = 0
    rounds: Annotated[int, range(MOST_ROUNDS + 1)] = 0  # where they were counted, they stand in place of the time
    place: Text = ""
    table: Text = ""  # a saved table's name, its shorthand, or whatever a file calls it
    others: Annotated[int, range(MAX_OTHERS + 1)] | None = None
    note: Text = ""
    expected: int = 0  # cents
    deviation: Annotated[int, range(10**15)] = 0  # cents; 0 while it has no expectation
    key: str = ""  # in the journal: its first likeness, a dash, and something to tell it from its twins
    deleted: bool = False

    def __post_init__(self) -> None:
        if not (self.minutes or self.rounds or self.deleted):
            raise BadInputError(_("it has neither hours nor rounds"))

    def expecting(self, outlook: Outlook, rounds_an_hour: float) -> "Entry":
        mean, deviation = outlook.after(self.rounds or self.minutes * rounds_an_hour / 60)
        return replace(self, expected=round(CENTS * mean), deviation=round(CENTS * deviation))

    def lasting(self, minutes: int, rounds: int) -> "Entry":
        """The same expectation, over another length of play. One that grows too large to keep is taken away."""
        ratio = rounds / self.rounds if self.rounds else minutes / self.minutes
        mean, deviation = Outlook(self.expected, self.deviation).after(ratio)
        if max(abs(mean), deviation) > CENTS * MOST_EXPECTED:
            mean = deviation = 0
        return replace(self, minutes=minutes, rounds=rounds, expected=round(mean), deviation=round(deviation))

    @property
    def likeness(self) -> str:
        facts = f"{self.day} {self.result} {self.minutes} {self.rounds} {self.place.casefold()}"
        return hashlib.sha256(facts.encode(errors="replace")).hexdigest()[:12]

    def keyed(self) -> "Entry":
        return self if self.key else replace(self, key=f"{self.likeness}-{secrets.token_hex(4)}")


def current(versions: Iterable[Entry]) -> list[Entry]:
    """The last version of each entry that has not been deleted, by date."""
    latest = {entry.key or place: entry for place, entry in enumerate(versions)}
    return sorted((entry for entry in latest.values() if not entry.deleted), key=lambda entry: entry.day)


def not_yet_in(journal: Sequence[Entry], offered: Iterable[Entry]) -> list[Entry]:
    """Each entry of the journal stands for one offered that looks as it does, or as it did before it was changed."""
    alike: dict[str, list[str]] = defaultdict(list)  # the journal's keys, by likeness
    matched: set[str] = set()
    new = []
    for entry in journal:
        alike[entry.likeness].insert(0, entry.key)
        alike[entry.key.partition("-")[0]].append(entry.key)
    for entry in offered:
        if twin := next((key for key in alike[entry.likeness] if key not in matched), None):
            matched.add(twin)
        else:
            new.append(entry)
    return new


class RunningTotal(NamedTuple):
    """The sum of some results, and what was expected of them, in chips."""

    result: float = 0
    expected: float = 0
    deviation: float = 0

    def after(self, entry: Entry) -> "RunningTotal":
        return RunningTotal(
            round(self.result + entry.result / CENTS, 2),
            round(self.expected + entry.expected / CENTS, 2),
            math.hypot(self.deviation, entry.deviation / CENTS),
        )

    @property
    def low(self) -> float:
        return self.expected - BAND * self.deviation

    @property
    def high(self) -> float:
        return self.expected + BAND * self.deviation

    @property
    def within_luck(self) -> bool:
        return self.low <= self.result <= self.high

    @property
    def share_worse(self) -> float:
        """Of those who play the plan without a slip, the share who do worse."""
        return normal_below((self.result - self.expected) / self.deviation)


def running_totals(entries: Iterable[Entry]) -> list[RunningTotal]:
    """At the start, and after each entry that has an expectation."""
    return list(accumulate((entry for entry in entries if entry.deviation), RunningTotal.after, initial=RunningTotal()))
