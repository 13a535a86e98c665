"""The Back button. tests/browser has the page's side."""

import pytest

from burncard.host import inputs
from tests.support.driver import Driver
from tests.support.page import make_a_page

pytestmark = pytest.mark.usefixtures("unpainted")


def test_back_climbs_to_the_menu_however_fast_it_is_pressed_and_stops_there():
    game = Driver()
    depths = make_a_page(game.host).depths
    game.key("c", "escape")
    assert (game.scene.title, depths[-1]) == ("Casino", 2)
    game.tap("options")
    climbed = []
    for _ in range(3):
        game.send(inputs.Signal.BACK)
        climbed.append((game.scene.title, depths[-1]))
    assert climbed == [("Casino table", 1), ("Burn Card", 0), ("Burn Card", 0)]
