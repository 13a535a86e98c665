"""Looking back at a game: its luck and mistakes, a solitaire's score beside par and best, and each on the table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate

from burncard.counting.lab import LabQuestion
from burncard.counting.method import MyCount
from burncard.engine.game import Record, Solitaire, replay, start, steps
from burncard.engine.money import signed_text
from burncard.engine.moves import Action, Move
from burncard.engine.results import Pile, worth_of
from burncard.engine.rules import GameKind
from burncard.host.inputs import Input
from burncard.jobs import Job
from burncard.locale import N_, NC_, _, ngettext, pgettext
from burncard.presentation.results import score_lines
from burncard.presentation.words import (
    cost_text,
    hand_summary,
    move_name,
    round_summary,
    sentences,
    signed,
    spoken_net,
    with_unit,
)
from burncard.profile.archive import record_text
from burncard.scenes.advice import mistake_cost, move_made, sentence, spoken_advice
from burncard.scenes.kit.base import Page, Scene, Shell
from burncard.scenes.routes import Route
from burncard.scenes.table.chrome import HeaderButton, Message, build_buttons
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.parts import Moves
from burncard.scenes.table.scene import Part, Priced, TableScene, UnsavedGame
from burncard.solver.solving import Line, best, par
from burncard.strategy.advice import Judge, Standard
from burncard.strategy.review import GameReview, Graded, review
from burncard.ui import theme
from burncard.ui.graph import Series, line_graph
from burncard.ui.sheet import Control, Shape, Sheet
from burncard.ui.widgets import Button, Figure, Form, Look, default_button

_TALLIES = {
    Standard.CHART: N_("{mistakes} in {decisions}, by the chart"),
    Standard.EXACT: N_("{mistakes} in {decisions}, by exact play"),
    Standard.COUNT: N_("{mistakes} in {decisions}, by my count"),
}
_READING_TIME = 1.2


class Scores:
    """The result and the review share one, so that par and best are worked out once."""

    def __init__(self, shell: Shell, game: Solitaire) -> None:
        self._shell, self.game = shell, game
        self.par: Line | None = None
        self.best: Line | None = None

    def work_out(self, scene: Scene) -> None:
        """Find what is still unknown, while this scene is on top."""
        if self.best is None:
            scene.tasks.start("scores", self._search(scene))

    def _search(self, scene: Scene) -> Job[None]:
        if self.par is None:
            self.par = yield from par(self.game.setup)
            scene.stale = True
            self._shell.host.announce(_("The coach scores {score}.").format(score=spoken_net(self.par.score)))
        found = yield from best(self.game.setup)
        # A search that was cut short may have missed a line that is already known.
        played = Line(self.game.net, tuple(self.game.moves), found.exact)
        line = max(found, self.par, played, key=lambda each: each.score)
        self.best = Line(line.score, line.moves, found.exact)
        text = _("Best is {score}.") if found.exact else _("Best is at least {score}.")
        self._shell.host.announce(text.format(score=spoken_net(line.score)))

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


class WatchScene(TableScene):
    """A recorded line of play. `who` names its player, such as "Coach"."""

    takes_answers = False

    def __init__(self, shell: Shell, record: Record, who: str) -> None:
        super().__init__(shell, UnsavedGame(start(record)))
        self.title, self.who = _("Watching: {who}").format(who=who), who
        self._playback = Playback(self, record.moves)
        self.parts = [self._playback]

    @property
    def ticking(self) -> bool:
        return self._playback.running

    def intercept(self, press: Input) -> bool:
        """No press here can make a move, so none needs swallowing."""
        return False


class Playback(Part):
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


class ReviewScene(Page):
    title = NC_("title", "Review")

    def __init__(self, shell: Shell, record: Record, scores: Scores | None = None) -> None:
        """A finished solitaire's `scores` may be passed on from its result."""
        super().__init__(shell)
        if scores is None and record.game is GameKind.SOLITAIRE:
            game = replay(record)
            scores = Scores(shell, game) if isinstance(game, Solitaire) and game.finished else None
        self._scores = scores
        self.record, self.judge = record, self.player.settings.judge
        self.review: GameReview | None = None
        self._mended: set[int] = set()  # the mistakes that were retried and got right, by move
        self.tasks.start("review", review(record, self.judge), self._graded)

    def shown(self) -> None:
        super().shown()
        if self._scores and self.review:
            self._scores.work_out(self)

    def _graded(self, graded: GameReview) -> None:
        self.review = graded
        self.shell.host.announce(f"{_equation(graded, self.record.game)} {self._tally(graded)}.")
        if self._scores:
            self._scores.work_out(self)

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
        if stop is not None and step > 0:
            moves = self._record.moves[len(playing.game.moves) : stop]
            self.table.follow([event for move in moves for event in playing.play(move)])
        elif stop is not None:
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
            return [default_button("done", _("Done"), self.shell.pop)]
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
        return Priced(here.decision, here.advice, self._judge) if here and not self._hidden(here) else None

    def refusal(self, move: Action) -> str:
        return _("The record stops here.") if self.table.view.in_round and not self._here else ""

    def takes(self, move: Action) -> bool:
        if here := self._here:
            wrong = here.advice.is_mistake(move, self._judge)
            if self._hidden(here) and not wrong:  # copying an answer that is on show mends nothing
                self._mended.add(here.move_index)
            self._tried[here.move_index] = move
            self.shell.sounds.play("lose" if wrong else "win")
            why = spoken_advice(here.decision, here.advice, self._judge, move)
            self.shell.host.announce(sentences(self._verdict(here), why))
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
        why = sentence(here.decision, here.advice, self._judge, self._tried.get(here.move_index, here.move))
        return Message(sentences(self._verdict(here), why), important=True)

    def prompt(self) -> str:
        message = self.message()
        return sentences(self.table.narrator.prompt(), message.text) if message else ""

    def header_buttons(self) -> list[HeaderButton]:
        here = self._graded.get(len(self.table.game.moves))
        refusal = "" if here else _("Step to a decision first.")
        return [HeaderButton(Control("lab", _("Open this hand in the lab"), self._study, ("l",), refusal), "lab")]

    def _study(self) -> None:
        decision = self._graded[len(self.table.game.moves)].decision
        self.shell.open(Route.LAB_HAND, LabQuestion.of(decision))
