"""Looking back at a game: its luck and mistakes, and a solitaire's score beside par and best."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate

from burncard.counting.lab import LabQuestion
from burncard.engine.game import Record, Solitaire, replay
from burncard.engine.money import signed_text
from burncard.engine.results import Pile, worth_of
from burncard.engine.rules import GameKind
from burncard.jobs import Job
from burncard.locale import N_, NC_, _, ngettext, pgettext
from burncard.presentation.results import score_lines
from burncard.presentation.words import cost_text, hand_summary, sentences, signed, spoken_net, with_unit
from burncard.profile.archive import record_text
from burncard.scenes.advice import move_made
from burncard.scenes.kit.base import Page, Scene, Shell
from burncard.scenes.replays import WalkScene, WatchScene
from burncard.scenes.routes import Route
from burncard.solver.solving import Line, best, par
from burncard.strategy.advice import Standard
from burncard.strategy.review import GameReview, Graded, review
from burncard.ui import theme
from burncard.ui.form import Form
from burncard.ui.geometry import Shape
from burncard.ui.graph import Series, line_graph
from burncard.ui.sheet import Control
from burncard.ui.widgets import Button, Figure, default_button

_TALLIES = {
    Standard.CHART: N_("{mistakes} in {decisions}, by the chart"),
    Standard.EXACT: N_("{mistakes} in {decisions}, by exact play"),
    Standard.COUNT: N_("{mistakes} in {decisions}, by my count"),
}


class Scores:
    """The result and the review share one, so that par and best are worked out once."""

    def __init__(self, shell: Shell, game: Solitaire) -> None:
        self._shell, self.game = shell, game
        self.par: Line | None = None
        self.best: Line | None = None
        self._par_search, self._best_search = self._find_par(), self._find_best()

    def work_out(self, scene: Scene) -> None:
        """Go on with the searches while this scene is on top. A task started later, such as its grading, goes first."""
        scene.tasks.start("best", self._best_search)
        scene.tasks.start("par", self._par_search)

    def _find_par(self) -> Job[None]:
        self.par = yield from par(self.game.setup)
        self._shell.host.announce(_("The coach scores {score}.").format(score=spoken_net(self.par.score)))

    def _find_best(self) -> Job[None]:
        assert self.par
        found = yield from best(self.game.setup)
        # A search that was cut short may have missed a line that is already known.
        played = Line(self.game.net, tuple(self.game.moves))
        self.best = max(found, self.par, played, key=lambda line: line.score)._replace(exact=found.exact)
        text = _("Best is {score}.") if found.exact else _("Best is at least {score}.")
        self._shell.host.announce(text.format(score=spoken_net(self.best.score)))

    def add_figures(self, form: Form) -> None:
        most = _("Best, at least") if self.best and not self.best.exact else pgettext("the top possible score", "Best")
        others = (
            Figure(caption, signed_text(line.score)) if line else Figure(caption, "…", theme.MUTED)
            for caption, line in ((_("Coach"), self.par), (most, self.best))
        )
        form.figures(Figure(_("Your points"), signed_text(self.game.net), theme.sign_colour(self.game.net)), *others)
        terms = _("The coach played the same cards. Best is the top score if you knew every card.")
        form.paragraph(terms, theme.SMALL)

    def add_breakdown(self, form: Form) -> None:
        game = self.game
        form.heading(_("Where your points came from"))
        for name, amount in score_lines(game.results):
            form.fact(name, signed_text(amount), theme.sign_colour(amount))
            form.keep_together()
        marks = ([mark for mark in game.marks if mark.pile is pile] for pile in (Pile.W, Pile.B))
        won, bet = (signed_text(worth_of(pile, game.rules)) for pile in marks)
        piles = _("The piles come to the same: {won} in winnings and {bet} in bets.").format(won=won, bet=bet)
        form.paragraph(piles, theme.SMALL)
        self.add_figures(form)
        form.buttons(
            self._watch_button("watch-par", _("Watch coach"), _("Coach"), self.par),
            self._watch_button("watch-best", _("Watch best"), pgettext("the top possible score", "Best"), self.best),
        )

    def _watch_button(self, name: str, label: str, who: str, line: Line | None) -> Button:
        def watch() -> None:
            assert line
            self._shell.push(WatchScene(self._shell, replace(self.game.setup, moves=line.moves), who))

        return Button(Control(name, label, watch, (), "" if line else _("It is still being worked out.")), icon="play")


class ReviewScene(Page):
    title = NC_("title", "Review")

    def __init__(self, shell: Shell, record: Record, scores: Scores | None = None) -> None:
        """A finished solitaire's `scores` may be passed on from its result."""
        super().__init__(shell)
        if scores is None and record.game is GameKind.SOLITAIRE:
            game = replay(record)
            scores = Scores(shell, game) if isinstance(game, Solitaire) and game.finished else None
        if scores:
            scores.work_out(self)
        self._scores = scores
        self.record, self.judge = record, self.player.settings.judge
        self.review: GameReview | None = None
        self._mended: set[int] = set()  # the mistakes that were retried and got right, by move
        self.tasks.start("review", review(record, self.judge), self._graded)

    def _graded(self, graded: GameReview) -> None:
        self.review = graded
        self.shell.host.announce(f"{_equation(graded, self.record.game)} {self._tally(graded)}.")

    def _tally(self, graded: GameReview) -> str:
        mistakes, decisions = sum(each.mistake for each in graded.decisions), len(graded.decisions)
        return _(_TALLIES[self.judge.standard]).format(
            mistakes=ngettext("{n} mistake", "{n} mistakes", mistakes).format(n=mistakes),
            decisions=ngettext("{n} decision", "{n} decisions", decisions).format(n=decisions),
        )

    def fill(self, form: Form) -> None:
        graded = self.review
        if graded is None:
            form.progress(_("The coach is checking every decision…"), self.tasks.progress("review"))
            return
        amounts = dict(zip((_("Result"), _("Expected"), _("Luck"), _("Mistakes")), _rounded(graded), strict=True))
        form.figures(*(Figure(name, _tenths(n), theme.sign_colour(round(n, 1))) for name, n in amounts.items()))
        form.paragraph(_equation(graded, self.record.game), theme.NOTE.coloured(theme.IVORY))
        if graded.rounds:
            height = {Shape.WIDE: 250, Shape.TALL: form.sheet.box.h * 0.23, Shape.SHORT: 118}[form.sheet.shape]
            form.custom(height, lambda box: line_graph(form.sheet, box, _running_totals(graded), _tenths))
        extra = _("Exact play would have gained {amount} over the chart.")
        extra = extra.format(amount=cost_text(graded.exact_extra, self.record.game))
        form.note(extra if graded.exact_extra else _("The cards seen never changed the best move."))
        form.heading(self._tally(graded))
        for each in sorted(graded.decisions, key=lambda each: -each.cost):
            if each.mistake:
                self._mistake_row(form, each)
        if self._scores:
            self._scores.add_breakdown(form)

    def _mistake_row(self, form: Form, mistake: Graded) -> None:
        hand, move = hand_summary(mistake.decision.cards, mistake.decision.up), mistake.move_index
        when = _("Round {number}.").format(number=mistake.round_index + 1)
        cost = _("It cost {amount}.") if mistake.cost else _("It broke your index.")
        cost = cost.format(amount=cost_text(mistake.cost, self.record.game))
        note = sentences(when, move_made(mistake.decision, mistake.move), cost)
        invitation = _("You have corrected it. See it again") if move in self._mended else _("Try it again")
        again = Control(f"mistake-{move}", f"{hand}. {note} {invitation}", partial(self._walk, move))
        study = self.opener(Route.LAB_HAND, LabQuestion.of(mistake.decision))
        lab = Button(Control(f"lab-{move}", _("{hand}. Open it in the lab").format(hand=hand), study), icon="lab")
        form.link(again, note, "check" if move in self._mended else "restart", hand, side=lab)

    def footer(self) -> Sequence[Button]:
        undealt = "" if self.record.moves else _("Nothing was dealt.")
        refusal = undealt if self.review else _("The review is not ready yet.")
        shoe = self.player.casino.game
        live = self.record == shoe.record and not shoe.finished  # its number would give away the cards to come
        export = Control("export", _("Export"), self._export, refusal=_("Finish this shoe first.") if live else "")
        walk = default_button("walk", _("Step through"), partial(self._walk, 1), refusal)
        return [Button(export, icon="export"), walk]

    def _walk(self, moves_made: int) -> None:
        assert self.review
        self.shell.push(WalkScene(self.shell, self.record, self.review, self.judge, self._mended, moves_made))

    def _export(self) -> None:
        name = f"burncard-{self.record.game}-{self.record.deal}.json"
        self.shell.host.export(name, record_text(self.record))


def _running_totals(graded: GameReview) -> list[Series]:
    lines = (
        (_("Result"), [each.net for each in graded.rounds], theme.GOLD, False),
        (_("Expected"), [each.expected for each in graded.rounds], theme.COOL, True),
        (_("Without luck"), [each.expected - each.mistakes for each in graded.rounds], theme.BAD, False),
    )
    return [Series(name, (0.0, *accumulate(amounts)), colour, dashed) for name, amounts, colour, dashed in lines]


def _tenths(amount: float) -> str:
    return signed(amount, 1 if round(10 * amount) % 10 else 0)


def _rounded(graded: GameReview) -> tuple[float, float, float, float]:
    """The result and its three parts. Luck takes up the rounding, so that they add up as written."""
    net, expected, mistakes = (round(each, 1) for each in (graded.net, graded.expected, -graded.mistakes))
    return net, expected, net - expected - mistakes, mistakes


def _equation(graded: GameReview, game: GameKind) -> str:
    net, expected, luck, mistakes = _rounded(graded)
    if luck >= 0:
        said = _("Your bets were worth {expected}, luck added {luck} and mistakes cost {mistakes}: {net} in all.")
    else:
        said = _("Your bets were worth {expected}, luck took {luck} and mistakes cost {mistakes}: {net} in all.")
    sizes = {"luck": _tenths(luck).lstrip("+−"), "mistakes": _tenths(mistakes).lstrip("−")}
    return said.format(expected=with_unit(_tenths(expected), game), net=_tenths(net), **sizes)
