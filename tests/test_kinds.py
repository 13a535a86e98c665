from itertools import permutations
from typing import get_args

import pytest

from burncard.engine import events as ev
from burncard.host.inputs import Input, Signal


def sample(kind):
    return Signal.BACK if kind is Signal else kind(*[1] * len(kind._fields))


@pytest.mark.parametrize("union", [ev.Event, Input], ids=["events", "inputs"])
def test_different_kinds_are_never_equal(union):
    samples = [sample(kind) for kind in get_args(union)]
    assert [(a, b) for a, b in permutations(samples, 2) if a == b or not a != b] == []  # noqa: SIM202
    assert len({*samples, *map(sample, get_args(union))}) == len(samples)


def test_an_event_is_still_a_tuple():
    hand, cost = offered = ev.InsuranceOffered(1, 50)
    assert (hand, cost) == offered == ev.InsuranceOffered(1, 50) != ev.InsuranceOffered(1, 60)
    assert offered in {(1, 50)}
    assert offered != "text"
