"""What each move is worth, when the rest of the hand is played best or by a chart."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping

from game.coach.jobs import Job
from game.coach.odds.hands import with_card
from game.coach.odds.shoe import Shoe
from game.engine.moves import Action
from game.engine.rules import HoleCard, Rules

Codes = Mapping[tuple[int, bool], str]
"""A chart's code for each hand, as (hard sum, soft), against one up card."""

_MOVES_OF_CODE = {
    "H": (Action.HIT,),
    "S": (),
    "Dh": (Action.DOUBLE, Action.HIT),
    "Ds": (Action.DOUBLE,),
    "Rh": (Action.SURRENDER, Action.HIT),
    "Rs": (Action.SURRENDER,),
    "P": (Action.SPLIT,),
    "R": (Action.SURRENDER,),
    "-": (),
}
_WORK_PER_STEP = 12_000
_WORK_PER_HAND = 200


def move_of(code: str, legal: Collection[Action]) -> Action:
    """The first legal move that a chart's code asks for, or else standing."""
    return next((move for move in _MOVES_OF_CODE[code] if move in legal), Action.STAND)


class Play(ABC):
    """Values hands whose cards are already out of the shoe.

    Where the dealer peeks, a public value counts a dealer blackjack as 0, so dividing it by `reached()` gives the
    value after the peek. Inside, a blackjack is always a loss, which changes no choice between hitting and standing.
    """

    def __init__(self, shoe: Shoe, rules: Rules) -> None:
        self.shoe = shoe
        self.rules = rules
        self._nets: dict[int, float] = {}

    def reached(self) -> float:
        """The chance that no peek ends the round before the hand is played."""
        return 1 - self.shoe.blackjack_chance() if self.rules.hole_card is HoleCard.PEEK else 1.0

    def value_of(self, move: Action, hard: int, soft: bool) -> Job[float]:
        """For any move but a split."""
        reached = self.reached()
        if move is Action.SURRENDER:
            return -reached / 2
        if move is Action.DOUBLE:
            return 2 * ((yield from self._one_card(hard, soft)) + 1 - reached)
        if move is Action.HIT:
            return (yield from self._hit(hard, soft)) + 1 - reached
        net = self.shoe.stand(hard + 10 * soft)
        yield from self.pause()
        return net + 1 - reached

    def pause(self) -> Job[None]:
        """End the step if enough has been done in it."""
        self.shoe.work += _WORK_PER_HAND
        if self.shoe.work > _WORK_PER_STEP:
            self.shoe.work = 0
            yield None

    @abstractmethod
    def value(self, hard: int, soft: bool, legal: Collection[Action]) -> Job[float]:
        """Of the move that this way of playing picks. Splitting is not considered."""

    @abstractmethod
    def _hit_or_stand(self, hard: int, soft: bool) -> Job[float]: ...

    def _hit(self, hard: int, soft: bool) -> Job[float]:
        shoe, nets = self.shoe, self._nets
        chances = shoe.chances()
        net = -sum(chances[21 - hard :])
        for value, chance in enumerate(chances[: 21 - hard], 1):
            if not chance:
                continue
            after, after_soft = with_card(hard, soft, value)
            shoe.draw(value, after)
            state = shoe.key << 6 | after << 1 | after_soft
            if state not in nets:
                nets[state] = yield from self._hit_or_stand(after, after_soft)
                yield from self.pause()
            shoe.put_back()
            net += chance * nets[state]
        return net

    def _one_card(self, hard: int, soft: bool) -> Job[float]:
        chances = self.shoe.chances()
        net = -sum(chances[21 - hard :])
        for value, chance in enumerate(chances[: 21 - hard], 1):
            if chance:
                after, after_soft = with_card(hard, soft, value)
                self.shoe.draw(value, after)
                net += chance * self.shoe.stand(after + 10 * after_soft)
                self.shoe.put_back()
                yield from self.pause()
        return net


class BestPlay(Play):
    def value(self, hard: int, soft: bool, legal: Collection[Action]) -> Job[float]:
        best = -2.0
        for move in legal:
            best = max(best, (yield from self.value_of(move, hard, soft)))
        return best

    def _hit_or_stand(self, hard: int, soft: bool) -> Job[float]:
        total = hard + 10 * soft
        stand = self.shoe.stand(total)
        # A hit is not worth valuing if it would trail even though every card that does not bust won.
        if total == 21 or (hard > 11 and 2 * sum(self.shoe.chances()[: 21 - hard]) - 1 <= stand):
            return stand
        yield from self.pause()
        return max(stand, (yield from self._hit(hard, soft)))


class ChartPlay(Play):
    def __init__(self, shoe: Shoe, rules: Rules, codes: Codes) -> None:
        super().__init__(shoe, rules)
        self._codes = codes
        self._hits = {hand for hand, code in codes.items() if move_of(code, (Action.HIT,)) is Action.HIT}

    def value(self, hard: int, soft: bool, legal: Collection[Action]) -> Job[float]:
        return self.value_of(move_of(self._codes[hard, soft], legal), hard, soft)

    def _hit_or_stand(self, hard: int, soft: bool) -> Job[float]:
        if (hard, soft) in self._hits:
            return (yield from self._hit(hard, soft))
        return self.shoe.stand(hard + 10 * soft)
