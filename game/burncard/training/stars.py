"""Stars, which come from decisions and never from the cards."""

STAR_PERCENTS = (85, 95, 100)
"""The share of right decisions that earns each star."""


def percent_right(right: int, asked: int) -> int:
    """Rounded down, so that the figure shown never promises a star that was not earned."""
    return 100 * right // asked if asked else 100


def stars_for(right: int, asked: int) -> int:
    """With no decision to make there is no mistake, so all three."""
    return sum(percent_right(right, asked) >= needed for needed in STAR_PERCENTS)
