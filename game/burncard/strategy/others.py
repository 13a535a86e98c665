"""How the other players at a casino table play: by the chart, which never insures."""

from burncard.engine.game import Game
from burncard.engine.moves import Action
from burncard.jobs import Job
from burncard.strategy.chart import chart_move


def others_move(game: Game) -> Job[Action]:
    """For a game in which `others_turn` is true. It takes one step unless the chart has yet to be worked out."""
    decision = game.others_decision()
    if decision is None:
        raise ValueError("no other player has the turn")
    return chart_move(decision)
