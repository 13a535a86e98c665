"""The casino table, with its bets, its refill and its next shoe."""

from functools import partial

from burncard.engine import events as ev
from burncard.engine.cards import Counts, full_shoe
from burncard.engine.money import TENTHS, Chips, amount_text, to_tenths
from burncard.engine.moves import Bet
from burncard.engine.rules import GameKind, Rules
from burncard.jobs import Job
from burncard.locale import N_, _, pgettext
from burncard.presentation.view import Step
from burncard.presentation.words import round_summary, sentences, signed
from burncard.profile.settings import CountDisplay
from burncard.scenes.kit.base import SIMULATION, Confirm, Shell
from burncard.scenes.kit.illustrations import decor_of
from burncard.scenes.playing import Aim, CountQuizzes, OwnTable, TableCount
from burncard.scenes.table.chrome import Message
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.parts import BetPlacing, Moves, OtherPlayers
from burncard.strategy.edge import estimated_edge
from burncard.ui.sheet import Control, Sheet
from burncard.ui.theme import Decor
from burncard.ui.widgets import Button, default_button


class CasinoScene(OwnTable):
    """The player's own game at the casino."""

    title = N_("Casino table")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, GameKind.CASINO)
        self.betting = CasinoBets(self)
        play = OtherPlayers(self), Moves(self), self.grades, Aim(self)
        self.parts = [TableCount(self), self.coach, *play, self.betting, CountQuizzes(self)]

    def menu_items(self) -> list[Button]:
        return [*self.betting.other_choices(), *super().menu_items()]

    @property
    def decor(self) -> Decor:
        return decor_of(self.player.tour.decor)

    @property
    def set_up_anew(self) -> bool:
        """The chips were laid out before the rules or the other players changed."""
        slip, chosen = self.betting.slip, (self.player.casino.next_rules, self.player.tables.others)
        return not self.view.in_round and (slip.rules, slip.others) != chosen

    @property
    def rules(self) -> Rules:
        return self.player.casino.next_rules if self.betting.shoe_due else super().rules

    @property
    def unseen(self) -> Counts:
        """A bet before a shuffle is a bet on the fresh shoe."""
        return full_shoe(self.rules.decks) if self.betting.shoe_due else super().unseen

    def rested(self) -> None:
        if not self.view.in_round:
            self.betting.lay_bet()  # before it is read out
        super().rested()


class CasinoBets(BetPlacing):
    """Bets that are kept between visits, with the refill and the next shoe."""

    table: CasinoScene

    def __init__(self, table: CasinoScene) -> None:
        super().__init__(table, table.player.settings.last_bet)
        self._seat, self._advice = self.player.casino, ""
        self._plan_sits_out = self._plan_leaves = False

    @property
    def shoe_due(self) -> bool:
        """Whether the next deal is from a new shoe, as far as the player has been shown."""
        return self._seat.shoe_due and not self.table.busy

    @property
    def _broke(self) -> bool:
        return self.table.view.bankroll < to_tenths(self.table.rules.min_bet)

    @property
    def _last_bet(self) -> Bet:
        """The last bets, as near as the limits and the bankroll now allow."""
        return self.slip.fitted(self.player.settings.last_bet, self.table.view.bankroll)

    @property
    def _wanted(self) -> Bet:
        """The chips that the player last arranged, or else the last bets."""
        return self._seat.saved.arranged or self.player.settings.last_bet

    @property
    def _allowed(self) -> Bet:
        """Arranged chips are never added to: a box that is short of the minimum may be only half built."""
        fitted = self.slip.fitted(self._wanted, self.table.view.bankroll)
        return Bet(*map(min, fitted, self._wanted)) if self._seat.saved.arranged else fitted

    @property
    def _old_cards_lie(self) -> bool:
        """The last round is still on the table, and the next will be dealt under other rules."""
        view = self.table.view
        return self.taking_bets and bool(view.hands) and view.rules != self._seat.next_rules

    def _clear_old_cards(self) -> None:
        """The felt prints the old rules while their cards lie on it. A count quiz still needs those cards."""
        if self._old_cards_lie and not (self.table.busy or self.table.before_deal()):
            self.table.view.sweep()

    def shown(self) -> None:
        self._clear_old_cards()
        self.lay_bet()

    def landed(self, step: Step) -> None:
        if isinstance(step, ev.RoundEnded):
            self.lay_bet()

    def rested(self) -> None:
        table, self._advice = self.table, ""
        self._plan_sits_out = self._plan_leaves = False
        if not table.view.in_round and self.player.settings.count_display is CountDisplay.SHOWN:
            table.tasks.start(SIMULATION, self._advise(), self._advised)

    def _advise(self) -> Job[str]:
        from burncard.presentation.plan_words import NO_PLAN, bet_hint, leaves_now  # noqa: PLC0415
        from burncard.profile.planner import Planner  # noqa: PLC0415 (only a counter waits for these)

        rules, unseen = self.table.rules, self.table.unseen
        planner = Planner(self.player, rules)
        edge, hint = (yield from estimated_edge(rules, unseen)), _(NO_PLAN)
        if (yield from planner.settle(self.shell.host.simulate)):
            method = planner.method
            hint = bet_hint(method, planner.unit, unseen, rules, self.table.view.bankroll)
            self._plan_leaves = leaves_now(method, unseen, rules.decks)
            self._plan_sits_out = method.bets.sits_out(method.bet_count(unseen, rules.decks))
        return sentences(_("Estimated edge {edge}%.").format(edge=signed(100 * edge, 1)), hint)

    def _advised(self, advice: str) -> None:
        if self.taking_bets and not self.table.busy:
            self._advice = advice
            self.shell.host.announce(advice)

    def prompt(self) -> str:
        if self.table.view.in_round:
            return ""
        if self._broke:
            return sentences(self._shortfall(), _("Take a free refill to play on."))
        ready = "" if self.slip.refusal(self.table.view.bankroll) else _("Deal when ready.")
        return sentences(self._news(), f"{self.spoken_bet()}.", ready)

    def message(self) -> Message | None:
        view = self.table.view
        if view.in_round or self.table.busy:
            return None
        if self._broke:
            return Message(sentences(round_summary(view), self._shortfall(), _("The refill is free.")))
        text = sentences(round_summary(view), self._news(), self._advice)
        return Message(text or _("Deal, or add chips to a box (a circle on the table)."))

    def _shortfall(self) -> str:
        if self.table.view.bankroll < TENTHS:
            return _("You are out of chips.")
        return _("You have less than the minimum bet of {chips:,}.").format(chips=self.table.rules.min_bet)

    def _news(self) -> str:
        wanted, bankroll, news = self._wanted, self.table.view.bankroll, []
        if self._old_cards_lie:
            news.append(_("Next comes a new shoe, with your new rules."))
        elif self.shoe_due:
            news.append(_("Next comes a new shoe (a shuffle)."))
        if wanted != self.slip.bet == self._allowed:
            ample = to_tenths(Chips(sum(wanted))) + bankroll
            short = self.slip.fitted(wanted, ample) != self.slip.fitted(wanted, bankroll)
            why = _("Your bet is cut to the chips you have.") if short else _("Your bet is changed to suit this table.")
            news.append(why)
        return sentences(*news, self.slip.refusal(bankroll) if any(self.slip.bet) else "")

    def between_rounds(self) -> list[Button]:
        label = _("Refill to {chips}").format(chips=amount_text(self._seat.refill_amount))
        return [default_button("refill", label, self._refill, self.table.waiting)] if self._broke else []

    def build(self, sheet: Sheet, felt: Felt) -> None:
        table = self.table
        if self.taking_bets and not self._broke:
            super().build(sheet, felt)
            unplayed = partial(table.refuse, _("There is no round to review yet."))
            sheet.keys["e"] = self.table.coach.open_review if table.game.results else unplayed
            for control in (choice.control for choice in self.other_choices()):
                refuse = partial(table.refuse, control.refusal)
                sheet.keys[control.keys[0]] = refuse if control.refusal else control.press

    def other_choices(self) -> list[Button]:
        """Sitting out and leaving, between rounds, for a player who counts or has company."""
        counts = self.player.settings.count_display is not CountDisplay.OFF
        if not self.taking_bets or self._broke or not (counts or self.player.tables.others):
            return []
        return [self.sit_out_button()._replace(icon="eye"), self._leave_button()._replace(icon="door")]

    def _leave_button(self) -> Button:
        return self.leave_button(self._leave_shoe, fresh=self.shoe_due or not self.table.game.moves)

    def second_button(self) -> Button:
        """What the plan calls for comes first. Repeat gives up its place too while the last bets are already out."""
        if self._advice and (self._plan_leaves or self._plan_sits_out):
            return self._leave_button() if self._plan_leaves else self.sit_out_button()
        table, unchanged = self.table, self.slip.bet == self._last_bet
        if unchanged and self.shoe_due and self.table.game.results:
            review = Control("review", _("Review this shoe"), self.table.coach.open_review, ("e",), table.waiting)
            return Button(review, caption=pgettext("button", "Review"))
        if unchanged and self.player.tables.others:
            return self.sit_out_button()
        refusal = _("Your last bets are already on the table.") if unchanged else ""
        repeat = Control("repeat", _("Repeat the last bets"), self._repeat, ("b",), table.waiting or refusal)
        return Button(repeat, caption=_("Repeat"))

    def lay_bet(self) -> None:
        self.slip.rules, self.slip.others = self._seat.next_rules, self.player.tables.others
        if self.slip.bet != self._allowed:
            self.slip.lay(self._allowed)

    def _repeat(self) -> None:
        self.slip.lay(self._last_bet)
        self.changed()

    def changed(self) -> None:
        self._seat.note(arranged=self.slip.bet)
        self._clear_old_cards()
        super().changed()

    def sit_out(self) -> None:
        if self.player.tables.others:
            self.deal_to(Bet())
            return
        text = _("The dealer needs someone to deal to. Another player can join you, starting with a new shoe.")
        self.shell.push(Confirm(self.shell, _("Seat another player?"), text, _("Seat one"), self._seat_another))

    def _seat_another(self) -> None:
        self.player.tables.set_others(1)
        self._leave_shoe()

    def deal_to(self, bet: Bet) -> None:
        self.slip.touched = False
        if new_shoe := self._seat.shoe_due:
            self._seat.next_shoe()
        self.table.play(bet, list(self._seat.game.events) if new_shoe else ())

    def _leave_shoe(self) -> None:
        self._seat.next_shoe()
        if self._seat.game.moves:  # another window is in the middle of a round
            self.table.catch_up()
        else:
            self.table.follow(self._seat.game.events)

    def _refill(self) -> None:
        self._seat.refill()
        self.table.view.open_shoe(self._seat.game.setup)
        self.lay_bet()
        self.shell.host.announce(self.table.narrator.state())
        self.table.follow(self._seat.game.events)
