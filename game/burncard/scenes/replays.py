"""Recorded games on the table: a line of play to watch, and a reviewed game to step through."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from burncard.counting.lab import LabQuestion
from burncard.counting.method import MyCount
from burncard.engine.game import Record, replay, start, steps
from burncard.engine.money import signed_text
from burncard.engine.moves import Action, Move
from burncard.host.inputs import Input
from burncard.locale import N_, _, pgettext
from burncard.presentation.words import hand_summary, move_name, round_summary, sentences, signed
from burncard.scenes.advice import mistake_cost, move_made, reason_for, spoken_advice
from burncard.scenes.kit.base import Shell
from burncard.scenes.routes import Route
from burncard.scenes.table.chrome import HeaderButton, Message, build_buttons
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.parts import Moves
from burncard.scenes.table.scene import Part, Priced, TableScene, UnsavedGame
from burncard.strategy.advice import Judge
from burncard.strategy.review import GameReview, Graded
from burncard.ui.sheet import Control, Sheet
from burncard.ui.widgets import Button, Look, default_button

_READING_TIME = 1.2


class WatchScene(TableScene):
    """A recorded line of play. `who` names its player, such as "Coach"."""

    takes_answers = False

    def __init__(self, shell: Shell, record: Record, who: str) -> None:
        super().__init__(shell, UnsavedGame(start(record)))
        self.title, self.who = _("Watching: {who}").format(who=who), who
        self._playback = _Playback(self, record.moves)
        self.parts = [self._playback]

    @property
    def ticking(self) -> bool:
        return self._playback.running

    def intercept(self, press: Input) -> bool:
        """No press here can make a move, so none needs swallowing."""
        return False


class _Playback(Part):
    """Makes the recorded moves one by one, saying each before it is made."""

    def __init__(self, table: TableScene, moves: Sequence[Move]) -> None:
        super().__init__(table)
        self._moves, self._paused, self._read_for = moves, False, 0.0

    @property
    def running(self) -> bool:
        return not (self._paused or self.table.view.finished)

    def update(self, seconds: float) -> None:
        if self.running and not self.table.animating:
            self._read_for += seconds
            if self._read_for >= _READING_TIME:
                self._step()

    def _step(self) -> None:
        table = self.table
        table.director.skip()
        self._read_for, table.stale = 0, True
        if table.game.finished:
            table.director.score()
            table.play_out()
        else:
            table.play(self._moves[len(table.game.moves)])

    def _toggle(self) -> None:
        self._paused = not self._paused

    def build(self, sheet: Sheet, felt: Felt) -> None:
        label, icon = (pgettext("a recording", "Play"), "play") if self._paused else (_("Pause"), "pause")
        buttons = [
            Button(Control("pause", label, self._toggle, ("enter",)), Look.ON_FELT, icon),
            Button(Control("step", _("Next move"), self._step, ("n",)), Look.ON_FELT),
        ]
        done = default_button("done", _("Done"), self.table.leave)
        build_buttons(sheet, felt.frame, [done] if self.table.view.finished else buttons)

    def prompt(self) -> str:
        view = self.table.view
        return self.message().text if view.in_round or view.finished else ""

    def message(self) -> Message:
        table, who = self.table, self.table.who
        if table.view.finished:
            scores = _("{who} scores {score}.").format(who=who, score=signed_text(table.view.score))
            return Message(scores, important=True)
        if table.director.busy:
            return Message("")
        if decision := table.game.decision():
            move = self._moves[len(table.game.moves)]
            assert isinstance(move, Action)
            hand, name = hand_summary(decision.cards, decision.up), move_name(decision, move)
            return Message(_("{hand}. {who} chooses {move}.").format(hand=hand, who=who, move=name), important=True)
        return Message(round_summary(table.view, who))


class WalkScene(TableScene):
    """A reviewed game on the table, a move at a time."""

    title = N_("Stepping through")
    way_back = N_("Back to the review")
    takes_answers = False

    def __init__(
        self, shell: Shell, record: Record, graded: GameReview, judge: Judge, mended: set[int], moves_made: int
    ) -> None:
        """It opens after `moves_made` moves. A mistake that the player gets right this time is added to `mended`."""
        turns = {len(game.moves) for game in steps(record) if game.moves and not game.others_turn}
        stops = sorted({*turns, len(record.moves)})
        first = next(stop for stop in stops if stop >= moves_made)
        playing = UnsavedGame(replay(replace(record, moves=record.moves[:first])))
        super().__init__(shell, playing)
        self.parts = [_Retries(self, graded, judge, mended), _Stepping(self, playing, record, stops), Moves(self)]

    def shown(self) -> None:
        super().shown()
        self.shell.host.announce(_("Left and Right step through the moves."))

    def intercept(self, press: Input) -> bool:
        """Arrow presses may follow one another quickly, and a stray one loses nothing."""
        self.director.skip()
        self.stale = True
        return False


class _Stepping(Part):
    """The buttons that go from stop to stop of a record: where the player has the turn, or between rounds."""

    def __init__(self, table: TableScene, playing: UnsavedGame, record: Record, stops: list[int]) -> None:
        super().__init__(table)
        self._playing, self._record, self._stops = playing, record, stops

    def _neighbour(self, step: int) -> int | None:
        """The number of moves made at the next stop (+1) or the one before (−1), if there is one."""
        place = self._stops.index(len(self._playing.game.moves)) + step
        return self._stops[place] if 0 <= place < len(self._stops) else None

    def _step(self, step: int) -> None:
        playing, stop = self._playing, self._neighbour(step)
        if stop and step > 0:
            moves = self._record.moves[len(playing.game.moves) : stop]
            self.table.follow([event for move in moves for event in playing.play(move)])
        elif stop:
            playing.rewind(stop)
            self.table.catch_up()

    def _next(self, name: str, keys: tuple[str, ...]) -> Control:
        refusal = "" if self._neighbour(+1) else _("That was the last move.")
        return Control(name, _("Next move"), partial(self._step, +1), keys, refusal)

    def header_buttons(self) -> list[HeaderButton]:
        refusal = "" if self._neighbour(-1) else _("This is the first round.")
        back = Control("previous", _("Previous move"), partial(self._step, -1), ("pageup", "left"), refusal)
        return [HeaderButton(back, "left"), HeaderButton(self._next("next", ("pagedown", "right")), "right")]

    def between_rounds(self) -> list[Button]:
        if not self._neighbour(+1):
            return [default_button("done", _("Done"), self.table.leave)]
        return [Button(self._next("onward", ("enter",)), Look.PRIMARY, caption=_("Next round"))]

    def build(self, sheet: Sheet, felt: Felt) -> None:
        if self.table.view.in_round:
            sheet.keys["enter"] = partial(self._step, +1)

    def message(self) -> Message | None:
        return None if self.table.busy else Message(round_summary(self.table.view) or _("The record stops here."))


class _Retries(Part):
    """The coach's verdict on each decision. A mistake is put to the player again before its answer shows."""

    def __init__(self, table: TableScene, graded: GameReview, judge: Judge, mended: set[int]) -> None:
        super().__init__(table)
        self._graded = {each.move_index: each for each in graded.decisions}
        self._judge, self._mended = judge, mended
        self._tried: dict[int, Action] = {}  # the latest try at each move, on this visit

    @property
    def _here(self) -> Graded | None:
        return None if self.table.busy else self._graded.get(len(self.table.game.moves))

    def _hidden(self, here: Graded) -> bool:
        return here.mistake and here.move_index not in {*self._tried, *self._mended}

    def advice(self) -> Priced | None:
        here = self._here
        return Priced(here.advice, self._judge) if here and not self._hidden(here) else None

    def refusal(self, move: Action) -> str:
        return _("The record stops here.") if self.table.view.in_round and not self._here else ""

    def takes(self, move: Action) -> bool:
        if here := self._here:
            wrong = here.advice.is_mistake(move, self._judge)
            if self._hidden(here) and not wrong:  # copying an answer that is on show mends nothing
                self._mended.add(here.move_index)
            self._tried[here.move_index] = move
            self.shell.sounds.play("lose" if wrong else "win")
            why = spoken_advice(here.advice, self._judge, move)
            self.table.announce(self._verdict(here), why)
        return True

    def _verdict(self, here: Graded) -> str:
        tried = self._tried.get(here.move_index)
        move = tried or here.move
        wrong = here.advice.is_mistake(move, self._judge)
        verdict = mistake_cost(here.advice, move, self._judge) if wrong else _("Right!")
        return verdict if tried else sentences(move_made(here.decision, move), verdict)

    def _question(self, here: Graded) -> str:
        if not isinstance(self._judge, MyCount):
            return _("There was a better move. Which?")
        method, decision = self._judge.method, here.decision
        count = signed(method.count(decision.unseen, decision.rules.decks))
        true = _("At a true count of {count}, there was a better move. Which?")
        running = _("At a running count of {count}, there was a better move. Which?")
        return (true if method.system.by_true_count else running).format(count=count)

    def message(self) -> Message | None:
        if not (here := self._here):
            return None
        if self._hidden(here):
            return Message(sentences(move_made(here.decision, here.move), self._question(here)), important=True)
        why = reason_for(here.advice, self._judge, self._tried.get(here.move_index, here.move))
        return Message(sentences(self._verdict(here), why), important=True)

    def prompt(self) -> str:
        message = self.message()
        return sentences(self.table.narrator.prompt(), message.text) if message else ""

    def header_buttons(self) -> list[HeaderButton]:
        refusal = "" if len(self.table.game.moves) in self._graded else _("Step to a decision first.")
        return [HeaderButton(Control("lab", _("Open this hand in the lab"), self._study, ("l",), refusal), "lab")]

    def _study(self) -> None:
        decision = self._graded[len(self.table.game.moves)].decision
        self.shell.open(Route.LAB_HAND, LabQuestion.of(decision))
