"""The unseen cards, from which a search draws and to which it puts back, depth first."""

from abc import ABC, abstractmethod

from burncard.strategy.odds.hands import COMPLETES_BLACKJACK


class Shoe(ABC):
    """The hole card stays among the cards, and draws ignore any peek: callers condition on that once, at the end."""

    order_is_irrelevant: bool
    """Whether a card's chances are the same early or late in the round. Not so once the cards can run out."""

    def __init__(self, up: int) -> None:
        self.up = up
        self.key = 0  # the cards drawn; equal keys mean equal odds
        self.work = 0  # in multiplications or so, for pacing a job

    def blackjack_chance(self) -> float:
        needed = COMPLETES_BLACKJACK.get(self.up)
        return self._second_card_chance(needed) if needed else 0.0

    def charlie(self) -> float:
        """The net of a hand that only a dealer blackjack beats."""
        return 1 - 2 * self.blackjack_chance()

    @abstractmethod
    def chances(self) -> list[float]:
        """Of the player's next card being an ace, a two, ... a ten."""

    @abstractmethod
    def draw(self, value: int, floor: int = 0) -> None:
        """Take a card out. `floor` promises that nobody stands on less until it is put back."""

    @abstractmethod
    def put_back(self) -> None:
        """Undo the latest draw."""

    @abstractmethod
    def stand(self, total: int) -> float:
        """The net of standing now, with a dealer blackjack as a loss."""

    @abstractmethod
    def _second_card_chance(self, value: int) -> float: ...
