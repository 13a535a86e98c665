"""A table on the screen: a view played out with motion, sound and speech. Its parts add the buttons."""

from collections.abc import Callable, Sequence
from itertools import product

from burncard.engine import events as ev
from burncard.engine.cards import DECK, Counts
from burncard.engine.money import TENTHS, Chips, amount_text, to_tenths
from burncard.engine.rules import GameKind, Rules
from burncard.host.inputs import Input
from burncard.jobs import Job
from burncard.presentation.director import GLIDE, Director
from burncard.presentation.speech import Narrator
from burncard.presentation.view import Step, TableView
from burncard.presentation.words import sentences
from burncard.profile.settings import Speed
from burncard.scenes.kit.base import Scene, Shell
from burncard.scenes.table.chrome import HeaderButton, Message, Standing, build_header, build_message
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.felt.casino import CasinoFelt
from burncard.scenes.table.felt.solitaire import SolitaireFelt
from burncard.scenes.table.flourish import Flourish
from burncard.scenes.table.frame import Frame
from burncard.scenes.table.part import Part
from burncard.scenes.table.sounds import sound_on_landing, sound_on_setting_off
from burncard.ui.art import cards
from burncard.ui.art.decor import Decor
from burncard.ui.geometry import Viewport
from burncard.ui.sheet import Sheet
from burncard.ui.stage import Stage

_PACE = {Speed.SLOW: 1.7, Speed.NORMAL: 1.0, Speed.FAST: 0.5, Speed.INSTANT: 0.0}
_FELTS: dict[GameKind, type[Felt]] = {GameKind.CASINO: CasinoFelt, GameKind.SOLITAIRE: SolitaireFelt}
MOVING = "Wait for the cards to land."


class TableScene(Scene):
    speaks_changes = False
    takes_answers = True  # that cannot be taken back, so each question must have been seen first
    who: str | None = None  # is playing, if not the player

    def __init__(self, shell: Shell, director: Director, decor: Decor | None = None) -> None:
        super().__init__(shell)
        self._decor = decor or Decor()
        self.parts: Sequence[Part] = ()
        self.when_still: Callable[[], object] | None = None  # is called once, when nothing moves
        self.stage, self._flourish = Stage(), Flourish()
        self.note = ""  # shown until the next move
        self._skipping = False
        self._viewport: Viewport | None = None
        self.direct(director)

    def direct(self, director: Director) -> None:
        """Show this table from now on, without animating the change."""
        self.director, self._viewport, self.stale = director, None, True
        director.began, director.landed = self._began, self.landed

    @property
    def view(self) -> TableView:
        return self.director.view

    @property
    def rules(self) -> Rules:
        """Those of the round in play, or of the next."""
        return self.view.rules

    @property
    def unseen(self) -> Counts:
        return tuple(self.view.unseen)

    @property
    def decor(self) -> Decor:
        return self._decor

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.view, self.player.settings.show_totals, self.player.settings.show_score, self.who)

    @property
    def busy(self) -> bool:
        return self.director.busy or (self.takes_answers and self.view.others_turn)

    @property
    def waiting(self) -> str:
        """The refusal of every table control while cards move."""
        return MOVING if self.busy else ""

    @property
    def animating(self) -> bool:
        return self.busy or self.stage.moving or self._flourish.moving or self.when_still is not None

    def shown(self) -> None:
        self.shell.host.announce(f"{self.title}.")
        for part in self.parts:
            part.shown()

    def play_out(self, events: Sequence[ev.Event] = ()) -> None:
        self.note = ""
        if events:
            self.director.enqueue(events)
        self.director.pace, self.director.still = _PACE[self.player.settings.speed], self.shell.reduced_motion
        self._advance(0)

    def update(self, seconds: float) -> None:
        if self.when_still and not (self.busy or self.stage.moving):
            then, self.when_still = self.when_still, None
            then()
            return
        self.stage.update(seconds)
        self._flourish.update(seconds)
        if self.director.busy:
            self._advance(seconds)
        for part in self.parts:
            part.update(seconds)

    def _advance(self, seconds: float) -> None:
        self.stale |= self.director.update(seconds)
        if not self.director.busy:
            self.rested()

    def intercept(self, press: Input) -> bool:
        if not self.director.busy:
            return False
        self._skipping = True
        self.director.skip()
        self._skipping, self._viewport, self.stale = False, None, True
        self.rested()
        return True

    def refuse(self, reason: str) -> None:
        self.say(reason)

    def say(self, text: str) -> None:
        self.note, self.stale = text, True
        self.shell.host.announce(text)

    def _began(self, step: Step) -> None:
        if not self.director.pace or self._skipping:
            return
        if sound := sound_on_setting_off(step, self.view):
            self.shell.sounds.play(sound)
        if isinstance(step, ev.RoundEnded) and self.view.moment and not self.shell.reduced_motion:
            self._flourish.set_off(self.view.moment)

    def landed(self, step: Step) -> None:
        if sound := sound_on_landing(step, self.view):
            self.shell.sounds.play(sound)
        if words := self.narrator.landed(step):
            self.shell.host.announce(words)
        for part in self.parts:
            part.landed(step)

    def rested(self) -> None:
        """The view has caught up with the engine."""
        self.shell.host.announce(self.prompt())
        for part in self.parts:
            part.rested()

    def prompt(self) -> str:
        return next(filter(None, (part.prompt() for part in self.parts)), self.narrator.prompt())

    def lay_out(self, frame: Frame) -> Felt:
        return _FELTS[self.view.kind](frame, self.view, self.player.settings)

    def build_controls(self, sheet: Sheet, felt: Felt) -> None:
        for part in self.parts:
            part.build(sheet, felt)

    def header_buttons(self) -> Sequence[HeaderButton]:
        return [button for part in self.parts for button in part.header_buttons()]

    def message(self) -> Message:
        return next(filter(None, (part.message() for part in self.parts)), Message(""))

    def build(self, sheet: Sheet) -> None:
        frame, sheet.in_motion = Frame.of(sheet.box, sheet.shape, sheet.text_scale > 1), self.busy
        if self.takes_answers:
            sheet.turn = self.director.steps_made  # a blackjack at instant speed leaves Deal just where it was
            sheet.question = sheet.turn if self.busy or self.view.in_round or self.director.paused else None
        felt, jump = self.lay_out(frame), sheet.viewport != self._viewport
        felt.decor = self.decor
        if jump:
            self.tasks.start("art", self._prepare_art(set(map(sheet.px, felt.card_widths)), felt.feet), spare_time=True)
        self.stage.glide = 0 if self.shell.reduced_motion else GLIDE * _PACE[self.player.settings.speed]
        self.stage.arrange(felt.pieces(), sheet.scale, jump)
        self._viewport = sheet.viewport
        felt.draw_cloth(sheet)
        felt.draw_under_hands(sheet)
        sheet.live(self.stage.draw)
        felt.draw_labels(sheet, at_rest=not self.director.busy)
        self._flourish.build(sheet, felt, self.stage.glide, jump)
        if not self.director.busy:
            sheet.spoken += self.narrator.hands()
        self.build_controls(sheet, felt)
        build_header(sheet, frame.header, self.header_buttons(), self.standing(felt), self.say_table)
        build_message(sheet, frame, Message(self.note, True) if self.note else self.message())
        sheet.keys["t"] = self.say_table

    def say_table(self) -> None:
        self.shell.host.announce(
            sentences(self.narrator.state(), *(part.state() for part in self.parts), self.prompt())
        )

    def _prepare_art(self, widths: set[int], feet: Sequence[bool]) -> Job[None]:
        """Draw the faces and load the sounds while the table is still, so that no deal has to stop for one."""
        four_colour = self.player.settings.four_colour
        for width, upright_foot, card in product(widths, feet, DECK):
            cards.face(card.rank, card.suit, width, four_colour, upright_foot)
            yield None
        for width in widths:
            cards.glow(width)
            yield None
        while self.shell.sounds.warm():
            yield None

    def standing(self, felt: Felt) -> Standing:
        standing, view = felt.standing(), self.view
        if details := [detail for part in self.parts for detail in part.details()]:
            standing = standing._replace(details=details)
        paid = view.bankroll_to_come - view.bankroll
        if not view.style.paying_seconds or not paid or self.shell.reduced_motion:
            return standing
        return standing._replace(
            counting=lambda: amount_text(view.bankroll + to_tenths(Chips(paid * self.director.progress / TENTHS)))
        )
