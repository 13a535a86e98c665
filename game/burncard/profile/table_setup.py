"""What a player has chosen for the casino table beyond its rules, and the tables saved under a name."""

from dataclasses import dataclass
from typing import Annotated

from burncard.engine.money import Chips, Tenths, to_tenths, whole_chips
from burncard.engine.moves import MAX_OTHERS
from burncard.engine.record import STARTING_BANKROLL
from burncard.engine.rules import Rules

MOST_CHIPS = 999_999_999
_FIRST_CHIPS = whole_chips(STARTING_BANKROLL)
_BETS_IN_A_REFILL = 20

Others = Annotated[int, range(MAX_OTHERS + 1)]


@dataclass(frozen=True, slots=True)
class NamedTable:
    name: str
    rules: Rules
    others: Others = 0


@dataclass(frozen=True, slots=True)
class TableSetup:
    others: Others = 0  # other players, from the next shoe
    chips: Annotated[Chips, range(1, MOST_CHIPS + 1)] = _FIRST_CHIPS  # the bankroll last chosen
    named: tuple[NamedTable, ...] = ()

    def refill(self, rules: Rules) -> Tenths:
        """The bankroll last chosen, or more where that would not last at this table."""
        return to_tenths(max(self.chips, _BETS_IN_A_REFILL * rules.min_bet))
