"""How often each way of playing earns a star at each stop of the tour."""

from functools import partial

from burncard.training.progress import stars_for
from burncard.training.tour import STOPS
from tests.training.tour.pupil import LAZY, marks_of, pupil

TRIALS = 1000


def main() -> None:
    print(f"Tests in which a star is earned, of {TRIALS:,}; for the pupil, also three stars")
    for number, stop in enumerate(STOPS[:6], 1):
        print(f"Stop {number}: {stop.name}")
        pupils = {f"has read {read} lessons": partial(pupil, stops=read) for read in {number, number - 1} - {0}}
        for name, strategy in (pupils | LAZY).items():
            sittings = (marks_of(stop, strategy, seed) for seed in range(TRIALS))
            stars = [stars_for(sum(marks), len(marks)) for marks in sittings]
            perfect = f"{stars.count(3) / TRIALS:>8.1%}" if name in pupils else ""
            print(f"  {name:<24}{sum(map(bool, stars)) / TRIALS:>8.1%}{perfect}", flush=True)
