"""The journal in words."""

from burncard.locale import _, ngettext, number_text
from burncard.planning.journal import CENTS, Entry, RunningTotal
from burncard.presentation.worth import signed


def money_text(cents: int) -> str:
    return signed(cents / CENTS, 2 if cents % CENTS else 0)


def entries_text(n: int) -> str:
    return ngettext("{n:,} entry", "{n:,} entries", n).format(n=n)


def time_text(minutes: int) -> str:
    hours = number_text(round(minutes / 60, 2), ",g")
    return ngettext("{hours} hour", "{hours} hours", 1 if minutes == 60 else 2).format(hours=hours)


def length_text(entry: Entry) -> str:
    rounds = ngettext("{n:,} round", "{n:,} rounds", entry.rounds).format(n=entry.rounds)
    return rounds if entry.rounds else time_text(entry.minutes)


def luck_sentence(total: RunningTotal) -> str:
    if total.within_luck:
        said = _("Your {result} is within luck: nine times in ten, the plan ends between {low} and {high}.")
    elif total.result < total.low:
        said = _("Your {result} is worse than usual luck: the plan ends below {low} only one time in twenty.")
    else:
        said = _("Your {result} is better than usual luck: the plan ends above {high} only one time in twenty.")
    result = money_text(round(CENTS * total.result))
    return said.format(result=result, low=signed(total.low, 0), high=signed(total.high, 0))
