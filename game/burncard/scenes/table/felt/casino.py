"""What is drawn on the casino table: its cloth, its cards, and the chips as they are staked and paid."""

from collections.abc import Iterator
from itertools import pairwise

from burncard.engine import events as ev
from burncard.engine.money import NOTHING, TENTHS, Tenths, amount_text, to_tenths
from burncard.engine.moves import BOXES
from burncard.locale import pgettext
from burncard.presentation.moment import Moment
from burncard.presentation.view import ShownHand, Swept
from burncard.presentation.words import brief_amount
from burncard.scenes.table.art import CardArt, ChipArt
from burncard.scenes.table.chrome import Standing
from burncard.scenes.table.felt.base import PRINT
from burncard.scenes.table.felt.furniture import print_motto
from burncard.scenes.table.felt.places import CasinoPlaces
from burncard.ui import theme, widgets
from burncard.ui.backdrop import lay_felt
from burncard.ui.geometry import Box, Shape
from burncard.ui.motion import Piece, Spot
from burncard.ui.paint import CLEAR
from burncard.ui.sheet import Align, Sheet


class CasinoFelt(CasinoPlaces):
    @property
    def moment(self) -> Moment | None:
        """It covers the rules on the felt, so it gives way when they change, or the player turns to the next bet."""
        return None if self.slip and (self.slip.touched or self.rules != self.view.rules) else super().moment

    def standing(self) -> Standing:
        return Standing(amount_text(self.view.chips_shown), pgettext("a caption under any number", "chips"))

    def draw_cloth(self, sheet: Sheet) -> None:
        lay_felt(sheet, self.decor.felt, self.frame.rim)
        print_motto(sheet, self.band, self.rules, visible=not self.moment)
        self.furniture.draw(sheet, self.rules, self.decor.back)
        self.others.draw(sheet, self.settings.show_totals)
        hands = self.view.own_hands
        split = self.view.in_round and any(hand.from_split for hand in hands)
        moved = split or bool(self.seated and hands and not self.slip)  # hands may lie where empty circles were
        for box, circle in self._circles.items():
            if box in self.seated or not moved or any(hand.box == box for hand in hands):
                lit = self.slip.box == box if self.slip else bool(self.seated and hands and box in BOXES)
                sheet.stamp(_draw_circle, circle, lit, str(box) if box in BOXES and not self._staked(box) else "")

    def pieces(self) -> Iterator[Piece]:
        view = self.view
        if view.stock and not self.shuffling:
            yield self.stack("shoe", view.stock, self.deck)
        for shown, spot in self.others.spots():
            if isinstance(view.step, Swept):
                yield Piece(shown.key, self.back, self.away._replace(width=spot.width))
            else:
                art = CardArt(shown.card, self.settings.four_colour, small=True)
                yield Piece(shown.key, art, spot, (self.back, self.deck._replace(width=spot.width)))
        yield from self.hand_pieces()
        for box in self._circles:
            yield from self._chip_pieces(box)
        yield from self.shuffle_pieces()

    def _staked(self, box: int) -> Tenths:
        if self.slip:
            return to_tenths(self.slip.bet[box - 1] if box in BOXES else self.rules.min_bet)
        return Tenths(sum(hand.stake for hand in self.view.hands if hand.box == box and self.view.in_round))

    def _chip_pieces(self, box: int) -> Iterator[Piece]:
        circle, view = self._circles[box], self.view
        home = Spot(circle.cx, circle.cy + circle.w * 0.08, circle.w * 0.64)
        purse = self.purse if box in BOXES else Spot(circle.cx, circle.bottom + circle.w * 0.4, self.purse.width)
        if self.slip:
            if staked := self._staked(box):
                yield self._chips((view.rounds + 1, box, 0), staked, home, purse)
            return
        if not view.in_round or isinstance(view.step, Swept):
            return
        hands = [hand for hand in view.hands if hand.box == box]
        step = min(home.width * 0.8, self._homes[box].w * (0.26 if box in BOXES else 0.55) / max(1, len(hands)))
        for place, hand in enumerate(hands):
            spot = home._replace(x=home.x + ((len(hands) - 1) / 2 - place) * step)
            yield from self._stake_pieces((view.rounds, box, place), hand.bet, _halved(hand), spot, purse)
            if hand.doubled:
                behind = spot._replace(x=spot.x - home.width * 0.3, y=spot.y + home.width * 0.16)
                yield from self._stake_pieces(("double", hand.key), hand.bet, _halved(hand), behind, purse)
        if box in view.insured:
            side = Spot(
                circle.x - self.circle * 0.18, circle.cy - (self.circle * 0.2 if self.seated else 0), home.width * 0.75
            )
            paid = view.insurance_paid.get(box)
            yield from self._stake_pieces(("insurance", box), view.insured[box], paid, side, purse)

    def _stake_pieces(self, key: object, stake: int, net: int | None, spot: Spot, purse: Spot) -> Iterator[Piece]:
        """A stake, and its winnings once it is settled. At the end of the round both slide to their owner."""
        collected = isinstance(self.view.step, ev.RoundEnded)
        lost = net is not None and net <= -stake
        kept = stake + (0 if lost else min(0, net or 0))
        yield self._chips(key, kept, self.house if lost else purse if collected else spot, purse)
        if net and net > 0:
            side = -1 if self.seated and spot.x > self.frame.rim.cx else 1  # away from the rail
            beside = spot._replace(x=spot.x + side * spot.width * 0.95, y=spot.y + spot.width * 0.06)
            yield self._chips((key, "won"), net, purse if collected else beside, self.house)

    def _chips(self, key: object, tenths: int, spot: Spot, source: Spot) -> Piece:
        art = ChipArt(max(1, tenths // TENTHS))
        return Piece(("chips", key), art, spot, (art, source._replace(width=spot.width)), turns_over=False)

    def draw_labels(self, sheet: Sheet, at_rest: bool) -> None:
        if not self.shuffling:
            self.furniture.draw_lip(sheet)
        super().draw_labels(sheet, at_rest)
        centres = [self._circles[box].cx for box in BOXES if self._staked(box)]
        apart = min((right - left for right, left in pairwise(centres)), default=self.columns[0].w)
        for box in BOXES:
            settled = any(hand.paying is not None for hand in self.view.hands if hand.box == box)
            if (staked := self._staked(box)) and (self.slip or not settled):
                circle, insured = self._circles[box], NOTHING if self.slip else self.view.insured.get(box, NOTHING)
                wordings = [
                    "+".join(map(text, filter(None, (staked, insured)))) for text in (amount_text, brief_amount)
                ]
                place = Box(circle.right - 6, circle.bottom - 21, min(apart, self.columns[0].w) - circle.w + 12, 20)
                if self.frame.shape is Shape.SHORT and not self.frame.left_handed:  # the buttons are at the right
                    place = place._replace(w=min(place.w, self.frame.actions.x - theme.GAP - place.x))
                widgets.badge(sheet, [*wordings, brief_amount(staked)], place, theme.INK, theme.GOLD, Align.LEFT)


def _draw_circle(sheet: Sheet, circle: Box, lit: bool, number: str) -> None:
    sheet.panel(circle, (0, 0, 0, 70) if lit else CLEAR, theme.GOLD if lit else PRINT, circle.w, 3 if lit else 2)
    sheet.panel(circle.inset(circle.w * 0.09), CLEAR, (*theme.FELT_GOLD, 70), circle.w)
    sheet.text(number, circle, theme.TITLE.sized(max(16, circle.w * 0.32)).coloured(theme.FELT_GOLD), spoken=False)


def _halved(hand: ShownHand) -> int | None:
    """The net of each of a hand's stacks: a double has two."""
    return hand.paying // 2 if hand.paying and hand.doubled else hand.paying
