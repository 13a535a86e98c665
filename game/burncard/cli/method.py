"""The flags that describe a counter's method, which every command that counts takes in the same way."""

import argparse
from typing import Any

from burncard.cli.common import content_of
from burncard.counting.bets import WALK
from burncard.counting.systems import SYSTEMS

_FLAGS = {
    "method": ("FILE", "a whole method, as the game exports it; other flags change parts of it"),
    "system": ("NAME", f"the count: {', '.join(SYSTEMS)} (default: hi-lo)"),
    "tags": ("TAGS", 'your own system, as in "2-6:1 T:-1 A:-1", or as ten tags from the ace to the ten'),
    "start": ("N", "the running count of a fresh shoe (default: the system's own)"),
    "rounding": ("HOW", "of the true count: floor, truncate or round (default: floor)"),
    "resolution": ("STEP", "how finely the decks left are judged: exact, quarter, half or whole (default: exact)"),
    "top": ("N", "know only the N most valuable indices, and insurance (default: all)"),
    "illustrious": (None, "know only the Illustrious 18 and the Fab 4"),
    "indices": ("FILE", "know the indices in this CSV file"),
    "chart": ("FILE", "play the cells of this CSV chart in place of the table's own"),
    "play": ("HOW", "chart, or indices, which include insurance (default: {play})"),
    "ace_side_count": (None, "adjust the count for bets by the aces, with a system whose ace is 0"),
    "ramp": ("STEPS", "the bet from each count up, and one unit below the first: 1:2,2:2x4 ends on two boxes of 4"),
    "sit_out_below": ("COUNT", "bet nothing at lower counts"),
    "leave_below": ("COUNT", "leave for a fresh shoe at lower counts (default: never)"),
    "walk": ("ROUNDS", f"the rounds that it takes to reach a fresh shoe (default: {WALK})"),
}
_FILES = ("method", "indices", "chart")
INDEX_FLAGS = "method", "system", "tags", "start", "rounding", "resolution", "top", "illustrious", "indices"


def add_method_options(
    parser: argparse.ArgumentParser, names: tuple[str, ...] = tuple(_FLAGS), play: str = "indices"
) -> None:
    """`play` is only named in the help: the function that is called has the default."""
    group = parser.add_argument_group("the counter's method")
    for name in names:
        flag, (value, meaning) = "--" + name.replace("_", "-"), _FLAGS[name]
        if value:
            group.add_argument(flag, metavar=value, help=meaning.format(play=play))
        else:
            group.add_argument(flag, action="store_true", default=None, help=meaning)


def method_options(args: argparse.Namespace) -> dict[str, Any]:
    """The flags that were given, as keywords."""
    given = {name: value for name in _FLAGS if (value := getattr(args, name, None)) is not None}
    return given | {name: content_of(given[name]) for name in _FILES if name in given}
