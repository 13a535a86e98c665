"""Parts that suit any game in play: the moves, the bets, other players, undo and restart."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from burncard.engine import events as ev
from burncard.engine.game import Game
from burncard.engine.money import NOTHING, amount_text
from burncard.engine.moves import BOXES, Action, Bet, table_moves
from burncard.engine.round import INSURANCE_ANSWERS
from burncard.locale import _, pgettext
from burncard.presentation.betting import BetSlip, chips_for
from burncard.presentation.speech import RESTOCKING
from burncard.presentation.view import Riffled, Step
from burncard.presentation.words import action_name, insurance_question, with_unit
from burncard.scenes.advice import bar_length, move_worth
from burncard.scenes.kit.move_looks import MOVE_KEYS, move_button, move_plate
from burncard.scenes.table.chrome import Frame, HeaderButton, Message
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.felt.casino import CasinoFelt
from burncard.scenes.table.scene import Part, Priced, TableScene, first_given
from burncard.strategy.chart import chart_move
from burncard.ui import theme, widgets
from burncard.ui.art.chips import chip
from burncard.ui.geometry import GAP, Box, Shape
from burncard.ui.sheet import Control, Sheet
from burncard.ui.widgets import Button, Look

_SECONDS_TO_TAKE_OVER = 1.0


class Moves(Part):
    """The move buttons and what the dealer has to say. `offered` gives fewer buttons than the rules would."""

    def __init__(self, table: TableScene, offered: Sequence[Action] | None = None) -> None:
        super().__init__(table)
        self._offered = offered
        self._news = ""  # of this round, such as the shoe running out

    def landed(self, step: Step) -> None:
        if isinstance(step, ev.Restocked | ev.RoundStarted):
            self._news = _(RESTOCKING[step.stock]) if isinstance(step, ev.Restocked) else ""

    def build(self, sheet: Sheet, felt: Felt) -> None:
        table = self.table
        if table.director.paused:
            return
        if table.view.in_round:
            self._build_buttons(sheet, felt.frame)
        for action, key in MOVE_KEYS.items():  # a move with no button showing still says why not
            sheet.keys[key] = partial(self._explain_refusal, action)

    def _build_buttons(self, sheet: Sheet, frame: Frame) -> None:
        """Under one set of rules each button keeps its place, whether or not its move is legal."""
        table, view = self.table, self.table.view
        priced = first_given(part.advice() for part in table.parts)
        insuring = view.insurance_cost is not None
        actions = INSURANCE_ANSWERS if insuring else self._offered or table_moves(view.rules)
        sheet.first_focus = Action.DECLINE if insuring else Action.HIT
        for action, box in zip(actions, frame.buttons(2, len(actions) - 2), strict=True):
            name = action_name(action)
            if action is Action.INSURE:
                cost = amount_text(view.insurance_cost or NOTHING)
                name = _("Even money") if view.offering_even_money else _("Insure for {cost}").format(cost=cost)
            press = partial(self._press, action)
            control = Control(action.value, name, press, (MOVE_KEYS[action],), table.refusal(action))
            if priced and action in priced.advice.values:
                _priced_button(sheet, box, control, action, priced)
            else:
                move_button(sheet, box, control, action)

    def _press(self, move: Action) -> None:
        self.table.note = ""
        if not any(part.takes(move) for part in self.table.parts):
            self.table.play(move)

    def _explain_refusal(self, action: Action) -> None:
        self.table.refuse(self.table.refusal(action))

    def prompt(self) -> str:
        return self.table.narrator.prompt()

    def message(self) -> Message | None:
        view = self.table.view
        if isinstance(view.step, Riffled | ev.Shuffled):
            return Message(_("Shuffling…"))
        if isinstance(view.step, ev.Peeked):
            return Message(_("The dealer checks for blackjack…"))
        if not self.table.busy and (question := insurance_question(view)):
            return Message(question)
        return Message(self._news) if view.in_round and self._news else None


class OtherPlayers(Part):
    """Makes the other players' moves while the cards are still being dealt, so that one tap skips past them all."""

    def __init__(self, table: TableScene) -> None:
        super().__init__(table)
        # A table opened during their turn may be looking on: the window that dealt then makes their moves.
        self._wait = _SECONDS_TO_TAKE_OVER if table.game.others_turn else 0

    def update(self, seconds: float) -> None:
        game = self.table.game
        self._wait -= seconds
        if game.others_turn and self._wait <= 0 and "others" not in self.table.tasks:
            self.table.tasks.start("others", chart_move(game.next_decision()), partial(self._chosen, game))

    def _chosen(self, game: Game, move: Action) -> None:
        if self.table.outdated:  # another window has made this move, and the turn may now be the player's
            self.table.catch_up()
        elif game is self.table.game:
            self.table.play(move)

    def message(self) -> Message | None:
        return Message(_("The other players go first.")) if self.table.view.others_turn else None


class Undoable(Protocol):
    """A game in play whose last move can be taken back."""

    @property
    def can_undo(self) -> bool: ...

    def undo(self) -> None: ...


class Undo(Part):
    """The Undo button."""

    def __init__(self, table: TableScene, playing: Undoable) -> None:
        super().__init__(table)
        self._playing = playing

    def header_buttons(self) -> list[HeaderButton]:
        # While cards move the engine is ahead, and a dimmed button would give the end of the game away.
        refusal = ""
        if not (self._playing.can_undo or self.table.busy):
            over = self.table.game.finished
            refusal = _("The game is over, so no move can be undone.") if over else _("There is no move to take back.")
        return [HeaderButton(Control("undo", _("Undo"), self._undo, ("u",), refusal), "undo")]

    def _undo(self) -> None:
        self._playing.undo()
        self.shell.host.announce(_("Undone."))
        self.table.catch_up()


class Rewindable(Undoable, Protocol):
    def rewind(self, moves_made: int) -> None: ...


class Restart(Part):
    """The button that begins a game again at once, with the same cards."""

    def __init__(self, table: TableScene, playing: Rewindable) -> None:
        super().__init__(table)
        self._playing = playing

    def header_buttons(self) -> list[HeaderButton]:
        refusal = "" if self._playing.can_undo else _("There is no move to take back.")
        return [HeaderButton(Control("restart", _("Restart"), self.restart, ("backspace",), refusal), "restart")]

    def restart(self) -> None:
        self._playing.rewind(0)
        self.table.catch_up()


def _priced_button(sheet: Sheet, box: Box, control: Control, action: Action, priced: Priced) -> None:
    """A move's button with its worth in figures and as a bar."""
    advice, judge = priced
    chosen, worth = action is advice.choice(judge), move_worth(advice, action)
    amount = with_unit(worth, advice.decision.game)
    busts = action is Action.HIT and advice.bust_chance
    bust = " · " + _("{chance:.0%} bust").format(chance=advice.bust_chance) if busts else ""
    label = _("{move}, worth {amount} on average").format(move=control.label, amount=amount) + bust
    label = _("{move}, advised").format(move=label) if chosen else label
    wordings = (_("avg {amount}").format(amount=amount) + bust, amount + bust, amount, worth)
    figures = sheet.fitting(wordings, theme.SMALL_BOLD, (box.w - 8) * sheet.text_scale)
    ink = move_plate(sheet, box, replace(control, label=label), action, ringed=chosen)
    caption, figure, bar = Box.around((box.cx, box.cy - 1), box.w, min(box.h - 8, 50)).rows([22, 17, 7])
    widgets.button_face(sheet, caption, control, control.label, ink, "check" if chosen else action)
    sheet.text(figures, figure.inset(4, 0), theme.SMALL_BOLD, spoken=False)
    widgets.signed_bar(sheet, Box.around(bar.centre, box.w - 26, 4), bar_length(advice, action))


class BetPlacing(Part, ABC):
    """The chips, the boxes and Deal, between rounds at a casino table. `boxes` are those that can be chosen."""

    def __init__(self, table: TableScene, opening: Bet, boxes: Sequence[int] = BOXES) -> None:
        super().__init__(table)
        self._boxes, self.slip = boxes, BetSlip(table.view.rules, table.view.others)
        self.slip.lay(self.slip.fitted(opening, table.view.bankroll))

    @property
    def taking_bets(self) -> bool:
        return not self.table.view.in_round

    @abstractmethod
    def second_button(self) -> Button:
        """The button beside Deal."""

    def deal_to(self, bet: Bet) -> None:
        self.slip.touched = False
        self.table.play(bet)

    def sit_out(self) -> None:
        self.deal_to(Bet())

    def sit_out_button(self) -> Button:
        control = Control("sit-out", _("Sit this round out"), self.sit_out, ("o",), self.table.waiting)
        return Button(control, caption=_("Sit out"))

    def leave_button(self, leave: Callable[[], object], fresh: bool) -> Button:
        refusal = self.table.waiting or (_("The next deal is from a new shoe.") if fresh else "")
        return Button(Control("leave-shoe", _("Leave for a fresh shoe"), leave, ("l",), refusal), caption=_("New shoe"))

    def changed(self) -> None:
        """The player has moved a chip or chosen a box."""
        self.slip.touched, self.table.note = True, ""
        self.shell.sounds.play("chip")
        chosen = _("Box {box} is chosen.").format(box=self.slip.box) if self._boxes else ""
        self.shell.host.announce(f"{self.spoken_bet()}. {chosen}".strip())

    def spoken_bet(self) -> str:
        """Such as "Betting 10 on box 2", without a full stop."""
        bet = self.slip.bet
        if not self._boxes:
            return _("Betting {chips:,}").format(chips=sum(bet))
        laid = [_("{chips:,} on box {box}").format(chips=bet[box - 1], box=box) for box in BOXES if bet[box - 1]]
        return _("Betting {bets}").format(bets=_(" and ").join(laid)) if laid else _("Betting nothing")

    def chips_laid(self) -> BetSlip | None:
        return self.slip if self.taking_bets else None

    def build(self, sheet: Sheet, felt: Felt) -> None:
        assert isinstance(felt, CasinoFelt)
        if not self.taking_bets:
            return
        table, slip = self.table, self.slip
        for box in self._boxes:
            chips = slip.bet[box - 1]
            label = (_("Box {box}: {chips:,}") if chips else _("Box {box}: empty")).format(box=box, chips=chips)
            label = _("{box}, chosen").format(box=label) if slip.box == box else label
            sheet.add(self._edit(f"box-{box}", label, partial(slip.choose, box), str(box)), felt.target(box))
        *chip_places, back, clear, beside, main = felt.frame.actions.handed(_places(felt.frame), felt.frame.left_handed)
        for value, key, place in zip(chips_for(slip.rules), "zxcv", chip_places, strict=True):
            label = _("Add {chips:,} to box {box}").format(chips=value, box=slip.box)
            refusal = slip.refusal_of(value, table.view.bankroll)
            control = self._edit(f"chip-{value}", label, partial(slip.add, value), key, refusal)
            _chip_button(sheet, place, control, value, dimmed=bool(refusal))
        empty = "" if any(slip.bet) else _("There are no chips on the boxes.")
        take_back = self._edit("take-back", _("Take back a chip"), slip.take_back, "backspace", empty)
        Button(take_back, Look.ON_FELT, "undo", pgettext("take a chip", "Back")).draw_as_tool(sheet, back)
        clearing = self._edit("clear", _("Clear the bets"), slip.clear, "delete", empty)
        Button(clearing, Look.ON_FELT, "cross", pgettext("the bets", "Clear")).draw_as_tool(sheet, clear)
        self.second_button()._replace(look=Look.ON_FELT).draw(sheet, beside)
        label, refusal = _("Deal. {bets}").format(bets=self.spoken_bet()), slip.refusal(table.view.bankroll)
        deal = Control("deal", label, lambda: self.deal_to(slip.bet), ("enter",), table.waiting or refusal)
        (table.before_deal() or Button(deal, Look.PRIMARY, caption=pgettext("verb", "Deal"))).draw(sheet, main)

    def _edit(self, name: str, label: str, change: Callable[[], object], key: str, refusal: str = "") -> Control:
        def press() -> None:
            change()
            self.changed()

        return Control(name, label, press, (key,), self.table.waiting or refusal)


def _places(frame: Frame) -> list[Box]:
    """Four chips, take back, clear, the second button and Deal."""
    area = frame.actions
    if frame.shape is Shape.WIDE:
        return area.narrowed(880).columns([1, 1, 1, 1, 1.1, 1.1, 2.1, 3], 10)
    if frame.shape is Shape.TALL:
        upper, lower = area.narrowed(560).rows([52, 56], GAP)
        return upper.columns(6, 5) + lower.columns([1, 1.8], GAP)
    low, high, tools, beside, main = area.cut_bottom(min(area.h, 380))[0].rows([1.2, 1.2, 1, 1, 1.3], 6)
    return [*low.columns(2, GAP), *high.columns(2, GAP), *tools.columns(2, GAP), beside, main]


def _chip_button(sheet: Sheet, place: Box, control: Control, value: int, dimmed: bool) -> None:
    size = min(place.w, place.h, 64)
    box = Box.around(place.centre, size, size)
    sheet.image(chip(value, sheet.px(size)), box.centre)
    if dimmed:
        sheet.panel(box, (*theme.INK, 150), None, size / 2)
    sheet.add(control, box, size / 2)
    if not sheet.touch:
        corner = Box.around((box.right - 6, box.bottom - 9), 20, 20)
        sheet.panel(corner, theme.PANEL, None, 5)
        widgets.keycap(sheet, control.keys[0].upper(), corner.centre)
