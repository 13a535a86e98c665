"""A new kind of table is only a list of parts, and leaves the player's own games alone."""

import pytest

from burncard.engine.game import Record, start
from burncard.engine.rules import PRESETS, GameKind
from burncard.scenes.solitaire.scene import Dealing, Piles
from burncard.scenes.table.parts import Moves, Restart, Undo
from burncard.scenes.table.scene import TableScene, UnsavedGame
from tests.support.driver import Driver


class PracticeTable(TableScene):
    title = "Practice"

    def __init__(self, shell):
        playing = UnsavedGame(start(Record(GameKind.SOLITAIRE, PRESETS["european"], deal=7)))
        super().__init__(shell, playing)
        self.parts = [Undo(self, playing), Restart(self, playing), Moves(self), Dealing(self), Piles(self)]


def practising():
    driver = Driver()
    driver.open(PracticeTable(driver.app))
    return driver


def test_an_unsaved_game_can_be_undone_and_restarted():
    driver = practising()
    assert driver.control("undo").refusal
    assert driver.control("restart").refusal
    driver.tap("deal")
    dealt = driver.text
    driver.tap("hit")
    assert driver.text != dealt
    driver.tap("undo")
    assert driver.text == dealt
    driver.tap("stand", "restart")
    assert not driver.scene.game.moves
    driver.tap("deal")
    assert driver.text == dealt


@pytest.mark.slow
def test_an_unsaved_game_plays_to_its_end_and_leaves_the_players_own_alone():
    driver = practising()
    table = driver.scene
    while "done" not in driver.ids:
        driver.tap(next(name for name in ("decline", "stand", "deal") if name in driver.ids))
    assert table.view.score == table.game.net
    assert not driver.player.solitaire.game.moves
    assert not driver.player.solitaire.saved.tallied
    driver.tap("done")
    assert driver.scene is not table
