"""What decorates play at a table: each step's sound, and the ribbon and sparks at the end of a round."""

from burncard.engine import events as ev
from burncard.engine.moves import Action
from burncard.engine.rules import GameKind
from burncard.presentation.view import Feat, Moment, Riffled, Step, Swept, TableView
from burncard.scenes.table.felt.base import Felt
from burncard.ui import theme
from burncard.ui.art.chips import chip
from burncard.ui.art.ribbon import RibbonArt, Tone
from burncard.ui.motion import GLINTS, STARS, Burst, Piece, Spark, Spot, Stage, spark
from burncard.ui.sheet import Sheet


def sound_on_setting_off(step: Step, view: TableView) -> str:
    """The name of the sound for the start of a step, if it has one."""
    match step:
        case ev.CardDealt():
            return "deal"
        case ev.CardRevealed() | ev.Burned() | ev.LastDealMarked():
            return "flip"
        case Riffled(0):
            return "shuffle"
        case ev.Scored() | ev.CardsReturned() | Swept() if view.hands:
            return "slide"
        case ev.Played(hand, Action.DOUBLE | Action.SPLIT) | ev.HandSettled(hand) if view.hands[hand].own:
            return "chips" if view.kind is GameKind.CASINO else ""
    return ""


def sound_on_landing(step: Step, view: TableView, moment: Moment | None) -> str:
    if isinstance(step, ev.RoundEnded) and moment:
        return moment.feat.sound
    return "fanfare" if isinstance(step, ev.Finished) and step.net > 0 and view.kind is GameKind.SOLITAIRE else ""


def _chip(value: int) -> Spark:
    return lambda pixels: chip(value, pixels).image


_TONES = {
    Feat.LOSS: Tone.SORRY,
    **dict.fromkeys((Feat.SURRENDER, Feat.LEVEL, Feat.PUSH), Tone.QUIET),
    **dict.fromkeys((Feat.DOUBLE, Feat.BLACKJACK, Feat.SOLVED), Tone.GRAND),
}
_SPARKS = {
    Feat.DEALER_BUST: (spark("glint", theme.BAD), *GLINTS),
    Feat.DOUBLE: (_chip(25), _chip(5), GLINTS[0]),
    Feat.BLACKJACK: STARS,
    Feat.SOLVED: STARS,
}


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

    def build(self, sheet: Sheet, felt: Felt, glide: float, jump: bool) -> None:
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
        self._stage.glide = glide
        self._stage.arrange(pieces, sheet.scale, jump)
        sheet.live(self._stage.draw)
