"""The rehearsal's table. It shows the cards, the chips and the clock, and nothing that a casino would not."""

from collections.abc import Callable
from dataclasses import replace

from burncard.engine.cards import DECK
from burncard.engine.events import Event, Restocked
from burncard.engine.money import Chips
from burncard.engine.moves import Action, Bet
from burncard.presentation.betting import BetSlip
from burncard.presentation.director import Director
from burncard.presentation.refusals import why_not
from burncard.presentation.rehearsal_words import SKILL_NAMES
from burncard.presentation.speech import Narrator
from burncard.presentation.words import insurance_question, round_summary, sentences
from burncard.presentation.worth import signed
from burncard.scenes.counting.discards import tray_amount
from burncard.scenes.kit.base import Shell
from burncard.scenes.table.actions import build_buttons, build_moves
from burncard.scenes.table.bets import build_bets
from burncard.scenes.table.chrome import Frame, HeaderButton, Message, Standing
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.felt.casino import CasinoFelt
from burncard.scenes.table.scene import TableScene
from burncard.scenes.tour.one_sitting import OneSitting
from burncard.scenes.tour.rehearsal.asides import TimedQuestion, TrayDialog
from burncard.scenes.tour.rehearsal.clock import Clock
from burncard.scenes.train.numbers import count_question, true_count_question
from burncard.training.rehearsal.run import Run, Skill
from burncard.ui.art.table import Decor
from burncard.ui.form import Button, default_button
from burncard.ui.sheet import Control, Sheet
from burncard.ui.widgets import Look


class RehearsalTable(TableScene):
    title = "Rehearsal"

    def __init__(
        self, shell: Shell, run: Run, clock: Clock, decor: Decor, sitting: OneSitting, done: Callable[[], object]
    ) -> None:
        super().__init__(shell, Director.joining(run.game), decor)
        self.run, self.clock, self._sitting, self._done = run, clock, sitting, done
        self.slip = BetSlip(Bet(), self.view.bankroll)
        self.slip.rules, self.slip.others = self.rules, run.conditions.others
        self.slip.repeat(Bet(box2=Chips(run.conditions.plan.unit)), self.view.bankroll)
        self._recount = ""  # from when the cards run out in a round until the next shoe
        clock.start(run.due)

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.view, show_totals=False, show_chips=False)

    @property
    def ticking(self) -> bool:
        return self.clock.running and not self.busy

    @property
    def _clearing(self) -> bool:
        """The bet is made, and the last round's cards are still on their way to the tray."""
        game = self.run.game
        return self.view.rounds < len(game.results) + (game.round is not None)

    @property
    def _betting(self) -> bool:
        return not self.view.in_round and (self._clearing or self.run.due is Skill.BET)

    @property
    def _start(self) -> str:
        return signed(self.run.conditions.system.start(self.rules.decks))

    def shown(self) -> None:
        """The cards are not read out again: a counter must not hear one twice."""
        self.play_out()

    def update(self, seconds: float) -> None:
        if not self.busy:
            self.clock.tick(seconds, self)
        super().update(seconds)

    def _answered(self, events: list[Event]) -> None:
        if any(isinstance(event, Restocked) for event in events):
            self._recount = f"The discards are shuffled in: count the cards on the table afresh, from {self._start}."
        self.clock.start(self.run.due)
        self.play_out(events)

    def _deal(self) -> None:
        self._answered(self.run.bet(self.slip.bet.box2, self.clock.late))

    def _play(self, move: Action) -> None:
        self._answered(self.run.play(move, self.clock.late))

    def _ask(self) -> None:
        run, say, decks = self.run, self.shell.host.announce, self.rules.decks
        assert run.due
        if run.due is Skill.COUNT:
            question = count_question(say, run.conditions.system)
        else:
            discards = decks * len(DECK) - run.position.unseen
            question = true_count_question(say, run.answers[-1].number, discards, decks)
        self.shell.push(TimedQuestion(self, SKILL_NAMES[run.due], question, self._say, self.clock))

    def _say(self, count: float) -> None:
        if shuffle := self.run.say(count, self.clock.late):
            self._recount = ""
            self.view.open_shoe(self.run.game.setup)
            self.director.enqueue(shuffle)
        self.clock.start(self.run.due)
        if self.run.due is None:
            self._done()
        elif self.run.due is Skill.TRUE_COUNT:
            self._ask()

    def _slip_changed(self) -> None:
        self.note = ""
        self.shell.sounds.play("chip")
        self.shell.host.announce(f"{self._bet_words}.")

    @property
    def _bet_words(self) -> str:
        return f"Betting {self.slip.bet.box2:,}"

    def _tray_control(self, name: str, *keys: str) -> Control:
        return Control(
            name, "Look at the tray", lambda: self.shell.push(TrayDialog(self, self.clock)), keys, self.waiting
        )

    def header_buttons(self) -> list[HeaderButton]:
        leave = Control("back", "Leave the rehearsal", lambda: self._sitting.leave(bool(self.run.answers)), ("escape",))
        return [HeaderButton(leave, "back"), HeaderButton(self._tray_control("tray", "y"), "eye")]

    def standing(self, felt: Felt) -> Standing:
        number = f"Round {self.run.rounds + (self._betting and not self._clearing)}"
        return Standing(self.clock.text, number) if self.clock.text else Standing(number, self.title)

    def lay_out(self, frame: Frame) -> CasinoFelt:
        settings = replace(self.player.settings, show_totals=False)
        return CasinoFelt(frame, self.view, settings, self.slip if self._betting else None)

    def build_controls(self, sheet: Sheet, felt: Felt) -> None:
        assert isinstance(felt, CasinoFelt)
        self.clock.draw(sheet)
        if self.view.in_round:
            build_moves(
                sheet,
                felt.frame,
                self.view,
                lambda move: self.waiting or why_not(self.run.game, move),
                self._play,
                None,
            )
        elif self._betting:
            refusal = self.waiting or self.slip.refusal(self.view.bankroll)
            deal = Control("deal", f"Deal. {self._bet_words}", self._deal, ("enter",), refusal)
            buttons = Button(self._tray_control("look"), caption="Tray"), Button(deal, Look.PRIMARY, caption="Deal")
            build_bets(sheet, felt, self.slip, self.waiting, self._slip_changed, *buttons, boxes=())
        elif not self.busy:
            build_buttons(sheet, felt.frame, [default_button("count", "Give the count", self._ask)])

    def _news(self) -> str:
        run = self.run
        if not self._betting:
            return self._recount or "Count these cards, then give the count."
        if not run.game.moves:
            return f"A new shoe: count from {self._start}. Place your bet."
        asked = run.answers[-1].skill in (Skill.COUNT, Skill.TRUE_COUNT)
        return "Go on from the count that you gave. Place your bet." if asked else "Place your bet."

    def prompt(self) -> str:
        if self.view.in_round:
            return sentences(self._recount, self.narrator.prompt())
        if not self._betting:
            return self._news()
        judged = self.run.conditions.system.balanced and self.view.discards
        tray = f"The tray holds {tray_amount(self.view.discards, self.rules.decks)}." if judged else ""
        return sentences(tray, self._news(), f"{self._bet_words}.")

    def message(self) -> Message:
        if self.busy:
            return Message("")
        if self.view.in_round:
            return Message(sentences(self._recount, insurance_question(self.view)), important=bool(self._recount))
        return Message(
            sentences(round_summary(self.view), self._news()), important=not self.run.game.moves or bool(self._recount)
        )
