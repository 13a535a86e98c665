"""The plan's rows for its spread, unit and bets."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from burncard.counting.bets import Ramp
from burncard.counting.plan import UNITS, BetPlan, best_ramp, suited_unit
from burncard.presentation.plan_words import counts_text
from burncard.presentation.words import counted
from burncard.presentation.worth import signed
from burncard.profile.planner import Planner
from burncard.profile.player import Player
from burncard.ui import theme, widgets
from burncard.ui.form import ROW, Button, Form
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.theme import GAP, TARGET

_SPREADS = (1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 30, 40)
_FEWEST_STEPS = 5
_SELDOM = 0.02  # of the rounds: sitting out fewer, or playing fewer, is not offered


class BetRows:
    def __init__(self, player: Player, planner: Planner, plan: BetPlan, changed: Callable[[], object]) -> None:
        self._player, self._planner, self._plan, self._changed = player, planner, plan, changed
        self._counts = self._counts_to_show()

    def _counts_to_show(self) -> range:
        """From the first that favours the player to where the best ramp tops out, whatever bets have been changed."""
        figures, own = self._plan.figures, [step.start for step in self._plan.ramp.steps]
        best = [step.start for step in best_ramp(figures, self._planner.spread).steps]
        first = max(row.at for row in figures.rows if row.edge <= 0 or row is figures.rows[0]) + 1
        last = min(first + _FEWEST_STEPS - 1, figures.rows[-1].at)
        return range(min([first, *best, *own]), max([last, *best, *own]) + 1)

    def add_to(self, form: Form) -> None:
        planner, plan, asked = self._planner, self._plan, self._player.settings.spread
        spreads = {top: f"1–{top}" if top > 1 else "Flat" for top in sorted({*_SPREADS, asked})}
        form.stepper("spread", "Spread", spreads, asked, self._then(lambda top: self._player.change(spread=top)))
        allowed = [unit for unit in UNITS if planner.rules.min_bet <= unit <= planner.rules.max_bet]
        units = {unit: counted(unit, "chip") for unit in sorted({*allowed, planner.rules.min_bet, plan.unit})}
        form.stepper("unit", "One unit", units, plan.unit, self._then(self._set_unit))
        if not planner.shows(self._player.casino.next_rules):
            form.paragraph("Your casino table has other rules, but its bets use this spread and unit too.", theme.NOTE)
        form.stepper("sit-out", "Sit out", self._sit_outs(), plan.sit_out_below, self._then(planner.sit_out_below))
        form.heading(f"Chips to bet at each {'true' if planner.system.balanced else 'running'} count")
        for low, high in self._fixed_counts():
            form.custom(ROW, partial(self._draw_fixed, form.sheet, low, high))
        for count in self._counts:
            form.custom(ROW, partial(self._draw_count, form.sheet, count))
        form.buttons(self._best_button(), self._suit_button())
        if planner.spread < asked:
            limit = planner.rules.max_bet
            form.paragraph(f"The table’s limit of {limit:,} holds your spread to 1–{planner.spread}.", theme.NOTE)

    def _then(self, change: Callable[..., object]) -> Callable[..., None]:
        def press(*chosen: object) -> None:
            change(*chosen)
            self._changed()

        return press

    def _set_unit(self, unit: int) -> None:
        self._player.change(bet_unit=unit)

    def _sit_outs(self) -> dict[int | None, str]:
        counts, below = set(), 0.0
        for row in self._plan.figures.rows:
            if _SELDOM < below < 1 - _SELDOM:
                counts.add(row.at)
            below += row.share
        if self._plan.sit_out_below is not None:
            counts.add(self._plan.sit_out_below)
        return {None: "Never", **{count: f"Below {signed(count)}" for count in sorted(counts)}}

    def _best_button(self) -> Button:
        refusal = "" if self._planner.has_own_ramp else "These are already the best bets for this spread."
        press = self._then(partial(self._planner.choose_ramp, None))
        return Button(Control("best", "Use the best bets", press, ("b",), refusal), caption="Best bets")

    def _suit_button(self) -> Button:
        planner = self._planner
        unit = suited_unit(planner.rules, replace(self._plan, unit=1), planner.bankroll)
        refusal = "No other unit suits your bankroll and the limits better." if unit == planner.unit else ""
        press = self._then(partial(self._set_unit, unit))
        label = f"Use a unit of {counted(unit, 'chip')}, to suit your bankroll"
        return Button(Control("suit", label, press, ("u",), refusal), caption="Unit to suit")

    def _fixed_counts(self) -> list[tuple[int | None, int | None]]:
        """All those below the ones that can be changed: the counts sat out, then the counts played."""
        high, sits_out = self._counts.start - 1, self._plan.sit_out_below
        top = high if self._counts else None
        return [(None, top)] if sits_out is None or sits_out > high else [(None, sits_out - 1), (sits_out, top)]

    def _draw_fixed(self, sheet: Sheet, low: int | None, high: int | None, box: Box) -> None:
        self._draw_row(sheet, box, low, high)

    def _draw_count(self, sheet: Sheet, count: int, box: Box) -> None:
        plan, last = self._plan, count == self._counts[-1]
        name = counts_text(count, None if last else count)
        less, more = self._draw_row(sheet, box, count, None if last else count)
        for cell, step, word, icon in ((less, -1, "less", "minus"), (more, 1, "more", "plus")):
            units = plan.units(count) + step
            press = self._then(partial(self._set_units, count, units))
            label = f"Bet {word} at {name}. It is {plan.chips(count):,}"
            control = Control(f"bet-{count}-{word}", label, press, (), self._refusal(count, units))
            sheet.add(control, cell)
            sheet.icon(icon, cell.centre, 20, theme.EDGE if control.refusal else theme.IVORY)

    def _refusal(self, count: int, units: int) -> str:
        if not self._plan.units(count):
            return "You sit this count out."
        if units < 1:
            return "One unit is the least bet."
        if units * self._plan.unit > self._planner.rules.max_bet:
            return "That would pass the table’s limit."
        return "Widen the spread to bet more." if units > self._planner.spread else ""

    def _set_units(self, count: int, units: int) -> None:
        ramp = self._plan.ramp
        self._planner.choose_ramp(Ramp.through({at: ramp.units(at) for at in self._counts} | {count: units}))

    def _draw_row(self, sheet: Sheet, box: Box, low: int | None, high: int | None) -> tuple[Box, Box]:
        """The counts from low to high, either end open. Returns the places to either side of their bet."""
        plan, name = self._plan, counts_text(low, high)
        rows = [row for row in plan.figures.rows if (low is None or low <= row.at) and (high is None or row.at <= high)]
        share = sum(row.share for row in rows)
        edge = sum(row.share * row.edge for row in rows) / share if share else None
        units = plan.units(low if low is not None else high if high is not None else plan.figures.rows[0].at)
        bet = f"{units * plan.unit:,}" if units else "Sit out"
        brief = "rare" if edge is None else f"{signed(100 * edge, 1)}%"
        note = brief if edge is None else f"edge {brief}"

        sheet.panel(box, theme.RAISED)
        picker, words = box.cut_right(2 * TARGET + 64)
        less, picker = picker.cut_left(TARGET)
        more, value = picker.cut_right(TARGET)
        words, bar = words.inset(0, 5).cut_left(14)[1].cut_right(GAP)[1].rows([4, 1], 3)
        style = theme.LABEL.sized(16)
        left, right = words.cut_left(min(sheet.measure(name, style), words.w * 0.55), GAP)
        sheet.text(name, left, style, Align.LEFT, spoken=False)
        fits = sheet.measure(note, theme.SMALL) <= right.w
        sheet.text(note if fits else brief, right, theme.SMALL, Align.RIGHT, spoken=False)
        widgets.progress_bar(sheet, bar.cut_top(4)[0], units / self._planner.spread)
        sheet.text(bet, value, theme.LABEL.coloured(theme.GOLD if units else theme.MUTED), spoken=False)
        sheet.spoken.append(f"{name}: {bet}; {note}, {share:.0%} of rounds")
        return less, more
