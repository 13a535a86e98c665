"""The coach's prices as bars and words, for the tables, the review and the lab."""

from collections.abc import Sequence
from functools import partial

from burncard.engine.money import TENTHS
from burncard.engine.moves import Action, Decision
from burncard.engine.rules import GameKind
from burncard.locale import N_, _
from burncard.presentation.explanation import explain
from burncard.presentation.words import cost_text, hand_summary, move_name, offers_even_money, sentences, worth_text
from burncard.scenes.kit.base import Dialog, Shell
from burncard.strategy.advice import Advice, Judge
from burncard.ui import theme, widgets
from burncard.ui.form import Form
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align
from burncard.ui.widgets import Button, default_button

_MADE = {
    Action.HIT: N_("You hit."),
    Action.STAND: N_("You stood."),
    Action.DOUBLE: N_("You doubled."),
    Action.SPLIT: N_("You split."),
    Action.SURRENDER: N_("You surrendered."),
    Action.INSURE: N_("You took insurance."),
    Action.DECLINE: N_("You declined insurance."),
}
_AVERAGES = {
    GameKind.CASINO: N_("On average, in chips: {worths}."),
    GameKind.SOLITAIRE: N_("On average, in points: {worths}."),
}
_HEADINGS = {GameKind.CASINO: N_("Average result, in chips"), GameKind.SOLITAIRE: N_("Average result, in points")}


def move_made(decision: Decision, move: Action) -> str:
    """A sentence that says which move the player made."""
    if offers_even_money(decision):
        return _("You took even money.") if move is Action.INSURE else _("You declined even money.")
    return _(_MADE[move])


def mistake_cost(advice: Advice, move: Action, judge: Judge) -> str:
    """A sentence on what a mistake costs. Only breaking an index or an own cell can cost nothing."""
    decision = advice.decision
    if cost := advice.cost(move, judge) * decision.bet / TENTHS:
        return _("That costs {amount} on average.").format(amount=cost_text(cost, decision.game))
    return _("That goes against your method, though with these very cards it costs nothing.")


def net_of(advice: Advice, action: Action) -> float:
    """A move's net per bet. Insurance is priced apart from the hand, but even money is priced with it."""
    hand = 1 - advice.values[Action.INSURE] if offers_even_money(advice.decision) else 0
    return hand + advice.values[action]


def move_worth(advice: Advice, action: Action) -> str:
    return ("≈" if advice.estimate else "") + worth_text(net_of(advice, action) * advice.decision.bet / TENTHS)


def bar_length(advice: Advice, action: Action) -> float:
    return net_of(advice, action) / max(0.25, *(abs(net_of(advice, move)) for move in advice.values))


def reason_for(advice: Advice, judge: Judge, made: Action | None = None) -> str:
    caution = _("(An estimate: the cards may run out.)") if advice.estimate else ""
    return sentences(explain(advice, judge, made), caution)


def _bust_note(advice: Advice) -> str:
    note = _("One more card busts this hand {chance:.0%} of the time.").format(chance=advice.bust_chance)
    return note if Action.HIT in advice.decision.legal and advice.bust_chance > 0 else ""


def spoken_advice(advice: Advice, judge: Judge, made: Action | None = None) -> str:
    decision = advice.decision
    worths = ", ".join(f"{move_name(decision, move)} {move_worth(advice, move)}" for move in decision.legal)
    averages = _(_AVERAGES[decision.game]).format(worths=worths)
    return sentences(reason_for(advice, judge, made), averages, _bust_note(advice))


def advice_rows(form: Form, advice: Advice, judge: Judge, made: Action | None = None) -> None:
    """A bar for each move, the chance of busting, and why."""
    sheet, decision = form.sheet, advice.decision

    def draw(action: Action, box: Box) -> None:
        chosen = action is advice.choice(judge)
        style = theme.LABEL.sized(15).coloured(theme.GOLD) if chosen else theme.BODY.sized(15)
        tick, box = box.cut_left(18, 4)
        name, box = box.cut_left(96 if offers_even_money(decision) else 76, 6)
        worth, bar = box.cut_right(60, 6)
        if chosen:
            sheet.icon("check", tick.centre, 18, theme.GOLD)
        sheet.text(move_name(decision, action), name, style, Align.LEFT, spoken=False)
        widgets.signed_bar(sheet, Box.around(bar.centre, bar.w, 8), bar_length(advice, action))
        sheet.text(amount := move_worth(advice, action), worth, style, Align.RIGHT, spoken=False)
        spoken = _("{move}: {amount}, advised") if chosen else _("{move}: {amount}")
        sheet.spoken.append(spoken.format(move=move_name(decision, action), amount=amount))

    form.paragraph(reason_for(advice, judge, made))
    form.heading(_(_HEADINGS[decision.game]))
    for action in decision.legal:
        form.custom(20, partial(draw, action), keep_with_next=action is not decision.legal[-1])
    if note := _bust_note(advice):
        form.note(note)


class MistakeDialog(Dialog):
    title = N_("A better move")

    def __init__(self, shell: Shell, advice: Advice, move: Action) -> None:
        super().__init__(shell)
        decision, judge = advice.decision, self.player.settings.judge
        self._priced = advice, judge, move
        cost = mistake_cost(advice, move, judge)
        self._what = sentences(f"{hand_summary(decision.cards, decision.up)}.", move_made(decision, move), cost)

    def shown(self) -> None:
        self.announce(f"{self.heading}.", self._what, spoken_advice(*self._priced))

    def fill(self, form: Form) -> None:
        form.paragraph(self._what, theme.LABEL.sized(16))
        advice_rows(form, *self._priced)

    def footer(self) -> Sequence[Button]:
        return [default_button("ok", _("Play on"), self.leave)]
