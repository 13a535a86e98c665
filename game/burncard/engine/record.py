"""The record of one casino shoe or one solitaire game: a set-up, and the moves made."""

from dataclasses import dataclass

from burncard.engine.money import Chips, Tenths, to_chips, to_tenths
from burncard.engine.moves import Move
from burncard.engine.rules import GameKind, Rules

FORMAT = 1
STARTING_BANKROLL = to_tenths(Chips(1000))


@dataclass(frozen=True, slots=True)
class Record:
    game: GameKind
    rules: Rules
    deal: int = 0
    bankroll: Tenths = STARTING_BANKROLL
    cards: tuple[str, ...] = ()  # put on top: "AS", or just "A"
    moves: tuple[Move, ...] = ()  # other players' too
    others: int = 0  # other players at a casino table

    def to_json(self) -> dict[str, object]:
        data: dict[str, object] = {"format": FORMAT, "game": self.game.value, "rules": self.rules.to_json()}
        if self.game is GameKind.CASINO:
            data["bankroll"] = to_chips(self.bankroll)
        if self.others:
            data["others"] = self.others
        data["deal"] = self.deal
        if self.cards:
            data["cards"] = " ".join(self.cards)
        data["moves"] = [str(move) for move in self.moves]
        return data
