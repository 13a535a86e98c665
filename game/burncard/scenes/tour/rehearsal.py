"""The rehearsal's table. It shows the cards, the chips and the clock, and nothing that a casino would not."""

from collections.abc import Sequence

from burncard.engine.cards import DECK
from burncard.engine.moves import BOXES
from burncard.locale import N_, _
from burncard.presentation.training_words import number_prompt, tray_amount, tray_sentence
from burncard.presentation.words import insurance_question, round_summary, sentences, signed
from burncard.profile.settings import Speed
from burncard.scenes.kit.base import Confirm, Dialog, Shell
from burncard.scenes.table.chrome import HeaderButton, Message, Standing
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.parts import BetPlacing, BetweenRounds, Moves, WayBack
from burncard.scenes.train.number_view import draw_discards
from burncard.scenes.train.table_view import (
    QuestionOverTable,
    SittingTable,
    UnderTheClock,
    clock_text,
    draw_clock,
    tick,
)
from burncard.scenes.train.view import Practice
from burncard.training.numbers import AceQuestion, CountQuestion, TrueCountQuestion
from burncard.training.rehearsal import CHECKS, CountingSkill, Rehearsal
from burncard.training.sitting import LEAVE_SHOE, Given
from burncard.training.tour import REHEARSAL_STOP
from burncard.ui.backdrop import Decor
from burncard.ui.sheet import Control, Sheet
from burncard.ui.widgets import Button, Form, default_button

_AROUND_TRAY = 170  # the dialog's title, button and margins


class RehearsalTable(SittingTable):
    shows_totals = False

    def __init__(self, shell: Shell, practice: Practice, decor: Decor) -> None:
        super().__init__(shell, practice, decor)
        self.parts = [
            WayBack(self, N_("Leave the rehearsal"), self.leave),
            rounds := RehearsalRounds(self),
            Moves(self),
            BetweenRounds(self, rounds.count_button),
        ]

    @property
    def rehearsal(self) -> Rehearsal:
        assert isinstance(self.sitting.exercise, Rehearsal)
        return self.sitting.exercise

    @property
    def speed(self) -> Speed:
        return Speed(self.rehearsal.choices.speed or super().speed)

    @property
    def ticking(self) -> bool:
        return self.sitting.clock.left > 0 and not self.busy

    def leave(self) -> None:
        if self.sitting.finished or not self.rehearsal.answers:
            super().leave()
        else:
            text = _("A count is hard to pick up later, so the next rehearsal starts afresh.")
            self.shell.push(Confirm(self.shell, _("Leave the rehearsal?"), text, _("Leave"), self._abandon))

    def _abandon(self) -> None:
        self.player.tour.abandon(REHEARSAL_STOP)
        self.shell.pop()


class RehearsalRounds(BetPlacing):
    """Takes the bet when one is due, asks for the counts when they are, and runs the clock."""

    table: RehearsalTable

    def __init__(self, table: RehearsalTable) -> None:
        self._tests = table.rehearsal.conditions.tests
        super().__init__(table, table.rehearsal.last_bet, BOXES if self._tests(CountingSkill.BOXES) else ())

    @property
    def _clearing(self) -> bool:
        """The bet is made, and the last round's cards are still on their way to the tray."""
        game = self.table.game
        return self.table.view.rounds < len(game.results) + (game.round is not None)

    @property
    def taking_bets(self) -> bool:
        return not self.table.view.in_round and (self._clearing or self.table.sitting.question is CountingSkill.BET)

    def update(self, seconds: float) -> None:
        if not self.table.busy:
            tick(self.table.sitting.clock, seconds, self.table)

    def build(self, sheet: Sheet, felt: Felt) -> None:
        draw_clock(sheet, self.table.sitting.clock)
        super().build(sheet, felt)

    def _tray_control(self, name: str, *keys: str) -> Control:
        return Control(
            name, _("Look at the tray"), lambda: self.shell.push(TrayDialog(self.table)), keys, self.table.waiting
        )

    def second_button(self) -> Button:
        if self._tests(CountingSkill.SIT_OUT):
            return self.sit_out_button()
        if self._tests(CountingSkill.LEAVE):
            return self._leave_button()
        return Button(self._tray_control("look"), caption=_("Tray"))

    def header_buttons(self) -> list[HeaderButton]:
        """Leaving comes up here when sitting out has the place beside Deal."""
        tray = HeaderButton(self._tray_control("tray", "y"), "eye")
        if self.taking_bets and self._tests(CountingSkill.LEAVE) and self._tests(CountingSkill.SIT_OUT):
            return [HeaderButton(self._leave_button().control, "door"), tray]
        return [tray]

    def _leave_button(self) -> Button:
        return self.leave_button(lambda: self._given(LEAVE_SHOE), fresh=not self.table.game.moves)

    def count_button(self) -> list[Button]:
        if self.taking_bets or self.table.busy:
            return []
        if self.table.sitting.finished:
            return self.table.onward("")
        return [default_button("count", _("Give the count"), self._ask)]

    def _ask(self) -> None:
        table, rehearsal = self.table, self.table.rehearsal
        at, decks = rehearsal.position, table.rules.decks
        question: CountQuestion | TrueCountQuestion | AceQuestion
        question = CountQuestion(rehearsal.conditions.system, at.running)
        if table.sitting.question is CountingSkill.ACES:
            question = AceQuestion(rehearsal.conditions.aces_seen(at))
        if table.sitting.question is CountingSkill.TRUE_COUNT:
            said, counting = rehearsal.answers[-1].number, rehearsal.conditions.method.counting
            question = TrueCountQuestion(said, decks * len(DECK) - at.unseen, decks, counting)
        self.shell.push(QuestionOverTable(table, number_prompt(question), self._given))

    def _given(self, answer: Given) -> None:
        table = self.table
        if shuffle := table.playing.play(answer):
            table.follow(shuffle)
        if table.sitting.finished:
            table.leave()
        elif table.sitting.question in CHECKS:
            self._ask()

    def standing(self) -> Standing:
        clock = clock_text(self.table.sitting.clock)
        number = _("Round {n}").format(n=self.table.rehearsal.rounds + (self.taking_bets and not self._clearing))
        return Standing(clock, number) if clock else Standing(number, self.table.title)

    @property
    def _start(self) -> str:
        return signed(self.table.rehearsal.conditions.system.start(self.table.rules.decks))

    @property
    def _recount(self) -> str:
        """What to do from when the cards run out in a round until the next shoe."""
        text = _("The discards are shuffled in: count the cards on the table afresh, from {start}.")
        return text.format(start=self._start) if self.table.rehearsal.ran_out else ""

    def _news(self) -> str:
        if not self.taking_bets:
            return self._recount or _("Count these cards, then give the count.")
        if not self.table.game.moves:
            return _("A new shoe: count from {start}. Place your bet.").format(start=self._start)
        asked = self.table.rehearsal.answers[-1].skill in CHECKS
        return sentences(_("Go on from the count that you gave.") if asked else "", _("Place your bet."))

    def prompt(self) -> str:
        table, view = self.table, self.table.view
        if view.in_round:
            return sentences(self._recount, table.narrator.prompt())
        if not self.taking_bets:
            return self._news()
        method = table.rehearsal.conditions.method
        amount = tray_amount(view.discards, table.rules.decks, method.resolution)
        tray = _("The tray holds {amount}.").format(amount=amount)
        judged = (method.system.by_true_count or method.counts_aces) and view.discards
        return sentences(tray if judged else "", self._news(), f"{self.spoken_bet()}.")

    def message(self) -> Message:
        view, recount = self.table.view, self._recount
        if self.table.busy:
            return Message("")
        if view.in_round:
            return Message(sentences(recount, insurance_question(view)), important=bool(recount))
        return Message(sentences(round_summary(view), self._news()), bool(recount) or not self.table.game.moves)


class TrayDialog(UnderTheClock, Dialog):
    title = N_("The discard tray")
    closes_on_outside_tap = True

    def __init__(self, table: RehearsalTable) -> None:
        super().__init__(table.shell)
        self._tray, self.sitting = (table.view.discards, table.rules.decks), table.sitting

    def shown(self) -> None:
        self.shell.host.announce(tray_sentence(*self._tray))

    def build(self, sheet: Sheet) -> None:
        super().build(sheet)
        sheet.spoken.append(tray_sentence(*self._tray))

    def fill(self, form: Form) -> None:
        height = max(120, min(300, form.sheet.box.h - _AROUND_TRAY))
        form.custom(height, lambda box: draw_discards(form.sheet, box, *self._tray))

    def footer(self) -> Sequence[Button]:
        return [default_button("ok", _("Back to the table"), self.leave)]
