"""The Back button, and what a web page tells the game. tests/browser has the page's side."""

import pytest

from burncard.host import inputs
from burncard.host.base import StorageLife
from burncard.scenes.setup.data import DataScene
from tests.support.driver import Driver

pytestmark = pytest.mark.usefixtures("unpainted")


def on_a_page(storage_life=StorageLife.LASTING):
    game, depths = Driver(), []
    game.host.in_browser, game.host.storage_life, game.host.set_depth = True, storage_life, depths.append
    return game, depths


def test_back_climbs_to_the_menu_however_fast_it_is_pressed_and_stops_there():
    game, depths = on_a_page()
    game.key("c", "escape")
    assert (game.scene.title, depths[-1]) == ("Casino", 2)
    game.tap("options")
    climbed = []
    for _ in range(3):
        game.send(inputs.Back())
        climbed.append((game.scene.title, depths[-1]))
    assert climbed == [("Casino table", 1), ("Burn Card", 0), ("Burn Card", 0)]


@pytest.mark.parametrize(
    ("life", "words"), [(StorageLife.WEEK, "after seven days"), (StorageLife.SESSION, "when it closes")]
)
def test_saves_at_risk_are_never_called_saved(life, words):
    game, _ = on_a_page(life)
    game.send(inputs.SavesAtRisk())
    assert words in game.host.said[-1]
    game.open(DataScene(game.app))
    assert words in game.text
    assert "Every move is saved" not in game.text
