"""A finished solitaire's score: beside par and best, and broken down by its hands."""

from dataclasses import replace
from functools import partial

from burncard.engine.game import Solitaire
from burncard.engine.results import Pile, worth_of
from burncard.engine.rules import signed_text
from burncard.locale import _, pgettext
from burncard.presentation.results import score_lines
from burncard.presentation.words import spoken_net
from burncard.scenes.kit.base import Scene, Shell
from burncard.scenes.review.watch import WatchScene
from burncard.solver.solving import Line, best, par
from burncard.ui import theme
from burncard.ui.sheet import Control
from burncard.ui.widgets import Button, Figure, Form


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
