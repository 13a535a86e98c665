from burncard.profile.statistics import MAX_SAMPLES, GraphPoints


def test_a_long_series_stays_small_true_and_evenly_spread():
    series = GraphPoints()
    assert series.points() == []
    for place in range(5000):
        series = series.with_value(place * place)
        if place and place % 97 == 0:
            points = series.points()
            assert min(place, MAX_SAMPLES // 2) <= len(points) <= MAX_SAMPLES + 1
            assert all(value == x * x for x, value in points)
            assert [x for x, _ in points] == [*range(0, place, series.step), place]
