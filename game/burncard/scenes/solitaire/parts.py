"""The parts that only the solitaire's table has."""

from functools import partial

from burncard.engine import events as ev
from burncard.engine.moves import Action
from burncard.engine.piles import Pile
from burncard.engine.rules import GameKind
from burncard.presentation import words
from burncard.presentation.results import deal_name
from burncard.presentation.tips import Tip, tips_for
from burncard.presentation.view import Step
from burncard.scenes.kit.base import Scene
from burncard.scenes.kit.dialog import Confirm
from burncard.scenes.playing.coach import TableCoach
from burncard.scenes.playing.count import TableCount
from burncard.scenes.playing.menu import TableMenu
from burncard.scenes.playing.moves import Moves
from burncard.scenes.table.actions import build_buttons
from burncard.scenes.table.chrome import HeaderButton, Message
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.felt.solitaire import SolitaireFelt
from burncard.scenes.table.part import Part
from burncard.scenes.table.scene import TableScene
from burncard.ui import theme
from burncard.ui.form import Button, default_button
from burncard.ui.paint import CLEAR
from burncard.ui.sheet import Control, Sheet
from burncard.ui.widgets import Look


class Tips(Part):
    """The first game stops to explain each thing as it first matters."""

    def __init__(self, table: TableScene) -> None:
        self._table, self._player = table, table.player
        self._latest: Tip | None = None

    @property
    def _tip(self) -> Tip | None:
        return self._latest if self._table.director.paused else None

    def landed(self, step: Step) -> None:
        if isinstance(step, ev.CardsReturned | ev.LastDealMarked):
            self._show_next()

    def _show_next(self) -> None:
        seen = self._player.settings.tips_seen
        self._latest = next((tip for tip in tips_for(self._table.view) if tip.name not in seen), None)
        self._table.director.paused = self._latest is not None

    def _read(self, tip: Tip) -> None:
        self._player.change(tips_seen=self._player.settings.tips_seen | {tip.name})
        self._show_next()
        self._table.play_out()

    def build(self, sheet: Sheet, felt: Felt) -> None:
        assert isinstance(felt, SolitaireFelt)
        if tip := self._tip:
            sheet.question = tip.name  # a double tap must not dismiss the next one too
            if tip.pile:
                sheet.panel(felt.zones[tip.pile], CLEAR, theme.GOLD, 10, 3)
            build_buttons(sheet, felt.frame, [default_button("continue", "Got it", partial(self._read, tip))])

    def prompt(self) -> str:
        return f"{self._tip.text} Continue when ready." if self._tip else ""

    def message(self) -> Message | None:
        return Message(self._tip.text, important=True) if self._tip else None


class SolitaireMenu(TableMenu):
    def about(self) -> str:
        deal, daily = self._table.view.deal, self._shell.player.solitaire_daily
        return f"{super().about()} {deal_name(deal, daily)}{f', number {deal}' if daily else ''}."

    def items(self) -> list[Button]:
        shell = self._shell
        text = "The same cards are dealt again from the start. A replayed deal stays out of streaks and best scores."
        confirm = Confirm(shell, "Restart this deal?", text, "Restart", self._restart)
        undealt = "" if shell.player.solitaire.moves else "Nothing has been dealt yet."
        return [
            *super().items(),
            Button(Control("restart", "Restart", partial(shell.push, confirm), (), undealt), icon="restart"),
            Button(Control("deals", "Other deals", self._open_deals), icon="keypad"),
        ]

    def _restart(self) -> None:
        self._shell.player.restart()
        self._shell.open_table(GameKind.SOLITAIRE)

    def _open_deals(self) -> None:
        from burncard.scenes.solitaire.deals import DealsScene

        self._shell.push(DealsScene(self._shell))


class Piles(Part):
    def __init__(self, table: TableScene) -> None:
        self._table = table

    def build(self, sheet: Sheet, felt: Felt) -> None:
        assert isinstance(felt, SolitaireFelt)
        for pile, zone in felt.zones.items():
            cards = words.counted(len(self._table.view.pile(pile)), "card")
            label = f"{words.PILE_NAMES[pile]}: {cards}. Show their worth"
            sheet.add(Control(f"pile-{pile}", label, partial(self._show, pile), (pile.lower(),)), zone, 10)

    def _show(self, pile: Pile) -> None:
        from burncard.scenes.solitaire.result import PileDialog

        self._table.shell.push(PileDialog(self._table.shell, self._table.view, pile))


class Undo(Part):
    def __init__(self, table: TableScene, moves: Moves, coach: TableCoach) -> None:
        self._table, self._moves, self._coach = table, moves, coach

    def header_buttons(self) -> list[HeaderButton]:
        # While cards move the engine is ahead, and a dimmed button would give the end of the game away.
        refusal = ""
        if not (self._table.player.can_undo or self._table.busy):
            over = self._moves.game.finished
            refusal = "The game is over, so its moves stand." if over else "There is no move to take back."
        undo = Control("undo", "Undo", partial(self._coach.with_help, self._undo), ("u",), refusal)
        return [HeaderButton(undo, "undo")]

    def _undo(self) -> None:
        self._table.player.undo()
        self._table.shell.host.announce("Undone.")
        self._moves.shown()


class Dealing(Part):
    """Between rounds, and the result after the last."""

    def __init__(self, table: TableScene, moves: Moves, count: TableCount) -> None:
        self._table, self._shell, self._moves, self._count = table, table.shell, moves, count
        self._result: Scene | None = None

    def landed(self, step: Step) -> None:
        if isinstance(step, ev.Finished):
            self._table.when_still = self._show_result

    def _show_result(self) -> None:
        from burncard.scenes.solitaire.result import ResultDialog

        if not isinstance(self._result, ResultDialog) or self._result.game is not self._moves.game:
            self._result = ResultDialog(self._shell)  # kept, so par and best are worked out once
        self._shell.push(self._result)

    def build(self, sheet: Sheet, felt: Felt) -> None:
        table = self._table
        if table.view.in_round or table.director.paused:
            return
        if table.view.finished:
            buttons = [
                Button(Control("result", "Result", self._show_result, ("e",), table.waiting), Look.ON_FELT),
                default_button("new-game", "New game", self._new_game, table.waiting),
            ]
        else:
            deal = Control("deal", self._caption(), self._deal, ("enter",), table.waiting)
            buttons = [self._count.deal_button(deal, deal.label)]
        build_buttons(sheet, felt.frame, buttons)

    def _caption(self) -> str:
        view = self._table.view
        return "Final tally" if view.last_deal else "Next round" if view.rounds else "Start"

    def _deal(self) -> None:
        if self._moves.game.finished:
            self._table.director.score()
            self._table.play_out()
        else:
            self._moves.play(Action.DEAL)

    def _new_game(self) -> None:
        self._table.player.new_solitaire()
        self._shell.open_table(GameKind.SOLITAIRE)

    def prompt(self) -> str:
        return "The game is over." if self._table.view.finished else f"{self._caption()} when ready."

    def details(self) -> tuple[str, ...]:
        day = self._table.player.solitaire_daily
        return (f"Daily deal, {day.day} {day:%b}", "Daily deal") if day else ()

    def message(self) -> Message | None:
        view = self._table.view
        name = deal_name(view.deal, self._table.player.solitaire_daily)
        if view.finished:
            return Message(f"{name} is over. {words.verdict(view.score)}.")
        if view.rounds:
            waiting = view.moment and not self._table.busy
            return Message(f"{words.round_summary(view)} It goes into the piles next.") if waiting else None
        if view.burn is None:
            return None
        if "last-deal" in self._table.player.settings.tips_seen:
            return Message(f"{name}. The burn card is the {words.card_name(view.burn)}.")
        return Message(
            "Play three hands a round, once through the deck. Win by finishing with more in Winnings than in Bets."
        )
