"""The drills that only give an exercise to one of the two views, and the tiles that offer them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from burncard.counting.systems import TrueCounting
from burncard.engine.rules import GameKind, Rules
from burncard.locale import N_, _, ngettext
from burncard.presentation.plan_words import bet_lines
from burncard.presentation.rule_words import GAME_NAMES
from burncard.presentation.training_words import NumberPrompt, number_prompt
from burncard.presentation.words import labelled, sentences
from burncard.profile.player import Player
from burncard.scenes.counting.plays import IndicesScene
from burncard.scenes.kit.base import Scene, Shell
from burncard.scenes.routes import Route
from burncard.scenes.train.hand_view import HandView
from burncard.scenes.train.views import NumberView, drill
from burncard.strategy.chart import HandKind
from burncard.training.exercises import SHOE_SIZES, BetCards, BetQuestion, TrueCountQuestion, TrueCounts
from burncard.training.flash_cards import FlashCards, IndexCards
from burncard.training.rehearsal import CHANGES_OF_SEAT, Conditions
from burncard.ui.sheet import Control
from burncard.ui.widgets import Button, Look

_CHANGE_RULES = {
    GameKind.CASINO: N_("Rules: your casino game’s. Change to your solitaire game’s"),
    GameKind.SOLITAIRE: N_("Rules: your solitaire game’s. Change to your casino game’s"),
}


class Tile(NamedTuple):
    """A drill or one of the lab's tools, as its menu shows it. Its title and purpose are marked with N_."""

    name: str  # a drill's tally is saved under it
    scene: Callable[[Shell], Scene]
    title: str
    purpose: str
    picture: str = ""  # cards such as "AS 7H", or an icon's name; with neither, it shows a discard tray
    note: Callable[[Player], str] = lambda _player: ""  # follows the share of right answers


def flash_cards(shell: Shell, only: HandKind | None = None, kind: GameKind | None = None) -> HandView:
    """`only` keeps to one kind of hand. `kind` is the game whose rules apply, by default the last one played."""
    player = shell.player
    kind = kind or player.settings.last_table or GameKind.CASINO
    (other,) = set(GameKind) - {kind}
    cards = FlashCards(player.seat(kind).next_rules, lambda: player.drills.value, only, kind, player.method_for(kind))
    change = Control("rules", _(_CHANGE_RULES[kind]), lambda: shell.replace(flash_cards(shell, only, other)), ("c",))
    button = Button(change, caption=_(GAME_NAMES[kind]), icon="rules")
    view = HandView(shell, drill(shell, "flash-cards", _("Flash cards"), cards, button))
    view.tasks.start("grading", player.statistics.catch_up())  # it files a mistake made just before leaving a table
    return view


def _to_learn(player: Player) -> str:
    mistakes = len(player.drills.value.mistakes)
    return _("{n:,} to learn").format(n=mistakes) if mistakes else ""


FLASH_CARDS = Tile(
    "flash-cards", flash_cards, N_("Flash cards"), N_("Learn the chart, hand by hand."), "8C 8D", _to_learn
)


def true_counts(shell: Shell, decks: int | None = None) -> NumberView:
    """Hi-Lo stands in for a system that has no true count."""
    own, decks = shell.player.settings.system, decks or shell.player.casino.next_rules.decks
    stand_in = _("{system} has no true count, so this is Hi-Lo.").format(system=own.name)

    def wording(question: TrueCountQuestion) -> NumberPrompt:
        prompt = number_prompt(question)
        return prompt if own.by_true_count else prompt._replace(text=sentences(prompt.text, stand_in))

    larger = next((size for size in SHOE_SIZES if size > decks), SHOE_SIZES[0])
    shoe = ngettext("{n} deck", "{n} decks", decks).format(n=decks)
    label = _("Shoe: {decks}. Choose another size").format(decks=shoe)
    change = Control("decks", label, lambda: shell.replace(true_counts(shell, larger)), ("c",))
    counting = shell.player.method.counting if own.by_true_count else TrueCounting()
    button = Button(change, caption=shoe, icon="cards")
    return NumberView(shell, drill(shell, "true-count", _("True count"), TrueCounts(counting, decks), button), wording)


def _best_streak(player: Player) -> str:
    streak = player.drills.value.tally("true-count").best_streak
    return _("best streak {n:,}").format(n=streak) if streak else ""


TRUE_COUNT = Tile("true-count", true_counts, N_("True count"), N_("Judge the discards, then divide."), "", _best_streak)


def bet_cards(shell: Shell, conditions: Conditions) -> NumberView:
    bets = ", ".join(labelled(counts, chips) for counts, chips in bet_lines(conditions.plan.bets, conditions.plan.unit))
    each_box = _("How many chips on each box? Give 0 to sit out or leave.")
    moves_about = any(map(conditions.tests, CHANGES_OF_SEAT))

    def wording(question: BetQuestion) -> NumberPrompt:
        prompt = number_prompt(question)
        working = sentences(prompt.working, _("Your plan: {bets}.").format(bets=bets))
        return prompt._replace(text=each_box if moves_about else prompt.text, working=working)

    cards = BetCards(conditions.system, conditions.plan.bets, conditions.plan.unit)
    return NumberView(shell, drill(shell, "bets", _("Bet cards"), cards), wording)


def index_cards(shell: Shell, rules: Rules, only: HandKind | None = None) -> HandView:
    """The player must have at least one index for these rules, unless it keeps to `only` one row of the chart."""
    return HandView(shell, drill(shell, "indices", _("Index cards"), IndexCards(rules, shell.player.method, only)))


class IndexTraining(IndicesScene):
    """The player's indices, with the way to their flash cards."""

    def footer(self) -> Sequence[Button]:
        refusal = _("They are not ready yet.")
        if self.learnt:
            refusal = "" if self.learnt.every else _("Choose some to learn first.")
        chart = Control("chart", _("Chart"), self.opener(Route.CHART, self.rules, counted=True), ("g",))
        cards = Control("drill", _("Flash cards"), self.opener(index_cards, self.rules), ("f",), refusal)
        return [Button(chart, icon="chart"), Button(cards, Look.PRIMARY)]


INDEX_PLAYS = Tile("indices", IndexTraining, N_("Index plays"), N_("Know when to leave the chart."), "TH 6S")
