import pytest

from burncard.training.progress import percent_right, stars_for


@pytest.mark.parametrize(
    ("right", "asked", "percent", "stars"),
    [
        (0, 9, 0, 0),
        (849, 1000, 84, 0),
        (17, 20, 85, 1),
        (18, 19, 94, 1),
        (19, 20, 95, 2),
        (999, 1000, 99, 2),
        (4, 4, 100, 3),
    ],
)
def test_the_share_shown_and_the_stars_agree(right, asked, percent, stars):
    assert (percent_right(right, asked), stars_for(right, asked)) == (percent, stars)
