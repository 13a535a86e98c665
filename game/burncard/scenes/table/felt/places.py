"""Where everything lies on the casino table: the dealer, the motto, the hands and their betting circles."""

from collections.abc import Iterator, Sequence

from burncard.engine.events import DEALER
from burncard.engine.moves import BOXES, TABLE_BOXES
from burncard.engine.rules import Rules
from burncard.presentation.betting import BetSlip
from burncard.presentation.view import ShownHand, TableView
from burncard.profile.settings import Settings
from burncard.scenes.table.chrome import Frame
from burncard.scenes.table.felt.base import Felt, PlacedHand
from burncard.scenes.table.felt.furniture import LOW_RACK, Furniture
from burncard.scenes.table.felt.hands import SPREAD, STEP_DOWN, Flow, cells, fan, fans, roomiest_flow
from burncard.scenes.table.felt.others import OthersRow, has_arc, share_arc
from burncard.ui.art.cards import ASPECT
from burncard.ui.geometry import Box, Shape
from burncard.ui.motion import Spot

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


class CasinoPlaces(Felt):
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
        self.seated = range(-view.others if has_arc(frame) else 0, 0)  # the other players' boxes on the arc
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
        self.seats = [PlacedHand(DEALER, view.dealer, held, label)]
        self.seats += self._seat_player(own)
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
        self.card_widths = (widest, float(int(max(widest, min(1.35 * widest, area.h / ASPECT)))))
        if boxes and self.seated and view.others > TABLE_BOXES - len(BOXES):  # no room is left for an empty box
            for box, home in zip(sorted(set(boxes)), area.columns(len(set(boxes)), 14)[::-1], strict=True):
                homes[box - 1] = home
        if boxes == [2]:  # a lone hand has the room to be larger
            homes[1], widest = area, self.card_widths[1]
        active = None if view.active is None else view.active - first
        places = cells(boxes, active, homes, area, self.card, self.card * 2.3)
        wanted = self._fit(hands, places, area, self.card)
        for index, (hand, held, (cell, _number, _flow)) in enumerate(
            zip(hands, fans(wanted, widest), wanted, strict=True), first
        ):
            yield PlacedHand(index, hand, held, Box(cell.x, self._badge_top(cell.bottom), cell.w, self.badge_height))

    def _seat_others(self, area: Box) -> Iterator[PlacedHand]:
        """Their cards are smaller than the player's, and a long hand shrinks only its own."""
        hands = [hand for hand in self.view.hands if not hand.own]
        homes = [self._homes[box].inset(4, 0) for box in self.seated]
        card = float(int(min(self.card * _OTHERS_SIZE, homes[0].w * 0.72)))
        self.card_widths += (card,)
        places = cells([self.seated.index(hand.box) + 1 for hand in hands], None, homes, area, card, homes[0].w)
        for index, (cell, number, flow) in enumerate(self._fit(hands, places, area, card)):
            badge = Box(cell.x, cell.bottom - _OTHERS_BADGE * _BADGE_OVER_CARDS, cell.w, _OTHERS_BADGE)
            yield PlacedHand(index, hands[index], fan(cell, number, card, flow), badge)

    def _fit(
        self, hands: Sequence[ShownHand], places: Sequence[Box], area: Box, card: float
    ) -> list[tuple[Box, int, Flow]]:
        """Each hand's cell, number of cards and flow. On the arc, a box's cells rest on its circle."""
        fitted = []
        for hand, cell in zip(hands, places, strict=True):
            shares_column = cell.bottom < area.bottom - 1
            if self.seated:
                span = [place for other, place in zip(hands, places, strict=True) if other.box == hand.box]
                lowered = self.circle - self._circle_size(hand.box) + (0 if hand.own else 5)
                top = area.y if any(map(self._under_band, span)) else min(area.y, self.furniture.foot + 8)
                lift = self._lift(hand.box, span)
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
                yield self._lift(box, [column.inset(4, 0)])

    def _under_band(self, place: Box) -> bool:
        return place.right > self.band.x and place.x < self.band.right

    def _circle_size(self, box: int) -> float:
        return self.circle * (1 if box in BOXES else _OTHERS_SIZE)

    def _lift(self, box: int, span: Sequence[Box]) -> float:
        """How far the curve of the rail raises a box whose hands reach across these places."""
        rim, size = self.frame.rim, self._circle_size(box)
        left, right = min(each.x for each in span), max(each.right for each in span)
        if not self.seated:
            return min(_MOST_LIFT, rim.lift((left + right) / 2))
        for_circle = rim.lift(rim.cx + abs((left + right) / 2 - rim.cx) + size * 0.4)
        return max(for_circle, rim.lift(left) - size, rim.lift(right) - size)

    def _circle_of(self, box: int) -> Box:
        """During a round it stays under its hands, wherever splits have pushed them."""
        span = [seat.badge for seat in self.seats[1:] if seat.hand.box == box and not (self.slip and seat.hand.own)]
        span, size = span or [self._homes[box].inset(4, 0)], self._circle_size(box)
        x = (min(each.x for each in span) + max(each.right for each in span)) / 2
        return Box(x - size / 2, self.circles.bottom - size - self._lift(box, span), size, size)

    def target(self, box: int) -> Box:
        """Where a tap chooses one of the player's boxes."""
        column, height = self.columns[box - 1], max(56, self.circle)
        foot = self._circles[box].bottom if self.seated else self.circles.bottom
        return Box(column.x, foot - height, column.w, height).narrowed(150)
