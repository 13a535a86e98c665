"""The casino table: dealer, motto, three boxes, the shoe and the discard tray."""

from collections.abc import Iterator
from itertools import pairwise

from burncard.engine import events as ev
from burncard.engine.events import DEALER
from burncard.engine.money import NOTHING, TENTHS, Tenths, amount_text, to_tenths
from burncard.engine.moves import BOXES
from burncard.engine.rules import Rules
from burncard.locale import _
from burncard.presentation.betting import BetSlip
from burncard.presentation.moment import Moment
from burncard.presentation.view import ShownHand, Swept, TableView
from burncard.presentation.words import brief_amount
from burncard.profile.settings import Settings
from burncard.scenes.table.art import CardArt, ChipArt
from burncard.scenes.table.chrome import Frame, Standing
from burncard.scenes.table.felt.base import PRINT, Felt, PlacedHand
from burncard.scenes.table.felt.furniture import LOW_RACK, Furniture, print_motto
from burncard.scenes.table.felt.hands import STEP_DOWN, Flow, OthersRow, cells, fan, fans
from burncard.ui import theme, widgets
from burncard.ui.art.cards import ASPECT
from burncard.ui.backdrop import lay_felt
from burncard.ui.geometry import Box, Shape
from burncard.ui.motion import Piece, Spot
from burncard.ui.paint import CLEAR
from burncard.ui.sheet import Align, Sheet

_BADGE_ROOM = 92
_BADGE_OVER_CARDS = 0.45  # of its height: the foot of a card shows nothing that is needed
_SIGN_GAP = 9  # the ends of the lettering rise above its band
_MOST_LIFT = 9
_CROWD = 6  # hands
_BANDS = {Shape.WIDE: 66, Shape.TALL: 46, Shape.SHORT: 42}
_OTHERS_ROWS = {Shape.WIDE: 74, Shape.TALL: 68, Shape.SHORT: 40}


class CasinoFelt(Felt):
    """The casino's layout of one view."""

    def __init__(
        self, frame: Frame, view: TableView, settings: Settings, slip: BetSlip | None = None, rules: Rules | None = None
    ) -> None:
        """`slip` is the bet being arranged, if the player is betting, and `rules` are those of the next deal."""
        super().__init__(frame, view, settings)
        self.slip, self.rules = slip, rules or view.rules
        felt, tall = frame.felt, frame.shape is Shape.TALL
        top = frame.ceiling + (LOW_RACK + 4 if tall else 0)
        table = Box(felt.x, top, felt.w, felt.bottom - top - 3).narrowed(1240)
        others_row = _OTHERS_ROWS[frame.shape] + 8 if view.others else 0
        hanging = self.badge_height * (1 - _BADGE_OVER_CARDS) + 2
        # In card widths: the dealer, the player's cards, and a betting circle.
        steps = (1 if view.others else 2) if tall else 0
        shares = ASPECT, ASPECT + steps * STEP_DOWN, 0.74 if tall else 0.62
        room = table.h - 2 * hanging - _BANDS[frame.shape] - others_row - 2
        self.card = card = float(int(max(8, min(room / sum(shares), table.w / 3 * 0.8, 164))))
        spare = room - card * sum(shares)
        self.circle = card * shares[2] + min(16, spare * 0.15)
        given_up = 0.0
        if tall and len(view.own_hands) > _CROWD:  # the dealer and the circles make room
            self.circle, spare, given_up = min(self.circle, 40), 0, 0.3 * card
        dealer, rest = table.cut_top(card * ASPECT + spare * 0.16 - given_up, hanging)
        self.band, rest = rest.cut_top(_BANDS[frame.shape] + spare * 0.35)
        row, rest = rest.cut_top(others_row)
        self.circles, players = rest.cut_bottom(self.circle, 2)
        self.columns = rest.narrowed(max(card * 6.6, 620)).columns(3)[::-1]
        self.middle = self.band.centre
        self.others = OthersRow(row.cut_bottom(8)[1].narrowed(1000), view, view.others)

        self.furniture = furniture = Furniture(frame, view, dealer, card)
        if hanging_in := [box.x for box in (furniture.shoe, furniture.sign) if box.bottom > self.band.y - _SIGN_GAP]:
            self.band = self.band.narrowed(2 * (min(hanging_in) - self.band.cx - _SIGN_GAP))  # the words end short
        self.ribbon = Box.around(self.middle, min(self.band.w, 9 * min(self.band.h, 64)), min(self.band.h - 4, 62))
        self.deck, self.away = furniture.deck, furniture.away
        self.house = Spot.at(furniture.bank, self.circle * 0.3)
        self.purse = Spot(frame.header.x + 90, frame.header.cy, self.circle * 0.3)
        held = fan(furniture.dealer, len(view.dealer.cards), card, Flow.RIGHT, 0.62)
        label = Box(dealer.cx - _BADGE_ROOM / 2, self._badge_top(dealer.bottom), _BADGE_ROOM, self.badge_height)
        self.seats = [PlacedHand(DEALER, view.dealer, held, label)]
        self.seats += self._seat_players(players.cut_bottom(hanging)[1].narrowed(max(card * 7.2, 640)))
        self._circles = {box: self._circle_of(box) for box in BOXES}

    def _badge_top(self, foot: float) -> float:
        return foot - self.badge_height * _BADGE_OVER_CARDS

    def _seat_players(self, area: Box) -> Iterator[PlacedHand]:
        view = self.view
        hands = view.own_hands
        first = len(view.hands) - len(hands)
        homes = [column._replace(y=area.y, h=area.h).inset(3, 0) for column in self.columns]
        widest = self.card
        self.card_widths = (widest, float(int(max(widest, min(1.35 * widest, area.h / ASPECT)))))
        if [hand.box for hand in hands] == [2]:  # a lone hand has the room to be larger
            homes[1], widest = area, self.card_widths[1]
        active = None if view.active is None else view.active - first
        places = cells([hand.box for hand in hands], active, homes, area, self.card, self.card * 2.3)
        wanted = []
        for hand, cell in zip(hands, places, strict=True):
            if cell.bottom < area.bottom - 1:  # it shares its column, so its badge must not hang on the hand below
                cell = cell.cut_bottom(self.badge_height * (1 - _BADGE_OVER_CARDS))[1]
            flow = Flow.RIGHT if cell.w >= min(cell.h, 2 * self.card) else Flow.CASCADE
            wanted.append((cell, len(hand.cards), flow))
        for index, (hand, held, (cell, _number, _flow)) in enumerate(
            zip(hands, fans(wanted, widest), wanted, strict=True)
        ):
            yield PlacedHand(
                first + index, hand, held, Box(cell.x, self._badge_top(cell.bottom), cell.w, self.badge_height)
            )

    def _circle_of(self, box: int) -> Box:
        """During a round it stays under its hands, wherever splits have pushed them."""
        own = [seat.badge for seat in self.seats[1:] if seat.hand.box == box and not self.slip]
        x = (min(each.x for each in own) + max(each.right for each in own)) / 2 if own else self.columns[box - 1].cx
        lift = min(_MOST_LIFT, self.frame.rim.lift(x))  # the boxes follow the curve of the rail
        return Box.around((x, self.circles.cy - lift), self.circle, self.circle)

    @property
    def moment(self) -> Moment | None:
        """It covers the rules on the felt, so it gives way when they change, or the player turns to the next bet."""
        return None if self.slip and (self.slip.touched or self.rules != self.view.rules) else super().moment

    def standing(self) -> Standing:
        return Standing(amount_text(self.view.chips_shown), _("chips"))

    def draw_cloth(self, sheet: Sheet) -> None:
        lay_felt(sheet, self.decor.felt, self.frame.rim)
        print_motto(sheet, self.band, self.rules, visible=not self.moment)
        self.furniture.draw(sheet, self.rules, self.decor.back)
        self.others.draw(sheet, self.settings.show_totals)
        split = self.view.in_round and any(seat.hand.from_split for seat in self.seats)
        for box in BOXES:
            if self._staked(box) or not split:
                chosen = bool(self.slip and self.slip.box == box)
                sheet.stamp(_draw_circle, self._circles[box], chosen, "" if self._staked(box) else str(box))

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
        for box in BOXES:
            yield from self._chip_pieces(box)
        yield from self.shuffle_pieces()

    def _staked(self, box: int) -> Tenths:
        if self.slip:
            return to_tenths(self.slip.bet[box - 1])
        return Tenths(sum(hand.stake for hand in self.view.hands if hand.box == box and self.view.in_round))

    def _chip_pieces(self, box: int) -> Iterator[Piece]:
        circle, view = self._circles[box], self.view
        home = Spot(circle.cx, circle.cy + circle.w * 0.08, self.circle * 0.64)
        if self.slip:
            if staked := self._staked(box):
                yield self._chips((view.rounds + 1, box, 0), staked, home, self.purse)
            return
        if not view.in_round or isinstance(view.step, Swept):
            return
        hands = [hand for hand in view.hands if hand.box == box]
        step = min(home.width * 0.8, self.columns[0].w * 0.26 / max(1, len(hands)))
        for place, hand in enumerate(hands):
            spot = home._replace(x=home.x + ((len(hands) - 1) / 2 - place) * step)
            yield from self._stake_pieces((view.rounds, box, place), hand.bet, _halved(hand), spot)
            if hand.doubled:
                behind = spot._replace(x=spot.x - home.width * 0.3, y=spot.y + home.width * 0.16)
                yield from self._stake_pieces(("double", hand.key), hand.bet, _halved(hand), behind)
        if box in view.insured:
            side = Spot(circle.x - self.circle * 0.18, circle.cy, home.width * 0.75)
            yield from self._stake_pieces(("insurance", box), view.insured[box], view.insurance_paid.get(box), side)

    def _stake_pieces(self, key: object, stake: int, net: int | None, spot: Spot) -> Iterator[Piece]:
        """A stake, and its winnings once it is settled. At the end of the round both slide to the bankroll."""
        collected = isinstance(self.view.step, ev.RoundEnded)
        lost = net is not None and net <= -stake
        kept = stake + (0 if lost else min(0, net or 0))
        yield self._chips(key, kept, self.house if lost else self.purse if collected else spot, self.purse)
        if net and net > 0:
            beside = spot._replace(x=spot.x + spot.width * 0.95, y=spot.y + spot.width * 0.06)
            yield self._chips((key, "won"), net, self.purse if collected else beside, self.house)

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


def _draw_circle(sheet: Sheet, circle: Box, chosen: bool, number: str) -> None:
    sheet.panel(
        circle, (0, 0, 0, 70) if chosen else CLEAR, theme.GOLD if chosen else PRINT, circle.w, 3 if chosen else 2
    )
    sheet.panel(circle.inset(circle.w * 0.09), CLEAR, (*theme.FELT_GOLD, 70), circle.w)
    sheet.text(number, circle, theme.TITLE.sized(max(16, circle.w * 0.32)).coloured(theme.FELT_GOLD), spoken=False)


def _halved(hand: ShownHand) -> int | None:
    """The net of each of a hand's stacks: a double has two."""
    return hand.paying // 2 if hand.paying and hand.doubled else hand.paying
