"""The betting controls: boxes, chips, take back, clear, repeat and deal."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from burncard.engine.moves import BOXES, Bet
from burncard.locale import _, pgettext
from burncard.presentation.betting import BetSlip, chips_for
from burncard.scenes.table.chrome import Frame
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.felt.casino import CasinoFelt
from burncard.scenes.table.scene import Part, TableScene
from burncard.ui import theme, widgets
from burncard.ui.art.chips import chip
from burncard.ui.form import Button, button_row
from burncard.ui.geometry import Box, Shape
from burncard.ui.sheet import Control, Sheet
from burncard.ui.theme import GAP
from burncard.ui.widgets import Look


class BetPlacing(Part, ABC):
    """The chips, the boxes and Deal, between rounds at a casino table. `boxes` are those that can be chosen."""

    def __init__(self, table: TableScene, opening: Bet, boxes: Sequence[int] = BOXES) -> None:
        super().__init__(table)
        self._boxes, self.slip = boxes, BetSlip(table.view.rules, table.view.others)
        self.slip.repeat(opening, table.view.bankroll)

    @property
    def taking_bets(self) -> bool:
        return not self.table.view.in_round

    @abstractmethod
    def second_button(self) -> Button:
        """The button beside Deal."""

    def deal(self) -> None:
        self.slip.touched = False
        self.table.play(self.slip.bet)

    def sit_out(self) -> None:
        self.slip.touched = False
        self.table.play(Bet())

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
            label = _("Box {box}: {chips:,}") if slip.bet[box - 1] else _("Box {box}: empty")
            label = label.format(box=box, chips=slip.bet[box - 1])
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
        widgets.tool_button(sheet, back, take_back, "undo", pgettext("take a chip", "Back"), Look.ON_FELT)
        clearing = self._edit("clear", _("Clear the bets"), slip.clear, "delete", empty)
        widgets.tool_button(sheet, clear, clearing, "cross", pgettext("the bets", "Clear"), Look.ON_FELT)
        second = self.second_button()
        widgets.button(sheet, beside, second.control, second.caption, Look.ON_FELT)
        label, refusal = _("Deal. {bets}").format(bets=self.spoken_bet()), slip.refusal(table.view.bankroll)
        deal = Control("deal", label, self.deal, ("enter",), table.waiting or refusal)
        button_row(sheet, main, [table.before_deal() or Button(deal, Look.PRIMARY, caption=pgettext("verb", "Deal"))])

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
