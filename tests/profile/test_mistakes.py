import random

import pytest

from burncard.engine.moves import PLAYS
from burncard.engine.rules import PRESETS
from burncard.profile.codec import decode, encode
from burncard.training.progress import Mistake
from tests.support.playing import random_rules


@pytest.mark.parametrize("rules", [*PRESETS.values(), *(random_rules(random.Random(seed)) for seed in range(20))])
def test_a_saved_mistake_is_still_the_same_decision(rules):
    mistake = Mistake((1, 7), 5, 2, rules, PLAYS[:3], 7)
    saved = decode(Mistake, encode(mistake))
    assert saved.is_like(mistake)
    assert saved.rules.plays_like(rules)
