"""One shoe at the casino table."""

from burncard.engine import events as ev
from burncard.engine.cards import DECK, Card
from burncard.engine.errors import Refusal
from burncard.engine.game import Game
from burncard.engine.money import NO_CHIPS, Chips, Tenths, to_tenths, whole_chips
from burncard.engine.moves import TABLE_BOXES, Action, Bet, Move
from burncard.engine.record import Record
from burncard.engine.results import RoundResult
from burncard.engine.round import Round
from burncard.engine.rules import Rules


class Casino(Game):
    doubles_face_down = False
    opening_move = Action.BET

    def __init__(self, setup: Record) -> None:
        super().__init__(setup)
        self.bankroll = setup.bankroll  # without the stakes on the table
        self.discards: list[Card] = []
        self._on_table: list[Card] = []
        self._until_cut = self.rules.cut

    def deal_to(self, hand: int, face_up: bool) -> Card:
        if not self.stock:
            cards = self.discards or list(DECK)
            self._restock(ev.Stock.DISCARDS if self.discards else ev.Stock.FRESH_DECK, cards, cards)
            self.discards = []
        card = self.stock.pop()
        self._until_cut -= 1
        self._on_table.append(card)
        if self.narrated:
            self.events.append(ev.CardDealt(hand, card if face_up else None))
        return card

    def can_afford(self, stake: Tenths) -> bool:
        return self.bankroll >= stake

    def take_stake(self, stake: Tenths) -> None:
        self.bankroll -= stake

    def _opening_refusal(self, move: Move) -> Refusal | None:
        if self.finished:
            return Refusal.SHOE_FINISHED
        if not isinstance(move, Bet):
            return Refusal.NO_BET_YET
        return bet_refusal(move, self.bankroll, self.rules, self.setup.others)

    def _place_bets(self, move: Move) -> tuple[Tenths, ...]:
        assert isinstance(move, Bet)
        first, second, third = move
        bets = to_tenths(first), to_tenths(second), to_tenths(third)
        self.bankroll -= bets[0] + bets[1] + bets[2]
        return bets

    def _clear(self, played: Round, result: RoundResult) -> None:
        self.bankroll = self.setup.bankroll + self.net
        self.discards += self._on_table
        self._on_table = []
        self.finished = self._until_cut <= 0

    def _unseen_off_table(self) -> list[Card]:
        return self.stock

    def _following(self) -> list[Card]:
        return self.discards


def bet_refusal(bet: Bet, bankroll: Tenths, rules: Rules, others: int) -> Refusal | None:
    total = NO_CHIPS
    for chips in bet:
        if chips and not rules.min_bet <= chips <= rules.max_bet:
            return Refusal.BET_OUTSIDE_LIMITS
        total += chips
    if not total and not others:  # with other players to deal to, it sits the round out
        return Refusal.EMPTY_BET
    if others and sum(map(bool, bet)) > (free := TABLE_BOXES - others):
        return Refusal.ONLY_ONE_BOX_FREE if free == 1 else Refusal.ONLY_TWO_BOXES_FREE
    if to_tenths(total or rules.min_bet) > bankroll:  # a seat is only for someone who could bet
        return Refusal.TOO_FEW_CHIPS_TO_BET
    return None


def nearest_bet(bet: Bet, bankroll: Tenths, rules: Rules, others: int = 0) -> Bet:
    """A legal bet as like this one as the limits, the free boxes and the chips allow: empty if there is none."""
    left, fitted = whole_chips(bankroll), list[Chips]()
    for wanted in bet:
        chips = min(max(wanted, rules.min_bet), rules.max_bet, left)
        seated = others + sum(map(bool, fitted))
        fitted.append(chips if wanted and chips >= rules.min_bet and seated < TABLE_BOXES else NO_CHIPS)
        left -= fitted[-1]
    return Bet(*fitted)
