"""Playing a record through the engine."""

from dataclasses import dataclass, field
from typing import Any

from burncard.api.answer import Answer
from burncard.api.inputs import RecordSource, record_of
from burncard.engine.game import Game
from burncard.engine.money import to_chips
from burncard.engine.piles import Mark, Pile, Pose
from burncard.engine.replay import replay as play_through
from burncard.engine.results import HandResult, RoundResult
from burncard.engine.solitaire import Solitaire


@dataclass(frozen=True)
class PlayedHand(Answer):
    box: int
    cards: list[str]
    outcome: str
    net: float


@dataclass(frozen=True)
class PlayedRound(Answer):
    dealer: list[str]
    hands: list[PlayedHand]
    insurance: float
    net: float
    others: list[PlayedHand]  # other players' hands, in boxes that count up to -1; no part of `net`

    def to_json(self) -> dict[str, Any]:
        return {key: value for key, value in super().to_json().items() if key != "others" or value}


@dataclass(frozen=True)
class Replay(Answer):
    rounds: list[PlayedRound]  # those that are settled
    net: float
    legal: list[str]  # the moves that may come next
    piles: dict[str, dict[str, int]] | None  # the solitaire's W and B
    game: Game = field(repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        return {key: value for key, value in super().to_json().items() if value is not None}


def replay(record: RecordSource) -> Replay:
    """Play a record: a file's path, or its JSON object.

    >>> played = replay({"game": "casino", "cards": "TS 7D 9H TC", "moves": ["bet 10 0 0", "stand"]})
    >>> played.rounds[0].hands
    [PlayedHand(box=1, cards=['TS', '9H'], outcome='win', net=10)]
    """
    game = play_through(record_of(record))
    piles = None
    if isinstance(game, Solitaire):
        piles = {pile.value: {pose.value: game.marks.count(Mark(pile, pose)) for pose in Pose} for pile in Pile}
    return Replay(list(map(_round, game.results)), to_chips(game.net), list(map(str, game.legal())), piles, game)


def _round(result: RoundResult) -> PlayedRound:
    hands, others = list(map(_hand, result.hands)), list(map(_hand, result.others))
    return PlayedRound(list(map(str, result.dealer)), hands, to_chips(result.insurance), to_chips(result.net), others)


def _hand(hand: HandResult) -> PlayedHand:
    return PlayedHand(hand.box, list(map(str, hand.cards)), hand.outcome.value, to_chips(hand.net))
