import random
from dataclasses import replace

import pytest

from burncard.counting.lab import MAX_COUNT, Count, LabQuestion
from burncard.counting.systems import SYSTEMS, TrueCounting
from burncard.engine.cards import total_of
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.notation.cards import card_named
from burncard.notation.tables import read_rules
from burncard.strategy.advice import advise
from burncard.strategy.odds.prices import dealer_chances


def asked(cards, up, table, **more):
    return LabQuestion(read_rules(table, "classic"), tuple(map(card_named, cards)), card_named(up), **more)


def endings(cards, unseen, rules):
    """By dealing out every hand that the dealer can make."""
    points, soft = total_of(cards)
    if points > 21 or rules.dealer_stands(points, soft):
        return {"bust" if points > 21 else "blackjack" if (points, len(cards)) == (21, 2) else points: 1.0}
    chances = {}
    for place, count in enumerate(unseen):
        left = (*unseen[:place], count - 1, *unseen[place + 1 :])
        for end, chance in endings([*cards, card_named("A23456789T"[place])], left, rules).items() if count else ():
            chances[end] = chances.get(end, 0) + chance * count / sum(unseen)
    return chances


@pytest.mark.parametrize(
    ("up", "table"), [("6", "1D H17"), ("T", "1D"), ("T", "2D ENHC"), ("A", "1D H17"), ("A", "1D OBO")]
)
def test_the_dealers_chances_are_those_of_dealing_every_hand(up, table):
    decision = asked("T6", up, table, seen=(2, 3, 3, 0, 1, 0, 0, 0, 0, 4)).decision()
    expected = endings([decision.up], decision.unseen, decision.rules)
    ruled_out = expected.pop("blackjack", 0) if decision.rules.hole_card == "peek" else 0
    found = finish(dealer_chances(decision))
    for end, chance in {**found.totals, "blackjack": found.blackjack, "bust": found.bust}.items():
        assert chance == pytest.approx(expected.get(end, 0) / (1 - ruled_out), abs=1e-12), end


@pytest.mark.parametrize("decks", [1, 2, 6, 8])
def test_a_count_stands_for_a_shoe_in_the_middle_of_it(decks):
    rng = random.Random(decks)
    for system in (each for each in SYSTEMS.values() if each.by_true_count):
        for true in range(-MAX_COUNT, MAX_COUNT + 1):
            question = asked(rng.sample("A2345678T", 2), "9", f"{decks}D", seen=Count(system, true))
            assert all(0 <= count <= most for count, most in zip(question.unseen(), question.left(), strict=True))
            found = TrueCounting(system).true(question.unseen(), decks)
            if decks > 1:
                assert found == pytest.approx(true + 0.5, abs=0.3)
            else:  # where one point is more than a true count of 1, so that no shoe is between −1 and 0
                assert true <= found < true + 1 or (true == -1 and found > -1.3)


@pytest.mark.parametrize("decks", [1, 2, 4, 6, 8])
@pytest.mark.parametrize("cards", ["T6", "99", "TT", "A7"])
def test_the_lab_insures_from_a_hi_lo_count_of_plus_3(decks, cards):
    questions = [asked(cards, "A", f"{decks}D", seen=Count(SYSTEMS["hi-lo"], true), insurance=True) for true in (2, 3)]
    assert [finish(advise(each.decision())).best for each in questions] == ["decline", "insure"]


def test_a_hand_from_a_split_has_that_hands_moves():
    decision = asked("88", "T", "6D LS").decision()
    assert decision.legal == ("hit", "stand", "double", "split", "surrender")
    last = LabQuestion.of(decision._replace(from_split=True, hands_in_box=4))
    assert last.decision().legal == ("hit", "stand")
    assert "4 hands" in replace(last, rules=PRESETS["classic"]).fault()
