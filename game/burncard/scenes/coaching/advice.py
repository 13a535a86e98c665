"""The coach's prices as bars and words, for the tables, the review and the drills."""

from collections.abc import Sequence
from functools import partial

from burncard.engine.decision import Decision
from burncard.engine.money import TENTHS
from burncard.engine.moves import Action
from burncard.presentation.explanation import explain
from burncard.presentation.words import hand_summary, insurance_name, move_name, offers_even_money
from burncard.presentation.worth import UNITS, cost_text, worth_text
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Dialog
from burncard.strategy.advice import Advice
from burncard.strategy.judge import Judge
from burncard.ui import theme, widgets
from burncard.ui.form import Button, Form, default_button
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align

_MADE = {
    Action.HIT: "hit",
    Action.STAND: "stood",
    Action.DOUBLE: "doubled",
    Action.SPLIT: "split",
    Action.SURRENDER: "surrendered",
    Action.INSURE: "took {}",
    Action.DECLINE: "declined {}",
}


def move_made(decision: Decision, move: Action) -> str:
    return _MADE[move].format(insurance_name(decision))


def net_of(decision: Decision, advice: Advice, action: Action) -> float:
    """Per bet. Insurance is priced apart from the hand, but even money is a choice between two whole results."""
    hand = 1 - advice.values[Action.INSURE] if offers_even_money(decision) else 0
    return hand + advice.values[action]


def move_worth(decision: Decision, advice: Advice, action: Action) -> str:
    return ("≈" if advice.estimate else "") + worth_text(net_of(decision, advice, action) * decision.bet / TENTHS)


def bar_length(advice: Advice, action: Action) -> float:
    nets = advice.values
    if advice.decision:
        nets = {move: net_of(advice.decision, advice, move) for move in nets}
    return nets[action] / max(0.25, *map(abs, nets.values()))


def sentence(decision: Decision, advice: Advice, judge: Judge, made: Action | None = None) -> str:
    caution = " (An estimate: the cards may run out.)" if advice.estimate else ""
    return explain(decision, advice, judge, made) + caution


def _may_bust(decision: Decision, advice: Advice) -> bool:
    return Action.HIT in decision.legal and advice.bust_chance > 0


def spoken_advice(decision: Decision, advice: Advice, judge: Judge, made: Action | None = None) -> str:
    worths = ", ".join(
        f"{move_name(decision, move).lower()} {move_worth(decision, advice, move)}" for move in decision.legal
    )
    bust = f" One more card busts {advice.bust_chance:.0%} of the time." if _may_bust(decision, advice) else ""
    return f"{sentence(decision, advice, judge, made)} On average, in {UNITS[decision.game]}: {worths}.{bust}"


def advice_rows(form: Form, decision: Decision, advice: Advice, judge: Judge, made: Action | None = None) -> None:
    """A bar for each move, the chance of busting, and why."""
    sheet = form.sheet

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
        sheet.text(amount := move_worth(decision, advice, action), worth, style, Align.RIGHT, spoken=False)
        sheet.spoken.append(f"{move_name(decision, action)}: {amount}{', advised' if chosen else ''}")

    form.paragraph(sentence(decision, advice, judge, made))
    form.heading(f"Average result, in {UNITS[decision.game]}")
    for action in decision.legal:
        form.custom(20, partial(draw, action), keep_with_next=action is not decision.legal[-1])
    if _may_bust(decision, advice):
        form.paragraph(f"One more card busts this hand {advice.bust_chance:.0%} of the time.", theme.NOTE)


class MistakeDialog(Dialog):
    title = "A better move"

    def __init__(self, shell: Shell, decision: Decision, advice: Advice, move: Action) -> None:
        super().__init__(shell)
        self._priced = decision, advice, self.player.settings.judge, move
        cost = cost_text(advice.cost(move, self.player.settings.judge) * decision.bet / TENTHS, decision.game)
        made = move_made(decision, move)
        self._what = f"{hand_summary(decision.cards, decision.up)}: you {made}, which costs {cost} on average."

    def shown(self) -> None:
        self.shell.host.announce(f"{self.title}. {self._what} {spoken_advice(*self._priced)}")

    def fill(self, form: Form) -> None:
        form.paragraph(self._what, theme.LABEL.sized(16))
        advice_rows(form, *self._priced)

    def footer(self) -> Sequence[Button]:
        return [default_button("ok", "Play on", self.leave)]
