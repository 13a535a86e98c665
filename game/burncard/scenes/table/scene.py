"""A table on the screen: a game in play, shown with motion, sound and speech, and a list of parts that add the rest."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple, Protocol, TypeVar

from burncard.engine import events as ev
from burncard.engine.cards import DECK, Counts
from burncard.engine.errors import IllegalMoveError
from burncard.engine.game import Game, RefusedMoveError, replay
from burncard.engine.money import TENTHS, Chips, amount_text, to_tenths
from burncard.engine.moves import Action, Move
from burncard.engine.rules import GameKind, Rules
from burncard.host.inputs import Input
from burncard.jobs import Job
from burncard.locale import N_, _
from burncard.presentation.betting import BetSlip
from burncard.presentation.director import GLIDE, Director
from burncard.presentation.rule_words import why_not
from burncard.presentation.speech import Narrator, sound_on_landing, sound_on_setting_off
from burncard.presentation.view import Moment, Step, TableView, moment_of
from burncard.profile.settings import Settings, Speed
from burncard.scenes.kit.base import Scene, Shell
from burncard.scenes.table.chrome import (
    Frame,
    HeaderButton,
    Message,
    Standing,
    build_buttons,
    build_header,
    build_message,
)
from burncard.scenes.table.felt.base import Felt, Flourish
from burncard.scenes.table.felt.casino import CasinoFelt
from burncard.scenes.table.felt.solitaire import SolitaireFelt
from burncard.strategy.advice import Advice, Judge
from burncard.ui.art import cards
from burncard.ui.art.cards import month_back
from burncard.ui.geometry import Viewport
from burncard.ui.motion import Stage
from burncard.ui.sheet import Control, Sheet
from burncard.ui.theme import Decor
from burncard.ui.widgets import Button

_PACE = {Speed.SLOW: 1.7, Speed.NORMAL: 1.0, Speed.FAST: 0.5, Speed.INSTANT: 0.0}
_Given = TypeVar("_Given")


class GameInPlay(Protocol):
    """Whatever holds the game that a table shows: a saved seat, a test, a rehearsal or a replay."""

    @property
    def game(self) -> Game:
        """A new object after anything but a move in it: an undo, a restart, a new shoe or another window's move."""

    def play(self, move: Move) -> Sequence[ev.Event]:
        """Return what the move made happen, which is nothing if it was only marked. May raise IllegalMoveError."""


@dataclass(slots=True)
class UnsavedGame:
    """A game in play that is neither saved nor marked."""

    game: Game

    def play(self, move: Move) -> Sequence[ev.Event]:
        return self.game.apply(move)

    def rewind(self, moves_made: int) -> None:
        """Go back to where only so many moves had been made."""
        self.game = replay(replace(self.game.setup, moves=tuple(self.game.moves[:moves_made])))

    @property
    def can_undo(self) -> bool:
        return bool(self.game.moves)

    def undo(self) -> None:
        self.rewind(len(self.game.moves) - 1)


class Priced(NamedTuple):
    """The coach's advice on a decision, and the judge who chooses among its moves."""

    advice: Advice
    judge: Judge


class Part:
    """One concern of a table, such as its bets or its coach. Where only one answer is needed, the first is used."""

    def __init__(self, table: "TableScene") -> None:
        self.table, self.shell, self.player = table, table.shell, table.player

    def shown(self) -> None:
        """The table has come to the top, for the first time or again, or its game has been replaced."""

    def landed(self, step: Step) -> None:
        """A card or chip has arrived."""

    def rested(self) -> None:
        """The view has caught up with the engine."""

    def moved(self, move: Move) -> None:
        """The game has been given this move. Its cards have not set off yet."""

    def update(self, seconds: float) -> None:
        """Time has passed."""

    def build(self, sheet: Sheet, felt: Felt) -> None:
        """Add buttons and keys."""

    def takes(self, move: Action) -> bool:
        """A move's button was pressed. Return True to deal with it here, so that it is not played."""
        return False

    def refusal(self, move: Action) -> str:
        """Why this move may not be pressed, even if the rules allow it."""
        return ""

    def advice(self) -> Priced | None:
        """The prices for the move buttons to show."""
        return None

    def chips_laid(self) -> BetSlip | None:
        """The bet to show on the boxes, while one is being arranged."""
        return None

    def before_deal(self) -> Button | None:
        """A button that takes the place of Deal for now."""
        return None

    def between_rounds(self) -> Sequence[Button]:
        """One or two buttons, such as Deal, for the place of the moves while no round is being played."""
        return ()

    def header_buttons(self) -> Sequence[HeaderButton]:
        return ()

    def standing(self) -> Standing | None:
        """The header's figure, in place of the chips or the score."""
        return None

    def details(self) -> Sequence[str]:
        """Wordings of a note under the header's figure, the fullest first."""
        return ()

    def message(self) -> Message | None:
        return None

    def prompt(self) -> str:
        """What the table is waiting for, to be spoken."""
        return ""

    def holds_prompt(self) -> bool:
        """True while it has a word to say about the last move, which must be heard before the next question.

        Once it has spoken, it calls the table's `speak_prompt`.
        """
        return False

    def state(self) -> str:
        """What it adds when the player asks to hear the table again."""
        return ""


def first_given(answers: Iterable[_Given | None]) -> _Given | None:
    return next(filter(None, answers), None)


class TableScene(Scene):
    """A kind of table gives its game to this constructor, and then lists its `parts`."""

    speaks_changes = False
    way_back = N_("Back")  # the label of the arrow at the left of the header
    takes_answers = True  # that cannot be taken back, so each question must have been seen first
    shows_chips = True  # in the header, and in speech
    who: str | None = None  # is playing, if not the player
    directing = Director
    glides_back = False  # its cards keep their keys, so they can be seen to go back after an undo

    def __init__(self, shell: Shell, playing: GameInPlay, decor: Decor | None = None) -> None:
        super().__init__(shell)
        self.playing, self._decor = playing, decor
        self.parts: Sequence[Part] = ()
        self.when_still: Callable[[], object] | None = None  # is called once, when nothing moves
        self.stage, self._flourish = Stage(), Flourish()
        self.note = ""  # a refusal, shown until the next move
        self._prompt_due = False
        self._viewport: Viewport | None = None  # of the last layout; without one, the pieces jump to their places
        self._steps_seen = 0
        self._join()

    def _join(self) -> None:
        """Show the game as it stands, without animating the change."""
        self.game = self.playing.game
        self.director = self.directing.joining(self.game.record)
        self.director.began, self.director.landed = self._began, self._landed
        if not self.glides_back:
            self._viewport = None
        self._read_out, self.stale = False, True

    @property
    def view(self) -> TableView:
        return self.director.view

    @property
    def rules(self) -> Rules:
        """Those of the round in play, or of the next."""
        return self.view.rules

    @property
    def unseen(self) -> Counts:
        return self.view.unseen_cards

    @property
    def decor(self) -> Decor:
        return self._decor or Decor(back=month_back(self.settings.month_back))

    @property
    def settings(self) -> Settings:
        """The player's options, unless the table overrules some."""
        return self.player.settings

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.view, self.settings.show_totals, self.settings.show_score, self.who, self.shows_chips)

    @property
    def moment(self) -> Moment | None:
        """How the end of the round on the table is marked."""
        return moment_of(self.view)

    @property
    def busy(self) -> bool:
        return self.director.busy or (self.takes_answers and self.view.others_turn)

    @property
    def waiting(self) -> str:
        """The refusal of every table control while cards move."""
        return _("Wait for the cards to land.") if self.busy else ""

    @property
    def animating(self) -> bool:
        return self.busy or self.stage.moving or self._flourish.moving or self.when_still is not None

    @property
    def outdated(self) -> bool:
        """The game shown has been undone, restarted, given new rules or played on in another window."""
        return self.game is not self.playing.game

    def shown(self) -> None:
        self.shell.host.announce(f"{self.heading}.")
        self.catch_up()

    def catch_up(self) -> None:
        """Show the game as it now stands. Its cards are read out only if new: a counter must not hear one twice."""
        if self.outdated:
            self._join()
        for part in self.parts:
            part.shown()
        if not self._read_out and self.game.moves:
            self.shell.host.announce(self.narrator.state())
        self._read_out = True
        self.play_out()

    def play(self, move: Move, before: Sequence[ev.Event] = ()) -> None:
        """Make a move and show what comes of it, after any events that go `before` it."""
        try:
            events = self.playing.play(move)
        except IllegalMoveError as refusal:  # another window moved first
            self.catch_up()
            self.shell.tell(why_not(self.game, move) if isinstance(refusal, RefusedMoveError) else str(refusal))
            return
        for part in self.parts:
            part.moved(move)
        self.follow([*before, *events])

    def follow(self, events: Sequence[ev.Event]) -> None:
        """Show these events, which may be a new shoe's. Its shuffle is shown only if it is among them."""
        if self.outdated:
            self.game = self.playing.game
            self.view.open_shoe(self.game.setup)
            if not any(isinstance(event, ev.Shuffled) for event in events):
                self.view.stock, self.view.discards = self.view.size, 0
        self.play_out(events)

    def play_out(self, events: Sequence[ev.Event] = ()) -> None:
        self.note = ""
        if events:
            self.director.enqueue(events)
        self.director.pace, self.director.still = _PACE[self.settings.speed], self.shell.reduced_motion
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
        self.director.skip()
        self._viewport, self.stale = None, True
        self.rested()
        return True

    def refuse(self, reason: str) -> None:
        self.note, self.stale = reason, True
        self.shell.host.announce(reason)

    def _began(self, step: Step) -> None:
        if sound := sound_on_setting_off(step, self.view):
            self.shell.sounds.play(sound)
        if isinstance(step, ev.RoundEnded) and (moment := self.moment) and not self.shell.reduced_motion:
            self._flourish.set_off(moment)

    def _landed(self, step: Step) -> None:
        self._steps_seen += 1
        if sound := sound_on_landing(step, self.view, self.moment):
            self.shell.sounds.play(sound)
        if words := self.narrator.landed(step):
            self.shell.host.announce(words)
        for part in self.parts:
            part.landed(step)

    def rested(self) -> None:
        """The view has caught up with the engine."""
        self._prompt_due = True
        self.speak_prompt()
        for part in self.parts:
            part.rested()

    def speak_prompt(self) -> None:
        """Say once what the table is waiting for, unless a part has something to say first."""
        if self._prompt_due and not any(part.holds_prompt() for part in self.parts):
            self._prompt_due = False
            self.shell.host.announce(self.prompt())

    def prompt(self) -> str:
        return first_given(part.prompt() for part in self.parts) or self.narrator.prompt()

    def message(self) -> Message:
        return first_given(part.message() for part in self.parts) or Message("")

    def refusal(self, move: Action) -> str:
        """Why the move's button cannot be pressed now."""
        return self.waiting or first_given(part.refusal(move) for part in self.parts) or why_not(self.game, move)

    def before_deal(self) -> Button | None:
        return first_given(part.before_deal() for part in self.parts)

    def corner_button(self) -> HeaderButton:
        return HeaderButton(Control("back", _(self.way_back), self.leave, ("escape",)), "back")

    def header_buttons(self) -> list[HeaderButton]:
        return [button for part in self.parts for button in part.header_buttons()]

    def lay_out(self, frame: Frame) -> Felt:
        if self.view.kind is GameKind.SOLITAIRE:
            return SolitaireFelt(frame, self.view, self.settings)
        slip = first_given(part.chips_laid() for part in self.parts)
        return CasinoFelt(frame, self.view, self.settings, slip, self.rules)

    def build(self, sheet: Sheet) -> None:
        sheet.in_motion = self.busy
        if self.takes_answers:
            sheet.turn = self._steps_seen  # a blackjack at instant speed leaves Deal just where it was
            sheet.question = sheet.turn if self.busy or self.view.in_round or self.director.paused else None
        felt, jump = self.lay_out(Frame.of(sheet)), sheet.viewport != self._viewport
        felt.decor = self.decor
        if jump:
            self.tasks.start("art", self._prepare_art(set(map(sheet.px, felt.card_widths)), felt.feet), spare_time=True)
        glide = 0 if jump or self.shell.reduced_motion else GLIDE * _PACE[self.settings.speed]
        self.stage.arrange(felt.pieces(), sheet.scale, glide)
        self._viewport = sheet.viewport
        felt.draw_cloth(sheet)
        felt.draw_under_hands(sheet)
        sheet.live(self.stage.draw)
        felt.draw_labels(sheet, at_rest=not self.director.busy)
        self._flourish.build(sheet, felt, glide)
        if not self.director.busy:
            sheet.spoken += self.narrator.hands()
        if not (self.view.in_round or self.director.paused):
            build_buttons(sheet, felt.frame, first_given(part.between_rounds() for part in self.parts) or ())
        for part in self.parts:
            part.build(sheet, felt)
        buttons = self.corner_button(), *self.header_buttons()
        build_header(sheet, felt.frame.header, buttons, self._standing(felt), self.say_table)
        build_message(sheet, felt.frame, Message(self.note, important=True) if self.note else self.message())
        sheet.keys["t"] = self.say_table

    def say_table(self) -> None:
        self.announce(self.narrator.state(), *(part.state() for part in self.parts), self.prompt())

    def _prepare_art(self, widths: set[int], feet: Sequence[bool]) -> Job[None]:
        """Draw the faces and load the sounds while the table is still, so that no deal has to stop for one."""
        for width, upright_foot, card in product(widths, feet, DECK):
            cards.face(card.rank, card.suit, width, self.settings.four_colour, upright_foot)
            yield None
        for width in widths:
            cards.glow(width)
            yield None
        while self.shell.sounds.warm():
            yield None

    def _standing(self, felt: Felt) -> Standing:
        view, standing = self.view, first_given(part.standing() for part in self.parts) or felt.standing()
        standing = standing._replace(name=self.who) if self.who and self.shows_chips else standing
        if details := [detail for part in self.parts for detail in part.details()]:
            standing = standing._replace(details=details)
        paid = view.chips_to_come - view.chips_shown
        if not (self.shows_chips and view.kind is GameKind.CASINO and paid) or self.shell.reduced_motion:
            return standing
        return standing._replace(
            counting=lambda: amount_text(view.chips_shown + to_tenths(Chips(paid * self.director.progress / TENTHS)))
        )
