"""The solitaire's piles added up: during the game, and at its end beside par and best."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from burncard.engine.money import Tenths, signed_text
from burncard.engine.piles import Pile, PileMark, Pose, worth_of
from burncard.engine.replay import replay
from burncard.engine.rules import Rules, Surrender
from burncard.engine.solitaire import Solitaire
from burncard.jobs import Job
from burncard.locale import N_, _
from burncard.notation.links import share_link
from burncard.presentation import results, words
from burncard.presentation.view import TableView
from burncard.profile.profile import PastGame
from burncard.profile.scorekeeping import decisions_by_chart
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Dialog, wait_for
from burncard.scenes.review import ReviewScene
from burncard.scenes.solitaire.starting import offer_deal, start_random
from burncard.scenes.solitaire.watch import WatchScene
from burncard.solver.solving import Line, best, par
from burncard.strategy.judge import Standard
from burncard.training.progress import Tally, stars_for
from burncard.ui import theme
from burncard.ui.form import Button, Form, default_button
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Control
from burncard.ui.widgets import Figure, draw_stars

_MEANINGS = {
    PileMark(Pile.W, Pose.UPRIGHT): N_("One for a push, two for a win, three for a double won."),
    PileMark(Pile.W, Pose.SIDEWAYS): N_("A blackjack’s winnings."),
    PileMark(Pile.W, Pose.FACE_UP): N_("Half a bet, saved by surrendering."),
    PileMark(Pile.B, Pose.UPRIGHT): N_("One for each round: three bets of 10."),
    PileMark(Pile.B, Pose.SIDEWAYS): N_("An extra bet: a split, or a double lost."),
    PileMark(Pile.B, Pose.FACE_UP): N_("Insurance lost."),
}
_LINES = {"par": (N_("Par"), N_("Watch par")), "best": (N_("Best"), N_("Watch best"))}


class PileDialog(Dialog):
    closes_on_outside_tap = True

    def __init__(self, shell: Shell, view: TableView, pile: Pile) -> None:
        super().__init__(shell)
        self.title, self._view, self._pile = _(words.PILE_NAMES[pile]), view, pile

    def shown(self) -> None:
        lying = Counter(self._view.pile(self._pile))
        parts = [f"{self._lying(card, n, words.spoken_net)}." for card, n in lying.items()]
        self.shell.host.announce(words.sentences(f"{self.title}.", *(parts or [_("No cards yet.")])))

    def _lying(self, card: PileMark, n: int, amount: Callable[[Tenths], str]) -> str:
        pose, each = _(words.POSE_NAMES[card.pose]), amount(card.worth(self._view.rules))
        return _("{n} {pose} at {each}").format(n=n, pose=pose, each=each)

    def fill(self, form: Form) -> None:
        rules, lying = self._view.rules, Counter(self._view.pile(self._pile))
        face_up = rules.insurance if self._pile is Pile.B else rules.surrender is not Surrender.NONE
        for mark, meaning in _MEANINGS.items():
            if mark.pile is self._pile and (face_up or mark.pose is not Pose.FACE_UP):
                form.fact(self._lying(mark, lying[mark], signed_text), signed_text(lying[mark] * mark.worth(rules)))
                form.paragraph(_(meaning), theme.SMALL)
        form.fact(_("Points in all"), signed_text(self._view.pile_worth(self._pile)), theme.GOLD)

    def footer(self) -> Sequence[Button]:
        return [default_button("ok", _("OK"), self.leave)]


class ResultDialog(Dialog):
    """The result of a game from the history, or else of the live one."""

    def __init__(self, shell: Shell, past: PastGame | None = None) -> None:
        super().__init__(shell)
        player = self.player
        game = replay(past.record) if past else player.solitaire.game
        assert isinstance(game, Solitaire)
        self.game = game
        self._past = past or player.solitaire.as_past_game()
        self.title = _("Your result")
        self._decisions: Tally | None = None
        self._lines: dict[str, Line] = {}
        self.tasks.start("calendar", player.statistics.award_stars(), spare_time=True)
        self.tasks.start("par", par(self.game.setup), self._par_found)
        self.tasks.start("stars", decisions_by_chart(self.game.record), self._graded)

    @property
    def _stars(self) -> int | None:
        return stars_for(self._decisions.right, self._decisions.asked) if self._decisions else None

    def _graded(self, decisions: Tally) -> None:
        self._decisions = decisions
        stars = stars_for(decisions.right, decisions.asked)
        self.shell.host.announce(f"{results.stars_text(stars)}: {results.right_of(decisions)}.")

    def _par_found(self, line: Line) -> None:
        self._lines["par"] = line
        self.title = results.against_par(self.game.net - line.score)
        spoken = _("Par is {score}.").format(score=words.spoken_net(line.score))
        self.shell.host.announce(words.sentences(f"{self.title}.", spoken, self._why()))
        self.tasks.start("best", best(self.game.setup), self._best_found)

    def _best_found(self, found: Line) -> None:
        # A search that was cut short may have missed a line that is already known.
        played = Line(self.game.net, tuple(self.game.moves), found.exact)
        line = max(found, self._lines["par"], played, key=lambda each: each.score)
        self._lines["best"] = line = Line(line.score, line.moves, found.exact)
        text = _("Best is {score}.") if line.exact else _("Best is at least {score}.")
        self.shell.host.announce(text.format(score=words.spoken_net(line.score)))

    def shown(self) -> None:
        scored = _("You scored {score}.").format(score=words.spoken_net(self.game.net))
        self.shell.host.announce(words.sentences(f"{self.title}.", scored, self._standing()))

    def _why(self) -> str:
        decisions, fair = self._decisions, self._lines.get("par")
        mistakes = decisions.asked - decisions.right if decisions else None
        return results.why(self.game.net, fair.score if fair else None, mistakes)

    def _standing(self) -> str:
        past = self._past
        latest = past.daily is not None and past.daily == self.player.today()
        return results.standing(past, self.player.daily.streak if latest else 0)

    def fill(self, form: Form) -> None:
        game = self.game
        self._add_stars(form)
        form.figures(
            Figure(_("Your points"), signed_text(game.net), theme.sign_colour(game.net)), *map(self._figure, _LINES)
        )
        form.paragraph(self._why())
        terms = _("Par is what the coach scores on these cards. Best is the top score if you knew every card.")
        form.paragraph(words.sentences(terms, self._standing()), theme.SMALL)
        review = Control("review", _("Review"), self.opener(ReviewScene, game.record))
        copy = Control("copy", _("Copy result"), lambda: None, copies=self._text())
        form.buttons(Button(review, icon="history"), Button(copy, icon="copy"))
        form.heading(_("Where your points came from"))
        for name, amount in results.score_lines(game.results):
            form.fact(name, signed_text(amount), theme.sign_colour(amount))
            form.keep_together()
        form.fact(_("Points in all"), signed_text(game.net), theme.GOLD)
        form.keep_together()
        won, bet = (
            signed_text(worth_of((m for m in game.marks if m.pile is pile), game.rules)) for pile in (Pile.W, Pile.B)
        )
        piles = _("The piles come to the same: {won} in winnings and {bet} in bets.").format(won=won, bet=bet)
        form.paragraph(piles, theme.SMALL)
        form.buttons(*map(self._watch_button, _LINES))

    def _add_stars(self, form: Form) -> None:
        sheet, decisions = form.sheet, self._decisions
        share = f"{results.right_of(decisions)}, {results.share_text(decisions)}" if decisions else _("Grading…")
        by_chart = "" if self.player.settings.standard is Standard.CHART else _("Stars go by the chart.")
        note = words.sentences(results.next_star(decisions) if decisions else _("Stars come from decisions."), by_chart)
        lines = ((share, theme.LABEL), (note, theme.SMALL))
        heights = [46, *(sheet.paragraph_height(text, form.width - 16, style) for text, style in lines)]

        def draw(box: Box) -> None:
            sheet.panel(box, theme.INK)
            row, *places = box.inset(8, 10).rows(heights, 2)
            draw_stars(sheet, row.inset(0, 2), self._stars or 0)
            if self._stars is not None:
                sheet.spoken.append(results.stars_text(self._stars))
            for (text, style), place in zip(lines, places, strict=True):
                sheet.paragraph(text, place, style, Align.CENTRE)

        form.custom(sum(heights) + 24, draw)

    def _figure(self, name: str) -> Figure:
        line, caption = self._lines.get(name), _(_LINES[name][0])
        if line is None:
            return Figure(caption, "…", theme.MUTED)
        return Figure(_("Best, at least") if name == "best" and not line.exact else caption, signed_text(line.score))

    def _watch_button(self, name: str) -> Button:
        refusal = "" if name in self._lines else _("It is still being worked out.")
        return Button(
            Control(f"watch-{name}", _(_LINES[name][1]), partial(self._watch, name), (), refusal), icon="play"
        )

    def _watch(self, name: str) -> None:
        record = replace(self.game.setup, moves=self._lines[name].moves)
        self.shell.push(WatchScene(self.shell, record, _(_LINES[name][0])))

    def _text(self) -> str:
        fair, most = self._lines.get("par"), self._lines.get("best")
        address = self.shell.host.public_url
        link = address and share_link(address, self.game.setup.deal, self.game.rules)
        scores = fair.score if fair else None, most.score if most else None
        return results.result_line(self._past, self._stars, *scores, bool(most and most.exact), link)

    def footer(self) -> Sequence[Button]:
        again = partial(offer_deal, self.shell, self.game.setup.deal, self.game.rules, _("Replay this deal?"))
        return [
            Button(Control("replay", _("Replay"), again), icon="restart"),
            default_button("new-game", _("New game"), partial(start_random, self.shell)),
        ]


def show_or_offer(shell: Shell, search: Job[PastGame | None], deal: int, rules: Rules, question: str = "") -> None:
    """Show the player's result on a deal if the search of their history finds one, or else offer the deal."""

    def found(past: PastGame | None) -> None:
        if past and not shell.player.solitaire.is_playing(deal, rules):
            shell.push(ResultDialog(shell, past))
        else:
            offer_deal(shell, deal, rules, question)

    wait_for(shell, _("Looking in your history…"), search, found)


def open_link(shell: Shell, deal: int, rules: Rules) -> None:
    """A deal that the player has finished shows their result, to set beside their friend's. Any other is started."""

    def first_finish() -> Job[PastGame | None]:
        games = yield from shell.player.archive.solitaires_of(deal)
        same = (past for past in games if past.record.rules.plays_like(rules) and not past.record.cards)
        return next((past for past in same if not past.abandoned), None)

    show_or_offer(shell, first_finish(), deal, rules)
