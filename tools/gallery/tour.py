"""The tour: its map, lessons, tests and results."""

from burncard.engine.moves import Action
from burncard.jobs import finish
from burncard.presentation.lessons import SLIDES
from burncard.scenes.setup.options import DecorScene
from burncard.scenes.tour.map import MapScene
from burncard.scenes.tour.stops import LessonScene
from burncard.training.flash_cards import HandQuestion
from burncard.training.progress import Attempt
from burncard.training.sitting import Sitting
from burncard.training.tour import STOPS


def earn(driver, *stars):
    for stop, earned in zip(STOPS, stars, strict=False):
        driver.player.tour.finish(stop, earned)


def sit_test(driver, number, seed=1):
    driver.player.tour.keep(Attempt(STOPS[number - 1].name, seed))
    driver.open(MapScene(driver.app))
    driver.tap(f"stop-{number}")


def right_move(driver):
    return driver.scene.sitting.question.wanted


def wrong_move(driver):
    return Action.HIT if right_move(driver) is Action.STAND else Action.STAND


def show_tour_map_new(driver):
    driver.open(MapScene(driver.app))


def show_tour_map(driver):
    earn(driver, 3, 2, 1)
    driver.open(MapScene(driver.app))


def show_tour_shut(driver):
    driver.open(MapScene(driver.app))
    driver.tap("stop-3")


def _lesson(stop, place):
    def show(driver):
        driver.app.push(LessonScene(driver.app, stop))
        driver.scene.place = place
        driver.settle()

    return show


globals().update(
    (f"show_tour_lesson_{number}_{place + 1}", _lesson(stop, place))
    for number, stop in enumerate(STOPS, 1)
    for place in range(len(SLIDES[stop.name]))
)


def show_tour_test_opening(driver):
    sit_test(driver, 1)


def show_tour_test_right(driver):
    sit_test(driver, 2)
    driver.tap("deal")
    while "deal" not in driver.ids:
        driver.tap(right_move(driver))


def show_tour_test_wrong(driver):
    sit_test(driver, 4)
    driver.tap("deal")
    driver.tap(wrong_move(driver))


def _result(driver, mistakes, stop=STOPS[0]):
    sitting = Sitting(stop.test, driver.player.tour, stop.name, stop.length, seed=1)
    finish(sitting.open())
    while not sitting.finished:
        playing = isinstance(sitting.question, HandQuestion)
        if playing and len(sitting.marks) < mistakes:
            sitting.answer(Action.HIT if sitting.question.wanted is Action.STAND else Action.STAND)
        sitting.answer(sitting.question.wanted if playing else Action.DEAL)
        sitting.advance()
    driver.open(MapScene(driver.app))
    driver.tap(f"stop-{stop.number}", "result")


def show_tour_result_passed(driver):
    _result(driver, mistakes=1)


def show_tour_result_failed(driver):
    _result(driver, mistakes=6)


def show_tour_result_fork(driver):
    _result(driver, 0, STOPS[5])
    assert {"puzzles", "onward", "again"} <= set(driver.ids)


def show_tour_decor(driver):
    earn(driver, 3, 1)
    driver.open(DecorScene(driver.app))
