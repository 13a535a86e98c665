from datetime import date, timedelta
from itertools import pairwise
from statistics import median

import pytest

from burncard.engine.cards import daily_deal
from burncard.engine.game import Record, Solitaire
from burncard.engine.moves import Action
from burncard.engine.rules import PRESETS, GameKind
from burncard.jobs import finish
from burncard.solver import finding
from burncard.solver.finding import Level, daily_puzzle, endless_puzzle
from burncard.solver.ladder import Idea, chapter_of, chapters, ladder, number_of
from burncard.solver.puzzle import all_lines, lines_of, puzzle_at
from tools.ladder import judging, picking

NEW_YEAR = date(2027, 1, 1)
YEAR = [NEW_YEAR + timedelta(days) for days in range(365)]


def opening(deal, cards=""):
    game = Solitaire(Record(GameKind.SOLITAIRE, PRESETS["european"], deal, cards=tuple(cards.split())))
    game.narrated = False
    return game


def endings(game, rounds):
    """The game at the end of every line, by the engine alone."""
    if len(game.results) == rounds:
        yield game
        return
    for move in game.legal():
        after = game.fork()
        after.apply(move)
        yield from endings(after, rounds)


def summed_up(game, rounds):
    """The number of lines, the best net, the lines that reach it, and the most cards drawn."""
    ends = list(endings(game, rounds))
    best = max(end.net for end in ends)
    most_cards = len(game.stock) - min(len(end.stock) for end in ends)
    return len(ends), best, [tuple(end.moves) for end in ends if end.net == best], most_cards


def greedy_net(deal, rounds):
    game = opening(deal)
    while len(game.results) < rounds:
        move = Action.DEAL
        if game.round:
            hand = game.round.hand.copy()
            hand.add(game.stock[-1])
            move = Action.HIT if game.round.hand.points < hand.points <= 21 else Action.STAND
            if Action.DOUBLE in game.legal() and 19 <= hand.points <= 21:
                move = Action.DOUBLE
        game.apply(move)
    return game.net


def prove(puzzle, greedy_fails=True):
    _, best, best_lines, most_cards = summed_up(opening(puzzle.deal), puzzle.rounds)
    assert (best, best_lines, most_cards) == (puzzle.target, [puzzle.line], puzzle.most_cards)
    assert best > 0
    assert (greedy_net(puzzle.deal, puzzle.rounds) < best) == greedy_fails


def difficulty(puzzle):
    return judging.difficulty(puzzle, finish(lines_of(puzzle.deal, puzzle.rounds)).total)


@pytest.mark.slow
@pytest.mark.parametrize("chapter", chapters(), ids=lambda chapter: chapter.idea)
def test_every_ladder_puzzle_is_proved_by_a_plain_search(chapter):
    for puzzle in chapter.puzzles:
        prove(puzzle, greedy_fails=chapter.idea is not Idea.FIT)


@pytest.mark.slow
@pytest.mark.parametrize("month", range(1, 13))
def test_a_year_of_daily_puzzles_is_proved_by_a_plain_search(month):
    for day in YEAR:
        if day.month == month:
            prove(finish(daily_puzzle(day)))


@pytest.mark.slow
@pytest.mark.parametrize(("rounds", "deals"), [(1, range(300)), (2, range(12))])
def test_the_quick_search_agrees_with_the_engine_on_any_deal(rounds, deals):
    for deal in deals:
        total, best, best_lines, most_cards = summed_up(opening(deal), rounds)
        lines = finish(lines_of(deal, rounds))
        assert lines._replace(best_line=None) == (total, best, None, len(best_lines), most_cards)
        assert lines.best_line in best_lines
        assert (finish(puzzle_at(deal, rounds)) is not None) == (best > 0 and len(best_lines) == 1)


@pytest.mark.parametrize(
    "cards",
    [
        pytest.param("2 A A A A K Q J T", id="blackjacks all round"),
        pytest.param("2 A A A 5 K Q J 6", id="the dealer takes one card against blackjacks"),
        pytest.param("2 A T 9 6 K 6 7 T T 5", id="a blackjack beside busts"),
        pytest.param("2 A 5 T T A 5 9 K A A 6", id="split aces, and split fives that may double"),
        pytest.param("2 K 6 T A Q 5 9 A T T", id="a split 21 against a dealer's blackjack"),
    ],
)
def test_the_quick_search_agrees_with_the_engine_on_rare_hands(cards):
    game = opening(0, cards)
    total, best, best_lines, most_cards = summed_up(game, 1)
    lines = finish(all_lines([card.value for card in reversed(game.stock)], 1))
    assert lines._replace(best_line=None) == (total, best, None, len(best_lines), most_cards)


def test_a_search_gives_up_past_its_limit_or_its_cards():
    for rounds in (1, 2):
        lines = finish(lines_of(7, rounds))
        assert finish(lines_of(7, rounds, lines.total)) == lines
        assert finish(lines_of(7, rounds, lines.total - 1)) is None
    assert finish(all_lines([2] * 12, 1)) is None
    assert finish(puzzle_at(ladder()[1].deal, 3)) is None


def test_the_ladder_has_ten_chapters_of_twenty_different_deals():
    assert [(chapter.idea, len(chapter.puzzles)) for chapter in chapters()] == [(idea, 20) for idea in Idea]
    assert len({puzzle.deal for puzzle in ladder().values()}) == 200
    for number, puzzle in ladder().items():
        assert puzzle.deal in finding.LADDER_DEALS
        assert number_of(puzzle.deal, puzzle.rounds) == number
        assert puzzle in chapter_of(number).puzzles
    assert number_of(ladder()[1].deal, 2) is None


@pytest.mark.parametrize("chapter", chapters(), ids=lambda chapter: chapter.idea)
def test_a_chapter_needs_its_idea_and_first_shows_it_alone(chapter):
    candidates = [picking.judged(puzzle, 1) for puzzle in chapter.puzzles]
    assert all(picking.belongs(each, chapter.idea) for each in candidates)
    assert all(picking.shows_alone(each, chapter.idea) for each in candidates[: picking.SHOWN_ALONE[chapter.idea]])


def test_effort_rises_within_each_chapter():
    measured = [[difficulty(each) + judging.extra_effort(each) for each in chapter.puzzles] for chapter in chapters()]
    for idea, figures in zip(Idea, measured, strict=True):
        scripted, first_few = len(picking.OPENING_LINES) * (idea is Idea.FIT), picking.SHOWN_ALONE[idea]
        alone, rest = figures[scripted:first_few], figures[first_few:]
        assert (alone, rest) == (sorted(alone), sorted(rest))
        assert median(alone) < median(rest)


def test_each_chapter_is_more_difficult_than_the_one_before():
    measured = [list(map(difficulty, chapter.puzzles)) for chapter in chapters()]
    for summary in (min, median, max):
        assert all(summary(earlier) < summary(later) for earlier, later in pairwise(measured))
    efforts = [sum(difficulty(each) + judging.extra_effort(each) for each in chapter.puzzles) for chapter in chapters()]
    assert efforts == sorted(efforts)


def test_the_first_puzzle_needs_one_button_and_makes_21_each_time():
    first = ladder()[1]
    assert set(first.line[1:]) == {Action.HIT}
    assert [hand.points for hand in first.after(first.line).last_round.hands] == [21, 21, 21]


def test_no_ladder_puzzle_is_a_daily_deal_for_a_century():
    daily_deals = {daily_deal(date(2025, 1, 1) + timedelta(days)) for days in range(36_525)}
    assert not daily_deals & {puzzle.deal for puzzle in ladder().values()}


PINNED = {
    "2027-01-04": (262850402, 1, 300),
    "2027-01-05": (357399666, 1, 300),
    "2027-01-06": (133688757, 1, 400),
    "2027-01-07": (437507446, 1, 400),
    "2027-01-08": (484277127, 2, 350),
    "2027-01-09": (4346494, 2, 600),
    "2027-01-10": (361059189, 2, 1000),
    "2028-02-29": (356175187, 1, 300),
    "0001-01-01": (372904909, 1, 300),
    "9999-12-31": (266799904, 2, 700),
}


@pytest.mark.parametrize("day", PINNED)
def test_a_date_keeps_its_puzzle_for_ever(day):
    """Never change these: players compare a day's puzzle across devices and releases."""
    puzzle = finish(daily_puzzle(date.fromisoformat(day)))
    assert (puzzle.deal, puzzle.rounds, puzzle.target) == PINNED[day]


@pytest.mark.slow
def test_the_week_grows_harder_from_monday_to_sunday():
    by_weekday = [[finish(daily_puzzle(day)) for day in YEAR[:140] if day.weekday() == each] for each in range(7)]
    assert all(easier < harder for easier, harder in pairwise(median(map(difficulty, each)) for each in by_weekday))


@pytest.mark.slow
def test_endless_puzzles_grow_harder_by_level_and_repeat_no_other_kind():
    by_level = [[finish(endless_puzzle(level, NEW_YEAR, 1000 * seed)) for seed in range(9)] for level in Level]
    assert all(easier < harder for easier, harder in pairwise(median(map(difficulty, each)) for each in by_level))
    for puzzles in by_level:
        prove(puzzles[0])
        assert all(puzzle.deal >= finding.DAILY_DEALS.stop for puzzle in puzzles)
    assert finish(endless_puzzle(Level.EASY, NEW_YEAR)) != finish(endless_puzzle(Level.EASY, NEW_YEAR))


def test_a_daily_deal_is_never_shown_face_up():
    def from_its_deal(day, today):
        return finish(endless_puzzle(Level.EASY, today, daily_deal(day) - finding.ENDLESS_DEALS.start)).deal

    day = next(day for day in YEAR if from_its_deal(day, date(2000, 1, 1)) == daily_deal(day))
    for days in (-366, 0, 366):
        assert from_its_deal(day, day + timedelta(days)) != daily_deal(day)


@pytest.mark.parametrize("number", [1, 161])
def test_a_puzzle_is_solved_only_by_the_whole_of_its_line(number):
    puzzle = ladder()[number]
    for place in range(len(puzzle.line) + 1):
        game = puzzle.after(puzzle.line[:place])
        assert puzzle.is_solved(game) == (place == len(puzzle.line))
