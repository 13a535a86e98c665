"""The solitaire's piles added up: during the game, and at its end beside par and best."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from burncard.engine.money import signed_text
from burncard.engine.piles import Mark, Pile, Pose, worth_of
from burncard.engine.replay import replay
from burncard.engine.rules import GameKind, Rules, Surrender
from burncard.engine.solitaire import Solitaire
from burncard.notation.links import share_link
from burncard.presentation import results, skill, words
from burncard.presentation.view import TableView
from burncard.profile.profile import PastGame
from burncard.profile.scorekeeping import decisions_by_chart
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Dialog
from burncard.scenes.review import ReviewScene
from burncard.scenes.solitaire.starting import is_being_played, offer_deal, start_random
from burncard.scenes.solitaire.watch import WatchScene
from burncard.solver.solving import Line, best, par
from burncard.strategy.judge import Standard
from burncard.training.drills.progress import Tally
from burncard.training.stars import stars_for
from burncard.ui import theme
from burncard.ui.form import Button, Form, default_button
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Control
from burncard.ui.widgets import Figure, draw_stars

_MEANINGS = {
    Mark(Pile.W, Pose.UPRIGHT): "One for a push, two for a win, three for a double won.",
    Mark(Pile.W, Pose.SIDEWAYS): "A blackjack’s winnings.",
    Mark(Pile.W, Pose.FACE_UP): "Half a bet, saved by surrendering.",
    Mark(Pile.B, Pose.UPRIGHT): "One for each round: three bets of 10.",
    Mark(Pile.B, Pose.SIDEWAYS): "An extra bet: a split, or a double lost.",
    Mark(Pile.B, Pose.FACE_UP): "Insurance lost.",
}
_LINES = ("par", "best")


class PileDialog(Dialog):
    closes_on_outside_tap = True

    def __init__(self, shell: Shell, view: TableView, pile: Pile) -> None:
        super().__init__(shell)
        self.title, self._view, self._pile = words.PILE_NAMES[pile], view, pile

    def shown(self) -> None:
        lying = Counter(self._view.pile(self._pile))
        parts = [
            f"{n} {words.POSE_NAMES[m.pose]} at {words.spoken_net(m.worth(self._view.rules))}."
            for m, n in lying.items()
        ]
        self.shell.host.announce(" ".join([f"{self.title}.", *(parts or ["No cards yet."])]))

    def fill(self, form: Form) -> None:
        rules, lying = self._view.rules, Counter(self._view.pile(self._pile))
        face_up = rules.insurance if self._pile is Pile.B else rules.surrender is not Surrender.NONE
        for mark, meaning in _MEANINGS.items():
            if mark.pile is self._pile and (face_up or mark.pose is not Pose.FACE_UP):
                name, each = words.POSE_NAMES[mark.pose], mark.worth(rules)
                form.fact(f"{lying[mark]} {name} at {signed_text(each)}", signed_text(lying[mark] * each))
                form.paragraph(meaning, theme.SMALL)
        form.fact("Points in all", signed_text(self._view.pile_worth(self._pile)), theme.GOLD)

    def footer(self) -> Sequence[Button]:
        return [default_button("ok", "OK", self.leave)]


class ResultDialog(Dialog):
    """Of a game from the history, or else of the live one."""

    def __init__(self, shell: Shell, past: PastGame | None = None) -> None:
        super().__init__(shell)
        player = self.player
        game = replay(past.record) if past else player.solitaire.game
        assert isinstance(game, Solitaire)
        self.game = game
        self._past = past or PastGame.of(self.game, player.today(), player.solitaire.marks, player.solitaire.day)
        self.title = "Your result"
        self._decisions: Tally | None = None
        self._lines: dict[str, Line] = {}
        self.tasks.start("calendar", player.statistics.catch_up(), spare_time=True)
        self.tasks.start("par", par(self.game.setup), self._par_found)
        self.tasks.start("stars", decisions_by_chart(self.game.record), self._graded)

    @property
    def _stars(self) -> int | None:
        return stars_for(self._decisions.right, self._decisions.asked) if self._decisions else None

    def _graded(self, decisions: Tally) -> None:
        self._decisions = decisions
        stars = stars_for(decisions.right, decisions.asked)
        self.shell.host.announce(f"{words.counted(stars, 'star')}: {skill.right_of(decisions)}.")

    def _par_found(self, line: Line) -> None:
        self._lines["par"] = line
        self.title = results.against_par(self.game.net - line.score)
        self.shell.host.announce(f"{self.title}. Par is {words.spoken_net(line.score)}. {self._why()}")
        self.tasks.start("best", best(self.game.setup), self._best_found)

    def _best_found(self, found: Line) -> None:
        # A search that was cut short may have missed a line that is already known.
        played = Line(self.game.net, tuple(self.game.moves), found.exact)
        line = max(found, self._lines["par"], played, key=lambda each: each.score)
        self._lines["best"] = line = Line(line.score, line.moves, found.exact)
        self.shell.host.announce(f"Best is {'' if line.exact else 'at least '}{words.spoken_net(line.score)}.")

    def shown(self) -> None:
        self.shell.host.announce(f"{self.title}. You scored {words.spoken_net(self.game.net)}. {self._standing()}")

    def _why(self) -> str:
        decisions, fair = self._decisions, self._lines.get("par")
        mistakes = decisions.asked - decisions.right if decisions else None
        return results.why(self.game.net, fair.score if fair else None, mistakes)

    def _standing(self) -> str:
        past = self._past
        latest = past.daily is not None and past.daily == self.player.daily.streak_day
        return results.standing(past.record.deal, past.daily, past.marks, self.player.daily.streak if latest else 0)

    def fill(self, form: Form) -> None:
        game = self.game
        self._add_stars(form)
        form.figures(
            Figure("Your points", signed_text(game.net), theme.sign_colour(game.net)), *map(self._figure, _LINES)
        )
        form.paragraph(self._why())
        form.paragraph(f"{results.PAR_AND_BEST} {self._standing()}", theme.SMALL)
        review = Control("review", "Review", self.opener(ReviewScene, game.record))
        copy = Control("copy", "Copy result", lambda: None, copies=self._text())
        form.buttons(Button(review, icon="history"), Button(copy, icon="copy"))
        form.heading("Where your points came from")
        for name, amount in results.score_lines(game.results):
            form.fact(name, signed_text(amount), theme.sign_colour(amount))
            form.keep_together()
        form.fact("Points in all", signed_text(game.net), theme.GOLD)
        form.keep_together()
        won, bet = (
            signed_text(worth_of((m for m in game.marks if m.pile is pile), game.rules)) for pile in (Pile.W, Pile.B)
        )
        form.paragraph(f"The piles come to the same: {won} in winnings and {bet} in bets.", theme.SMALL)
        form.buttons(*map(self._watch_button, _LINES))

    def _add_stars(self, form: Form) -> None:
        sheet, decisions = form.sheet, self._decisions
        share = f"{skill.right_of(decisions)}, {skill.share_text(decisions)}" if decisions else "Grading…"
        by_chart = "" if self.player.settings.standard is Standard.CHART else "Stars go by the chart."
        note = words.sentences(skill.next_star(decisions) if decisions else "Stars come from decisions.", by_chart)
        lines = ((share, theme.LABEL), (note, theme.SMALL))
        heights = [46, *(sheet.paragraph_height(text, form.width - 16, style) for text, style in lines)]

        def draw(box: Box) -> None:
            sheet.panel(box, theme.INK)
            row, *places = box.inset(8, 10).rows(heights, 2)
            draw_stars(sheet, row.inset(0, 2), self._stars or 0)
            if self._stars is not None:
                sheet.spoken.append(words.counted(self._stars, "star"))
            for (text, style), place in zip(lines, places, strict=True):
                sheet.paragraph(text, place, style, Align.CENTRE)

        form.custom(sum(heights) + 24, draw)

    def _figure(self, name: str) -> Figure:
        line = self._lines.get(name)
        if line is None:
            return Figure(name.capitalize(), "…", theme.MUTED)
        return Figure(
            "Best, at least" if name == "best" and not line.exact else name.capitalize(), signed_text(line.score)
        )

    def _watch_button(self, name: str) -> Button:
        refusal = "" if name in self._lines else "It is still being worked out."
        return Button(
            Control(f"watch-{name}", f"Watch {name}", partial(self._watch, name), refusal=refusal), icon="play"
        )

    def _watch(self, name: str) -> None:
        self.shell.push(
            WatchScene(self.shell, replace(self.game.setup, moves=self._lines[name].moves), name.capitalize())
        )

    def _text(self) -> str:
        fair, most = self._lines.get("par"), self._lines.get("best")
        address = self.shell.host.public_url
        return results.result_line(
            self.game,
            fair.score if fair else None,
            most.score if most else None,
            bool(most and most.exact),
            self._past.daily,
            self._past.marks,
            address and share_link(address, self.game.setup.deal, self.game.rules),
            self._stars,
        )

    def footer(self) -> Sequence[Button]:
        again = partial(offer_deal, self.shell, self.game.setup.deal, self.game.rules, "Replay this deal?")
        return [
            Button(Control("replay", "Replay", again), icon="restart"),
            default_button("new-game", "New game", partial(start_random, self.shell)),
        ]


def open_link(shell: Shell, deal: int, rules: Rules) -> None:
    """A deal that the player has finished shows their result, to set beside their friend's. Any other is started."""
    for past in shell.player.saved.history():
        record = past.record
        same = record.game is GameKind.SOLITAIRE and record.deal == deal and record.rules.plays_like(rules)
        if same and not past.abandoned and not record.cards and not is_being_played(shell, deal, rules):
            shell.push(ResultDialog(shell, past))
            return
    offer_deal(shell, deal, rules)
