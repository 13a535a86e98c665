"""Counting systems, and the indices that go with one."""

from dataclasses import dataclass, field
from typing import Unpack, cast

from burncard.api.common import Answer, RulesSource, finish_with_bar, rules_of
from burncard.api.method import CountOptions, MethodOptions, Number, method_of
from burncard.counting.correlations import INSURANCE_EFFECTS, correlation, removal_effects
from burncard.counting.index_search import key_count
from burncard.counting.indices import Index, IndexSet
from burncard.counting.method import Method
from burncard.counting.play_files import indices_csv
from burncard.counting.systems import SYSTEMS, Tags
from burncard.engine.errors import BadInputError
from burncard.jobs import finish
from burncard.notation.cards import VALUE_NAMES
from burncard.notation.hand_rows import row_label


@dataclass(frozen=True)
class RatedSystem(Answer):
    system: str  # as --system takes it, or "own"
    name: str
    tags: list[float]  # from the ace to the ten
    start: float  # the running count of a fresh shoe at this table
    count_kind: str  # "true" or "running"
    betting_correlation: float
    insurance_correlation: float


@dataclass(frozen=True)
class Systems(Answer):
    systems: list[RatedSystem]  # with `tags`, that system first
    effects_of_removal_percent: list[float]  # on the player's edge, of one card out of the shoe, aces first
    rules: dict[str, object]


def systems(
    rules: RulesSource = None, *, tags: Tags | None = None, start: Number | None = None, progress: bool = False
) -> Systems:
    """Each counting system's tags, and how well they follow this table's effects of removal.

    >>> own = systems("strip", tags="2-6:1 T:-1 A:-1").systems[0]
    >>> round(own.betting_correlation, 2), round(own.insurance_correlation, 2)
    (0.96, 0.76)
    """
    if tags is None and start is not None:
        raise BadInputError("--start goes with --tags")
    table, own = rules_of(rules), [] if tags is None else [method_of({"tags": tags, "start": start}).system]
    effects = finish_with_bar(removal_effects(table), "Working out the effects of removal", progress)
    rated = [
        RatedSystem(
            system.key,
            system.name,
            list(system.tags),
            system.start(table.decks),
            "true" if system.by_true_count else "running",
            correlation(system.tags, effects),
            correlation(system.tags, INSURANCE_EFFECTS),
        )
        for system in (*own, *SYSTEMS.values())
    ]
    return Systems(rated, [100 * effect for effect in effects], table.to_json())


@dataclass(frozen=True)
class IndexPlay(Answer):
    hand: str  # such as "hard 16", "soft 19" or "pair T"
    up: str
    index: int
    move: str  # at the index or above
    otherwise: str
    gain_percent: float  # of all that is bet, with a spread of 1 to 8


@dataclass(frozen=True)
class Indices(Answer):
    """Counts are true counts, rounded in the method's way, or else running counts."""

    system: str
    tags: list[float]  # from the ace to the ten
    insurance: int | None  # None where it is not offered, or never taken
    insurance_gain_percent: float
    key_count: int | None  # the least at which the player has the edge
    indices: list[IndexPlay]  # the most valuable first
    rules: dict[str, object]
    method: Method = field(repr=False)
    known: IndexSet = field(repr=False)

    def to_csv(self) -> str:
        """What the command prints with --csv, and `indices=` reads."""
        return indices_csv(self.known, bool(self.rules["insurance"]))


def indices(
    rules: RulesSource = None, system: str | None = None, *, progress: bool = False, **method: Unpack[CountOptions]
) -> Indices:
    """A table's indices for a method, by default Hi-Lo. `top` keeps only so many of the most valuable.

    >>> found = indices("strip", top=2)
    >>> found.insurance
    3
    >>> [(play.hand, play.up, play.index, play.move) for play in found.indices]
    [('hard 14', 'T', 3, 'surrender'), ('pair T', '6', 4, 'split')]
    """
    table, used = rules_of(rules), method_of(cast(MethodOptions, {**method, "system": system}))
    found = finish_with_bar(used.known_indices(table), "Working out the indices", progress)
    return Indices(
        used.system.key,
        list(used.system.tags),
        found.insurance,
        found.insurance_gain_percent,
        finish(key_count(table, used.counting)),
        list(map(_play, found.plays)),
        table.to_json(),
        used,
        found,
    )


def _play(index: Index) -> IndexPlay:
    hand, up = row_label(index.part, index.row), VALUE_NAMES[index.up - 1]
    return IndexPlay(hand, up, index.index, index.move.value, index.otherwise.value, index.gain_percent)
