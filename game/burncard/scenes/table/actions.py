"""The row of move buttons. With advice, each wears its worth and a bar."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from burncard.engine.decision import Decision
from burncard.engine.legality import table_moves
from burncard.engine.money import NOTHING, amount_text
from burncard.engine.moves import Action
from burncard.engine.round import INSURANCE_ANSWERS
from burncard.engine.rules import GameKind
from burncard.locale import _
from burncard.presentation.view import TableView
from burncard.presentation.words import action_name
from burncard.scenes.coaching.advice import bar_length, move_worth
from burncard.scenes.kit.move_looks import MOVE_KEYS, move_button, move_plate
from burncard.scenes.table.chrome import Frame
from burncard.strategy.advice import Advice
from burncard.strategy.judge import Judge
from burncard.ui import theme, widgets
from burncard.ui.form import Button, button_row
from burncard.ui.geometry import Box
from burncard.ui.sheet import Control, Sheet


class Priced(NamedTuple):
    """A decision with the coach's advice on it."""

    decision: Decision
    advice: Advice
    judge: Judge


def build_buttons(sheet: Sheet, frame: Frame, buttons: Sequence[Button]) -> None:
    """One or two buttons in the places of Hit and Stand."""
    for place, button in zip(frame.buttons(len(buttons)), buttons, strict=True):
        button_row(sheet, place, [button])


def build_moves(
    sheet: Sheet,
    frame: Frame,
    view: TableView,
    refusal: Callable[[Action], str | None],
    play: Callable[[Action], object],
    priced: Priced | None,
    actions: Sequence[Action] | None = None,
) -> None:
    """Under one set of rules each button keeps its place, whether or not it is legal. `actions` offers fewer."""
    insuring = view.insurance_cost is not None
    actions = INSURANCE_ANSWERS if insuring else actions or table_moves(view.rules)
    sheet.first_focus = Action.DECLINE if insuring else Action.HIT
    for action, box in zip(actions, frame.buttons(2, len(actions) - 2), strict=True):
        name = action_name(action)
        if action is Action.INSURE:
            cost = amount_text(view.insurance_cost or NOTHING)
            name = _("Even money") if view.offering_even_money else _("Insure for {cost}").format(cost=cost)
        control = Control(action.value, name, partial(play, action), (MOVE_KEYS[action],), refusal(action) or "")
        if priced and action in priced.advice.values:
            _priced_button(sheet, box, control, action, priced)
        else:
            move_button(sheet, box, control, action)


def _priced_button(sheet: Sheet, box: Box, control: Control, action: Action, priced: Priced) -> None:
    decision, advice, judge = priced
    chosen, worth = action is advice.choice(judge), move_worth(decision, advice, action)
    casino = decision.game is GameKind.CASINO
    amount = (_("{worth} chips") if casino else _("{worth} points")).format(worth=worth)
    busts = action is Action.HIT and advice.bust_chance
    bust = " · " + _("{chance:.0%} bust").format(chance=advice.bust_chance) if busts else ""
    label = _("{move}, worth {amount} on average").format(move=control.label, amount=amount) + bust
    label = _("{move}, advised").format(move=label) if chosen else label
    wordings = (_("avg {amount}").format(amount=amount) + bust, amount + bust, amount)
    room = (box.w - 8) * sheet.text_scale
    figures = next((words for words in wordings if sheet.measure(words, theme.SMALL_BOLD) <= room), worth)
    ink = move_plate(sheet, box, replace(control, label=label), action, ringed=chosen)
    caption, figure, bar = Box.around((box.cx, box.cy - 1), box.w, min(box.h - 8, 50)).rows([22, 17, 7])
    widgets.button_face(sheet, caption, control, control.label, ink, "check" if chosen else action)
    sheet.text(figures, figure.inset(4, 0), theme.SMALL_BOLD, spoken=False)
    widgets.signed_bar(sheet, Box.around(bar.centre, box.w - 26, 4), bar_length(advice, action))
