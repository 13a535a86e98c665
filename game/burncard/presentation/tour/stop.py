"""What a stop of the tour is made of."""

from dataclasses import dataclass
from typing import NamedTuple

from burncard.engine.rules import Rules
from burncard.training.tour.counting import BetTest, CountTest, IndexTest, RehearsalTest
from burncard.training.tour.hands import HandsTest

Colour = tuple[int, int, int]

Test = HandsTest | CountTest | BetTest | IndexTest | RehearsalTest
"""Each kind has its screen in `scenes/tour/route.py`."""


class Step(NamedTuple):
    """One picture of a lesson, and what is said about it."""

    title: str
    text: str
    hands: tuple[tuple[str, str], ...] = ()  # a caption and its cards, such as "TS 6D"; "??" is face down
    rows: tuple[tuple[str, str], ...] = ()  # lines of the stop's chart: a label, and a hand such as "T6" to look up
    points: tuple[str, ...] = ()  # a numbered list
    tray: tuple[int, str] | None = None  # the cards in a discard tray, and any running count to show beside it


@dataclass(frozen=True, slots=True)
class Stop:
    name: str  # its key in the save, which never changes
    title: str
    place: str  # the name of its table
    emblem: str  # the cards on its marker
    felt: Colour
    back: Colour
    rules: Rules
    lesson: tuple[Step, ...]
    test: Test
    differs_from: Rules | None = None  # the lesson marks the cells that are not as under these rules
