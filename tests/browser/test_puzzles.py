"""The puzzles on a phone, from an empty profile."""

from burncard.solver.ladder import ladder


def test_a_newcomer_solves_the_first_puzzle_and_keeps_its_stars_after_a_reload(visitor, url):
    tab = visitor(size=(360, 640), touch=True).open(url)
    tab.press("puzzles")
    assert tab.title == "Puzzle 1"
    for move in ladder()[1].line[1:]:
        tab.press(move.value)
    tab.wait_to_hear("3 stars")
    tab.reload()
    tab.press("puzzles")
    assert "1 of 200 solved" in tab.text
    assert not tab.errors
