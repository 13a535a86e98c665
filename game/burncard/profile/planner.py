"""The player's bet plans, one for each table and way of counting: read from their choices, priced, and changed."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from burncard.counting.bets import MAX_UNITS, Bets, Ramp
from burncard.counting.method import Method
from burncard.engine.moves import TABLE_BOXES
from burncard.engine.rules import Rules
from burncard.jobs import WAITING, Job, at_once
from burncard.planning.choosing import TRIP_SHARE, Wishes, usual_spread, with_units
from burncard.planning.plan import USABLE_ROUNDS, BetPlan, Figures
from burncard.profile.player import Player
from burncard.profile.settings import OwnRamp, PlanChoices, TablePlan
from burncard.simulation.run import Program, Run, Totals, Trial
from burncard.simulation.tables import trial_program
from burncard.strategy.chart import chart_for

FIRST_ROUNDS = 200_000  # fewer say nothing about a ramp
_GROWTH = 1.2  # of the rounds, between one showing of the figures and the next


class Planner:
    """The plan for the table chosen on its screen or, given rules, for that table."""

    def __init__(self, player: Player, rules: Rules | None = None, others: int | None = None) -> None:
        self.player, self._rules, self._others = player, rules, others

    @staticmethod
    def at(player: Player, rules: Rules) -> "Planner":
        """This table's plan, with the other players that the plan's screen has if it is set to this table."""
        shown = Planner(player)
        return shown if shown.rules == rules else Planner(player, rules)

    @property
    def choices(self) -> PlanChoices:
        return self.player.plan.value

    @property
    def rules(self) -> Rules:
        return self._rules or self.choices.rules or self.player.casino.next_rules

    @property
    def others(self) -> int:
        chosen = self._others if self._rules else self.choices.others
        return self.player.tables.others if chosen is None else chosen

    @property
    def bankroll(self) -> int:
        return self.choices.bankroll or self.player.tables.chips

    @property
    def trip_money(self) -> int:
        return self.choices.trip_money or max(1, self.bankroll // TRIP_SHARE)

    @property
    def rounds_ahead(self) -> int:
        return self.choices.hours * self.choices.rounds_an_hour

    @property
    def exists(self) -> bool:
        """Whether the player has a plan for this table and way of counting."""
        return self.saved in self.choices.plans

    @property
    def saved(self) -> TablePlan:
        """A table without a plan starts from one for the same game at other limits, or else from the usual spread."""
        method, rules = self.player.method, self.rules
        fresh = TablePlan(rules, method.counting, method.counts_aces, usual_spread(rules))
        alike = [plan for plan in self.choices.plans if plan.game == fresh.game]
        own = next((plan for plan in alike if plan.rules.limits == rules.limits), None)
        return own or (replace(alike[-1], rules=rules, priced=False) if alike else fresh)

    @property
    def own_ramp(self) -> OwnRamp | None:
        """The units that the player chose for this spread and these boxes, whether or not they are in use."""
        saved = self.saved
        wanted = saved.spread, saved.bets.ramp.flat
        return next((own for own in saved.own if (own.spread, own.ramp.flat) == wanted), None)

    @property
    def unit(self) -> int:
        """In chips, within the table's limits."""
        return max(self.rules.min_bet, min(self.saved.unit, self.rules.max_bet))

    @property
    def wishes(self) -> Wishes:
        saved, own, room = self.saved, self.own_ramp, TABLE_BOXES - self.others
        ramp = own.ramp if own and own.in_use else saved.bets.ramp
        seated = Ramp.through({step.start: step.units for step in ramp.steps}, lambda at: min(ramp.boxes(at), room))
        return Wishes(
            self.rules,
            replace(saved.bets, ramp=seated),
            saved.spread,
            self.bankroll,
            self.unit if saved.unit_chosen else None,
            bool(own and own.in_use),
            self.choices.risk_percent / 100,
        )

    @property
    def method(self) -> Method:
        """The method in force at this table. Its bets are flat until the table has a plan."""
        return replace(self.player.method, bets=self.wishes.held_bets)

    @property
    def trial(self) -> Trial:
        return Trial.of(self.rules, self.others, self.method)

    @property
    def settled(self) -> bool:
        """Whether `method` and `unit` are the plan's bets, with no simulation needed first."""
        return self.exists and (self.saved.priced or (self.wishes.own_ramp and self.saved.unit_chosen))

    def settle(self, simulate: Callable[[Program], Run]) -> Job[bool]:
        """Finish a plan that was left before its bets were worked out. False if the table has no plan."""
        if self.exists and not self.settled:
            yield from self.plan(simulate)
        return self.settled

    def plan(self, simulate: Callable[[Program], Run]) -> Job[BetPlan | None]:
        """The bets in force with figures that will do, made now if need be. None if the simulation fails."""
        pricing = Sharpening(self, simulate)
        yield from pricing.until(lambda: bool(pricing.figures and pricing.figures.usable))
        if not pricing.figures or pricing.failed:
            return None
        if not self.settled:
            self.adopt(self.wishes.plan(pricing.figures))
        return BetPlan(pricing.figures, self.method.bets, self.unit)

    def adopt(self, plan: BetPlan) -> None:
        """Put a plan that was made from `wishes` in force, for the table's hint, the card and the rehearsal."""
        saved = self.saved
        bets = replace(saved.bets, ramp=with_units(saved.bets.ramp, plan.bets.ramp))
        unit = saved.unit if saved.unit_chosen else plan.unit
        if not self.exists or (bets, unit, plan.figures.usable) != (saved.bets, saved.unit, saved.priced):
            self._change_plan(bets=bets, unit=unit, priced=plan.figures.usable)

    def change(self, **choices: Any) -> None:
        self.player.plan.change(**choices)

    def choose_table(self, rules: Rules, others: int) -> None:
        follows = (rules, others) == (self.player.casino.next_rules, self.player.tables.others)
        self.change(rules=None if follows else rules, others=None if follows else others)

    def choose_spread(self, spread: int) -> None:
        self._change_plan(spread=spread, priced=False)

    def choose_unit(self, unit: int | None) -> None:
        """None leaves it to the plan, to suit the bankroll."""
        self._change_plan(unit=unit or self.unit, unit_chosen=unit is not None, priced=False)

    def change_bets(self, **parts: Any) -> None:
        """Change the boxes (as a `ramp`), sitting out or leaving."""
        self._change_plan(bets=replace(self.saved.bets, **parts), priced=False)

    def choose_ramp(self, ramp: Ramp, in_use: bool = True) -> None:
        """Keep these as the player's own units for this spread and these boxes."""
        new = OwnRamp(self.saved.spread, with_units(self.saved.bets.ramp, ramp), in_use)
        self._change_plan(own=(*(own for own in self.saved.own if own != self.own_ramp), new), priced=False)

    def take_bets(self, bets: Bets) -> None:
        """Put a method file's bets in force. One without a ramp leaves the units to the plan."""
        spread = min(bets.ramp.top, MAX_UNITS) if bets.ramp.steps else self.saved.spread
        self._change_plan(bets=bets, spread=spread, priced=False)
        if bets.ramp.steps:
            self.choose_ramp(bets.ramp)

    def _change_plan(self, **parts: Any) -> None:
        def changed(old: PlanChoices) -> PlanChoices:
            saved = self.saved
            return replace(old, plans=(*(plan for plan in old.plans if plan != saved), replace(saved, **parts)))

        self.player.plan.update(changed)


class Sharpening:
    """The figures for a planner's trial. Dropping its job stops the work, and another job goes on from there."""

    def __init__(self, planner: Planner, simulate: Callable[[Program], Run]) -> None:
        self.planner, self.trial, self._simulate = planner, planner.trial, simulate
        totals = planner.player.kept_totals.get(self.trial)
        self.figures = Figures(totals) if totals.rounds >= FIRST_ROUNDS else None
        self.plan: BetPlan | None = None
        self.failed = False

    def make_plan(self) -> None:
        """From the figures so far, and from the player's wishes as they are now."""
        self.plan = self.planner.wishes.plan(self.figures) if self.figures else None

    def has_figures(self) -> bool:
        return self.figures is not None

    def is_sharp(self) -> bool:
        return bool(self.plan and self.plan.sharp)

    def until(self, enough: Callable[[], bool], sharpened: Callable[[], object] = lambda: None) -> Job[None]:
        """Simulate until the figures are good enough, or the simulation fails."""
        self.failed = False
        if not self.figures and not at_once(chart_for(self.trial.rules)):
            yield from self._run(True, lambda: enough() or self._rounds >= USABLE_ROUNDS, sharpened)
        if not self.failed and not (self.figures and enough()):
            yield from self._run(False, enough, sharpened)

    @property
    def _rounds(self) -> int:
        return self.figures.totals.rounds if self.figures else 0

    def _run(self, rough: bool, enough: Callable[[], bool], sharpened: Callable[[], object]) -> Job[None]:
        before = self.figures.totals if self.figures and not self.figures.rough else Totals()
        run = self._simulate((yield from trial_program(self.trial, before.rounds, rough)))
        try:
            while not run.failed:
                totals = before + run.totals()
                if totals.rounds >= max(FIRST_ROUNDS, min(_GROWTH * self._rounds, self._rounds + 2 * USABLE_ROUNDS)):
                    self.figures = Figures(totals, rough)
                    yield None
                    if not rough:
                        self.planner.player.kept_totals.put(self.trial, totals)
                        yield None
                    sharpened()
                    if enough():
                        return
                yield WAITING
            self.failed = True
        finally:
            run.stop()
