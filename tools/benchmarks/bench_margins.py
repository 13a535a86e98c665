"""Whether skipping the moves that are far behind changes any chart or edge."""

import math
import random
from unittest.mock import patch

from burncard.engine.cards import VALUES
from burncard.jobs import finish
from burncard.strategy.odds.column import MARGINS, column_and_returns
from tests.support.playing import random_rules


def main(rule_sets=12) -> None:
    rng = random.Random(1)
    columns, worst = 0, 0.0
    for _ in range(rule_sets):
        rules = random_rules(rng)
        for up in VALUES:
            column, *returns = finish(column_and_returns(rules, up))
            with patch.dict(MARGINS, dict.fromkeys(MARGINS, math.inf)):
                whole, *true_returns = finish(column_and_returns(rules, up))
            columns += column != whole
            worst = max(worst, *(abs(ours - true) for ours, true in zip(returns, true_returns, strict=True)))
    print(f"{rule_sets} random rule sets, against pricing every move: {columns} columns differ (target: 0),")
    print(f"  and a column's return by {worst:.0e} at most (target: 1e-9)")
