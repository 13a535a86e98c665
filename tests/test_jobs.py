from burncard.jobs import cached_job, finish


def squares(limit):
    worked = []

    @cached_job(limit)
    def square(number):
        yield None
        worked.append(number)
        return number * number

    return square, worked


def test_the_least_recently_used_result_makes_room():
    square, worked = squares(limit=2)
    assert [finish(square(number)) for number in (1, 2, 1, 3, 1, 2)] == [1, 4, 1, 9, 1, 4]
    assert worked == [1, 2, 3, 2]
    assert len(square.results) == 2


def test_dropped_and_interleaved_jobs_leave_only_whole_results():
    square, _ = squares(limit=2)
    dropped, first, second = square(2), square(3), square(3)
    for job in (dropped, first, second):
        next(job)
    dropped.close()
    assert (finish(second), finish(first)) == (9, 9)
    assert square.results == {(3,): 9}
