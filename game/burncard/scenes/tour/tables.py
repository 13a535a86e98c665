"""Sittings that are dealt at a table, with their clock and their questions, and the tour's two tests of that kind."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from burncard.engine.moves import Action, Move, table_moves
from burncard.engine.rules import Rules, Surrender
from burncard.jobs import finish
from burncard.locale import N_, _, ngettext, pgettext
from burncard.presentation import training_words as words
from burncard.presentation.words import action_name, insurance_question, round_summary, sentences, signed
from burncard.scenes.kit.base import Scene, Shell
from burncard.scenes.table.chrome import HeaderButton, Message, Standing
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.parts import Moves
from burncard.scenes.table.scene import Part, TableScene
from burncard.scenes.train.views import NumberEntry, NumberView, Practice, SittingScene, draw_marks
from burncard.training.exercises import CountQuestion
from burncard.training.flash_cards import HandQuestion
from burncard.training.sitting import Mark, Sitting
from burncard.training.tour import CountRounds, PlayHands
from burncard.ui import theme, widgets
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Sheet
from burncard.ui.widgets import Button, default_button

_LONGEST_TICK = 0.5  # a hidden or stalled window is not the player's slowness
_HURRY = 3


class SittingTable(SittingScene, TableScene):
    """A table that shows a sitting, and keeps up with what another window does with it."""

    way_back = N_("Back to the map")
    shows_chips = False

    def __init__(self, shell: Shell, practice: Practice) -> None:
        self.practice, self.title, self.sitting = practice, practice.title, practice.sitting
        finish(self.sitting.open())
        super().__init__(shell, self.sitting, practice.decor)

    def shown(self) -> None:
        if self.sitting.outdated:
            finish(self.sitting.open())
        super().shown()

    def onward(self, next_round: str) -> list[Button]:
        """The button between rounds."""
        if self.sitting.finished:
            return [default_button("result", _("See how you did"), self.leave, self.waiting)]
        label = next_round if self.view.hands else pgettext("verb", "Deal")
        return [default_button("deal", label, partial(self.play, Action.DEAL), self.waiting)]


class UnderTheClock(Scene):
    """The clock of a sitting's question runs at its table, and in whatever opens over that."""

    sitting: Sitting[Any]

    @property
    def ticking(self) -> bool:
        return self.sitting.clock.left > 0

    @property
    def clock_text(self) -> str:
        clock = self.sitting.clock
        if clock.late:
            return pgettext("out of time", "Late")
        return _("{n} s").format(n=math.ceil(clock.left)) if clock.allowed else ""

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.ticking:
            clock, before = self.sitting.clock, self.clock_text
            clock.spent += min(seconds, _LONGEST_TICK)
            self.stale |= self.clock_text != before
            if clock.late:
                self.shell.sounds.play("refuse")
                self.announce(_("Time is up."))

    def build(self, sheet: Sheet) -> None:
        """Add a bar along the top of the screen, where the corner of an eye will catch it."""
        super().build(sheet)  # type: ignore[safe-super]
        if (clock := self.sitting.clock).allowed:
            bar = Box(0, 1, sheet.box.w, 5).inset(10, 0).narrowed(720)
            share = 1 if clock.late else math.ceil(clock.left) / clock.allowed
            widgets.progress_bar(sheet, bar, share, theme.GOLD if clock.left > _HURRY else theme.BAD)


class QuestionOverTable(UnderTheClock, NumberView):
    """One question of a table's sitting, which hides the cards. The table is `given` the number."""

    check_label = N_("Done")

    def __init__(self, table: SittingTable, prompt: words.NumberPrompt, given: Callable[[float], object]) -> None:
        super().__init__(table.shell, Practice(prompt.name, table.sitting, decor=table.decor))
        self.entry, self._given = NumberEntry(table.shell, self.sitting, prompt), given

    def shown(self) -> None:
        if self.sitting.outdated:  # the question may have changed, so the table catches up with the other window
            self.shell.pop()
        else:
            self.announce(f"{self.title}.", self.entry.prompt.spoken)

    def check(self) -> None:
        self.shell.pop()
        self._given(self.entry.keypad.value or 0)

    def build_body(self, sheet: Sheet, body: Box) -> None:
        super().build_body(sheet, body)
        sheet.text(self.clock_text, self.beside_title(64, gap=0), theme.FIGURE, Align.RIGHT, spoken=False)


class SittingPart(Part):
    table: SittingTable

    def __init__(self, table: SittingTable) -> None:
        super().__init__(table)
        self.sitting = table.sitting


class MarksSoFar(SittingPart):
    """A test's marks, its figure in the header, and its own header buttons. The two texts are marked with N_."""

    def __init__(self, table: SittingTable, name: str, source: str) -> None:
        super().__init__(table)
        self._name, self._source = name, source

    def build(self, sheet: Sheet, felt: Felt) -> None:
        draw_marks(sheet, self.sitting)

    def standing(self) -> Standing:
        made = len(self.sitting.marks)
        return Standing(words.part_of(made, max(made, self.sitting.length or 0)), _(self._source), name=_(self._name))

    def header_buttons(self) -> list[HeaderButton]:
        return [HeaderButton(button.control, button.icon) for button in reversed(self.table.practice.buttons())]


class MarkedMoves(SittingPart):
    """Marks each move at once, with the coach's reason. A wrong one is not played, and must be put right."""

    def __init__(self, table: SittingTable, opening: str) -> None:
        super().__init__(table)
        self._opening = opening
        self._asking: HandQuestion | None = None
        self._waiting: Action | None = None  # a move that only the coach can judge, until the coach is ready
        self._praised: Mark[HandQuestion] | None = None  # the last of this round, if it was right at the first try

    @property
    def _missed(self) -> Mark[HandQuestion] | None:
        return self.sitting.verdict if self._asking else None

    def shown(self) -> None:
        if self.sitting.question is not self._asking:
            self._praised = self._praised if self._praised in self.sitting.marks[-1:] else None
            self._ask()

    def moved(self, move: Move) -> None:
        last = self.sitting.marks[-1] if move is not Action.DEAL else None
        self._praised = last if last and last.right else None
        if self._praised:
            self.table.announce(_("Right."), words.table_reason(self._praised))
        self._ask()

    def _ask(self) -> None:
        """The coach starts on a decision while its cards are still on their way."""
        question, self._asking, self._waiting = self.sitting.question, None, None
        if isinstance(question, HandQuestion) and not self.sitting.finished:
            self._asking = question
            self.table.tasks.start(f"advice-{id(question)}", question.price(), partial(self._priced, question))

    def _priced(self, question: HandQuestion, _nothing: None) -> None:
        if question is self._asking and (move := self._waiting):
            self._waiting = None
            if not self.takes(move):
                self.table.play(move)

    def takes(self, move: Action) -> bool:
        if self._asking is None or self._waiting:
            return True
        if not self._asking.can_mark(move):
            self._waiting = move
        elif move in self._asking.accepted:
            return False
        else:
            self.sitting.answer(move)
            self.shell.sounds.play("refuse")
            self.table.announce(self.prompt())
        return True

    def between_rounds(self) -> list[Button]:
        return [] if self.table.busy else self.table.onward(_("Next hand"))

    def refusal(self, move: Action) -> str:
        if self._asking and move not in self._asking.decision.legal and move in self.table.game.legal():
            return _("That move is taught at a later stop.")
        return self.prompt() if self._missed and move is not self._missed.question.wanted else ""

    def prompt(self) -> str:
        view, missed = self.table.view, self._missed
        if missed and missed.question.wanted:
            press = _("Press {move}.").format(move=action_name(missed.question.wanted))
            return sentences(_("Not quite."), words.table_reason(missed), press)
        if view.in_round:
            return ""
        over = _("That was the last hand.") if self.sitting.finished else ""
        return sentences(self.table.narrator.prompt() if view.hands else self.message().text, over)

    def message(self) -> Message:
        view, praised = self.table.view, self._praised
        right = _("Right!") if praised else ""
        if self.table.busy:
            return Message(right, important=True)
        if self._missed:
            return Message(self.prompt(), important=True)
        if self._asking:
            asked = insurance_question(view) or words.table_question(self._asking.decision)
            return Message(sentences(right, _("The coach is working it out…") if self._waiting else asked))
        if view.result is None:
            return Message(_(words.RESTARTED) if self.sitting.restarted else self._opening, important=True)
        if praised:
            verdict = words.right_move(view.result, praised.question.decision)
            return Message(sentences(verdict, words.table_reason(praised)), important=True)
        return Message(round_summary(view))


class HandsTable(SittingTable):
    def __init__(self, shell: Shell, practice: Practice) -> None:
        super().__init__(shell, practice)
        test, length = self.sitting.exercise, self.sitting.length or 0
        assert isinstance(test, PlayHands)
        self._taught = [move for move in table_moves(test.rules) if move in test.moves]
        chosen, honest = _("These hands are chosen for this lesson."), _("The cards are random, as in a real game.")
        allowed = ngettext(
            "You may get {spare} of {length} answer wrong.", "You may get {spare} of {length} answers wrong.", length
        ).format(spare=words.may_miss(length), length=length)
        opening = sentences(chosen if test.picked else honest, allowed, _("Your own chips are safe."))
        self.parts = [
            MarksSoFar(self, N_("Decisions"), N_("Lesson hands") if test.picked else N_("Random cards")),
            MarkedMoves(self, opening),
            Moves(self, self._taught),
        ]

    @property
    def rules(self) -> Rules:
        """The sign offers no surrender until that has been taught."""
        rules = self.view.rules
        return rules if Action.SURRENDER in self._taught else replace(rules, surrender=Surrender.NONE)


class CountChecks(SittingPart):
    """Asks the count after each round, and puts it right after a slip."""

    @property
    def _asking(self) -> bool:
        return isinstance(self.sitting.question, CountQuestion) and not self.sitting.finished

    def between_rounds(self) -> list[Button]:
        if self._asking:
            return [default_button("count", _("Give the count"), self._ask, self.table.waiting)]
        return self.table.onward(_("Next round"))

    def _ask(self) -> None:
        self.shell.push(QuestionOverTable(self.table, words.number_prompt(self.sitting.question), self._given))

    def _given(self, count: float) -> None:
        self.sitting.play(count)
        right = self.sitting.marks[-1].right
        self.shell.sounds.play("win" if right else "lose")
        if right and not self.sitting.finished:
            self.table.announce(_("Right."))
            self.table.play(Action.DEAL)

    def prompt(self) -> str:
        return _("Give the count.") if self._asking else self.message().text

    def message(self) -> Message:
        rounds, marks, length = self.sitting.exercise, self.sitting.marks, self.sitting.length or 0
        assert isinstance(rounds, CountRounds)
        before, right = signed(rounds.before), _("Right!") if marks and marks[-1].right else ""
        if self._asking:
            return Message(sentences(right, _("Count on from {count}.").format(count=before)))
        if not marks:
            text = _("Watch, count from 0, and give the count after each round. You may get {spare} of {length} wrong.")
            text = text.format(spare=words.may_miss(length), length=length)
            return Message(sentences(_(words.RESTARTED) if self.sitting.restarted else "", text), important=True)
        slip = _("Not {said}. You were on {before}, and these cards add up to {change}, so go on from {count}.")
        said, change = signed(float(str(marks[-1].given))), signed(rounds.running - rounds.before)
        slip = slip.format(said=said, before=before, change=change, count=signed(rounds.running))
        return Message(right or slip, important=True)


class CountTable(SittingTable):
    takes_answers = False

    def __init__(self, shell: Shell, practice: Practice) -> None:
        super().__init__(shell, practice)
        self.who = _("Box {box}").format(box=2)
        self.parts = [MarksSoFar(self, N_("Counted"), N_("Random cards")), CountChecks(self)]
