"""The chips that the player is arranging on the boxes, before the deal makes them a bet."""

from burncard.engine.game import bet_refusal, nearest_bet
from burncard.engine.money import Chips, Tenths
from burncard.engine.moves import BOXES, Bet, Refusal
from burncard.engine.rules import Rules
from burncard.presentation.rule_words import refusal_words

CHIPS = (1, 5, 25, 100, 500, 1000, 5000, 25_000)
_ON_OFFER = 4


def chips_for(rules: Rules) -> tuple[int, ...]:
    """The largest chip that makes the minimum, and the next three; smaller ones where those would pass the maximum."""
    first = max(place for place, chip in enumerate(CHIPS) if rules.min_bet % chip == 0)
    usable = sum(chip <= rules.max_bet for chip in CHIPS)
    first = max(0, min(first, usable - _ON_OFFER))
    return CHIPS[first : first + _ON_OFFER]


class BetSlip:
    """The chips on the boxes, one by one, and the box that the next goes on."""

    def __init__(self, rules: Rules, others: int = 0) -> None:
        self.box = 2
        self.touched = False  # by the player, since the last round
        self._chips: list[tuple[int, int]] = []  # (box, value), in the order they were put down
        self.rules, self.others = rules, others  # of the next deal

    @property
    def bet(self) -> Bet:
        return Bet(*(Chips(sum(value for on, value in self._chips if on == box)) for box in BOXES))

    def refusal(self, bankroll: Tenths) -> str:
        """Empty boxes are never dealt to by accident: sitting out has a button of its own."""
        refusal = bet_refusal(self.bet, bankroll, self.rules, self.others) if any(self.bet) else Refusal.EMPTY_BET
        return refusal_words(refusal, self.rules, bankroll)

    def refusal_of(self, chip: int, bankroll: Tenths) -> str:
        """A box may be short of the minimum while chips are still going on it."""
        raised = (amount + chip if box == self.box else amount for box, amount in zip(BOXES, self.bet, strict=True))
        complete = Bet(*(Chips(amount and max(amount, self.rules.min_bet)) for amount in raised))
        return refusal_words(bet_refusal(complete, bankroll, self.rules, self.others), self.rules, bankroll)

    def choose(self, box: int) -> None:
        self.box = box

    def add(self, chip: int) -> None:
        self._chips.append((self.box, chip))

    def take_back(self) -> None:
        """The top chip of the chosen box or, if that is empty, the last one put down anywhere."""
        own = [index for index, (box, _) in enumerate(self._chips) if box == self.box]
        self.box, _ = self._chips.pop(own[-1] if own else -1)

    def clear(self) -> None:
        self._chips = []

    def fitted(self, bet: Bet, bankroll: Tenths) -> Bet:
        """This bet, or the nearest that the limits and the bankroll allow."""
        return nearest_bet(bet, bankroll, self.rules, self.others)

    def lay(self, bet: Bet) -> None:
        self.clear()
        for box, left in zip(BOXES, map(int, bet), strict=True):
            for value in reversed(CHIPS):
                count, left = divmod(left, value)
                self._chips += [(box, value)] * count
        if self._chips and not self.bet[self.box - 1]:
            self.box = self._chips[0][0]
