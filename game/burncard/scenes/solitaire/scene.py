"""Blackjack Solitaire's table, and the parts that only it has."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from typing import NamedTuple

from burncard.engine import events as ev
from burncard.engine.game import Game
from burncard.engine.money import amount_text, signed_text
from burncard.engine.moves import Action
from burncard.engine.results import Pile, PileMark, Pose
from burncard.engine.rules import GameKind
from burncard.locale import N_, DateStyle, _, date_text, ngettext
from burncard.presentation import words
from burncard.presentation.results import deal_name
from burncard.presentation.view import Step, TableView
from burncard.presentation.words import sentences
from burncard.profile.daily import DAILY_RULES
from burncard.scenes.kit.base import Confirm, Scene, Shell
from burncard.scenes.playing import Aim, CountQuizzes, OwnTable, TableCount
from burncard.scenes.routes import Route
from burncard.scenes.table.chrome import Message, build_buttons
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.felt.solitaire import SolitaireFelt
from burncard.scenes.table.parts import Moves, Undo
from burncard.scenes.table.scene import Part
from burncard.training.tour import STOP_NAMED
from burncard.ui import theme
from burncard.ui.sheet import Control, Sheet
from burncard.ui.widgets import Button, Look, default_button

_LAST_ROUND = N_("The burn card has come up. It goes face down across the dealer’s hand: this round is the last.")
_MARKS = {
    PileMark(Pile.B, Pose.UPRIGHT): N_(
        "Each round, the dealer’s card goes to Bets. It stands for your three bets of 10: {worth}."
    ),
    PileMark(Pile.B, Pose.SIDEWAYS): N_(
        "A sideways card in Bets is an extra bet, for a split or a lost double: {worth}."
    ),
    PileMark(Pile.B, Pose.FACE_UP): N_(
        "A face-up card in Bets is lost insurance, or the price of even money: {worth}."
    ),
    PileMark(Pile.W, Pose.UPRIGHT): N_(
        "Winnings holds what you get back, {worth} a card: two cards for a win, one for a push."
    ),
    PileMark(Pile.W, Pose.SIDEWAYS): N_("A blackjack’s second card goes sideways in Winnings, and is worth {worth}."),
    PileMark(Pile.W, Pose.FACE_UP): N_("A face-up card in Winnings is the half bet that a surrender saves: {worth}."),
}


class SolitaireScene(OwnTable):
    """The player's own game of solitaire."""

    title = N_("Blackjack Solitaire")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, GameKind.SOLITAIRE)
        header = Undo(self, self.player.solitaire), TableCount(self), self.coach
        play = Moves(self), self.grades, Aim(self), OwnDealing(self), CountQuizzes(self)
        self.parts = [Tips(self), *header, *play, Piles(self)]

    def about(self) -> str:
        deal, daily = self.view.deal, self.player.solitaire.day
        number = _("Its number is {deal}.").format(deal=deal) if daily else ""
        return sentences(super().about(), f"{deal_name(deal, daily)}.", number)

    def menu_items(self) -> list[Button]:
        text = _("The same cards are dealt again from the start. Only your first try counts for best scores.")
        confirm = self.opener(Confirm, _("Restart this deal?"), text, _("Restart"), self._restart)
        undealt = "" if self.seat.game.moves else _("Nothing has been dealt yet.")
        plays = Control("european", _("European plays"), self.opener(Route.EUROPEAN_PLAYS))
        return [
            *super().menu_items(),
            Button(Control("restart", _("Restart"), confirm, (), undealt), icon="restart"),
            Button(Control("deals", _("Other deals"), self.opener(Route.DEALS)), icon="keypad"),
            *([Button(plays, icon="chart")] if self.rules.plays_like(DAILY_RULES) else []),
        ]

    def _restart(self) -> None:
        self.player.solitaire.restart()
        self.shell.open_table(GameKind.SOLITAIRE)


class Tip(NamedTuple):
    """Something that the first game explains, and the pile that it points at."""

    name: str  # remembered in the profile once it has been read
    text: str
    pile: Pile | None = None


def _tips_for(view: TableView) -> Iterator[Tip]:
    """The piles are explained only once a whole round is in them, when the score is the one that was played for."""
    if view.hands:
        if view.last_deal:
            yield Tip("last-deal", _(_LAST_ROUND))
        return
    for mark in dict.fromkeys(card.mark for card in view.score_cards):
        worth = mark.worth(view.rules)
        amount = signed_text(worth) if worth < 0 else amount_text(worth)
        yield Tip(f"{mark.pile}-{mark.pose}", _(_MARKS[mark]).format(worth=amount), mark.pile)


class Tips(Part):
    """The first game stops to explain each thing as it first matters."""

    _latest: Tip | None = None

    @property
    def _tip(self) -> Tip | None:
        return self._latest if self.table.director.paused else None

    def landed(self, step: Step) -> None:
        if isinstance(step, ev.CardsReturned | ev.LastDealMarked):
            self._show_next()

    def _show_next(self) -> None:
        seen = self.player.settings.tips_seen
        self._latest = next((tip for tip in _tips_for(self.table.view) if tip.name not in seen), None)
        self.table.director.paused = self._latest is not None

    def _read(self, tip: Tip) -> None:
        self.player.change(tips_seen=self.player.settings.tips_seen | {tip.name})
        self._show_next()
        self.table.play_out()

    def build(self, sheet: Sheet, felt: Felt) -> None:
        assert isinstance(felt, SolitaireFelt)
        if tip := self._tip:
            sheet.question = tip.name  # a double tap must not dismiss the next one too
            if tip.pile:
                sheet.panel(felt.zones[tip.pile], theme.CLEAR, theme.GOLD, 10, 3)
            build_buttons(sheet, felt.frame, [default_button("continue", _("Got it"), partial(self._read, tip))])

    def prompt(self) -> str:
        return sentences(self._tip.text, _("Continue when ready.")) if self._tip else ""

    def message(self) -> Message | None:
        return Message(self._tip.text, important=True) if self._tip else None


class Piles(Part):
    """Makes each pile a button that shows how it adds up."""

    def build(self, sheet: Sheet, felt: Felt) -> None:
        assert isinstance(felt, SolitaireFelt)
        for pile, zone in felt.zones.items():
            cards = len(self.table.view.pile(pile))
            label = ngettext("{pile}: {n} card. Show their worth", "{pile}: {n} cards. Show their worth", cards)
            label = label.format(pile=_(words.PILE_NAMES[pile]), n=cards)
            show = partial(self.shell.open, Route.PILE, self.table.view, pile)
            sheet.add(Control(f"pile-{pile}", label, show, (pile.lower(),)), zone, 10)


class Dealing(Part):
    """Start, Next round and Final score in any game of solitaire."""

    @property
    def day(self) -> date | None:
        """Whose daily deal this is, if it is one."""
        return None

    def between_rounds(self) -> list[Button]:
        table = self.table
        if table.view.finished:
            return [default_button("done", _("Done"), table.leave)]
        return [table.before_deal() or default_button("deal", self._caption(), self.deal, table.waiting)]

    def _caption(self) -> str:
        view = self.table.view
        return _("Final score") if view.last_deal else _("Next round") if view.rounds else _("Start")

    def deal(self) -> None:
        if self.table.game.finished:
            self.table.director.score()
            self.table.play_out()
        else:
            self.table.play(Action.DEAL)

    def prompt(self) -> str:
        if self.table.view.finished:
            return _("The game is over.")
        return _("Press {button} when ready.").format(button=self._caption())

    def message(self) -> Message | None:
        view = self.table.view
        name = deal_name(view.deal, self.day)
        if view.finished:
            verdict = "" if self.day else f"{words.verdict(view.score)}."  # a daily deal's result goes by its stars
            return Message(sentences(_("{deal} is over.").format(deal=name), verdict))
        if view.rounds:
            waiting = view.result and not self.table.busy
            return Message(sentences(words.round_summary(view), _("It goes into the piles next."))) if waiting else None
        if view.burn is None:
            return None
        if "last-deal" in self.player.settings.tips_seen:
            return Message(_("{deal}. The burn card is the {card}.").format(deal=name, card=words.card_name(view.burn)))
        return Message(
            _("Play three hands a round, once through the deck. Win by finishing with more in Winnings than in Bets.")
        )


class OwnDealing(Dealing):
    """The player's own game remembers its final tally, and ends with its result."""

    _result: tuple[Game, Scene] | None = None

    @property
    def day(self) -> date | None:
        return self.player.solitaire.day

    def details(self) -> tuple[str, ...]:
        scores = [match.theirs.score for match in self.player.friends.value.waiting_for(self.table.game.setup)]
        if scores:
            return (_("{score} to beat").format(score=signed_text(max(scores))),)
        if self.day:
            return _("Daily deal, {day}").format(day=date_text(self.day, DateStyle.SHORT_DAY)), _("Daily deal")
        return ()

    def shown(self) -> None:
        if self.player.solitaire.saved.tallied and not self.table.view.finished:  # the game was reloaded since
            self.table.director.score()
            self.table.director.skip(heard=False)

    def deal(self) -> None:
        if self._european_plays_due():
            self.player.change(tips_seen=self.player.settings.tips_seen | {self._european_tip})
            self.shell.open(Route.EUROPEAN_PLAYS, self.deal)
            return
        if self.table.game.finished:
            self.player.solitaire.note(tallied=True)
        super().deal()

    @property
    def _european_tip(self) -> str:
        """Someone who saw the list before the tour taught them the chart needs to see it once more."""
        return "european-plays-again" if self.player.tour.stars(STOP_NAMED["whole-chart"]) else "european-plays"

    def _european_plays_due(self) -> bool:
        """A newcomer to blackjack has nothing to unlearn, so they are spared the list until a daily deal."""
        player, game = self.player, self.table.game
        first = not game.moves and self._european_tip not in player.settings.tips_seen
        return first and game.rules.plays_like(DAILY_RULES) and bool(self.day or player.tour.all_stars)

    def landed(self, step: Step) -> None:
        if isinstance(step, ev.Finished):
            self.table.when_still = self._show_result

    def _show_result(self) -> None:
        if self._result is None or self._result[0] is not self.table.game:
            self._result = self.table.game, Route.RESULT(self.shell)  # kept, so par and best are worked out once
        self.shell.push(self._result[1])
        for match in self.player.friends.value.news:
            if match.mine:
                self.shell.open(Route.MATCH, match)

    def between_rounds(self) -> list[Button]:
        if not self.table.view.finished:
            return super().between_rounds()
        result = Control("result", _("Result"), self._show_result, ("e",), self.table.waiting)
        deal = partial(self.shell.open, Route.NEW_DEAL)
        return [Button(result, Look.ON_FELT), default_button("new-game", _("New game"), deal, self.table.waiting)]
