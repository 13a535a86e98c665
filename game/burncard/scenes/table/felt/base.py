"""What every felt does with a view: it shows each hand and its label, shuffles, and marks a round's end."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from burncard.engine import events as ev
from burncard.engine.cards import Card
from burncard.engine.events import DEALER
from burncard.engine.moves import Action
from burncard.engine.results import Outcome
from burncard.presentation.view import Feat, Moment, Riffled, ShownHand, Swept, TableView, is_shuffle, moment_of
from burncard.presentation.words import badge_wordings
from burncard.profile.settings import Settings
from burncard.scenes.kit.move_looks import MOVE_COLOURS
from burncard.scenes.table.art import CardArt, StackArt
from burncard.scenes.table.chrome import Frame, Standing
from burncard.scenes.table.felt.fans import Fan
from burncard.ui import theme, widgets
from burncard.ui.art import cards
from burncard.ui.art.chips import chip
from burncard.ui.art.ribbon import RibbonArt, Tone
from burncard.ui.geometry import Box, Point, Shape
from burncard.ui.motion import GLINTS, STARS, Burst, Piece, Spark, Spot, Stage, spark
from burncard.ui.sheet import Sheet

PRINT = (*theme.FELT_GOLD, 120)
"""Lines printed on the felt."""
_SHUFFLED_CARDS = 10
_LOST = (150, 38, 38)
_TONES = {
    Feat.LOSS: Tone.SORRY,
    **dict.fromkeys((Feat.SURRENDER, Feat.LEVEL, Feat.PUSH), Tone.QUIET),
    **dict.fromkeys((Feat.DOUBLE, Feat.BLACKJACK, Feat.SOLVED), Tone.GRAND),
}
_SPARKS: dict[Feat, Sequence[Spark]] = {
    Feat.DEALER_BUST: (spark("glint", theme.BAD), *GLINTS),
    Feat.DOUBLE: (lambda pixels: chip(25, pixels).image, lambda pixels: chip(5, pixels).image, GLINTS[0]),
    Feat.BLACKJACK: STARS,
    Feat.SOLVED: STARS,
}


class PlacedHand(NamedTuple):
    """A hand in its place."""

    number: int  # in the order of play, or DEALER
    hand: ShownHand
    fan: Fan
    badge: Box


class Felt(ABC):
    """The layout of one view in one frame. Subclasses set the attributes and draw their own furniture."""

    card: float  # the width of an uncrowded card
    card_widths: tuple[float, ...]  # that one, and any other that is common
    deck: Spot  # where cards come from
    away: Spot  # where they go after a round
    middle: Point
    ribbon: Box  # where the round's net is shown
    decor = theme.Decor()
    seats: list[PlacedHand]  # the dealer's first
    feet: tuple[bool, ...] = (False,)  # whether each kind of face in use has its lower index upright

    def __init__(self, frame: Frame, view: TableView, settings: Settings) -> None:
        self.frame, self.view, self.settings = frame, view, settings
        self.shuffling = is_shuffle(view.step)
        self.moment = moment_of(view)  # for the ribbon, unless that must give way to something
        self.badge_height = 28 if frame.shape is Shape.WIDE else 22

    @property
    def back(self) -> CardArt:
        return CardArt(back=self.decor.back)

    def face(self, card: Card | None) -> CardArt:
        return CardArt(card, self.settings.four_colour) if card else self.back

    def stack(self, key: str, number: int, top: Spot) -> Piece:
        return Piece(key, StackArt.of(number, self.view.size, self.decor.back), top, turns_over=False)

    @abstractmethod
    def draw_cloth(self, sheet: Sheet) -> None:
        """The felt and what is printed on it."""

    @abstractmethod
    def pieces(self) -> Iterator[Piece]: ...

    @abstractmethod
    def standing(self) -> Standing: ...

    def wordings(self, seat: PlacedHand) -> list[str]:
        return badge_wordings(seat.hand, self.settings.show_totals)

    def draw_labels(self, sheet: Sheet, at_rest: bool) -> None:
        """What lies above the cards."""
        if self.view.clearing:
            return
        for seat in self.seats:
            active = seat.number == self.view.active and seat.number != DEALER
            if active and at_rest:
                sheet.panel(seat.fan.bounds.inset(-4), theme.CLEAR, theme.GOLD, self.card * 0.07 + 4, 2.5)
            if wordings := self.wordings(seat):
                fill, ink = (theme.GOLD, theme.INK) if active else _badge_colours(seat.hand)
                widgets.badge(sheet, wordings, seat.badge.inset(-1, 0), fill, ink)

    def draw_under_hands(self, sheet: Sheet) -> None:
        """Winning hands are lit, and a line round the hands of a split box shows which belong together."""
        for seat in self.seats:
            if seat.hand.own and seat.hand.outcome and (seat.hand.paying or 0) > 0 and not self.view.clearing:
                for spot in seat.fan.spots:
                    sheet.image(cards.glow(sheet.px(spot.width)), (spot.x, spot.y))
        for box in {seat.hand.box for seat in self.seats if seat.hand.from_split}:
            parts = [part for seat in self.seats if seat.hand.box == box for part in (seat.fan.bounds, seat.badge)]
            sheet.panel(Box.enclosing(parts).inset(-3, -5), theme.CLEAR, (*theme.FELT_GOLD, 90), 12)

    def card_art(self, seat: PlacedHand, place: int) -> CardArt:
        return self.face(seat.hand.cards[place].card)

    def hand_pieces(self) -> Iterator[Piece]:
        step = self.view.step
        leaving = isinstance(step, Swept | ev.CardsReturned)
        for seat in self.seats:
            for place, (shown, spot) in enumerate(zip(seat.hand.cards, seat.fan.spots, strict=False)):
                if shown.scored:
                    continue
                if isinstance(step, ev.Peeked) and seat.number == DEALER and shown.card is None:
                    spot = spot._replace(y=spot.y - 0.08 * spot.width, x=spot.x + 0.08 * spot.width)
                if leaving:
                    yield Piece(shown.key, self.back, self.away)
                else:
                    yield Piece(shown.key, self.card_art(seat, place), spot, (self.back, self.deck))

    def shuffle_pieces(self) -> Iterator[Piece]:
        """A packet is cut and riffled in the middle of the table, then put where cards are dealt from."""
        step = self.view.step
        if not self.shuffling:
            return
        width = self.card * 0.9
        for index in range(_SHUFFLED_CARDS):
            spot = self.deck
            if isinstance(step, Riffled):
                side = 1 if (index >> step.movement // 2) % 2 else -1
                apart = 0.03 if step.movement % 2 else 0.66 + 0.02 * index
                spot = Spot(self.middle[0] + side * apart * width, self.middle[1] - 0.02 * index * width, width)
            yield Piece(("shuffle", index), self.back, spot, (self.back, self.away))


def _badge_colours(hand: ShownHand) -> tuple[theme.Colour, theme.Colour]:
    if not hand.own:  # colour is kept for the player's own results
        return theme.PANEL, theme.IVORY
    if hand.outcome is Outcome.BLACKJACK and not hand.even_money:
        return theme.GOLD, theme.INK
    if hand.surrendered and hand.outcome is not Outcome.LOSE:
        return MOVE_COLOURS[Action.SURRENDER], theme.IVORY
    if hand.outcome and hand.paying:
        return (theme.GOOD, theme.INK) if hand.paying > 0 else (_LOST, theme.IVORY)
    return _LOST if hand.total.points > 21 else theme.PANEL, theme.IVORY


class Flourish:
    """The ribbon with a round's net, and the sparks of a win. Neither holds up the next deal."""

    def __init__(self) -> None:
        self._stage, self._burst = Stage(), Burst()

    @property
    def moving(self) -> bool:
        return self._stage.moving or self._burst.active

    def set_off(self, moment: Moment) -> None:
        self._burst = Burst(_SPARKS.get(moment.feat, GLINTS), moment.sparks, 0.6 + moment.sparks / 70)

    def update(self, seconds: float) -> None:
        self._stage.update(seconds)
        self._burst.update(seconds)

    def build(self, sheet: Sheet, felt: Felt, glide: float) -> None:
        place, pieces = felt.ribbon, []
        if moment := felt.moment:
            art = RibbonArt(moment.caption, moment.figure, _TONES.get(moment.feat, Tone.GLAD), place.h / place.w)
            spot = Spot.at(place.centre, place.w)
            small = spot._replace(width=place.w * (0.5 if moment.sparks else 0.9))
            pieces.append(Piece("ribbon", art, spot, (art, small), turns_over=False))
            source = felt.seats[0].fan.bounds if moment.feat is Feat.DEALER_BUST else place
            self._burst.aim(source.centre, felt.card * (1.3 + moment.sparks / 22), sheet.scale, felt.card * 0.3)
            sheet.live(self._burst.draw)
        else:
            self._burst = Burst()
        self._stage.arrange(pieces, sheet.scale, glide)
        sheet.live(self._stage.draw)
