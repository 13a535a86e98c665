"""The standards that a player's moves are held to, and the judges that apply them."""

from dataclasses import dataclass
from enum import StrEnum

from burncard.engine.decision import Decision
from burncard.engine.moves import Action
from burncard.jobs import Job
from burncard.strategy.chart import chart_move


class Standard(StrEnum):
    CHART = "chart"
    EXACT = "exact"
    COUNT = "count"


@dataclass(frozen=True)
class Judge:
    """Holds a player to the chart. Each other standard is a subclass; the count's is in `counting.method`."""

    standard = Standard.CHART

    def by_rote(self, decision: Decision) -> Job[Action | None]:
        """The right move, or None if it is whichever move is worth the most."""
        return (yield from chart_move(decision))

    def insists(self, decision: Decision) -> bool:
        """Whether any other move is a mistake here, even one that these very cards favour."""
        return False


class ExactPlay(Judge):
    standard = Standard.EXACT

    def by_rote(self, decision: Decision) -> Job[Action | None]:
        yield from ()
        return None


BY_CHART, EXACT_PLAY = Judge(), ExactPlay()
