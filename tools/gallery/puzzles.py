"""The puzzles: the ladder, a chapter, and the table at each stage."""

from dataclasses import replace

from burncard.engine.moves import Action
from burncard.jobs import finish
from burncard.scenes.routes import Route
from burncard.solver.ladder import chapters, ladder
from burncard.solver.puzzle import setup_of
from burncard.solver.solving import par


def open_puzzle(driver, number):
    driver.app.open(Route.LADDER_PUZZLE, number)
    driver.settle()


def solve(driver):
    driver.tap(*(move.value for move in driver.scene.puzzle.line[len(driver.scene.game.moves) :]))


def miss(driver):
    """Make one wrong move, and then stand on everything."""
    driver.tap("hit" if driver.scene.puzzle.line[1] is Action.STAND else "stand")
    while "again" not in driver.ids:
        driver.tap("deal" if "deal" in driver.ids else "stand")


def longest(rounds):
    return max((n for n, each in ladder().items() if each.rounds == rounds), key=lambda n: ladder()[n].most_cards)


def _with_progress(driver):
    for number in range(1, 25):
        seat = driver.player.puzzles.seat(ladder()[number])
        seat.play(Action.DEAL)
        seat.rewind(0, hinted=number % 3 == 0)
        for move in seat.puzzle.line[1:]:
            seat.play(move)


def show_puzzle_first(driver):
    driver.app.open(Route.PUZZLES)
    driver.settle()


def show_puzzle_help(driver):
    show_puzzle_first(driver)
    driver.tap("help")


def show_puzzle_long_row(driver):
    open_puzzle(driver, longest(1))


def show_puzzle_two_rounds(driver):
    open_puzzle(driver, longest(2))
    driver.tap(*(move.value for move in driver.scene.puzzle.line[1:3]))


def show_puzzle_missed(driver):
    open_puzzle(driver, 21)
    miss(driver)


def show_puzzle_hinted(driver):
    show_puzzle_missed(driver)
    driver.tap("hint", "confirm")


def show_puzzle_solved(driver):
    open_puzzle(driver, chapters()[4].numbers[0])
    solve(driver)


def show_puzzle_whole_deal(driver):
    driver.app.open(Route.FACE_UP, replace(setup_of(2), moves=finish(par(setup_of(2))).moves))
    driver.settle()


def show_puzzle_ladder(driver):
    _with_progress(driver)
    driver.app.open(Route.PUZZLES)
    driver.settle()


def show_puzzle_chapter(driver):
    show_puzzle_ladder(driver)
    driver.tap("chapter-2")


def show_puzzle_split(driver):
    lines = {number: each.line for number, each in ladder().items() if each.rounds == 1}
    open_puzzle(driver, max(lines, key=lambda number: (lines[number].count(Action.SPLIT), len(lines[number]))))
    driver.tap(*(move.value for move in driver.scene.puzzle.line[1:-1]))
