"""The solitaire's layout: spaces 3, 2 and 1, D above them, the piles B and W beside D, and the deck."""

from collections.abc import Iterator
from functools import lru_cache

from burncard.engine import events as ev
from burncard.engine.events import DEALER
from burncard.engine.money import signed_text
from burncard.engine.results import Pile, PileMark, Pose
from burncard.locale import N_, _, pgettext
from burncard.presentation.view import TableView
from burncard.presentation.words import PILE_TITLES
from burncard.profile.settings import Settings
from burncard.scenes.table.art import CardArt, StackArt
from burncard.scenes.table.chrome import Frame, Standing
from burncard.scenes.table.felt.base import PRINT, Felt, PlacedHand
from burncard.scenes.table.felt.fans import STEP_ACROSS, STEP_DOWN, Flow, cells, fan, fans
from burncard.ui import theme
from burncard.ui.art.cards import ASPECT
from burncard.ui.backdrop import lay_felt
from burncard.ui.geometry import Box, Shape
from burncard.ui.motion import Piece, Spot
from burncard.ui.sheet import Align, Sheet

_HEADING = 28
_PRINT = theme.LABEL.coloured(theme.FELT_GOLD)
_WORTH = theme.LABEL.sized(16)
_PILE_NOTES = {Pile.B: N_("{worth} a round"), Pile.W: N_("{worth} a card")}
_RIBBONS = {Shape.WIDE: 48, Shape.TALL: 40, Shape.SHORT: 30}  # heights
_SMALLEST_CARD = 26
_GROUP = 5
_GAP = 0.2  # between groups, in card widths
_STEPS = {Pose.UPRIGHT: 0.19, Pose.SIDEWAYS: 0.19, Pose.FACE_UP: STEP_ACROSS}


class ThreeHandFelt(Felt):
    """What the solitaire and its puzzles share: three stacks that grow downward, each under its label."""

    homes: list[Box]  # from box 1

    def place_hands(self, area: Box) -> list[PlacedHand]:
        view, card = self.view, self.card
        places = cells([hand.box for hand in view.hands], view.active, self.homes, area, card, card * 1.45)
        labels, wanted = [], []
        for hand, place in zip(view.hands, places, strict=True):
            label, cell = place._replace(h=min(place.h, area.h)).cut_top(self.badge_height, 5)
            labels.append(label)
            wanted.append((cell, len(hand.cards), Flow.DOWN))
        held = fans(wanted, card)
        return [PlacedHand(number, hand, held[number], labels[number]) for number, hand in enumerate(view.hands)]

    def standing(self) -> Standing:
        view, deal = self.view, _("Deal {number}").format(number=self.view.deal)
        stage = _("Last round") if view.last_deal else _("Round {number}").format(number=max(1, view.rounds))
        if self.settings.show_score or view.finished:
            return Standing(signed_text(view.score), _("Game over") if view.finished else stage, [deal], _("Score"))
        return Standing(stage, _("Solitaire"), [deal])

    def wordings(self, seat: PlacedHand) -> list[str]:
        """The dealer's badge is named, since it lies right above a hand's own."""
        plain = super().wordings(seat)
        return [_("Dealer {total}").format(total=each) for each in plain] + plain if seat.number == DEALER else plain


class SolitaireFelt(ThreeHandFelt):
    """The solitaire's layout of one view."""

    feet = (False, True)

    def __init__(self, frame: Frame, view: TableView, settings: Settings) -> None:
        super().__init__(frame, view, settings)
        felt, badge = frame.felt.narrowed(1240), self.badge_height
        if frame.rim.back:
            felt = felt.cut_top(12)[1]
        ceiling = max(frame.ceiling, felt.y) if frame.rim.back else frame.ceiling
        if frame.shape is Shape.WIDE:
            felt = felt.cut_bottom(12)[1]  # the outer stacks would reach the curve of the rail
        tall, badges = frame.shape is Shape.TALL, 2 * (badge + 7)
        # Room for three cards in each stack. Where height is short, the dealer's three are a little smaller.
        below = ASPECT + 2 * STEP_DOWN
        above = below * {Shape.TALL: 1, Shape.WIDE: 0.91, Shape.SHORT: 0.84}[frame.shape]
        room = felt.bottom - ceiling - badges
        self.card = card = int(min(room / (above + below), felt.w / 3 * 0.8, 164))
        self.card_widths = (card,)
        line = ceiling + max(room * above / (above + below), room - card * (ASPECT + 3 * STEP_DOWN))
        upper = Box(felt.x, felt.y, felt.w, line - felt.y + (0 if tall else badge))
        players = Box(felt.x, line + badge + 9, felt.w, felt.bottom - line - badge - 9)
        self.homes = [home.inset(3, 0) for home in players.narrowed(card * 6.9).columns(3)[::-1]]
        self.middle = felt.cx, line
        high = _RIBBONS[frame.shape]
        self.ribbon = Box(felt.x, frame.felt.bottom + 5 - high, felt.w, high).narrowed(9 * high)

        dealer = Box(felt.x, ceiling, felt.w, line - ceiling).narrowed(card * (1.42 if tall else 1.7))
        left = Box(upper.x, upper.y, dealer.x - upper.x - (3 if tall else 10), upper.h)
        right = left._replace(x=upper.right - left.w)
        deck_width = card * (0.55 if tall else 0.66)
        deck_size = deck_width * (1.06 + STEP_ACROSS), deck_width * (ASPECT + 0.36)
        if tall:
            deck_zone, left = left.cut_top(deck_size[1], 6)
        else:
            right, rest = right.cut_left(min(card * 2.7, right.w - deck_size[0] - 14), 14)
            deck_zone = Box.around(rest.centre, *deck_size)
            left = left.cut_right(right.w)[0]
        deck_zone = deck_zone.narrowed(deck_size[0])
        self.zones = {Pile.B: left, Pile.W: right}
        self.away = Spot(deck_zone.right - deck_width / 2, deck_zone.bottom - deck_width * ASPECT / 2, deck_width)
        self.deck = self._raised(view.stock)

        self.dealer_space = Box(dealer.cx - card / 2, line - card * ASPECT, card, card * ASPECT)
        held = fan(dealer, len(view.dealer.cards), card, Flow.UP)
        self.seats = [PlacedHand(DEALER, view.dealer, held, Box(dealer.x, line + 4, dealer.w, badge))]
        hands = self.place_hands(players)
        if view.result or isinstance(view.step, ev.RoundEnded):  # the stacks draw up, to leave room for the ribbon
            drawn_up = self.place_hands(players._replace(h=self.ribbon.y - 2 - players.y))
            hands = drawn_up if all(each.fan.spots[0].width >= _SMALLEST_CARD for each in drawn_up) else hands
        self.seats += hands
        if any(seat.fan.bounds.bottom > self.ribbon.y for seat in self.seats):
            self.moment = None  # the ribbon gives way to long stacks, and the message still tells the result

    def _raised(self, number: int) -> Spot:
        """Where the top of this many cards of the deck is."""
        return self.away._replace(y=self.away.y - StackArt.of(number, self.view.size).thickness(self.away.width))

    def draw_cloth(self, sheet: Sheet) -> None:
        lay_felt(sheet, theme.SOLITAIRE_BLUE, self.frame.rim)
        card, view = self.card, self.view
        spaces = [] if view.dealer.known else [("D", _("Dealer"), self.dealer_space)]
        if len(view.hands) <= len(self.homes):
            taken = {hand.box for hand in view.hands if hand.known}
            yours = _("Your hand") if card >= 72 else pgettext("your hand", "Yours")
            for number, home in enumerate(self.homes, 1):
                if number not in taken:
                    space = Box(home.cx - card / 2, home.y + self.badge_height + 5, card, card * ASPECT)
                    spaces.append((str(number), yours, space))
        for mark, name, space in spaces:
            sheet.stamp(_draw_space, space, card * 0.07, mark, name)
        for pile, zone in self.zones.items():
            laid = any(each.mark.pile is pile for each in view.score_cards)
            rate = _(_PILE_NOTES[pile]).format(worth=signed_text(PileMark(pile, Pose.UPRIGHT).worth(view.rules)))
            heading, rest = zone.inset(8, 1).cut_top(_HEADING)
            sheet.stamp(_draw_space, zone, 10, "", "")
            if not laid:
                sheet.stamp(_draw_mark, rest, pile.value, rate)
            if view.pile(pile) and (self.settings.show_score or view.finished):
                worth = signed_text(view.pile_worth(pile))
                figure, heading = heading.cut_right(sheet.measure(worth, _WORTH), 2)
                sheet.text(worth, figure, _WORTH, Align.RIGHT, spoken=False)
            style = _PRINT.sized(max(theme.SMALLEST_TEXT / sheet.text_scale, min(17, zone.w / 9)))
            title = sheet.fitting((_(PILE_TITLES[pile]), pile.value), style, heading.w)
            sheet.text(title, heading, style, Align.LEFT, spoken=False)

    def card_art(self, seat: PlacedHand, place: int) -> CardArt:
        art = super().card_art(seat, place)
        return art._replace(upright_foot=True) if art.card and seat.number == DEALER else art

    def pieces(self) -> Iterator[Piece]:
        going_under = isinstance(self.view.step, ev.CardsReturned)
        if going_under:
            yield from self.hand_pieces()
        if not self.shuffling:
            yield from self._deck_pieces()
        if not going_under:
            yield from self.hand_pieces()
        yield from self._pile_pieces()
        if self.view.last_deal:
            yield Piece("burn", self.back, self._across_dealer())
        elif isinstance(self.view.step, ev.Burned):
            shown = Spot.at(self.dealer_space.centre, self.card)
            yield Piece("burn", self.face(self.view.burn), shown, (self.back, self.deck))
        yield from self.shuffle_pieces()

    def _deck_pieces(self) -> Iterator[Piece]:
        """The reversed card sticks out of the deck at its true depth, with its index showing."""
        view = self.view
        beneath = view.stock - view.above_burn
        if view.burn is None or view.last_deal or isinstance(view.step, ev.Burned):
            if view.stock > 0:
                yield self.stack("deck", view.stock, self.deck)
            return
        level = self._raised(beneath)
        if beneath:
            yield self.stack("under", beneath, level)
        yield Piece("burn", self.face(self.view.burn), level._replace(x=level.x - (STEP_ACROSS + 0.04) * level.width))
        if view.above_burn:
            yield self.stack("deck", view.above_burn, self.deck)

    def _across_dealer(self) -> Spot:
        """High on the hand, where it is clear of every index."""
        held = self.seats[0].fan
        width = 0.84 * held.spots[0].width
        y = held.bounds.y + 0.52 * width if self.view.dealer.cards else held.bounds.cy
        return Spot(held.bounds.cx, y, width, 90)

    def _pile_pieces(self) -> Iterator[Piece]:
        """Both piles have cards of one size."""
        piles = {pile: [each for each in self.view.score_cards if each.mark.pile is pile] for pile in self.zones}

        def spots(pile: Pile, widest: float) -> tuple[Spot, ...]:
            room = self.zones[pile].inset(7).cut_top(_HEADING - 4)[1]
            return _pile_spots(room, tuple(each.mark.pose for each in piles[pile]), widest)

        width = min((spots(pile, self.card / 2)[0].width for pile, laid in piles.items() if laid), default=0)
        for pile, laid in piles.items():
            for each, spot in zip(laid, spots(pile, width), strict=True):
                yield Piece(each.key, self.face(each.face), spot, (self.back, self.away))


def _draw_space(sheet: Sheet, space: Box, radius: float, mark: str, name: str) -> None:
    sheet.panel(space, (0, 0, 0, 34), PRINT, radius, 1.5)
    _draw_mark(sheet, space, mark, name)


def _draw_mark(sheet: Sheet, space: Box, mark: str, name: str) -> None:
    """A letter or number of the layout, over what it stands for."""
    size = min(space.w * 0.4, space.h * 0.45, 52)
    letter, words = Box.around(space.centre, space.w - 2, size + 20).cut_top(size)
    sheet.text(mark, letter, theme.TITLE.sized(size / sheet.text_scale).coloured(theme.FELT_GOLD), spoken=False)
    sheet.text(name, words, theme.NOTE.coloured(theme.FELT_GOLD), spoken=False)


@lru_cache(maxsize=8)
def _pile_spots(zone: Box, poses: tuple[Pose, ...], widest: float) -> tuple[Spot, ...]:
    """A pile's cards in fives, so that they can be counted by eye, at the largest size that keeps them in the zone."""
    width = widest
    while (spots := _arranged(zone, poses, width)) is None:
        width *= 0.88
    return spots


def _arranged(zone: Box, poses: tuple[Pose, ...], width: float) -> tuple[Spot, ...] | None:
    spots: dict[int, Spot] = {}
    x, y, height = zone.x, zone.y, width * ASPECT
    for pose in Pose:
        members = [index for index, each in enumerate(poses) if each is pose]
        across, step = (height if pose is Pose.SIDEWAYS else width), _STEPS[pose] * width
        for first in range(0, len(members), _GROUP):
            group = members[first : first + _GROUP]
            length = across + step * (len(group) - 1)
            if x + length > zone.right and x > zone.x:
                x, y = zone.x, y + height + _GAP * width
            if (x + length > zone.right or y + height > zone.bottom) and width > 4:
                return None
            for place, index in enumerate(group):
                angle = 90 if pose is Pose.SIDEWAYS else 0
                spots[index] = Spot(x + across / 2 + place * step, y + height / 2, width, angle)
            x += length + _GAP * width
    return tuple(spots[index] for index in range(len(poses)))
