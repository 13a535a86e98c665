"""The stars earned on each day's deal, in a few characters a month."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Annotated

_UNPLAYED = "."


@dataclass(frozen=True, slots=True)
class Month:
    first: date
    stars: Annotated[str, re.compile("[.0-3]{31}")] = _UNPLAYED * 31


@dataclass(frozen=True, slots=True)
class Calendar:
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
