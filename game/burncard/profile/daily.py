"""The daily deal, the streak of days on which it was finished, and the stars earned on each."""

import hashlib
import re
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import lru_cache
from typing import Annotated

from burncard.engine.cards import MAX_DEAL
from burncard.engine.money import NOTHING, Tenths
from burncard.engine.rules import PRESETS, Rules
from burncard.training.progress import Count

DAILY_RULES = PRESETS["european"]
LATEST_DAYS = 366  # how late a missed day can be played
_UNPLAYED = "."


def daily_deal(day: date) -> int:
    """That day's deal number, the same for everyone. It is a hash, so that nobody can guess it and play it early."""
    digest = hashlib.sha256(f"burncard daily {day.isoformat()}".encode()).digest()
    return int.from_bytes(digest[:8], "big") % (MAX_DEAL + 1)


def day_of(deal: int, rules: Rules, today: date) -> date | None:
    """The day whose deal this is, if it is today or one that can still be played late."""
    return _days_by_deal(today).get(deal) if rules.plays_like(DAILY_RULES) else None


@lru_cache(maxsize=1)
def _days_by_deal(today: date) -> dict[int, date]:
    days = (today - timedelta(back) for back in range(LATEST_DAYS, -1, -1))
    return {daily_deal(day): day for day in days}


@dataclass(frozen=True, slots=True)
class DailyRun:
    """The latest daily deal's score, and the streak."""

    finished: date | None = None  # the latest daily deal played to its end
    score: Tenths = NOTHING  # the first time that it was
    streak_day: date | None = None  # the latest one finished without marks
    streak: Count = 0
    best_streak: Count = 0

    def after(self, day: date, score: Tenths, marked: bool) -> "DailyRun":
        run = self if self.finished == day else replace(self, finished=day, score=score)
        gap = self._days_to(day)
        if marked or gap in (0, -1):  # a day can come round again for someone who flies east across the date line
            return run
        streak = self.streak + 1 if gap == 1 else 1
        return replace(run, streak_day=day, streak=streak, best_streak=max(self.best_streak, streak))

    def streak_on(self, day: date) -> int:
        """Yesterday's streak stands until today is over."""
        return self.streak if self._days_to(day) in (-1, 0, 1) else 0

    def _days_to(self, day: date) -> int | None:
        return (day - self.streak_day).days if self.streak_day else None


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
