"""The daily deal, the stars earned on each, and the streak."""

import re
from calendar import monthrange
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import lru_cache
from typing import Annotated

from burncard.engine.cards import daily_deal
from burncard.engine.rules import PRESETS, Rules
from burncard.training.progress import Count

DAILY_RULES = PRESETS["european"]
LATEST_DAYS = 366  # how late a missed day can be played
EARLIEST_DAYS = 2  # how far ahead a friend's date can be: the time zones span 26 hours
FORGIVEN_EVERY = 7  # days
_UNPLAYED = "."


def day_of(deal: int, rules: Rules, today: date) -> date | None:
    """The day whose deal this is, if it is today somewhere on Earth or can still be played late."""
    return _days_by_deal(today).get(deal) if rules.plays_like(DAILY_RULES) else None


@lru_cache(maxsize=1)
def _days_by_deal(today: date) -> dict[int, date]:
    days = (today - timedelta(back) for back in range(-EARLIEST_DAYS, LATEST_DAYS + 1))
    return {daily_deal(day): day for day in days}


def in_time(day: date, begun: date, finished: date) -> bool:
    """Whether a deal or puzzle counts for its day. One that is under way at midnight may be finished the next day."""
    return begun <= day and (finished - day).days <= 1


def next_month(day: date) -> date:
    return (day.replace(day=1) + timedelta(31)).replace(day=1)


@dataclass(frozen=True, slots=True, order=True)
class DaySpan:
    first: date
    last: date

    @property
    def length(self) -> int:
        return (self.last - self.first).days + 1


@dataclass(frozen=True, slots=True)
class Attendance:
    """Every day that has counted. Streaks are worked out from them, so no change of the clock can lose one."""

    spans: tuple[DaySpan, ...] = ()
    earlier_best: Count = 0  # the best streak of a release that did not keep the days

    def with_days(self, first: date, last: date) -> "Attendance":
        joined: list[DaySpan] = []
        for span in sorted((*self.spans, DaySpan(first, last))):
            if joined and (span.first - joined[-1].last).days <= 1:
                joined[-1] = DaySpan(joined[-1].first, max(joined[-1].last, span.last))
            else:
                joined.append(span)
        return replace(self, spans=tuple(joined))

    def counted(self, day: date) -> bool:
        return any(span.first <= day <= span.last for span in self.spans)

    def streak_on(self, today: date) -> int:
        """The days that have counted since the streak was last broken. Today is not missed until it is over."""
        return sum(span.length for span in self._streaks_if_played(today)[-1]) - (not self.counted(today))

    def forgiven(self, today: date) -> set[date]:
        """The missed days that did not break a streak."""
        return {span.last + timedelta(1) for streak in self._streaks_if_played(today) for span in streak[:-1]}

    @property
    def best_streak(self) -> int:
        return max([self.earlier_best, *(sum(span.length for span in streak) for streak in _streaks(self.spans))])

    @property
    def full_months(self) -> set[int]:
        """The months of the year, from 1 to 12, that a streak has lasted through from the first day to the last."""
        months = set()
        for streak in _streaks(self.spans):
            first, last = streak[0].first, streak[-1].last
            ends_month = last.day == monthrange(last.year, last.month)[1]
            start, end = 12 * first.year + first.month + (first.day > 1), 12 * last.year + last.month + ends_month
            months |= {(month - 1) % 12 + 1 for month in range(start, end)}
        return months

    def _streaks_if_played(self, today: date) -> list[list[DaySpan]]:
        return _streaks(span for span in self.with_days(today, today).spans if span.first <= today)


def _streaks(spans: Iterable[DaySpan]) -> list[list[DaySpan]]:
    """Group spans that are parted only by forgiven days."""
    streaks: list[list[DaySpan]] = []
    for span in spans:
        streak = streaks[-1] if streaks else []
        missed_one = bool(streak) and (span.first - streak[-1].last).days == 2
        if missed_one and (len(streak) == 1 or streak[-1].length + 1 >= FORGIVEN_EVERY):
            streak.append(span)
        else:
            streaks.append([span])
    return streaks


@dataclass(frozen=True, slots=True)
class Month:
    first: date
    stars: Annotated[str, re.compile("[.0-3]{31}")] = _UNPLAYED * 31


@dataclass(frozen=True, slots=True)
class Calendar:
    """The stars earned on each day's deal, as a character for each day."""

    months: tuple[Month, ...] = ()

    def stars_on(self, day: date) -> int | None:
        """None for a deal that has not been finished."""
        mark = self._month_of(day).stars[day.day - 1]
        return None if mark == _UNPLAYED else int(mark)

    def with_stars(self, day: date, stars: int) -> "Calendar":
        month = self._month_of(day)
        marked = Month(month.first, f"{month.stars[: day.day - 1]}{stars}{month.stars[day.day :]}")
        return Calendar((*(other for other in self.months if other.first != month.first), marked))

    def _month_of(self, day: date) -> Month:
        first = day.replace(day=1)
        return next((month for month in self.months if month.first == first), Month(first))
