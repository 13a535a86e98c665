"""Running a job to its end in a terminal."""

from typing import TypeVar

from burncard.jobs import Job, finish

T = TypeVar("T")


def finish_with_bar(job: Job[T], title: str, progress: bool = True) -> T:
    """The bar shows on standard error, only on a terminal and only once the job has proved slow."""
    if not progress:
        return finish(job)
    from tqdm import tqdm  # slow to import, and most commands have no need of it

    with tqdm(total=100, desc=title, bar_format="{l_bar}{bar}|", delay=0.5, leave=False, disable=None) as bar:
        try:
            while True:
                if (done := next(job)) is not None:
                    bar.update(int(100 * done) - bar.n)
        except StopIteration as end:
            result: T = end.value
            return result
