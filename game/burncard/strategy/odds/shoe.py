"""Hands and shoes as the arithmetic sees them, and the odds from a shoe that may run out.

A card is its value, with the ace as 1. A hand is its hard sum (every ace as 1) and whether it is soft.
A bag of cards is one integer, its key, with five bits for each value.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache

from burncard.engine.cards import ACE, TEN, VALUES, Counts, full_shoe

KEY_OF = {value: 1 << 5 * (value - 1) for value in VALUES}
COMPLETES_BLACKJACK = {ACE: TEN, TEN: ACE}
NORMAL_SHARES = tuple(count / 52 for count in full_shoe(1))

HANDS = sorted([(hard, False) for hard in range(4, 22)] + [(hard, True) for hard in range(2, 12)])
"""Every total that a hand can have. A hit always leads further down this list."""

_NETS_KEPT = 5_000  # a larger table would take too long a step to grow or to free


def copies_in(key: int, value: int) -> int:
    return key >> 5 * (value - 1) & 31


def with_card(hard: int, soft: bool, value: int) -> tuple[int, bool]:
    hard += value
    return hard, hard <= 11 and (soft or value == ACE)


def hand_of(*values: int) -> tuple[int, bool]:
    hard = sum(values)
    return hard, hard <= 11 and ACE in values


def dealer_stands(hard: int, soft: bool, hit_soft_17: bool) -> bool:
    return hard + 10 * soft >= 17 + (soft and hit_soft_17)


def without(counts: Counts, *values: int) -> Counts:
    return tuple(count - values.count(value) for value, count in enumerate(counts, 1))


class Shoe(ABC):
    """The unseen cards, as a search draws them and puts them back.

    The hole card stays among them, and draws ignore any peek: callers condition on that once, at the end.
    """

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


class ShortShoe(Shoe):
    """The first `drawable` cards come from the unseen, and any more at the fixed odds of the cards that follow."""

    order_is_irrelevant = False

    def __init__(
        self, counts: Counts, drawable: int, following: Sequence[float], up: int, hit_soft_17: bool, hole_dealt: bool
    ) -> None:
        super().__init__(up)
        self._counts = list(counts)
        self._size = sum(counts)
        self._drawable = drawable
        in_all = sum(following)
        self._following = [count / in_all for count in following]
        self._hit_soft_17 = hit_soft_17
        self._hole_dealt = hole_dealt
        self._path: list[int] = []  # 0 for a card that was not one of the unseen
        self._nets: dict[int, float] = {}

    def chances(self) -> list[float]:
        return self._chances(self._drawable)

    def _chances(self, within_reach: int) -> list[float]:
        return [count / self._size for count in self._counts] if within_reach else self._following

    def _second_card_chance(self, value: int) -> float:
        return self._chances(self._drawable + self._hole_dealt)[value - 1]

    def draw(self, value: int, floor: int = 0) -> None:
        self._path.append(value if self._drawable else 0)
        if self._drawable:
            self._take(value, 1)
            self._drawable -= 1

    def put_back(self) -> None:
        if value := self._path.pop():
            self._take(value, -1)
            self._drawable += 1

    def _take(self, value: int, number: int) -> None:
        self._counts[value - 1] -= number
        self._size -= number
        self.key += number * KEY_OF[value]

    def stand(self, total: int) -> float:
        if len(self._nets) > _NETS_KEPT:
            self._nets.clear()
        return self._against(max(total, 16), self.up, self.up == ACE, self._drawable + self._hole_dealt)

    def _against(self, total: int, hard: int, soft: bool, within_reach: int) -> float:
        """The net of `total` against a dealer's hand that must draw."""
        state = (self.key if within_reach else -1) << 11 | total << 6 | hard << 1 | soft
        if state in self._nets:
            return self._nets[state]
        self.work += 150
        net = 0.0
        draws = _dealer_draws(hard, soft, self._hit_soft_17)
        for chance, (value, after, after_soft, stands) in zip(self._chances(within_reach), draws, strict=True):
            if not chance:
                continue
            if after > 21:
                net += chance
            elif stands:
                dealer = after + 10 * after_soft
                blackjack = dealer == 21 and hard == self.up
                net += -chance if blackjack or dealer > total else chance * (dealer < total)
            elif within_reach:
                self._take(value, 1)
                net += chance * self._against(total, after, after_soft, within_reach - 1)
                self._take(value, -1)
            else:
                net += chance * self._against(total, after, after_soft, 0)
        self._nets[state] = net
        return net


@cache
def _dealer_draws(hard: int, soft: bool, hit_soft_17: bool) -> list[tuple[int, int, bool, bool]]:
    """Each card's value, the hand that it makes, and whether the dealer stands on that."""
    hands = [(value, *with_card(hard, soft, value)) for value in VALUES]
    return [(*hand, dealer_stands(*hand[1:], hit_soft_17)) for hand in hands]
