import pytest

from burncard.counting.systems import SYSTEMS, TrueCounting
from burncard.engine.cards import DECK, count_values
from burncard.notation.cards import card_named, read_cards

HI_LO = SYSTEMS["hi-lo"]


def unseen_after(seen, decks=1):
    gone = count_values(map(card_named, read_cards(seen)))
    return tuple(decks * held - out for held, out in zip(count_values(DECK), gone, strict=True))


@pytest.mark.parametrize(
    ("key", "count"),
    [("hi-lo", 2), ("ko", 3), ("hi-opt-2", 5), ("omega-2", 5), ("zen", 5), ("wong-halves", 2)],
)
def test_running_counts(key, count):
    assert SYSTEMS[key].running(unseen_after("2 4 5 6 7 8 9 K A"), 1) == count


def test_two_systems_are_unbalanced_and_ko_ends_every_shoe_on_four():
    assert [key for key, system in SYSTEMS.items() if not system.balanced] == ["ko", "red-7"]
    assert SYSTEMS["ko"].running(unseen_after("", 6), 6) == -20
    assert SYSTEMS["ko"].running((0,) * 10, 6) == 4
    assert TrueCounting(SYSTEMS["ko"]).true(unseen_after(""), 1) is None


def test_two_with_half_a_deck_unseen_is_exactly_four():
    unseen = (2, 2, 2, 2, 2, 1, 2, 2, 2, 9)
    assert (sum(unseen), HI_LO.running(unseen, 1), TrueCounting(HI_LO).true(unseen, 1)) == (26, 2, 4)
    assert TrueCounting(HI_LO).true((0,) * 10, 1) is None
