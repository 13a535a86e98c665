"""A finished solitaire's score: beside par and best, broken down by its hands, and those two lines on the table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from burncard.engine.game import Record, Solitaire, start
from burncard.engine.moves import Action, Move
from burncard.engine.results import Pile, worth_of
from burncard.engine.rules import signed_text
from burncard.host.inputs import Input
from burncard.locale import N_, _, pgettext
from burncard.presentation.results import score_lines
from burncard.presentation.words import hand_summary, move_name, round_summary, spoken_net
from burncard.scenes.kit.base import Scene, Shell
from burncard.scenes.table.chrome import Message
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.parts import WayBack, build_buttons
from burncard.scenes.table.scene import Part, TableScene, UnsavedGame
from burncard.solver.solving import Line, best, par
from burncard.ui import theme
from burncard.ui.sheet import Control, Sheet
from burncard.ui.widgets import Button, Figure, Form, Look, default_button

_READING_TIME = 1.2


class Scores:
    """The result and the review share one, so that par and best are worked out once."""

    def __init__(self, shell: Shell, game: Solitaire) -> None:
        self._shell, self.game = shell, game
        self.par: Line | None = None
        self.best: Line | None = None

    def work_out(self, scene: Scene) -> None:
        """Find what is still unknown, while this scene is on top."""
        if self.par is None:
            scene.tasks.start("par", par(self.game.setup), partial(self._par_found, scene))
        elif self.best is None:
            scene.tasks.start("best", best(self.game.setup), partial(self._best_found, self.par))

    def _par_found(self, scene: Scene, line: Line) -> None:
        self.par = line
        self._shell.host.announce(_("The coach scores {score}.").format(score=spoken_net(line.score)))
        self.work_out(scene)

    def _best_found(self, fair: Line, found: Line) -> None:
        # A search that was cut short may have missed a line that is already known.
        played = Line(self.game.net, tuple(self.game.moves), found.exact)
        line = max(found, fair, played, key=lambda each: each.score)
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
        won, bet = (
            signed_text(worth_of((m for m in game.marks if m.pile is pile), game.rules)) for pile in (Pile.W, Pile.B)
        )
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
        self.parts = [WayBack(self, N_("Back")), self._playback]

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
