"""Two tables compared a rule at a time, so that the rules' effects on the edge add up."""

from dataclasses import replace
from typing import NamedTuple

from burncard.engine.rules import RULES, HoleCard, Rules, Surrender
from burncard.jobs import Job, between
from burncard.strategy.chart import StrategyChart, chart_for


class RuleStep(NamedTuple):
    key: str  # the rule that changes
    before: Rules
    after: Rules


def steps_between(first: Rules, second: Rules) -> list[RuleStep]:
    """A step for each rule that differs. Under a peek, surrender against any card is late surrender."""
    steps: list[RuleStep] = []
    alike = first.surrender == second.surrender
    before, goal = (rules if alike else rules.with_plain_surrender() for rules in (first, second))
    for key in _order(first, second):
        if getattr(before, key) != getattr(goal, key):
            after = replace(before, **{key: getattr(goal, key)})
            steps.append(RuleStep(key, before, after))
            before = after
    return steps


def _order(first: Rules, second: Rules) -> list[str]:
    """The order in which to change the rules, so that what early surrender is worth goes to the surrender's step."""
    peeking = first if first.hole_card is HoleCard.PEEK else second
    dealer = ["hole_card", "original_bets_only"]
    last = ["surrender", *dealer] if peeking.surrender is Surrender.EXCEPT_ACE else [*dealer, "surrender"]
    return [key for key in RULES if key not in last] + (last if peeking is first else last[::-1])


def tables_needed(first: Rules, second: Rules) -> list[Rules]:
    """The two tables, then those on the way from one to the other."""
    on_the_way = [rules for step in steps_between(first, second) for rules in (step.before, step.after)]
    return list(dict.fromkeys([first, second, *on_the_way]))


def charts_between(first: Rules, second: Rules) -> Job[dict[Rules, StrategyChart]]:
    tables = tables_needed(first, second)
    charts = {}
    for done, rules in enumerate(tables):
        charts[rules] = yield from between(done / len(tables), (done + 1) / len(tables), chart_for(rules))
    return charts
