"""A log of real play, set against what the bet plan expects."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from burncard.api.betting import Plan, plan
from burncard.api.common import Answer, File, RulesSource, file_content, rules_of, shorthand
from burncard.counting.bets import Outlook
from burncard.engine.errors import BadInputError
from burncard.engine.rules import Rules
from burncard.notation.tables import read_rule_settings
from burncard.notation.values import as_list, read_choice
from burncard.planning.journal import Entry, current, running_totals
from burncard.planning.journal_file import DateOrder, DateOrderError, log_text, read_log
from burncard.presentation.plan_words import luck_sentence

_NO_UNIT = "There is no verdict, as the plan had to choose a unit itself. Give the --unit and --spread that you played."


@dataclass(frozen=True)
class Journal(Answer):
    sessions: int
    result: float
    expected: float
    deviation: float
    percentile: float  # so many in a hundred who play the plan do worse
    band: list[float]  # the 5th percentile and the 95th
    within_luck: bool | None  # None where the plan had to choose the unit
    verdict: str
    kept_expectations: int  # the sessions whose rows gave their own
    plans: list[Plan] = field(repr=False)  # for the others
    entries: list[Entry] = field(repr=False)

    def to_csv(self) -> str:
        """The log as the game exports it, with each session's expectation."""
        return log_text(self.entries)


def journal(
    file: File, rules: RulesSource = None, *, dates: str | None = None, rule: Sequence[str] = (), **options: Any
) -> Journal:
    r"""The options are those of `plan`. Without `rules`, each row is set against the plan for the table that it names.

    >>> journal(b"date,hours,result\n2027-01-31,3,-250", "strip", spread=12, unit=5, rounds=300_000).within_luck
    True
    """
    order = None if dates is None else read_choice(dates, DateOrder, "order of dates")
    try:
        as_read = read_log(file_content(file), order)
    except DateOrderError as doubt:
        raise BadInputError(f"{doubt}: give --dates {' or '.join(doubt.readings)}") from None
    entries = dict(as_read)
    tables = {row: _table(row, entry, rules, rule) for row, entry in entries.items() if not entry.deviation}
    plans = {table: plan(rules=table, **options) for table in dict.fromkeys(tables.values())}
    for row, table in tables.items():
        made = plans[table]
        outlook = Outlook(made.win_per_100 / 100, made.deviation_per_100 / 10)
        entries[row] = entries[row].expecting(outlook, made.rounds_per_hour)
        if not entries[row].deviation:
            raise BadInputError(f"row {row}: the plan sits out every round, so it expects nothing")
    end = running_totals(entries.values())[-1]
    guessed = bool(plans) and options.get("unit") is None
    return Journal(
        len(entries),
        *end,
        percentile=100 * end.share_worse,
        band=[end.low, end.high],
        within_luck=None if guessed else end.within_luck,
        verdict=_NO_UNIT if guessed else luck_sentence(end),
        kept_expectations=len(entries) - len(tables),
        plans=list(plans.values()),
        entries=current((as_read if guessed else entries).values()),
    )


def _table(row: int, entry: Entry, rules: RulesSource, changes: Sequence[str]) -> Rules:
    """The table that was given for every row, or else the one that this row names."""
    if rules is None and entry.table:
        try:
            rules = rules_of(entry.table)
        except BadInputError as fault:
            raise BadInputError(f"row {row}: {fault}; --rules gives one table for every row") from None
    return read_rule_settings(shorthand(rules), map(str, as_list(changes))) if changes else rules_of(rules)
