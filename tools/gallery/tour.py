"""The tour: its map, lessons, tests and results."""

from burncard.engine.moves import Action
from burncard.presentation.tour.stops import STOPS
from burncard.presentation.tour.words import Score
from burncard.scenes.setup.options import DecorScene
from burncard.scenes.tour import route
from burncard.scenes.tour.map import MapScene
from burncard.training.tour.progress import Attempt


def earn(driver, *stars):
    for stop, earned in zip(STOPS, stars, strict=False):
        driver.player.tour.finish(stop, earned)


def sit_test(driver, number, seed=1):
    driver.player.tour.keep(Attempt(STOPS[number - 1].name, seed))
    driver.open(MapScene(driver.app))
    driver.tap(f"stop-{number}")


def right_move(driver):
    run = driver.scene.sitting.run
    return run.by_the_chart(run.decision())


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
        route.open_lesson(driver.app, stop)
        driver.scene.place = place
        driver.settle()

    return show


globals().update(
    (f"show_tour_lesson_{number}_{place + 1}", _lesson(stop, place))
    for number, stop in enumerate(STOPS, 1)
    for place in range(len(stop.lesson))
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


def _result(driver, score):
    sit_test(driver, 1)
    route.finish_test(driver.app, STOPS[0], score)
    driver.settle()


def show_tour_result_passed(driver):
    _result(driver, Score(20, 21, ("12 against a 3: hit",)))


def show_tour_result_failed(driver):
    _result(driver, Score(14, 20, tuple(f"{total} against a 6: stand" for total in range(12, 18))))


def show_tour_decor(driver):
    earn(driver, 3, 1)
    driver.open(DecorScene(driver.app))
