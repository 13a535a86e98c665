import pytest

from burncard import app
from tests.support.monkey import Monkey


@pytest.mark.usefixtures("unseen")
@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.slow
def test_random_play_never_fails_or_loses_a_chip(seed, monkeypatch):
    monkeypatch.setattr(app, "WORK_AT_REST", app.WORK_WHILE_MOVING)  # more presses then meet work still unfinished
    monkey = Monkey(seed)
    for start in ("casino", "solitaire", "tour"):  # there are too many screens to leave these to chance
        monkey.driver.app.open_menu()
        monkey.driver.tap(start)
        while len(monkey.driver.app.scenes) > 2:  # the tour opens a lesson or a test over its map
            monkey.driver.key("escape")
        monkey.run(333)
    assert {"CasinoScene", "SolitaireScene", "MenuScene", "MapScene"} <= set(monkey.visited)
    assert len(monkey.visited) >= 10


@pytest.mark.usefixtures("unseen")
@pytest.mark.slow
def test_other_players_stakes_stay_out_of_the_books():
    monkey = Monkey(3)
    monkey.driver.sit(game="casino", rules="strip", others=2, cards="T 9 8 A T 9 8 7", moves=["bet 0 10 0"])
    assert [hand.box for hand in monkey.driver.player.casino.game.round.hands] == [-2, -1, 2]
    monkey.run(100)
