"""The end of a round: its net in one large figure, and a flourish if it was won. Neither holds up the next deal."""

from burncard.presentation.moment import Feat, Moment
from burncard.scenes.table.felt.base import Felt
from burncard.ui import theme
from burncard.ui.art.chips import chip
from burncard.ui.art.ribbon import RibbonArt, Tone
from burncard.ui.burst import GLINTS, STARS, Burst, Spark, spark
from burncard.ui.sheet import Sheet
from burncard.ui.stage import Piece, Spot, Stage


def _chip(value: int) -> Spark:
    return lambda pixels: chip(value, pixels).image


_TONES = {Feat.LOSS: Tone.SORRY, Feat.EVEN: Tone.QUIET, Feat.DOUBLE: Tone.GRAND, Feat.BLACKJACK: Tone.GRAND}
_SPARKS = {
    Feat.DEALER_BUST: (spark("glint", theme.BAD), *GLINTS),
    Feat.DOUBLE: (_chip(25), _chip(5), GLINTS[0]),
    Feat.BLACKJACK: STARS,
}


class Flourish:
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
