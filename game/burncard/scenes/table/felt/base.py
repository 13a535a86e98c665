"""What every felt does with a view: it fits each hand's cards into a cell, labels them, and marks a round's end."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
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
from burncard.ui import theme, widgets
from burncard.ui.art import cards
from burncard.ui.art.cards import ASPECT, INDEX_HEIGHT, INDEX_WIDTH
from burncard.ui.art.chips import chip
from burncard.ui.art.ribbon import RibbonArt, Tone
from burncard.ui.motion import GLINTS, STARS, Burst, Piece, Spark, Spot, Stage, spark
from burncard.ui.sheet import Box, Point, Shape, Sheet

PRINT = (*theme.FELT_GOLD, 120)
"""Lines printed on the felt."""
_SHUFFLED_CARDS = 10
_LOST = (150, 38, 38)
STEP_DOWN = INDEX_HEIGHT + 0.02
STEP_ACROSS = INDEX_WIDTH + 0.03
SPREAD = 0.44  # from one card to the next, where there is room
_STEP_TO_NEXT_LINE = 0.62  # still overlapping, or a wrapped stack would pass for a split
_SIZES = (1, 0.9, 0.8, 0.71, 0.63, 0.56, 0.5, 0.44, 0.39, 0.34, 0.3, 0.26, 0.22)
_BETWEEN_BOXES = 9
_UNCROWDED = 5  # hands
_NARROWEST_ALONE = 52  # a cell any narrower shares its column with another hand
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


class Flow(Enum):
    """The way in which a hand grows."""

    DOWN = auto()
    UP = auto()
    RIGHT = auto()
    CASCADE = auto()  # down and a little to the right, resting on the foot of its cell


class Fan(NamedTuple):
    """The spot of each card in a hand, and the box round them all."""

    spots: tuple[Spot, ...]
    bounds: Box


@lru_cache(maxsize=128)
def fan(cell: Box, number: int, widest: float, flow: Flow, spread: float = SPREAD) -> Fan:
    """The largest cards that fit with every index showing. A hand shrinks a little before it wraps."""
    number = max(1, number)
    widths = [widest * size for size in _SIZES]
    fitting = [(width, per_line) for width in widths if (per_line := _per_line(cell, number, width, flow))]
    width, per_line = fitting[0] if fitting else (widths[-1], math.isqrt(number) + 1)
    width, per_line = next((fit for fit in fitting if fit[1] >= number and fit[0] >= 0.7 * width), (width, per_line))
    lines = math.ceil(number / per_line)
    per_line = math.ceil(number / lines)
    slack = cell.w - width
    offsets = []
    for index in range(number):
        line, place = divmod(index, per_line)
        if flow is Flow.RIGHT:
            offsets.append((place * min(spread * width, slack / max(1, per_line - 1)), line * STEP_DOWN * width))
            continue
        drift = min(0.16 * width, slack / max(1, number - 1)) if flow is Flow.CASCADE and lines == 1 else 0
        x = line * min(_STEP_TO_NEXT_LINE * width, slack / max(1, lines - 1)) + place * drift
        y = place * STEP_DOWN * width
        offsets.append((-x, -y) if flow is Flow.UP else (x, y))
    xs, ys = [x for x, y in offsets], [y for x, y in offsets]
    w, h = max(xs) - min(xs) + width, max(ys) - min(ys) + width * ASPECT
    bounds = Box(cell.cx - w / 2, cell.y if flow is Flow.DOWN else cell.bottom - h, w, h)
    left, top = bounds.x - min(xs) + width / 2, bounds.y - min(ys) + width * ASPECT / 2
    return Fan(tuple(Spot(left + x, top + y, width) for x, y in offsets), bounds)


def fans(places: Sequence[tuple[Box, int, Flow]], widest: float) -> list[Fan]:
    """For each hand's cell, number of cards and flow. The cards of one row are of one size, unless it is crowded."""
    if len(places) <= _UNCROWDED:
        widest = min((fan(cell, number, widest, flow).spots[0].width for cell, number, flow in places), default=widest)
    return [fan(cell, number, widest, flow) for cell, number, flow in places]


def roomiest_flow(cell: Box, number: int, widest: float) -> Flow:
    """Across, unless a cascade makes the cards larger."""
    return max((Flow.RIGHT, Flow.CASCADE), key=lambda flow: fan(cell, number, widest, flow).spots[0].width)


def _per_line(cell: Box, number: int, width: float, flow: Flow) -> int:
    """How many cards of this width go in one line, or 0 if the hand cannot fit however it wraps."""
    across = math.floor((cell.w - width) / (STEP_ACROSS * width) + 1e-6) + 1
    down = math.floor((cell.h - width * ASPECT) / (STEP_DOWN * width) + 1e-6) + 1
    if min(across, down) < 1 or across * down < number:
        return 0
    return across if flow is Flow.RIGHT else down


def cells(
    boxes: Sequence[int], active: int | None, homes: Sequence[Box], area: Box, card: float, want: float
) -> list[Box]:
    """A cell for each hand, given the box of each in order of play, and each box's home from box 1.

    Split hands open leftward beside their own, each `want` wide if there is room. When hands crowd, the active
    one stays as wide as a `card`, and the others shrink and go two to a column.
    """
    if len(set(boxes)) == len(boxes):
        return [homes[box - 1] for box in boxes]
    active = active if active is not None and active >= 0 and len(boxes) > _UNCROWDED else None
    columns = [[index] for index in range(len(boxes))]
    room = area.w - _BETWEEN_BOXES * (len(set(boxes)) - 1)
    widths = _widths(columns, active, room, card, want)
    if min(widths) < _NARROWEST_ALONE and area.h >= 140:
        columns = _paired(boxes, active)
        widths = _widths(columns, active, room, card, want)
    rights = _packed(widths, [boxes[column[0]] for column in columns], homes, area)
    return [
        cell
        for column, right, width in zip(columns, rights, widths, strict=True)
        for cell in Box(right - width, area.y, width, area.h).inset(1.5, 0).rows(len(column), 4)
    ]


def _paired(boxes: Sequence[int], active: int | None) -> list[list[int]]:
    columns: list[list[int]] = []
    for index, box in enumerate(boxes):
        last = columns[-1] if columns else []
        if len(last) == 1 and boxes[last[0]] == box and active not in (index, last[0]):
            last.append(index)
        else:
            columns.append([index])
    return columns


def _widths(columns: list[list[int]], active: int | None, room: float, card: float, want: float) -> list[float]:
    even = min(want, room / len(columns))
    if active is None or even >= card * 1.1:
        return [even] * len(columns)
    large = max(even, min(card * 1.1, room - 38 * (len(columns) - 1)))
    return [large if active in column else (room - large) / (len(columns) - 1) for column in columns]


def _packed(widths: list[float], boxes: list[int], homes: Sequence[Box], area: Box) -> list[float]:
    """Each column's right edge: a box's columns centred on its home, then nudged until none overlap."""
    gaps = [0, *(0 if box == before else _BETWEEN_BOXES for before, box in pairwise(boxes))]  # on the right
    rights: list[float] = []
    limit = area.right
    for index, (width, box) in enumerate(zip(widths, boxes, strict=True)):
        if box not in boxes[:index]:
            span = sum(each for each, owner in zip(widths, boxes, strict=True) if owner == box)
            limit = min(limit - gaps[index], homes[box - 1].cx + span / 2)
        rights.append(limit)
        limit -= width
    limit = area.x
    for index in reversed(range(len(rights))):
        rights[index] = max(rights[index], limit + widths[index])
        limit = rights[index] + gaps[index]
    return rights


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
        for seat in () if self.view.clearing else self.seats:
            if seat.hand.own and seat.hand.outcome and (seat.hand.paying or 0) > 0:
                for spot in seat.fan.spots:
                    sheet.image(cards.glow(sheet.px(spot.width)), (spot.x, spot.y))
        for box in {seat.hand.box for seat in self.seats if seat.hand.from_split}:
            own = [seat for seat in self.seats if seat.hand.box == box]
            parts = [part for seat in own for part in (seat.fan.bounds, seat.badge)]
            x, y = min(part.x for part in parts), min(part.y for part in parts)
            around = Box(x, y, max(part.right for part in parts) - x, max(part.bottom for part in parts) - y)
            sheet.panel(around.inset(-3, -5), theme.CLEAR, (*theme.FELT_GOLD, 90), 12)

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
        moment, place, pieces = felt.moment, felt.ribbon, []
        if moment:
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
