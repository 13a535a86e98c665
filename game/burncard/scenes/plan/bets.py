"""The plan's rows for its spread, its unit, its boxes, the counts that it avoids, and the bet at each count."""

from collections.abc import Callable
from functools import partial

from burncard.counting.bets import MAX_COUNT, BetStep, Ramp
from burncard.engine.moves import BOXES, TABLE_BOXES
from burncard.locale import N_, _
from burncard.planning.choosing import SPREADS, UNITS, best_bets
from burncard.planning.plan import BetPlan
from burncard.presentation.plan_words import bet_text, chips_text, counts_text, rounds_text
from burncard.presentation.words import signed, signed_percent
from burncard.profile.planner import Planner
from burncard.ui import theme, widgets
from burncard.ui.form import ROW, Form
from burncard.ui.geometry import GAP, TARGET, Box
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import Button

_FEWEST_STEPS = 5
_PICKER = 2 * TARGET + 72  # the width of a bet between its two buttons
_WALKS = (0, 2, 5, 10, 15, 20, 30, 50)
_MORE_BOXES = {2: N_("Two boxes"), 3: N_("Three boxes")}


class BetRows:
    """Without a plan, while the first figures are on their way, there are the choices but no bets."""

    def __init__(self, planner: Planner) -> None:
        self._planner, self._wishes = planner, planner.wishes

    def add_to(self, form: Form, plan: BetPlan | None) -> None:
        planner, wishes = self._planner, self._wishes
        rules = wishes.rules
        spreads = {top: f"1–{top}" if top > 1 else _("Flat") for top in sorted({*SPREADS, wishes.spread})}
        form.stepper("spread", _("Spread"), spreads, wishes.spread, planner.choose_spread)
        allowed = [unit for unit in UNITS if rules.min_bet <= unit <= rules.max_bet]
        form.numbers("unit", _("One unit"), [rules.min_bet, *allowed], planner.unit, planner.choose_unit, chips_text)
        self._add_count_choices(form)
        if plan:
            self._add_bets(form, plan)
        if wishes.allowed_spread < wishes.spread:
            held = _("The table’s limit of {limit:,} holds your spread to 1–{spread}.")
            form.note(held.format(limit=rules.max_bet, spread=wishes.allowed_spread))

    def _add_count_choices(self, form: Form) -> None:
        """The counts on offer do not come from the figures, so that they stay put while a new simulation starts."""
        planner, bets = self._planner, self._wishes.bets
        system, decks = planner.method.system, planner.rules.decks
        reach = round((8 if system.by_true_count else 4 + 2 * decks) * system.deviation)
        fresh = planner.method.count_from(system.start(decks), 52 * decks)
        end = fresh if system.by_true_count else round(system.start(decks) + decks * system.deck_sum)
        usual = range(max(-MAX_COUNT, min(fresh, end) - reach), min(MAX_COUNT, max(fresh, end) + reach) + 1)

        def add(name: str, caption: str, wording: str, chosen: int | None, change: Callable[..., object]) -> None:
            """Never stands beside the fresh shoe's count, so that the usual choices are a few presses away."""
            counts = sorted({*usual} if chosen is None else {*usual, chosen})
            order = [*(at for at in counts if at < fresh), None, *(at for at in counts if at >= fresh)]
            options = {at: _("Never") if at is None else wording.format(count=signed(at)) for at in order}
            form.stepper(name, caption, options, chosen, change)

        for boxes, caption in _MORE_BOXES.items():
            if boxes + planner.others <= TABLE_BOXES and (boxes == 2 or self._start_of(boxes - 1) is not None):
                add(f"boxes-{boxes}", _(caption), _("From {count}"), self._start_of(boxes), partial(self._box, boxes))
        below = _("Below {count}")
        add("sit-out", _("Sit out"), below, bets.sit_out_below, lambda at: planner.change_bets(sit_out_below=at))
        add("leave", _("Leave"), below, bets.leave_below, lambda at: planner.change_bets(leave_below=at))
        if bets.leave_below is not None:
            walks = {n: rounds_text(n) for n in sorted({*_WALKS, bets.walk})}
            form.stepper("walk", _("Walk to a fresh shoe"), walks, bets.walk, lambda n: planner.change_bets(walk=n))

    def _start_of(self, boxes: int) -> int | None:
        return next((step.start for step in self._wishes.bets.ramp.steps if step.boxes >= boxes), None)

    def _box(self, boxes: int, start: int | None) -> None:
        """Play so many boxes from this count up. More boxes never start before fewer."""
        starts = {each: self._start_of(each) for each in range(2, len(BOXES) + 1)} | {boxes: start}
        steps, earliest = dict[int, BetStep](), -MAX_COUNT
        for each, at in starts.items():
            if at is None:
                break
            earliest = max(earliest, at)
            steps[earliest] = BetStep(earliest, 1, each)
        self._planner.change_bets(ramp=Ramp(tuple(steps.values())))

    def _add_bets(self, form: Form, plan: BetPlan) -> None:
        by_true_count, counts = self._planner.method.system.by_true_count, self._counts_to_show(plan)
        form.heading(_("Chips to bet at each true count") if by_true_count else _("Chips to bet at each running count"))
        high, sits_out = counts.start - 1, plan.bets.sit_out_below
        top = high if counts else None
        fixed = [(None, top)] if sits_out is None or sits_out > high else [(None, sits_out - 1), (sits_out, top)]
        for low, last in fixed:
            form.custom(ROW, partial(_draw_row, form.sheet, plan, low, last))
        for count in counts:
            form.custom(ROW, partial(self._draw_count, form.sheet, plan, counts, count))
        form.buttons(self._ramp_button(), self._suit_button())

    def _counts_to_show(self, plan: BetPlan) -> range:
        """From the first that favours the player to where the best ramp tops out, whatever bets have been changed."""
        rows, wishes = plan.figures.rows, self._wishes
        best = best_bets(plan.figures, wishes.bets, wishes.spread, wishes.most_units)
        starts = [step.start for bets in (best, plan.bets) for step in bets.ramp.steps if step.start > -MAX_COUNT]
        first = next((row.at for row in rows[1:] if row.edge > 0), rows[-1].at + 1)
        return range(min([first, *starts]), max([min(first + _FEWEST_STEPS - 1, rows[-1].at), *starts]) + 1)

    def _ramp_button(self) -> Button:
        own, label, caption = self._planner.own_ramp, _("Use the best bets"), _("Best bets")
        if own is None:
            refusal = _("These are already the best bets for this spread.")
            return Button(Control("best", label, keys=("b",), refusal=refusal), caption=caption)
        if not own.in_use:
            label, caption = _("Use my own bets"), _("My bets")
        press = partial(self._planner.choose_ramp, own.ramp, not own.in_use)
        return Button(Control("best", label, press, ("b",)), caption=caption)

    def _suit_button(self) -> Button:
        refusal = "" if self._wishes.unit else _("The unit already follows your bankroll and target risk.")
        press = partial(self._planner.choose_unit, None)
        label = _("Suit the unit to your bankroll and target risk")
        return Button(Control("suit", label, press, ("u",), refusal), caption=_("Unit to suit"))

    def _draw_count(self, sheet: Sheet, plan: BetPlan, counts: range, count: int, box: Box) -> None:
        high = None if count == counts[-1] else count
        _draw_row(sheet, plan, count, high, box)
        less, _bet, more = box.cut_right(_PICKER)[0].columns([TARGET, _PICKER - 2 * TARGET, TARGET])
        for cell, step, word, icon in ((less, -1, "less", "minus"), (more, 1, "more", "plus")):
            units, ramp = plan.units(count) + step, plan.bets.ramp
            changed = Ramp.through({at: ramp.units(at) for at in (-MAX_COUNT, *counts)} | {count: units})
            label = _("Bet less at {counts}. It is {bet}") if step < 0 else _("Bet more at {counts}. It is {bet}")
            label = label.format(counts=counts_text(count, high), bet=bet_text(plan.bets, plan.unit, count))
            refusal = self._refusal(plan, count, units)
            sheet.add(Control(f"bet-{count}-{word}", label, partial(self._edit, changed), (), refusal), cell)
            sheet.icon(icon, cell.centre, 20, theme.EDGE if refusal else theme.IVORY)

    def _edit(self, ramp: Ramp) -> None:
        """The unit stays as it is from now on, or one bet raised could lower them all."""
        self._planner.choose_unit(self._planner.unit)
        self._planner.choose_ramp(ramp)

    def _refusal(self, plan: BetPlan, count: int, units: int) -> str:
        if not plan.units(count):
            return _("You sit this count out.")
        if units < 1:
            return _("One unit is the least bet.")
        if units < plan.units(count):
            return ""
        if units > self._wishes.most_units:
            return _("That would pass the table’s limit.")
        return _("Widen the spread to bet more.") if units * plan.bets.ramp.boxes(count) > self._wishes.spread else ""


def _draw_row(sheet: Sheet, plan: BetPlan, low: int | None, high: int | None, box: Box) -> None:
    """The counts from low to high, either end open. There is room for a button on each side of their bet."""
    name = counts_text(low, high)
    rows = [row for row in plan.figures.rows if (low is None or low <= row.at) and (high is None or row.at <= high)]
    share = sum(row.share for row in rows)
    edge = sum(row.share * row.edge for row in rows) / share if share else None
    count = low if low is not None else high if high is not None else plan.figures.rows[0].at
    bet, units = bet_text(plan.bets, plan.unit, count), plan.units(count)
    brief = _("rare") if edge is None else signed_percent(edge)
    note = brief if edge is None else _("edge {edge}").format(edge=brief)

    sheet.panel(box, theme.RAISED)
    picker, words = box.cut_right(_PICKER)
    words, bar = words.inset(0, 5).cut_left(14)[1].cut_right(GAP)[1].rows([4, 1], 3)
    style = theme.LABEL.sized(16)
    left, right = words.cut_left(min(sheet.measure(name, style), words.w * 0.55), GAP)
    sheet.text(name, left, style, Align.LEFT, spoken=False)
    sheet.text(sheet.fitting([note, brief], theme.SMALL, right.w), right, theme.SMALL, Align.RIGHT, spoken=False)
    widgets.progress_bar(sheet, bar.cut_top(4)[0], units * plan.bets.ramp.boxes(count) / plan.bets.ramp.top)
    sheet.text(bet, picker.inset(TARGET, 0), theme.LABEL.coloured(theme.GOLD if units else theme.MUTED), spoken=False)
    spoken = _("{counts}: {bet}; {edge}, {share:.0%} of rounds")
    sheet.spoken.append(spoken.format(counts=name, bet=bet, edge=note, share=share))
