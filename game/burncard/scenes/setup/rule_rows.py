"""A row for each rule, made from its declaration."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from typing import Any

from burncard.engine.rules import RULES, HoleCard, Rules, Surrender, Topic
from burncard.locale import N_, NC_, _
from burncard.ui import theme
from burncard.ui.form import Form

_HEADINGS = {Topic.SHOE: N_("Shoe"), Topic.SPLITTING: N_("Splitting"), Topic.INSURANCE: N_("Side bet")}
_AFTER_A_PEEK = {
    Surrender.NONE: N_("Never"),
    Surrender.LATE: NC_("kind of surrender", "Late"),
    Surrender.EXCEPT_ACE: N_("Late, except vs ace"),
}
_WITHOUT_A_PEEK = _AFTER_A_PEEK | {
    Surrender.EXCEPT_ACE: N_("Early, not vs ace"),
    Surrender.ANY: NC_("kind of surrender", "Early"),
}
_EARLY_AND_LATE = N_("Late loses all to a dealer blackjack. Early saves half, and needs a dealer who does not peek.")


def add_rules(
    form: Form, rules: Rules, choose: Callable[[Rules], object], casino: bool = False, first: Rules | None = None
) -> None:
    """Add a row for every rule but the limits. No row's height depends on the choice, so none moves under a finger.

    The numbers of `first`, such as imported ones, stay among the steps, so that they can be stepped back to.
    """
    for topic in Topic:
        if topic in _HEADINGS:
            form.heading(_(_HEADINGS[topic]))
        keys = [key for key, rule in RULES.items() if rule.topic is topic and (casino or not rule.casino_only)]
        for key in sorted(keys, key=lambda key: _order(getattr(rules, key))) if topic is not Topic.LIMITS else ():
            add_rule(form, key, rules, choose, first)


def add_rule(form: Form, key: str, rules: Rules, choose: Callable[[Rules], object], first: Rules | None = None) -> None:
    rule, value, name = RULES[key], getattr(rules, key), key.replace("_", "-")

    def change(chosen: Any) -> None:
        choose(with_rule(rules, key, chosen))

    if isinstance(value, bool):
        form.toggle(name, rule.caption, value, change, _(rule.note))
    elif isinstance(value, Surrender):
        names = _AFTER_A_PEEK if rules.hole_card is HoleCard.PEEK else _WITHOUT_A_PEEK
        names = {each: _(words) for each, words in names.items()}
        form.segments(name, rule.caption, names, value if value in names else Surrender.LATE, change)
        form.keep_together()
        form.paragraph(_(_EARLY_AND_LATE), theme.NOTE)
    elif isinstance(value, StrEnum):
        form.segments(name, rule.caption, {each: rule.name(each) for each in rule.names}, value, change)
    else:
        steps = sorted({*rule.names, value, getattr(first or rules, key)})
        tables = {step: replace(rules, **{key: step}) for step in steps}
        names = {step: rule.name(step) for step, table in tables.items() if table.min_bet <= table.max_bet}
        form.stepper(name, rule.caption, names, value, change)


def with_rule(rules: Rules, key: str, value: Any) -> Rules:
    """The rules with one changed. Surrender turns early only by choice, never because the peek has gone."""
    changed = replace(rules, **{key: value})
    if changed.early_surrender and not rules.early_surrender and key != "surrender":
        return replace(changed, surrender=Surrender.LATE)
    return changed


def _order(value: object) -> int:
    """A choice brings its own heading, so it leads its topic; switches come last."""
    return 0 if isinstance(value, StrEnum) else 2 if isinstance(value, bool) else 1
