"""The review of a shoe or game: how much was luck, what the mistakes cost, and stepping through it on the table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate

from burncard.counting.lab import LabQuestion
from burncard.engine.money import TENTHS
from burncard.engine.moves import Action
from burncard.engine.record import Record
from burncard.engine.replay import replay, steps
from burncard.engine.rules import GameKind
from burncard.host.inputs import Input
from burncard.presentation.director import Director
from burncard.presentation.explanation import STANDARD_NAMES
from burncard.presentation.index_words import count_name
from burncard.presentation.words import counted, hand_summary, round_summary
from burncard.presentation.worth import UNITS, cost_text, signed, worth_text
from burncard.profile.archive import record_text
from burncard.scenes.coaching.advice import move_made, sentence, spoken_advice
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.page import Page
from burncard.scenes.lab.hand import HandScene
from burncard.scenes.table.actions import Priced, build_buttons, build_moves
from burncard.scenes.table.chrome import HeaderButton, Message
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.scene import TableScene
from burncard.strategy.judge import Standard
from burncard.strategy.review import GameReview, Graded, review
from burncard.ui import theme, widgets
from burncard.ui.form import Button, Form, default_button, draw_column
from burncard.ui.geometry import Box, Shape
from burncard.ui.graph import Series, line_graph
from burncard.ui.sheet import Control, Sheet
from burncard.ui.widgets import Figure, Look


class ReviewScene(Page):
    title = "Review"

    def __init__(self, shell: Shell, record: Record) -> None:
        super().__init__(shell)
        self.record, self.judge = record, self.player.settings.judge
        self.review: GameReview | None = None
        self._tried: set[int] = set()  # the mistakes whose answer has been shown, by move
        self.tasks.start("review", review(record, self.judge), self._graded)

    def _graded(self, graded: GameReview) -> None:
        self.review = graded
        mistakes = sum(each.cost > 0 for each in graded.decisions)
        self.shell.host.announce(f"{_equation(graded, self.record.game)} {counted(mistakes, 'mistake')}.")

    def fill(self, form: Form) -> None:
        graded = self.review
        if graded is None:
            form.paragraph("The coach is pricing every decision…")
            form.custom(8, lambda box: widgets.progress_bar(form.sheet, box, self.tasks.progress("review")))
            return
        amounts = dict(zip(("Result", "Expected", "Luck", "Mistakes"), _rounded(graded), strict=True))
        form.figures(
            *(Figure(name, _tenths(amount), theme.sign_colour(round(amount, 1))) for name, amount in amounts.items())
        )
        form.paragraph(_equation(graded, self.record.game), theme.NOTE.coloured(theme.IVORY))
        if graded.rounds:
            height = {Shape.WIDE: 250, Shape.TALL: form.sheet.box.h * 0.23, Shape.SHORT: 118}[form.sheet.shape]
            form.custom(height, partial(self._draw_graph, form, graded))
        extra = f"Exact play would have gained {cost_text(graded.exact_extra, self.record.game)} over the chart."
        form.paragraph(extra if graded.exact_extra else "The cards seen never overturned the chart.", theme.NOTE)
        mistakes = sorted((each for each in graded.decisions if each.cost), key=lambda each: -each.cost)
        judge = STANDARD_NAMES[self.judge.standard]
        form.heading(f"{counted(len(mistakes), 'mistake')} in {counted(len(graded.decisions), 'decision')}, by {judge}")
        for each in mistakes:
            self._mistake_row(form, each)

    def _mistake_row(self, form: Form, mistake: Graded) -> None:
        hand, move = hand_summary(mistake.decision.cards, mistake.decision.up), mistake.move_index
        cost = cost_text(mistake.cost, self.record.game)
        note = f"Round {mistake.round_index + 1}: you {move_made(mistake.decision, mistake.move)}, costing {cost}."
        again = Control(f"mistake-{move}", f"{hand}. {note} Try it again", partial(self._walk, move))
        lab = Control(f"lab-{move}", f"{hand}. Open it in the lab", partial(self._study, mistake))
        narrower = Form(form.sheet, form.width - theme.TARGET - theme.GAP)
        narrower.link(again, hand, note, "check" if move in self._tried else "restart")

        def draw(box: Box) -> None:
            side, box = box.cut_right(theme.TARGET, theme.GAP)
            draw_column(narrower.rows, box)
            widgets.button(form.sheet, side, lab, "", icon="lab")

        form.custom(narrower.height, draw)

    def _study(self, graded: Graded) -> None:
        self.shell.push(HandScene(self.shell, LabQuestion.of(graded.decision)))

    def _draw_graph(self, form: Form, graded: GameReview, box: Box) -> None:
        def running(name: str, amounts: list[float], colour: theme.Colour, dashed: bool = False) -> Series:
            return Series(name, tuple(accumulate(amounts, initial=0.0)), colour, dashed)

        rounds = graded.rounds
        series = [
            running("Result", [each.net for each in rounds], theme.GOLD),
            running("Expected", [each.expected for each in rounds], theme.COOL, dashed=True),
            running("Without luck", [each.expected - each.mistakes for each in rounds], theme.BAD),
        ]
        line_graph(form.sheet, box, series, _tenths)

    def footer(self) -> Sequence[Button]:
        refusal = (
            "The review is not ready yet." if not self.review else "" if self.record.moves else "Nothing was dealt."
        )
        shoe = self.player.casino.game
        live = self.record == shoe.record and not shoe.finished  # its number would give away the cards to come
        export = Control("export", "Export", self._export, refusal="Finish this shoe first." if live else "")
        return [
            Button(export, icon="export"),
            default_button("walk", "Step through", partial(self._walk, 1), refusal),
        ]

    def _walk(self, moves_made: int) -> None:
        assert self.review
        self.shell.push(WalkScene(self.shell, self.record, self.review, self._tried, moves_made))

    def _export(self) -> None:
        name = f"burncard-{self.record.game}-{self.record.deal}.json"
        self.shell.host.export(name, record_text(self.record))


def _tenths(amount: float) -> str:
    return worth_text(round(amount, 1)).rstrip("0").rstrip(".") or "0"


def _rounded(graded: GameReview) -> tuple[float, float, float, float]:
    """The result and its three parts. Luck takes up the rounding, so that they add up as written."""
    net, expected, mistakes = (round(each, 1) for each in (graded.net, graded.expected, -graded.mistakes))
    return net, expected, net - expected - mistakes, mistakes


def _equation(graded: GameReview, game: GameKind) -> str:
    net, expected, luck, mistakes = _rounded(graded)
    fortune = f"luck {'added' if luck >= 0 else 'took'} {_tenths(luck).lstrip('+−')}"
    errors = f"mistakes cost {_tenths(mistakes).lstrip('−')}"
    return f"Your bets were worth {_tenths(expected)} {UNITS[game]}, {fortune} and {errors}: {_tenths(net)} in all."


class WalkScene(TableScene):
    title = "Stepping through"
    takes_answers = False

    def __init__(self, shell: Shell, record: Record, review: GameReview, tried: set[int], moves_made: int) -> None:
        self._record, self._tried = record, tried
        self._graded = {each.move_index: each for each in review.decisions}
        self._trying: Action | None = None
        # Other players' moves are passed over: a step ends where the player has the turn, or between rounds.
        turns = {len(game.moves) for game in steps(record) if game.moves and not game.others_turn}
        self._stops = sorted({*turns, len(record.moves)})
        super().__init__(shell, self._director_after(next(stop for stop in self._stops if stop >= moves_made)))

    def _director_after(self, moves_made: int) -> Director:
        so_far = replace(self._record, moves=self._record.moves[:moves_made])
        self._game = replay(so_far)
        return Director.caught_up_with(so_far)

    @property
    def _here(self) -> Graded | None:
        return self._graded.get(len(self._game.moves))

    @property
    def _priced(self) -> Priced | None:
        here = self._here
        if here is None or self.director.busy or (here.cost and here.move_index not in self._tried):
            return None
        return Priced(here.decision, here.advice, self.player.settings.judge)

    def shown(self) -> None:
        self.shell.host.announce(f"{self.title}. {self.narrator.state()} {self.narrator.prompt()}")
        self.shell.host.announce(f"{self.message().text} Left and Right step through the moves.")

    def rested(self) -> None:
        self.shell.host.announce(f"{self.narrator.prompt()} {self.message().text if self.view.in_round else ''}")

    def intercept(self, press: Input) -> bool:
        """Arrow presses may follow one another quickly, and a stray one loses nothing."""
        self.director.skip()
        self.stale = True
        return False

    def _stop(self, step: int) -> int:
        return self._stops[self._stops.index(len(self._game.moves)) + step]

    def _forward(self) -> None:
        self._trying = None
        moves = self._record.moves[len(self._game.moves) : self._stop(+1)]
        self.play_out([event for move in moves for event in self._game.apply(move)])

    def _back(self) -> None:
        self._trying, self.note = None, ""
        self.direct(self._director_after(self._stop(-1)))
        self.shell.host.announce(self.narrator.state())
        self.rested()

    def _try(self, here: Graded, action: Action) -> None:
        judge = self.player.settings.judge
        self._tried.add(here.move_index)
        self._trying, self.note = action, ""
        self.shell.sounds.play("lose" if here.advice.cost(action, judge) else "win")
        self.shell.host.announce(f"{self._verdict(here)} {spoken_advice(here.decision, here.advice, judge, action)}")

    def _verdict(self, here: Graded) -> str:
        cost = here.advice.cost(self._trying or here.move, self.player.settings.judge) * here.decision.bet / TENTHS
        amount = cost_text(cost, here.decision.game)
        if self._trying:
            return f"That costs {amount}." if cost else "Right!"
        made = move_made(here.decision, here.move)
        return f"You {made}, costing {amount}." if cost else f"You {made}: right."

    def _study(self) -> None:
        assert self._here
        self.shell.push(HandScene(self.shell, LabQuestion.of(self._here.decision)))

    def _next(self, name: str, keys: tuple[str, ...]) -> Control:
        at_end = len(self._game.moves) == len(self._record.moves)
        return Control(name, "Next move", self._forward, keys, "That was the last move." if at_end else "")

    def header_buttons(self) -> list[HeaderButton]:
        at_start = "This is the first round." if len(self._game.moves) == self._stops[0] else ""
        no_decision = "" if self._here else "Step to a decision first."
        return [
            HeaderButton(Control("back", "Back to the review", self.shell.pop, ("escape",)), "back"),
            HeaderButton(Control("lab", "Open this hand in the lab", self._study, ("l",), no_decision), "lab"),
            HeaderButton(Control("previous", "Previous move", self._back, ("pageup", "left"), at_start), "left"),
            HeaderButton(self._next("next", ("pagedown", "right")), "right"),
        ]

    def build_controls(self, sheet: Sheet, felt: Felt) -> None:
        if self.director.busy:
            return
        if here := self._here:
            build_moves(sheet, felt.frame, self.view, self._game.refusal, partial(self._try, here), self._priced)
            sheet.keys["enter"] = self._forward
            sheet.first_focus = "next" if self._priced else sheet.first_focus
            return
        onward = Button(self._next("onward", ("enter",)), Look.PRIMARY, caption="Next round")
        done = default_button("done", "Done", self.shell.pop)
        build_buttons(sheet, felt.frame, [done if onward.control.refusal else onward])

    def _where(self, here: Graded) -> str:
        """A counter cannot answer without the count."""
        settings, decision = self.player.settings, here.decision
        if settings.standard is not Standard.COUNT:
            return "here"
        count = settings.system.count(decision.unseen, decision.rules.decks)
        return f"at a {count_name(settings.system)} of {signed(count)}"

    def message(self) -> Message:
        here, priced = self._here, self._priced
        if self.director.busy or here is None:
            return Message("" if self.director.busy else round_summary(self.view) or "The record stops here.")
        if priced is None:
            made = move_made(here.decision, here.move)
            return Message(f"You {made} {self._where(here)}, and there was a better move. Which?", important=True)
        return Message(f"{self._verdict(here)} {sentence(*priced, self._trying or here.move)}", important=True)
