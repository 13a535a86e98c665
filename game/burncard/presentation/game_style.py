"""The words, pace and sounds in which the two games' tables differ."""

from typing import NamedTuple

from burncard.engine.rules import GameKind


class GameStyle(NamedTuple):
    box: str  # what a place for a hand is called
    this_round: str  # ends the sentence about a round's result
    stake: str  # follows a hand's name; {} is the amount
    standing: str  # {chips} and {score} are filled in
    ending: str
    paying_seconds: float
    stake_sound: str
    victory_sound: str


GAME_STYLES = {
    GameKind.CASINO: GameStyle(
        box="Box",
        this_round="",
        stake=", betting {}",
        standing="You have {chips} chips.",
        ending="The shoe is finished.",
        paying_seconds=0.5,
        stake_sound="chips",
        victory_sound="",
    ),
    GameKind.SOLITAIRE: GameStyle(
        box="Hand",
        this_round=" this round",
        stake="",
        standing="Score: {score}.",
        ending="",
        paying_seconds=0,
        stake_sound="",
        victory_sound="fanfare",
    ),
}
