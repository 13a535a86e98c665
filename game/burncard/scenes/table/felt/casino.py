"""The casino's felt: where the dealer, the hands, their circles and the other players go, and how the chips move."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from burncard.engine import events as ev
from burncard.engine.events import DEALER
from burncard.engine.money import NOTHING, TENTHS, Tenths, amount_text, to_tenths
from burncard.engine.moves import BOXES, TABLE_BOXES
from burncard.engine.rules import Rules
from burncard.locale import _, pgettext
from burncard.presentation.betting import BetSlip
from burncard.presentation.view import ShownCard, ShownHand, Swept, TableView
from burncard.presentation.words import brief_amount, total_text
from burncard.profile.settings import Settings
from burncard.scenes.table.art import CardArt, ChipArt
from burncard.scenes.table.chrome import Frame, Standing
from burncard.scenes.table.felt.base import PRINT, Felt, PlacedHand
from burncard.scenes.table.felt.fans import SPREAD, STEP_DOWN, Flow, cells, fan, fans, roomiest_flow
from burncard.scenes.table.felt.furniture import LOW_RACK, Furniture, print_motto
from burncard.ui import theme, widgets
from burncard.ui.art.cards import ASPECT
from burncard.ui.backdrop import lay_felt
from burncard.ui.geometry import GAP, Box, Shape
from burncard.ui.motion import Piece, Spot
from burncard.ui.sheet import Align, Sheet

_NARROWEST_ARC = 860
_ARC_SHARE = 0.9  # of the table's width: beyond it the rail climbs too steeply for a seat
_OWN_SHARES = {1: 3.0, 2: 3.7, 3: 4.8}  # the player's room in other players' seats, by the boxes left free
_SHARES_A_HAND, _MOST_SHARES = 1.4, 5.6  # the player's splits take more
_AISLE = 18
_WIDEST_SEAT = 190
_LABEL = 16
_FEW_CARDS = 6
_BADGE_ROOM = 92
_BADGE_OVER_CARDS = 0.45  # of its height: the foot of a card shows nothing that is needed
_SIGN_GAP = 9  # the ends of the lettering rise above its band
_MOST_LIFT = 9
_CROWD = 6  # hands
_OTHERS_SIZE = 0.64  # of the player's cards and circles
_OTHERS_BADGE = 22
_ARC_BAND = 500  # the words and the ribbon keep to this width, so that the end seats can rise beside them
_BANDS = {Shape.WIDE: 66, Shape.TALL: 46, Shape.SHORT: 42}
_OTHERS_ROWS = {Shape.WIDE: 74, Shape.TALL: 68, Shape.SHORT: 40}


def share_arc(frame: Frame, area: Box, view: TableView, most: float) -> tuple[Box, Box]:
    """The player's part of the area, at `most` so wide, and the others'.

    The deal sweeps from right to left and reaches the player last, so each newcomer moves the player further left.
    """
    area = area.narrowed(2 * frame.rim.half_width * _ARC_SHARE)
    others, for_splits = view.others, min(_MOST_SHARES, _SHARES_A_HAND * len(view.own_hands))
    shares = max(_OWN_SHARES[min(len(BOXES), TABLE_BOXES - others)], for_splits)
    seat = min(_WIDEST_SEAT, (area.w - _AISLE) / (shares + others))
    room = area.w - _AISLE - seat * others
    width = min(most, room)
    own = area._replace(x=min(area.cx - width / 2, area.x + room - width), w=width)
    return own, area._replace(x=own.right + _AISLE, w=seat * others)


class OthersRow:
    """The compact seats. Their cards are small, so each shows only a large index and none overlaps."""

    def __init__(self, row: Box, view: TableView, number: int) -> None:
        """They are dealt to from the right, like the boxes."""
        self._view, self._labelled = view, row.h >= 60
        seats = row.narrowed(_WIDEST_SEAT * number).columns(number, 3 if row.w < 500 else 10)[::-1]
        self._seats = dict(zip(range(-number, 0), seats, strict=True))

    def _hands(self, box: int) -> list[ShownHand]:
        return [hand for hand in self._view.hands if hand.box == box]

    def _has_label(self, box: int) -> bool:
        """A seat with many cards needs all of its room for them."""
        return self._labelled and sum(len(hand.cards) for hand in self._hands(box)) <= _FEW_CARDS

    def spots(self) -> Iterator[tuple[ShownCard, Spot]]:
        for box, seat in self._seats.items():
            cards = [shown for hand in self._hands(box) for shown in hand.cards]
            room = seat.cut_bottom(_LABEL - 2)[1] if self._has_label(box) else seat
            margin = 3 if len(cards) <= _FEW_CARDS else 0.5
            yield from zip(cards, _grid(room.inset(margin, 2), len(cards)), strict=True)

    def draw(self, sheet: Sheet, show_totals: bool) -> None:
        view = self._view
        for box, seat in self._seats.items():
            hands = self._hands(box)
            playing = view.others_turn and view.hand_at(view.active or 0).box == box
            border, line = (theme.GOLD, 1.5) if playing else ((*theme.FELT_GOLD, 60), 1)
            sheet.panel(seat, (0, 0, 0, 64), border, 7, line)
            if not any(hand.cards for hand in hands):
                sheet.icon("player", seat.centre, min(26, seat.h - 12), theme.FELT_GOLD)
            elif self._has_label(box) and show_totals:
                style = theme.SMALL.sized(theme.SMALLEST_TEXT / sheet.text_scale).coloured(theme.IVORY)
                totals = " · ".join(_label(hand) for hand in hands if hand.known)
                label = sheet.fitting((totals, pgettext("a hand that was split", "Split")), style, seat.w - 2)
                sheet.text(label, seat.cut_bottom(_LABEL + 1)[0], style, spoken=False)


def _label(hand: ShownHand) -> str:
    return _("Gave up") if hand.surrendered else _("Bust") if hand.total.points > 21 else total_text(hand.total)


def _grid(room: Box, number: int) -> Iterator[Spot]:
    """In as many lines as makes the cards largest."""
    widths = {n: min(room.w / max(1, math.ceil(number / n)) - 1, (room.h / n - 1) / ASPECT) for n in range(1, 5)}
    width, lines = max((width, lines) for lines, width in widths.items())
    across = math.ceil(number / lines)
    for index in range(number):
        line, place = divmod(index, across)
        x = room.cx + (place - (across - 1) / 2) * (width + 1)
        yield Spot(x, room.cy + (line - (lines - 1) / 2) * (width * ASPECT + 1), width)


class CasinoFelt(Felt):
    """The casino's layout of one view."""

    def __init__(self, frame: Frame, view: TableView, settings: Settings, slip: BetSlip | None, rules: Rules) -> None:
        """`slip` is the bet being arranged, if the player is betting, and `rules` are those of the next deal."""
        super().__init__(frame, view, settings)
        self.slip, self.rules = slip, rules
        if slip and view.hands:  # cards lie on the rules that they were played by, but the limits are the next bet's
            self.rules = replace(view.rules, min_bet=slip.rules.min_bet, max_bet=slip.rules.max_bet)
        if slip and slip.touched:  # the ribbon covers the rules, so it gives way when the player turns to the next bet
            self.moment = None
        felt, tall = frame.felt, frame.shape is Shape.TALL
        top = frame.ceiling + (LOW_RACK + 4 if tall else 0)
        table = Box(felt.x, top, felt.w, felt.bottom - top - 3).narrowed(1240)
        others_row = _OTHERS_ROWS[frame.shape] + 8 if view.others else 0
        hanging = self.badge_height * (1 - _BADGE_OVER_CARDS) + 2
        # In card widths: the dealer, the player's cards, and a betting circle.
        steps = (1 if view.others else 2) if tall else 0
        shares = ASPECT, ASPECT + steps * STEP_DOWN, 0.74 if tall else 0.62
        room = table.h - 2 * hanging - _BANDS[frame.shape] - others_row - 2
        self.card = card = math.floor(max(8, min(room / sum(shares), table.w / 3 * 0.8, 164)))
        spare = room - card * sum(shares)
        self.circle = card * shares[2] + min(16, spare * 0.15)
        given_up = 0.0
        if tall and len(view.own_hands) > _CROWD:  # the dealer and the circles make room
            self.circle, spare, given_up = min(self.circle, 40), 0, 0.3 * card
        dealer, rest = table.cut_top(card * ASPECT + spare * 0.16 - given_up, hanging)
        self.band, rest = rest.cut_top(_BANDS[frame.shape] + spare * 0.35)
        has_arc = frame.shape is Shape.WIDE and felt.w >= _NARROWEST_ARC
        self.seated = range(-view.others if has_arc else 0, 0)  # the other players' boxes on the arc
        row, rest = rest.cut_top(0 if self.seated else others_row)  # on the arc, that room lets the end seats rise
        self.circles, players = rest.cut_bottom(self.circle, 2 + hanging)
        own = theirs = players.narrowed(max(card * 7.2, 640))
        if self.seated:
            own, theirs = share_arc(frame, players, view, card * 5.4)
        self.columns = own.narrowed(max(card * 6.6, 620)).columns(3)[::-1]
        self._homes = dict(zip(BOXES, self.columns, strict=True))
        self._homes.update(zip(self.seated, theirs.columns(len(self.seated))[::-1], strict=True))
        self.middle = self.band.centre
        self.others = OthersRow(row.cut_bottom(8)[1].narrowed(1000), view, view.others - len(self.seated))

        self.furniture = furniture = Furniture(frame, view, dealer, card)
        if hanging_in := [box.x for box in (furniture.shoe, furniture.sign) if box.bottom > self.band.y - _SIGN_GAP]:
            self.band = self.band.narrowed(2 * (min(hanging_in) - self.band.cx - _SIGN_GAP))  # the words end short
        if self.seated:
            self.band = self.band.narrowed(_ARC_BAND)
        self.ribbon = Box.around(self.middle, min(self.band.w, 9 * min(self.band.h, 64)), min(self.band.h - 4, 62))
        self.deck, self.away = furniture.deck, furniture.away
        self.house = Spot.at(furniture.bank, self.circle * 0.3)
        self.purse = Spot(frame.header.x + 90, frame.header.cy, self.circle * 0.3)
        held = fan(furniture.dealer, len(view.dealer.cards), card, Flow.RIGHT, 0.62)
        label = Box(dealer.cx - _BADGE_ROOM / 2, self._badge_top(dealer.bottom), _BADGE_ROOM, self.badge_height)
        self.seats = [PlacedHand(DEALER, view.dealer, held, label), *self._seat_player(own)]
        if self.seated:
            self.seats += self._seat_others(theirs)
        self._circles = {box: self._circle_of(box) for box in self._homes}

    def _badge_top(self, foot: float) -> float:
        return foot - self.badge_height * _BADGE_OVER_CARDS

    def _seat_player(self, area: Box) -> Iterator[PlacedHand]:
        view = self.view
        hands = view.own_hands
        first, boxes = len(view.hands) - len(hands), [hand.box for hand in hands]
        homes = [column.inset(7 if self.seated else 3, 0) for column in self.columns]
        widest = self.card
        self.card_widths = (widest, math.floor(max(widest, min(1.35 * widest, area.h / ASPECT))))
        if boxes and self.seated and view.others > TABLE_BOXES - len(BOXES):  # no room is left for an empty box
            for box, home in zip(sorted(set(boxes)), area.columns(len(set(boxes)), 14)[::-1], strict=True):
                homes[box - 1] = home
        if boxes == [2]:  # a lone hand has the room to be larger
            homes[1], widest = area, self.card_widths[1]
        active = None if view.active is None else view.active - first
        places = cells(boxes, active, homes, area, self.card, self.card * 2.3)
        wanted = self._fit(hands, places, area, self.card)
        for index, held in enumerate(fans(wanted, widest)):
            cell = wanted[index][0]
            badge = Box(cell.x, self._badge_top(cell.bottom), cell.w, self.badge_height)
            yield PlacedHand(first + index, hands[index], held, badge)

    def _seat_others(self, area: Box) -> Iterator[PlacedHand]:
        """Their cards are smaller than the player's, and a long hand shrinks only its own."""
        hands = [hand for hand in self.view.hands if not hand.own]
        homes = [self._homes[box].inset(4, 0) for box in self.seated]
        card = math.floor(min(self.card * _OTHERS_SIZE, homes[0].w * 0.72))
        self.card_widths += (card,)
        places = cells([self.seated.index(hand.box) + 1 for hand in hands], None, homes, area, card, homes[0].w)
        for index, (cell, number, flow) in enumerate(self._fit(hands, places, area, card)):
            badge = Box(cell.x, cell.bottom - _OTHERS_BADGE * _BADGE_OVER_CARDS, cell.w, _OTHERS_BADGE)
            yield PlacedHand(index, hands[index], fan(cell, number, card, flow), badge)

    def _fit(self, hands: list[ShownHand], places: list[Box], area: Box, card: float) -> list[tuple[Box, int, Flow]]:
        """Each hand's cell, number of cards and flow. On the arc, a box's cells rest on its circle."""
        fitted = []
        for hand, cell in zip(hands, places, strict=True):
            shares_column = cell.bottom < area.bottom - 1
            if self.seated:
                span = [place for other, place in zip(hands, places, strict=True) if other.box == hand.box]
                lowered = self.circle - self._circle_size(hand.box) + (0 if hand.own else 5)
                top = area.y if any(map(self._under_band, span)) else min(area.y, self.furniture.foot + 8)
                lift = self._lift(hand.box, Box.enclosing(span))
                if self.slip and hand.own:  # the last round's cards make way for all three circles
                    lift = max([lift, *self._lifts_under(span, len(hand.cards))])
                scale = (area.bottom + lowered - lift - top) / area.h
                cell = cell._replace(y=top + (cell.y - area.y) * scale, h=cell.h * scale)
            if shares_column:  # its badge must not hang on the hand below
                cell = cell.cut_bottom(self.badge_height * (1 - _BADGE_OVER_CARDS))[1]
            flow = Flow.RIGHT if cell.w >= min(cell.h, 2 * card) else Flow.CASCADE
            if self.seated and hand.own:
                flow = roomiest_flow(cell, len(hand.cards), card)
            fitted.append((cell, len(hand.cards), flow))
        return fitted

    def _lifts_under(self, span: Sequence[Box], cards: int) -> Iterator[float]:
        """Those of the player's circles that a box's hands reach over. One hand seldom fills its cell."""
        reach = span if len(span) > 1 else [span[0].narrowed(self.card_widths[1] * (1 + SPREAD * (cards - 1)))]
        for box, column in zip(BOXES, self.columns, strict=True):
            if any(abs(place.cx - column.cx) < (place.w + self.circle) / 2 for place in reach):
                yield self._lift(box, column.inset(4, 0))

    def _under_band(self, place: Box) -> bool:
        return place.right > self.band.x and place.x < self.band.right

    def _circle_size(self, box: int) -> float:
        return self.circle * (1 if box in BOXES else _OTHERS_SIZE)

    def _lift(self, box: int, span: Box) -> float:
        """How far the curve of the rail raises a box whose hands reach across this span."""
        rim, size = self.frame.rim, self._circle_size(box)
        if not self.seated:
            return min(_MOST_LIFT, rim.lift(span.cx))
        for_circle = rim.lift(rim.cx + abs(span.cx - rim.cx) + size * 0.4)
        return max(for_circle, rim.lift(span.x) - size, rim.lift(span.right) - size)

    def _circle_of(self, box: int) -> Box:
        """During a round it stays under its hands, wherever splits have pushed them."""
        badges = [seat.badge for seat in self.seats[1:] if seat.hand.box == box and not (self.slip and seat.hand.own)]
        span, size = Box.enclosing(badges or [self._homes[box].inset(4, 0)]), self._circle_size(box)
        return Box(span.cx - size / 2, self.circles.bottom - size - self._lift(box, span), size, size)

    def target(self, box: int) -> Box:
        """Where a tap chooses one of the player's boxes."""
        column, height = self.columns[box - 1], max(56, self.circle)
        foot = self._circles[box].bottom if self.seated else self.circles.bottom
        return Box(column.x, foot - height, column.w, height).narrowed(150)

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
            raised = self.circle * 0.2 if self.seated else 0
            side = Spot(circle.x - self.circle * 0.18, circle.cy - raised, home.width * 0.75)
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
                amounts = (staked, insured) if insured else (staked,)
                wordings = ["+".join(map(text, amounts)) for text in (amount_text, brief_amount)]
                place = Box(circle.right - 6, circle.bottom - 21, min(apart, self.columns[0].w) - circle.w + 12, 20)
                if self.frame.shape is Shape.SHORT and not self.frame.left_handed:  # the buttons are at the right
                    place = place._replace(w=min(place.w, self.frame.actions.x - GAP - place.x))
                widgets.badge(sheet, [*wordings, brief_amount(staked)], place, theme.INK, theme.GOLD, Align.LEFT)


def _draw_circle(sheet: Sheet, circle: Box, lit: bool, number: str) -> None:
    sheet.panel(circle, (0, 0, 0, 70) if lit else theme.CLEAR, theme.GOLD if lit else PRINT, circle.w, 3 if lit else 2)
    sheet.panel(circle.inset(circle.w * 0.09), theme.CLEAR, (*theme.FELT_GOLD, 70), circle.w)
    sheet.text(number, circle, theme.TITLE.sized(max(16, circle.w * 0.32)).coloured(theme.FELT_GOLD), spoken=False)


def _halved(hand: ShownHand) -> int | None:
    """The net of each of a hand's stacks: a double has two."""
    return hand.paying // 2 if hand.paying and hand.doubled else hand.paying
