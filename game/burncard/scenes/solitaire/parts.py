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
from burncard.scenes.playing.menu import TableMenu
from burncard.scenes.table.actions import build_buttons
from burncard.scenes.table.chrome import Message
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.felt.solitaire import SolitaireFelt
from burncard.scenes.table.scene import Part, TableScene
from burncard.ui import theme
from burncard.ui.form import Button, default_button
from burncard.ui.paint import CLEAR
from burncard.ui.sheet import Control, Sheet
from burncard.ui.widgets import Look


class Tips(Part):
    """The first game stops to explain each thing as it first matters."""

    def __init__(self, table: TableScene) -> None:
        super().__init__(table)
        self._latest: Tip | None = None

    @property
    def _tip(self) -> Tip | None:
        return self._latest if self.table.director.paused else None

    def landed(self, step: Step) -> None:
        if isinstance(step, ev.CardsReturned | ev.LastDealMarked):
            self._show_next()

    def _show_next(self) -> None:
        seen = self.player.settings.tips_seen
        self._latest = next((tip for tip in tips_for(self.table.view) if tip.name not in seen), None)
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
                sheet.panel(felt.zones[tip.pile], CLEAR, theme.GOLD, 10, 3)
            build_buttons(sheet, felt.frame, [default_button("continue", "Got it", partial(self._read, tip))])

    def prompt(self) -> str:
        return f"{self._tip.text} Continue when ready." if self._tip else ""

    def message(self) -> Message | None:
        return Message(self._tip.text, important=True) if self._tip else None


class SolitaireMenu(TableMenu):
    def about(self) -> str:
        deal, daily = self.table.view.deal, self.shell.player.solitaire.day
        return f"{super().about()} {deal_name(deal, daily)}{f', number {deal}' if daily else ''}."

    def items(self) -> list[Button]:
        shell = self.shell
        text = "The same cards are dealt again from the start. A replayed deal stays out of streaks and best scores."
        confirm = Confirm(shell, "Restart this deal?", text, "Restart", self._restart)
        undealt = "" if shell.player.solitaire.game.moves else "Nothing has been dealt yet."
        return [
            *super().items(),
            Button(Control("restart", "Restart", partial(shell.push, confirm), (), undealt), icon="restart"),
            Button(Control("deals", "Other deals", self._open_deals), icon="keypad"),
        ]

    def _restart(self) -> None:
        self.shell.player.solitaire.restart()
        self.shell.open_table(GameKind.SOLITAIRE)

    def _open_deals(self) -> None:
        from burncard.scenes.solitaire.deals import DealsScene

        self.shell.push(DealsScene(self.shell))


class Piles(Part):
    def build(self, sheet: Sheet, felt: Felt) -> None:
        assert isinstance(felt, SolitaireFelt)
        for pile, zone in felt.zones.items():
            cards = words.counted(len(self.table.view.pile(pile)), "card")
            label = f"{words.PILE_NAMES[pile]}: {cards}. Show their worth"
            sheet.add(Control(f"pile-{pile}", label, partial(self._show, pile), (pile.lower(),)), zone, 10)

    def _show(self, pile: Pile) -> None:
        from burncard.scenes.solitaire.result import PileDialog

        self.shell.push(PileDialog(self.shell, self.table.view, pile))


class Dealing(Part):
    """Between rounds, and the result after the last."""

    def __init__(self, table: TableScene) -> None:
        super().__init__(table)
        self._result: Scene | None = None

    def landed(self, step: Step) -> None:
        if isinstance(step, ev.Finished):
            self.table.when_still = self._show_result

    def _show_result(self) -> None:
        from burncard.scenes.solitaire.result import ResultDialog

        if not isinstance(self._result, ResultDialog) or self._result.game is not self.table.game:
            self._result = ResultDialog(self.shell)  # kept, so par and best are worked out once
        self.shell.push(self._result)

    def build(self, sheet: Sheet, felt: Felt) -> None:
        table = self.table
        if table.view.in_round or table.director.paused:
            return
        if table.view.finished:
            buttons = [
                Button(Control("result", "Result", self._show_result, ("e",), table.waiting), Look.ON_FELT),
                default_button("new-game", "New game", self._new_game, table.waiting),
            ]
        else:
            deal = Control("deal", self._caption(), self._deal, ("enter",), table.waiting)
            buttons = [table.before_deal() or Button(deal, Look.PRIMARY)]
        build_buttons(sheet, felt.frame, buttons)

    def _caption(self) -> str:
        view = self.table.view
        return "Final tally" if view.last_deal else "Next round" if view.rounds else "Start"

    def _deal(self) -> None:
        if self.table.game.finished:
            self.table.director.score()
            self.table.play_out()
        else:
            self.table.play(Action.DEAL)

    def _new_game(self) -> None:
        self.player.solitaire.start()
        self.shell.open_table(GameKind.SOLITAIRE)

    def prompt(self) -> str:
        return "The game is over." if self.table.view.finished else f"{self._caption()} when ready."

    def details(self) -> tuple[str, ...]:
        day = self.player.solitaire.day
        return (f"Daily deal, {day.day} {day:%b}", "Daily deal") if day else ()

    def message(self) -> Message | None:
        view = self.table.view
        name = deal_name(view.deal, self.player.solitaire.day)
        if view.finished:
            return Message(f"{name} is over. {words.verdict(view.score)}.")
        if view.rounds:
            waiting = view.result and not self.table.busy
            return Message(f"{words.round_summary(view)} It goes into the piles next.") if waiting else None
        if view.burn is None:
            return None
        if "last-deal" in self.player.settings.tips_seen:
            return Message(f"{name}. The burn card is the {words.card_name(view.burn)}.")
        return Message(
            "Play three hands a round, once through the deck. Win by finishing with more in Winnings than in Bets."
        )
