"""Between rounds at the casino: the bets, the refill and the next shoe."""

from dataclasses import replace
from functools import partial

from burncard.engine import events as ev
from burncard.engine.money import TENTHS, Chips, amount_text, to_tenths
from burncard.engine.moves import BOXES, Bet
from burncard.jobs import Job
from burncard.presentation.betting import BetSlip
from burncard.presentation.view import Step
from burncard.presentation.words import round_summary, sentences
from burncard.presentation.worth import signed
from burncard.profile.seating import Seating
from burncard.profile.settings import CountDisplay
from burncard.scenes.casino.bets import build_bets
from burncard.scenes.playing.coach import TableCoach
from burncard.scenes.playing.count import TableCount
from burncard.scenes.playing.moves import Moves
from burncard.scenes.table.chrome import Message
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.felt.casino import CasinoFelt
from burncard.scenes.table.part import Part
from burncard.scenes.table.scene import TableScene
from burncard.strategy.edge import estimated_edge
from burncard.ui import widgets
from burncard.ui.form import Button
from burncard.ui.sheet import Control, Sheet
from burncard.ui.widgets import Look


class Betting(Part):
    def __init__(self, table: TableScene, moves: Moves, coach: TableCoach, count: TableCount) -> None:
        self._table, self._player = table, table.player
        self._moves, self._coach, self._count = moves, coach, count
        self.slip = BetSlip(self._player.settings.last_bet, table.view.bankroll)
        self._advice = ""

    @property
    def shoe_due(self) -> bool:
        """As far as the player has been shown."""
        return self._player.shoe_due and not self._table.busy

    @property
    def for_another_table(self) -> bool:
        """The chips were laid out before the rules or the other players changed."""
        profile = self._player.saved.profile
        return (self.slip.rules, self.slip.others) != (profile.casino.next_rules, profile.table.others)

    @property
    def _broke(self) -> bool:
        return self._table.view.bankroll < to_tenths(self._table.rules.min_bet)

    @property
    def _last_bet(self) -> Bet:
        """As near as the limits and the bankroll now allow."""
        return self.slip.fitted(self._player.settings.last_bet, self._table.view.bankroll)

    @property
    def _wanted(self) -> Bet:
        """The chips that the player last arranged, or else the last bets."""
        return self._player.saved.profile.casino.arranged or self._player.settings.last_bet

    @property
    def _allowed(self) -> Bet:
        """Arranged chips are never added to: a box that is short of the minimum may be only half built."""
        fitted = self.slip.fitted(self._wanted, self._table.view.bankroll)
        return Bet(*map(min, fitted, self._wanted)) if self._player.saved.profile.casino.arranged else fitted

    def shown(self) -> None:
        self.lay_bet()

    def landed(self, step: Step) -> None:
        if isinstance(step, ev.RoundEnded):
            self.lay_bet()

    def rested(self) -> None:
        table, self._advice = self._table, ""
        if not table.view.in_round and self._player.settings.count_display is CountDisplay.SHOWN:
            table.tasks.start("edge", self._advise(), self._advised)

    def _advise(self) -> Job[str]:
        from burncard.presentation.plan_words import bet_hint  # only a counter waits for these
        from burncard.profile.planner import Planner

        rules, unseen = self._table.rules, self._table.unseen
        planner = Planner(self._player, rules)
        edge, plan = (yield from estimated_edge(rules, unseen)), (yield from planner.plan())
        hint = bet_hint(plan, planner.system.count(unseen, rules.decks), rules, self._table.view.bankroll)
        return f"Estimated edge {signed(100 * edge, 1)}%. {hint}"

    def _advised(self, advice: str) -> None:
        table = self._table
        if not table.view.in_round and not table.busy:
            self._advice = advice
            table.shell.host.announce(advice)

    def prompt(self) -> str:
        if self._table.view.in_round:
            return ""
        if self._broke:
            return f"{self._short()}. Take a free refill to play on."
        ready = "" if self.slip.refusal(self._table.view.bankroll) else "Deal when ready."
        return sentences(self._news(), f"{self._bets()}.", ready)

    def message(self) -> Message | None:
        view = self._table.view
        if view.in_round or self._table.busy:
            return None
        if self._broke:
            return Message(sentences(round_summary(view), f"{self._short()}, but the refill is free."))
        text = sentences(round_summary(view), self._news(), self._advice)
        return Message(text or "Deal, or choose a box and add chips to it.")

    def _short(self) -> str:
        least = self._table.rules.min_bet
        return (
            "You are out of chips" if self._table.view.bankroll < TENTHS else f"You can’t make the minimum of {least:,}"
        )

    def _news(self) -> str:
        last, news = self._wanted, ["The next deal is from a new shoe."] if self.shoe_due else []
        if last != self.slip.bet == self._allowed:
            bankroll = self._table.view.bankroll
            short = self.slip.fitted(last, to_tenths(Chips(sum(last))) + bankroll) != self.slip.fitted(last, bankroll)
            news.append(
                "Your bet is cut to the chips you have." if short else "Your bet is changed to suit this table."
            )
        return sentences(*news, self.slip.refusal(self._table.view.bankroll) if any(self.slip.bet) else "")

    def _bets(self) -> str:
        bets = [f"{amount:,} on box {box}" for box, amount in zip(BOXES, self.slip.bet, strict=True) if amount]
        return f"Betting {' and '.join(bets) or 'nothing'}"

    def build(self, sheet: Sheet, felt: Felt) -> None:
        assert isinstance(felt, CasinoFelt)
        table = self._table
        if table.view.in_round:
            return
        if self._broke:
            label = f"Refill to {amount_text(Seating(self._player).refill)}"
            refill = Control("refill", label, self._refill, ("enter",), table.waiting)
            widgets.button(sheet, felt.frame.buttons(1)[0], refill, look=Look.PRIMARY)
            return
        refusal = table.waiting or self.slip.refusal(table.view.bankroll)
        deal = Control("deal", f"Deal. {self._bets()}", self._deal, ("enter",), refusal)
        buttons = self._second_button(), self._count.deal_button(deal, "Deal")
        build_bets(sheet, felt, self.slip, table.waiting, self._slip_changed, *buttons)
        unplayed = partial(table.say, "There is no round to review yet.")
        sheet.keys["e"] = self._coach.open_review if self._moves.game.results else unplayed

    def _second_button(self) -> Button:
        """Repeat has nothing to do while the last bets are out, so a finished shoe's review takes its place."""
        table, unchanged = self._table, self.slip.bet == self._last_bet
        if unchanged and self.shoe_due and self._moves.game.results:
            review = Control("review", "Review this shoe", self._coach.open_review, ("e",), table.waiting)
            return Button(review, caption="Review")
        refusal = "Your last bets are already on the table." if unchanged else ""
        repeat = Control("repeat", "Repeat the last bets", self._repeat, ("b",), table.waiting or refusal)
        return Button(repeat, caption="Repeat")

    def lay_bet(self) -> None:
        slip, profile = self.slip, self._player.saved.profile
        slip.rules, slip.others = profile.casino.next_rules, profile.table.others
        if slip.bet != self._allowed:
            slip.lay(self._allowed)

    def _keep(self, bet: Bet | None) -> None:
        self._player.saved.update(lambda old: old.with_seat(replace(old.casino, arranged=bet)))

    def _repeat(self) -> None:
        self.slip.repeat(self._last_bet, self._table.view.bankroll)
        self._slip_changed()

    def _slip_changed(self) -> None:
        self._keep(self.slip.bet)
        self.slip.touched = True
        self._table.note = ""
        self._table.shell.sounds.play("chip")
        self._table.shell.host.announce(f"{self._bets()}. Box {self.slip.box} is chosen.")

    def _deal(self) -> None:
        opening: list[ev.Event] = []
        self._keep(None)
        self.slip.touched = False
        if self._player.shoe_due:
            self._player.next_shoe()
            opening = self._new_shoe()
        self._moves.play(self.slip.bet, opening)

    def _refill(self) -> None:
        self._player.refill()
        opening = self._new_shoe()
        self.lay_bet()
        self._table.shell.host.announce(self._table.narrator.state())
        self._table.play_out(opening)

    def _new_shoe(self) -> list[ev.Event]:
        self._moves.game = shoe = self._player.casino
        self._table.view.open_shoe(shoe.setup)
        return list(shoe.events)
