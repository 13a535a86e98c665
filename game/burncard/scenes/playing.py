"""What the player's own two tables share: the coach, the grades, the count and the menu."""

import itertools
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from burncard.engine import events as ev
from burncard.engine.moves import Action, Decision, Move
from burncard.engine.rules import GameKind
from burncard.jobs import finish
from burncard.locale import N_, NC_, _, pgettext
from burncard.presentation.results import UNLUCKY, praise, right_of, share_text
from burncard.presentation.rule_words import GAME_NAMES, preset_of, rules_line
from burncard.presentation.saves import name_for_rules
from burncard.presentation.view import Step
from burncard.presentation.words import sentences
from burncard.profile.settings import CoachMode, CountDisplay
from burncard.profile.statistics import RIGHT
from burncard.scenes.advice import MistakeDialog, reason_for, spoken_advice
from burncard.scenes.counting.parts import CAPTIONS, count_figures, figures_sentence
from burncard.scenes.kit.base import Dialog, Shell
from burncard.scenes.routes import Route
from burncard.scenes.table.chrome import HeaderButton, Message
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.scene import Part, Priced, TableScene, first_given
from burncard.strategy.advice import Advice, Judge, advise
from burncard.strategy.grading import is_hard
from burncard.training.progress import Tally
from burncard.ui.form import Form
from burncard.ui.sheet import Control, Sheet
from burncard.ui.widgets import Button, Figure, default_button

_THINKING = N_("The coach is working it out…")
_MOST_UNGRADED = 6
_NOTICEABLE_WAIT = 0.5
_LEARNING_ROUNDS = 3
_HEADER_CAPTIONS = NC_("the running count", "count"), NC_("the true count", "true"), NC_("cards left", "left")


class OwnTable(TableScene):
    """One of the player's own games, which is saved, coached and graded."""

    def __init__(self, shell: Shell, kind: GameKind) -> None:
        self.seat = shell.player.seat(kind)
        super().__init__(shell, self.seat)
        self.coach, self.grades = TableCoach(self, self.seat.note_coach_used), Grades(self)

    @property
    def at_pause(self) -> bool:
        return not (self.view.in_round or self.animating or self.director.paused)

    def corner_button(self) -> HeaderButton:
        return HeaderButton(Control("menu", _("Menu"), self.opener(PauseDialog, self), ("escape",)), "menu")

    def build(self, sheet: Sheet) -> None:
        super().build(sheet)
        sheet.keys["?"] = partial(self.shell.open, Route.KEYS)

    def about(self) -> str:
        """The line at the top of the menu."""
        kind, rules, chosen = self.view.kind, self.rules, self.seat.next_rules
        others = self.view.others if rules == self.view.rules else None  # else those of the next shoe
        now = name_for_rules(self.player, rules, kind, others)
        then = name_for_rules(self.player, chosen, kind)
        about = _("{name} rules.") if preset_of(rules, kind) else _("{name} rules: {terms}.")
        waiting = _("Your changes come next.") if then == now else _("Next come your {name} rules.").format(name=then)
        return sentences(about.format(name=now, terms=rules_line(rules)), waiting if chosen != rules else "")

    def menu_items(self) -> list[Button]:
        show, kind = self.shell.open, self.view.kind
        unplayed = "" if self.game.results else _("There is no finished round to review yet.")
        review = Control("review", pgettext("button", "Review"), self.coach.open_review, refusal=unplayed)
        return [
            Button(Control("help", _("How to play"), partial(show, Route.HELP, kind)), icon="help"),
            Button(Control("rules", _("Rules"), partial(show, Route.RULES, kind)), icon="rules"),
            Button(Control("chart", _("Chart"), self.coach.open_chart), icon="chart"),
            Button(review, icon="history"),
            Button(Control("options", _("Options"), partial(show, Route.OPTIONS)), icon="options"),
            Button(Control("keys", pgettext("keyboard", "Keys"), partial(show, Route.KEYS)), icon="keyboard"),
        ]


@dataclass(slots=True)
class _Pricing:
    """A decision that the coach is working on or has priced, and the move made on it since."""

    task: str
    decision: Decision
    judge: Judge
    advice: Advice | None = None
    asked: bool = False
    waited: float = 0
    move: Action | None = None


class TableCoach(Part):
    """Prices each decision in spare time, so that its advice is ready if it is asked for.

    `note_help` records that the game was played with the coach's help.
    """

    def __init__(self, table: TableScene, note_help: Callable[[], object]) -> None:
        super().__init__(table)
        self._note_help = note_help
        self._numbers = itertools.count()
        self._now: _Pricing | None = None
        self._recent: deque[_Pricing] = deque()
        self._mistake: MistakeDialog | None = None

    @property
    def _mode(self) -> CoachMode:
        return self.player.settings.coach

    @property
    def thinking(self) -> bool:
        return bool(self._now and self._now.asked and not self._now.advice)

    def advice(self) -> Priced | None:
        now = self._now
        if now and now.asked and now.advice and self._mode is not CoachMode.OFF and not self.table.busy:
            return Priced(now.advice, now.judge)
        return None

    def rested(self) -> None:
        if self.table.director.paused:
            return
        decision, judge = self.table.game.decision(), self.player.settings.judge
        if decision is None or self._mode is CoachMode.OFF:
            self._now = None
        elif self._now is None or (self._now.decision, self._now.judge) != (decision, judge):
            self._now = question = _Pricing(f"advice-{next(self._numbers)}", decision, judge)
            answered = partial(self._answered, question)
            self.table.tasks.start(question.task, advise(decision, judge), answered, spare_time=True)
            self._recent.append(question)
            if len(self._recent) > _MOST_UNGRADED:
                self.table.tasks.cancel(self._recent.popleft().task)
        if self._now and not self._now.asked and self._mode is CoachMode.ALWAYS:
            self.ask()

    def ask(self) -> None:
        self.table.note = ""
        if self._now:
            self._now.asked = True
            self.table.tasks.hurry(self._now.task)
            self._advise()

    def update(self, seconds: float) -> None:
        """A wait long enough to notice is spoken of, as it is shown."""
        if self._now and self.thinking:
            before, self._now.waited = self._now.waited, self._now.waited + seconds
            if before < _NOTICEABLE_WAIT <= self._now.waited:
                self.shell.host.announce(_(_THINKING))
        if self._mistake and not self.table.busy and not self.table.director.paused:
            self._note_help()
            self.shell.push(self._mistake)
            self._mistake = None

    def moved(self, move: Move) -> None:
        question, self._now = self._now, None
        if question and isinstance(move, Action):
            question.move = move
            self._grade(question)

    def build(self, sheet: Sheet, felt: Felt) -> None:
        sheet.keys["g"] = self.open_chart

    def header_buttons(self) -> list[HeaderButton]:
        if self._mode is CoachMode.OFF:
            return []
        refusal = "" if self.table.view.in_round else _("The coach advises once you have a hand to play.")
        return [HeaderButton(Control("coach", _("Ask the coach"), self.ask, ("a",), refusal), "coach")]

    def message(self) -> Message | None:
        if priced := self.advice():
            return Message(reason_for(*priced), important=True)
        return Message(_(_THINKING)) if self.thinking else None

    def open_review(self) -> None:
        self._note_help()
        self.shell.open(Route.REVIEW, self.table.game.record)

    def open_chart(self) -> None:
        if decision := self.table.game.decision():
            self._note_help()  # pointing out the hand's cell is advice
            self.shell.open(Route.CHART, decision.rules, decision)
        else:
            self.shell.open(Route.CHART, self.table.rules)

    def _answered(self, question: _Pricing, advice: Advice) -> None:
        question.advice = advice
        self._grade(question)
        if question is self._now:
            self._advise()

    def _advise(self) -> None:
        if priced := self.advice():
            self._note_help()
            self.shell.host.announce(spoken_advice(*priced))

    def _grade(self, question: _Pricing) -> None:
        advice, move = question.advice, question.move
        if self._mode is CoachMode.AFTER_MISTAKES and advice and move and advice.is_mistake(move, question.judge):
            self._mistake = MistakeDialog(self.shell, advice, move)


class Aim(Part):
    """Tells a newcomer the aim of the game. Like any tip it goes once read, which here takes a few rounds."""

    @property
    def _name(self) -> str:
        return f"aim-{self.table.view.kind}"

    def _is_new(self) -> bool:
        return self._name not in self.player.settings.tips_seen

    def landed(self, step: Step) -> None:
        player, view = self.player, self.table.view
        learned = max(view.rounds, player.statistics.of(view.kind).rounds) >= _LEARNING_ROUNDS
        if isinstance(step, ev.RoundEnded) and learned and self._is_new():
            player.change(tips_seen=player.settings.tips_seen | {self._name})

    def message(self) -> Message | None:
        table = self.table
        if table.busy or not table.view.in_round or not self._is_new():
            return None
        bulb = "" if self.player.settings.coach is CoachMode.OFF else _("The bulb asks the coach.")
        return Message(sentences(_("Get nearer 21 than the dealer without going over. Hit takes a card."), bulb))


class CountQuizzes(Part):
    """Asks for the count in place of Deal after each round, so that the bet can follow from the answer."""

    table: OwnTable

    @property
    def _due(self) -> bool:
        view, wanted = self.table.view, self.player.settings.count_display is CountDisplay.QUIZ
        return wanted and view.result is not None and view.rounds != self.table.seat.saved.quizzed

    def shown(self) -> None:
        if self._due and self.table.seat.saved.quiz_open:  # the game was closed in the middle of it
            self.table.when_still = self._open

    def before_deal(self) -> Button | None:
        return default_button("quiz", _("Count quiz"), self._open, self.table.waiting) if self._due else None

    def _open(self) -> None:
        """It is about the cards just played, even if the next deal is from a new shoe."""
        view = self.table.view
        self.table.seat.note(quiz_open=True)
        done = partial(self.table.seat.note, quizzed=view.rounds, quiz_open=False)
        self.shell.open(Route.COUNT_QUIZ, view.rules, view.unseen_cards, done)


class TableCount(Part):
    """The count in the header, and the way to its panel."""

    def build(self, sheet: Sheet, felt: Felt) -> None:
        sheet.keys["k"] = self._open_panel

    def header_buttons(self) -> list[HeaderButton]:
        if self.player.settings.count_display is CountDisplay.OFF:
            return []
        label = sentences(self.state(), _("Show the count and the unseen cards"))
        figures = tuple(self._figures(_HEADER_CAPTIONS))
        return [HeaderButton(Control("count", label, self._open_panel, ("k",)), "count", figures)]

    def state(self) -> str:
        return figures_sentence(self._figures())

    def _figures(self, captions: tuple[str, str, str] = CAPTIONS) -> list[Figure]:
        settings, table = self.player.settings, self.table
        if settings.count_display is not CountDisplay.SHOWN:
            return []
        return count_figures(settings.method, table.unseen, table.rules.decks, captions)

    def _open_panel(self) -> None:
        table = self.table
        self.shell.open(Route.COUNT_PANEL, table.rules, table.unseen, any(part.chips_laid() for part in table.parts))


class Grades(Part):
    """The part that grades the player's moves. It speaks only once the cards have landed, so it gives nothing away."""

    table: OwnTable

    def __init__(self, table: OwnTable) -> None:
        super().__init__(table)
        self._faced: dict[int, Decision] = {}  # in this round, by the place of its move in the record
        self._advised: set[int] = set()
        self._remark = ""
        self._remarked_at = -1

    @property
    def tally(self) -> Tally:
        """Of this shoe or game. Its streak is the run of right decisions."""
        return self.player.statistics.live(self.table.seat.kind)

    @property
    def remark(self) -> str:
        """On the latest move, or on the round that it ended."""
        return self._remark if self._remarked_at == self._moves_made and not self.table.busy else ""

    @property
    def _moves_made(self) -> int:
        return len(self.table.seat.game.moves)

    def landed(self, step: Step) -> None:
        if isinstance(step, ev.RoundStarted):
            self._faced, self._advised = {}, set()

    def rested(self) -> None:
        made = self._moves_made
        self._faced = {place: decision for place, decision in self._faced.items() if place < made}  # after an undo
        if made < self._remarked_at:
            self._remark, self._remarked_at = "", made
        if decision := self.table.seat.game.decision():
            self._faced[made] = decision
        if "grades" not in self.table.tasks:
            self.table.tasks.start("grades", self.player.statistics.catch_up(), self._graded)

    def update(self, seconds: float) -> None:
        if self.table.coach.advice():
            self._advised.add(self._moves_made)

    def message(self) -> Message | None:
        """Between rounds it goes before whatever the later parts have to say."""
        if not self.remark:
            return None
        if self.table.view.in_round:
            return Message(self.remark)
        later = self.table.parts[self.table.parts.index(self) + 1 :]
        rest = first_given(part.message() for part in later) or Message("")
        return rest._replace(text=sentences(self.remark, rest.text))

    def holds_prompt(self) -> bool:
        """A hard decision may earn praise once it is graded, and that belongs before the next hand's question."""
        moves, place = self.table.game.moves, max(self._faced, default=None)
        if place is None or place >= len(moves) or place in self._advised or self._remarked_at >= len(moves):
            return False
        move = moves[place]
        return self.table.view.in_round and isinstance(move, Action) and is_hard(self._faced[place], move)

    def details(self) -> tuple[str, ...]:
        if not self.tally.asked or self.player.settings.coach is CoachMode.OFF:
            return ()
        share, run = share_text(self.tally), self.tally.streak
        brief = _("{share} right").format(share=share)
        return (_("{share} right · {n} in a row").format(share=share, n=run), brief) if run > 1 else (brief,)

    def state(self) -> str:
        tally = self.tally
        if tally.streak > 1:
            return _("{right_of}, the last {n} in a row.").format(right_of=right_of(tally), n=tally.streak)
        return f"{right_of(tally)}." if tally.asked else ""

    def _graded(self, _done: None) -> None:
        if self.table.busy or self.table.director.paused or self._remarked_at == self._moves_made:
            return
        self._remarked_at = self._moves_made
        self._remark = "" if self.player.settings.coach is CoachMode.OFF else self._worth_saying()
        if self._remark:
            self.shell.host.announce(self._remark)
        self.table.speak_prompt()

    def _worth_saying(self) -> str:
        verdicts, game = self.table.seat.saved.verdicts, self.table.seat.game
        graded = [place for place in self._faced if place < len(verdicts)]
        if not graded or verdicts[last := graded[-1]] != RIGHT:
            return ""
        decision, move = self._faced[last], game.moves[last]
        assert isinstance(move, Action)
        if not game.round and game.results[-1].net < 0 and move is not Action.SURRENDER:
            return _(UNLUCKY) if all(verdicts[place] == RIGHT for place in graded) else ""
        if last in self._advised or not is_hard(decision, move):
            return ""
        if finish(self.player.settings.judge.by_rote(decision)) not in (None, move):
            return ""  # no mistake with these very cards, but not what the coach would have said
        return praise(decision, move, playing_on=game.round is not None)


class PauseDialog(Dialog):
    """The table's menu: a line about the game, and pairs of buttons."""

    closes_on_outside_tap = True

    def __init__(self, shell: Shell, table: OwnTable) -> None:
        super().__init__(shell)
        self.title, self._items = _(GAME_NAMES[table.view.kind]), table.menu_items()
        self._about = sentences(table.about(), table.grades.state())

    def fill(self, form: Form) -> None:
        form.note(self._about)
        for first in range(0, len(self._items), 2):
            form.buttons(*map(self.closing, self._items[first : first + 2]))

    def footer(self) -> Sequence[Button]:
        main_menu = Button(Control("main-menu", _("Main menu"), self.shell.open_menu, ("m",)))
        return [main_menu, default_button("resume", _("Resume"), self.leave)]
