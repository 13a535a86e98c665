"""What a player's moves are judged against."""

from enum import StrEnum


class Standard(StrEnum):
    CHART = "chart"
    EXACT = "exact"
    COUNT = "count"
