import pytest

from tests.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_random_play_never_fails_or_loses_a_chip(seed):
    monkey = Monkey(seed)
    monkey.run(1000)
    assert {"CasinoScene", "SolitaireScene", "MenuScene"} <= set(monkey.visited)
