"""What a sitting does for any exercise, and how one is kept."""

import json
from typing import NamedTuple

import pytest

from burncard.engine.errors import BadInputError, IllegalMoveError
from burncard.engine.moves import PLAYS
from burncard.profile.codec import decode, encode
from burncard.profile.migrations import migrated
from burncard.training.progress import Attempt, DrillProgress, Mistake, TourProgress
from burncard.training.sitting import Exercise
from burncard.training.tour import STOPS
from tests.profile.playing import open_player
from tests.support.driver import MemoryStorage
from tests.support.sittings import questions, sit


class Guess(NamedTuple):
    accepted: tuple[float]


class Guesses(Exercise):
    def ask(self):
        return Guess((self.generator.randrange(-99, 99) / 2,))


def test_a_sitting_ends_at_its_length_and_takes_no_more_answers():
    sitting = sit(Guesses(), length=3)
    for place, question in enumerate(questions(sitting, 3)):
        assert not sitting.finished
        sitting.answer(question.accepted[0] + (place == 1))
    assert (sitting.finished, sitting.score) == (True, (2, 3))
    with pytest.raises(IllegalMoveError):
        sitting.answer(0)


def test_halves_and_negative_answers_come_back_from_the_save():
    storage = MemoryStorage()
    sitting = sit(Guesses(), length=9, save=open_player(storage).tour, name=STOPS[0].name)
    for given, _ in zip((-0.5, -0.0, 12.5, 999_999), questions(sitting, 4), strict=True):
        sitting.answer(given)
    again = sit(Guesses(), seed=2, length=9, save=open_player(storage).tour, name=STOPS[0].name)
    assert (again.marks, again.question) == (sitting.marks, sitting.question)


@pytest.mark.parametrize("stop", STOPS[:-1], ids=lambda stop: stop.name)
@pytest.mark.parametrize("answers", [("nonsense",), ("deal", "split", "7", "hit") * 9, ("3",) * 99])
def test_an_attempt_that_cannot_be_replayed_starts_afresh(stop, answers):
    tour = open_player(MemoryStorage()).tour
    tour.keep(Attempt(stop.name, 1, answers))
    sitting = sit(stop.test, length=stop.length, save=tour, name=stop.name)
    assert (sitting.restarted, sitting.marks) == (True, [])


@pytest.mark.slow
def test_thousands_of_mistakes_are_read_back():
    progress = DrillProgress(mistakes=(Mistake((2, 10), 3, legal=PLAYS),) * 2000)
    assert decode(DrillProgress, json.loads(json.dumps(encode(progress)))) == progress


@pytest.mark.parametrize("odd", [None, 3, [], {"attempts": 3}, {"attempts": [3]}])
def test_a_damaged_tour_in_an_old_save_is_refused_and_not_emptied(odd):
    with pytest.raises(BadInputError, match="tour"):
        decode(TourProgress, migrated({"burncard_save": 2, "tour": odd})["tour"], "tour")
