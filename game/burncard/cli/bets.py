"""What `simulate` and `plan` share: their options for a counter, and the rows of their reports."""

import argparse
from typing import Any

from burncard.counting.systems import SYSTEMS


def add_counter_options(parser: argparse.ArgumentParser, play: str) -> None:
    option = parser.add_argument
    option("--system", metavar="NAME", help=f"the count: {', '.join(SYSTEMS)} (default: hi-lo)")
    option("--ramp", metavar="STEPS", help="the units from each count up, and one below the first: 1:2,2:4,3:8")
    option("--play", metavar="HOW", default=play, help=f"chart, or indices, which include insurance (default: {play})")
    option("--others", metavar="N", default=0, help="other players at the table (default: 0)")
    option("--sit-out-below", metavar="COUNT", help="bet nothing at lower counts")
    option("--bankroll", metavar="CHIPS", default=1000, help="for the risk of ruin (default: 1,000)")


def counter_options(args: argparse.Namespace) -> dict[str, Any]:
    """As the functions of `burncard.api` take them."""
    names = "system", "spread", "unit", "ramp", "play", "others", "sit_out_below", "bankroll"
    return {name: value for name in names if (value := getattr(args, name)) is not None}


def score_rows(score: float, n0: float | None) -> list[tuple[str, str]]:
    return [("SCORE", f"{score:,.1f}"), ("N0", "never: there is no win" if n0 is None else f"{n0:,.0f} rounds")]
