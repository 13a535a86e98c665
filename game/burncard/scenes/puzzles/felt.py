"""A puzzle's layout: the dealer, the row of coming cards and the three hands. At the end the row gives the result."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from burncard.engine.cards import Card
from burncard.engine.events import DEALER
from burncard.engine.money import amount_text
from burncard.engine.results import Pile, PileMark, Pose
from burncard.locale import _, pgettext
from burncard.presentation.view import Feat, Moment, TableView, key_of
from burncard.profile.settings import Settings
from burncard.scenes.table.chrome import Frame
from burncard.scenes.table.felt.base import PRINT, PlacedHand
from burncard.scenes.table.felt.fans import STEP_DOWN, Flow, fan
from burncard.scenes.table.felt.solitaire import ThreeHandFelt
from burncard.ui import theme
from burncard.ui.art.cards import ASPECT
from burncard.ui.backdrop import lay_felt
from burncard.ui.geometry import Box, Shape
from burncard.ui.motion import Piece, Spot
from burncard.ui.paint import Sprite, icon, sprite_cache
from burncard.ui.sheet import Align, Sheet
from burncard.ui.widgets import MOST_STARS

_TRAY = (0, 0, 0, 110)
_TRAYS_SHARE = 0.5  # of the felt's height, at most
_SQUEEZES = (1, 0.9, 0.8, 0.7)
_SMALLEST_CARD = 22
_CRAMPED = 44  # a card's width
_DEALERS_SIZE = 0.9
_STACK = ASPECT + 2 * STEP_DOWN  # the height of three cards in a hand
_PAD = 7
_CAPTION = 17
_PRINT = theme.NOTE.coloured(theme.FELT_GOLD)


class Coming(NamedTuple):
    """The row of coming cards."""

    cards: Sequence[Card]
    dealt: int  # how many have left it
    room: int  # the most that it holds in this round
    above_burn: int = 0  # how many of them come before the burn card, if that is shown


class StarArt(NamedTuple):
    @staticmethod
    @sprite_cache(2)
    def sprite(width: int) -> Sprite:
        return Sprite(icon("star", width, theme.GOLD))


class PuzzleFelt(ThreeHandFelt):
    def __init__(
        self, frame: Frame, view: TableView, settings: Settings, coming: Coming, ending: Moment | None, lit: int
    ) -> None:
        """Once the puzzle has its `ending`, `lit` says how many of its stars have appeared so far."""
        super().__init__(frame, view, settings)
        self.coming, self.moment, self._lit = coming, ending, lit
        wide, label = frame.shape is Shape.WIDE, self.badge_height + 5
        felt = frame.felt.narrowed(860).cut_top(14 if frame.rim.back else 0)[1]
        felt = felt.cut_bottom(2 if frame.shape is Shape.SHORT else 14)[1]
        for squeeze in _SQUEEZES:  # a long row in a small window must leave room for the hands
            if (tray_height := self._size_row(felt.w - 2 * _PAD, wide, squeeze)) <= felt.h * _TRAYS_SHARE:
                break
        top = max(frame.ceiling, felt.y - 30) if wide else felt.y
        room = felt.bottom - top - tray_height - 2 * label - 16
        self.card = min(room / (_DEALERS_SIZE * ASPECT + _STACK), felt.w / 3 * 0.8, 150) // 1
        self._prints: list[Box] = []
        self._divider: Box | None = None
        if frame.shape is Shape.SHORT or self.card < _CRAMPED:  # the dealer sits beside the hands
            self.tray, rest = felt.cut_top(tray_height, 7)
            dealer, players = rest.cut_left(rest.w * 0.25, 12)
            self.card = max(_SMALLEST_CARD, min((rest.h - label) / _STACK, players.w / 3 * 0.8) // 1)
            badge, cell = dealer.cut_top(self.badge_height, 5)
            self._divider = Box(dealer.right + 6, dealer.y + 4, 1, dealer.h - 16)
            held = fan(cell, len(view.dealer.cards), self.card, Flow.DOWN)
        else:
            width = _DEALERS_SIZE * self.card
            upper, rest = Box(felt.x, top, felt.w, felt.bottom - top).cut_top(width * ASPECT + label, 7)
            self.tray, players = rest.cut_top(tray_height, 9)
            badge, cell = upper.narrowed(3.2 * self.card).cut_bottom(self.badge_height, 5)
            self._prints = upper.inset(4, 0).narrowed(8 * self.card).columns(2, max(110, 1.5 * self.card))
            held = fan(cell, len(view.dealer.cards), width, Flow.RIGHT)
        self.card_widths = self.card, held.spots[0].width
        self.homes = [home.inset(3, 0) for home in players.narrowed(max(330, self.card * 6.9)).columns(3)[::-1]]
        self.seats = [PlacedHand(DEALER, view.dealer, held, badge), *self.place_hands(players)]
        self.tray = self.tray.narrowed(max(self._row_width + 2 * _PAD, min(felt.w, max(440, 6 * self.card))))
        self.deck = self._spot(0)
        self.away = Spot(-self.card, players.cy, self.card)
        self._lay_out_ending()

    def _size_row(self, width: float, wide: bool, squeeze: float) -> float:
        """The row wraps only when its cards would be too small to read. Returns the height of its tray."""
        self._next_width, least, most = (size * squeeze for size in ((72, 42, 66) if wide else (44, 22.5, 40)))
        self._indent, others = self._next_width + 11, max(1, self.coming.room - 1)
        lines = math.ceil(others / ((width - self._indent) // least))
        self._per_line = math.ceil(others / lines)
        self._pitch = min(most if lines == 1 else least * 1.2, (width - self._indent) / self._per_line)
        self._row_width = self._indent + self._per_line * self._pitch
        self._row_height = max(self._next_width * ASPECT, lines * self._pitch * ASPECT)
        self._drop = (self._row_height - lines * self._pitch * ASPECT) / 2
        return _CAPTION + self._row_height + 2 * _PAD

    def _spot(self, place: int) -> Spot:
        """Where the coming card at this place lies."""
        left, top, pitch = self.tray.x + _PAD + 2, self.tray.y + _PAD + _CAPTION, self._pitch
        if place == 0:
            return Spot(left + self._next_width / 2, top + self._next_width * ASPECT / 2 - 1, self._next_width)
        line, across = divmod(place - 1, self._per_line)
        x, y = left + self._indent - 1 + (across + 0.5) * pitch, top + self._drop + (line + 0.5) * pitch * ASPECT
        return Spot(x, y, int(pitch * 0.92))

    def _lay_out_ending(self) -> None:
        height = min(self.tray.h - 8, 116)
        whole = Box.around(self.tray.centre, self.tray.w, height)
        stars, ribbon = whole.rows([5, 4], 2)
        solved = self.moment is not None and self.moment.feat is Feat.SOLVED
        self.ribbon = ribbon if solved else Box.around(whole.centre, whole.w, height * 0.66)
        cells = stars.narrowed(MOST_STARS * stars.h * 1.15).columns(MOST_STARS) if solved else []
        self.star_spots = [Spot.at(cell.centre, stars.h) for cell in cells]

    @property
    def _dealers_rule(self) -> str:
        return _("Dealer draws on soft 17 too") if self.view.rules.hit_soft_17 else _("Dealer draws to 17 or more")

    @property
    def _stakes(self) -> str:
        """What a hand is worth, or the exception to it that is on the table."""
        if any(hand.doubled for hand in self.view.hands):
            return _("A double wins or loses 20")
        if any(hand.blackjack for hand in self.view.hands):
            points = PileMark(Pile.W, Pose.SIDEWAYS).worth(self.view.rules)
            return _("A blackjack wins {points}").format(points=amount_text(points))
        return _("Each hand wins or loses 10")

    @property
    def _card_values(self) -> str:
        held = [card for seat in self.seats for card in seat.hand.known]
        has_ace = any(card.rank == "A" for card in (*held, *self.coming.cards))
        return _("An ace is 11 or 1") if has_ace else _("J, Q and K count 10")

    def wordings(self, seat: PlacedHand) -> list[str]:
        """A hand in play is named too, so that a newcomer sees that all three are theirs."""
        plain, hand = super().wordings(seat), seat.hand
        named = seat.number != DEALER and not (hand.outcome or hand.blackjack or hand.total.points > 21)
        return [_("You: {total}").format(total=each) for each in plain[:1] if named] + plain

    def draw_cloth(self, sheet: Sheet) -> None:
        lay_felt(sheet, theme.PUZZLE_PLUM, self.frame.rim)
        sheet.panel(self.tray, _TRAY, PRINT, 12)
        if self._divider:
            sheet.panel(self._divider, PRINT, None, 0)
        for text, box in zip((self._dealers_rule, self._stakes), self._prints, strict=False):
            size = max(theme.SMALLEST_TEXT, min(19, self.card / 4.6, box.w / 7.4))
            if len(self.view.dealer.cards) < 2:  # any more would lie over it
                sheet.paragraph(text, box.narrowed(7.4 * size), _PRINT.sized(size / sheet.text_scale), Align.CENTRE)
        if self.view.active is not None and len(self.view.hands) == len(self.homes) and self.homes[0].w > 90:
            for seat in self.seats[1:-1]:  # arrows give the order of play
                sheet.icon("back", (seat.badge.x - 3, seat.badge.cy), 14, theme.FELT_GOLD)
        for spot in self.star_spots:
            sheet.icon("star-hollow", (spot.x, spot.y), spot.width, theme.FAINT)
        if self.coming.cards and not self.moment:
            self._draw_row_marks(sheet)

    def _draw_row_marks(self, sheet: Sheet) -> None:
        first, small = self._spot(0), theme.SMALL.sized(theme.SMALLEST_TEXT / sheet.text_scale)
        sheet.panel(_box_of(first).inset(-3), theme.CLEAR, theme.GOLD, first.width * 0.07 + 3, 2)
        name, rest = self.tray.inset(_PAD, 3).cut_top(_CAPTION)[0].cut_left(self._next_width + 4, 10)
        gold = theme.SMALL_BOLD.sized(small.size).coloured(theme.GOLD)
        sheet.text(pgettext("the next card", "Next"), name, gold, spoken=False)
        note, ink = self._card_values if self._prints else self._dealers_rule, theme.FELT_GOLD
        if 0 < self.coming.above_burn <= len(self.coming.cards):
            note, ink = _("Last round at the lit card"), theme.GOOD
            sheet.panel(_box_of(self._spot(self.coming.above_burn - 1)).inset(-3.5), ink, None, 5)
        sheet.text(note, rest, small.coloured(ink), Align.RIGHT)
        if len(self.coming.cards) > 1 and sheet.measure(f"{_('Then, in order')}  {note}", small) < rest.w:
            sheet.text(_("Then, in order"), rest, small, Align.LEFT, spoken=False)

    def pieces(self) -> Iterator[Piece]:
        if self.moment:
            for place, spot in enumerate(self.star_spots[: self._lit]):
                yield Piece(("star", place), StarArt(), spot, (StarArt(), spot._replace(width=2.4 * spot.width)))
        else:
            for place, card in enumerate(self.coming.cards):
                spot = self._spot(place)
                art = self.face(card)._replace(small=True)
                yield Piece(key_of(self.coming.dealt + place), art, spot, turns_over=False)
        latest = key_of(self.coming.dealt - 1)  # it goes last, so that it passes over the other hands
        for piece in sorted(self.hand_pieces(), key=lambda piece: piece.key == latest):
            yield piece._replace(turns_over=piece.spot == self.away)


def _box_of(spot: Spot) -> Box:
    return Box.around((spot.x, spot.y), spot.width, spot.width * ASPECT)
