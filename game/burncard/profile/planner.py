"""The player's bet plan: read from their choices, and changed."""

from collections.abc import Callable
from dataclasses import replace
from itertools import filterfalse
from typing import Any

from burncard.counting.bets import BetStep, Ramp
from burncard.counting.fitted import Figures, figures_for, same_game
from burncard.counting.plan import TRIP_SHARE, BetPlan, best_ramp, spread_within
from burncard.counting.systems import CountingSystem
from burncard.engine.rules import Rules
from burncard.jobs import Job
from burncard.profile.player import Player
from burncard.profile.settings import OwnBets, OwnStep, PlanChoices

OWN_BETS_KEPT = 6


class Planner:
    """Makes the plan for the table chosen on its screen or, given rules, for one at which the player is sitting."""

    def __init__(self, player: Player, rules: Rules | None = None) -> None:
        self._player, self._rules = player, rules

    @property
    def choices(self) -> PlanChoices:
        return self._player.plan.value

    @property
    def rules(self) -> Rules:
        return self._rules or self.choices.rules or self._player.casino.next_rules

    def shows(self, rules: Rules) -> bool:
        """Whether the plan's screen is set to that game."""
        return same_game(rules, Planner(self._player).rules)

    @property
    def others(self) -> int:
        chosen = self.choices.others if self.shows(self.rules) else None
        return self._player.tables.others if chosen is None else chosen

    @property
    def system(self) -> CountingSystem:
        return self._player.settings.system

    @property
    def unit(self) -> int:
        """The player's unit, held within the table's limits."""
        return max(self.rules.min_bet, min(self._player.settings.bet_unit, self.rules.max_bet))

    @property
    def spread(self) -> int:
        return spread_within(self.rules, self._player.settings.spread, self.unit)

    @property
    def bankroll(self) -> int:
        return self.choices.bankroll or self._player.tables.chips

    @property
    def trip_money(self) -> int:
        return self.choices.trip_money or max(1, self.bankroll // TRIP_SHARE)

    @property
    def has_own_ramp(self) -> bool:
        return self._own().spread == self._player.settings.spread

    def figures(self) -> Job[Figures]:
        return figures_for(self.rules, self.system, self.choices.indices, self.others)

    def plan(self) -> Job[BetPlan]:
        return self.plan_from((yield from self.figures()))

    def plan_from(self, figures: Figures) -> BetPlan:
        """The plan, when the table has already been priced."""
        own, spread = self._own(), self.spread
        if self.has_own_ramp:
            ramp = Ramp(tuple(sorted(BetStep(step.start, min(step.units, spread)) for step in own.steps)))
        else:
            ramp = best_ramp(figures, spread, own.sit_out_below)
        return BetPlan(figures, ramp, self.unit, own.sit_out_below)

    def change(self, **choices: Any) -> None:
        self._player.plan.change(**choices)

    def setter(self, choice: str) -> Callable[[object], None]:
        """A function that changes that one choice, for a control to call."""
        return lambda value: self.change(**{choice: value})

    def choose_table(self, rules: Rules) -> None:
        self.change(rules=None if rules == self._player.casino.next_rules else rules)

    def choose_ramp(self, ramp: Ramp | None) -> None:
        """Use the player's own bets or, given None, go back to the best ones."""
        steps = tuple(OwnStep(step.start, step.units) for step in ramp.steps) if ramp else ()
        self._change_own(spread=self._player.settings.spread if ramp else None, steps=steps)

    def sit_out_below(self, count: int | None) -> None:
        self._change_own(sit_out_below=count)

    def _own(self) -> OwnBets:
        return next(filter(self._holds, self.choices.own), OwnBets(self.rules, self.system.key))

    def _holds(self, own: OwnBets) -> bool:
        return own.system == self.system.key and same_game(own.rules, self.rules)

    def _change_own(self, **bets: Any) -> None:
        def changed(old: PlanChoices) -> PlanChoices:
            own, others = replace(self._own(), **bets), list(filterfalse(self._holds, old.own))
            kept = others if own == OwnBets(own.rules, own.system) else [own, *others]
            return replace(old, own=tuple(kept[:OWN_BETS_KEPT]))

        self._player.plan.update(changed)
