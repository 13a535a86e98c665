import random

import pytest

from burncard.counting.bets import Outlook


def test_the_risks_are_those_of_a_random_walk():
    outlook, chance, ends = Outlook(0.05, 1), random.Random(1), []
    for _ in range(2000):
        chips = 8
        for _ in range(100):
            chips += 1 if chance.random() < 0.525 else -1
            if not chips:
                break
        ends.append(chips)
    assert outlook.risk_within(8, 100) == pytest.approx(ends.count(0) / len(ends), abs=0.03)
    assert [outlook.bankroll_after(8, 100, share) for share in (0.05, 0.5, 0.95)] == pytest.approx(
        [sorted(ends)[place] for place in (100, 1000, 1900)], abs=2
    )
    assert outlook.risk_within(8, 10**7) == pytest.approx(outlook.risk_of_ruin(8))
    assert Outlook(-1, 1).risk_within(10**6, 10) == 0
