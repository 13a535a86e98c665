"""The puzzles' screens, played as a player would."""

import json
from dataclasses import replace
from datetime import date, timedelta

import pytest

from burncard.engine.moves import Action
from burncard.engine.rules import GameKind
from burncard.host import inputs
from burncard.host.base import StorageLife
from burncard.jobs import finish
from burncard.presentation.results import streak_sentence
from burncard.presentation.view import key_of
from burncard.presentation.words import rank_name
from burncard.profile.profile import REPLAYED
from burncard.profile.settings import Speed
from burncard.scenes.kit.base import Notice
from burncard.scenes.kit.move_looks import MOVE_KEYS
from burncard.scenes.menu.main import arrive
from burncard.scenes.puzzles.ladder import ChapterScene, LadderScene
from burncard.scenes.routes import Route
from burncard.scenes.setup.backups import export_everything
from burncard.solver.ladder import chapters, ladder
from burncard.solver.puzzle import setup_of
from burncard.solver.solving import best
from tests.support.driver import TODAY, Driver, pieces_of
from tests.support.page import make_a_page
from tools.gallery.puzzles import longest, miss, open_puzzle, solve

NUMBER = 21


def phone(storage=None, **settings):
    return Driver((360, 640), touch=True, storage=storage, **{"speed": Speed.INSTANT} | settings)


def at_puzzle(number=NUMBER, storage=None, **settings):
    driver = phone(storage, **settings)
    open_puzzle(driver, number)
    return driver


def opened(driver, route, *details):
    driver.app.open(route, *details)
    driver.settle()
    return driver


def reload(driver):
    again = phone(driver.host.storage)
    arrive(again.app)
    again.settle()
    return again


def total_stars(driver):
    return sum(each.stars for each in driver.player.puzzles.progress.solved)


def row(driver):
    """The cards of the row as they are read on the screen."""
    pieces = [piece for piece in pieces_of(driver.scene) if getattr(piece.art, "small", False)]
    first, *rest = sorted(pieces, key=lambda piece: -piece.spot.width)
    return [piece.art.card for piece in (first, *sorted(rest, key=lambda piece: (piece.spot.y, piece.spot.x)))]


@pytest.mark.slow
def test_a_newcomer_goes_straight_to_the_first_puzzle_and_on_to_the_next():
    driver = opened(phone(), Route.PUZZLES)
    assert driver.scene.puzzle == ladder()[1]
    assert not {"undo", "restart", "hint"} & set(driver.ids)
    solve(driver)
    assert total_stars(driver) == 3
    driver.tap("onward")
    assert driver.scene.puzzle == ladder()[2]
    driver.tap("back")
    assert isinstance(driver.scene, LadderScene)
    driver.tap("back")
    assert isinstance(opened(driver, Route.PUZZLES).scene, LadderScene)


@pytest.mark.parametrize("rounds", [1, 2])
def test_the_row_shows_and_says_every_card_that_could_be_drawn_in_order(rounds):
    driver = at_puzzle(longest(rounds))
    puzzle = driver.scene.puzzle
    cards = puzzle.after().stock[::-1]
    for made, move in enumerate(puzzle.line[1:], 1):
        drawn = len(cards) - len(puzzle.after(puzzle.line[:made]).stock)
        if coming := cards[drawn : puzzle.most_cards]:
            assert row(driver) == coming
            driver.key("o")
            assert ", ".join(rank_name(card.rank) for card in coming) in driver.host.said[-1]
        driver.tap(move.value)
    assert total_stars(driver) == 3


def test_a_card_travels_from_the_row_and_goes_back_to_it():
    driver = at_puzzle(speed=Speed.NORMAL)

    def spot():
        return driver.scene.stage._actors[key_of(7)].spot()

    home = spot()
    driver.tap("hit", settle=False)
    assert spot() == home
    assert pieces_of(driver.scene)[-1].key == key_of(7)
    driver.settle()
    away = spot()
    driver.tap("undo", settle=False)
    assert spot() == away != home
    assert not driver.scene.busy
    driver.settle()
    assert spot() == pytest.approx(home)


def test_a_doubles_card_is_face_up():
    number = next(n for n, each in ladder().items() if each.line[1] is Action.DOUBLE and len(each.line) > 2)
    driver = at_puzzle(number)
    card = row(driver)[0]
    driver.tap("double")
    assert next(hand for hand in driver.scene.view.hands if hand.doubled).known[2] == card


def test_undo_and_restart_before_a_miss_keep_the_first_try():
    driver = at_puzzle(longest(2))
    driver.tap("stand", "undo", "stand", "restart")
    assert driver.scene.game.moves == [Action.DEAL]
    assert driver.control("undo").refusal
    solve(driver)
    assert total_stars(driver) == 3


def test_a_miss_says_how_far_short_it_fell_and_a_reload_does_not_forget_it():
    driver = at_puzzle()
    miss(driver)
    short = (driver.scene.puzzle.target - driver.scene.game.net) / 10
    assert short > 0 and driver.scene.moment.figure == f"{short:g}"
    assert f"{short:g} short" in " ".join(driver.host.said)
    reloaded = at_puzzle(storage=driver.host.storage)
    assert reloaded.scene.game.moves == driver.scene.game.moves
    reloaded.tap("again")
    reloaded = at_puzzle(storage=driver.host.storage)
    solve(reloaded)
    assert total_stars(reloaded) == 2


def test_a_hint_goes_back_to_the_first_wrong_move_and_leaves_one_star():
    driver = at_puzzle()
    miss(driver)
    driver.tap("hint", "cancel")
    assert not driver.scene.seat.attempt.hinted
    driver.tap("hint", "confirm")
    assert driver.scene.game.moves == [Action.DEAL]
    assert driver.control(driver.scene.puzzle.line[1].value).label in driver.scene.message().text
    solve(driver)
    assert total_stars(driver) == 1


@pytest.mark.parametrize("steps_unseen", [0, 10_000], ids=["after a wait", "at once"])
def test_a_hint_is_heard_once(monkeypatch, steps_unseen):
    monkeypatch.setattr("burncard.scenes.kit.base._STEPS_UNSEEN", steps_unseen)
    driver = at_puzzle()
    for keys in (("a", "y"), ("a",)):
        driver.host.said.clear()
        driver.key(*keys)
        assert " ".join(driver.host.said).count(driver.scene.message().text) == 1


@pytest.mark.parametrize("moves", [0, 1])
def test_reading_the_table_says_nothing_twice(moves):
    driver = opened(phone(), Route.DAILY_PUZZLE, date(2027, 1, 8))
    assert " ".join(driver.host.said).count("dealt in this order") == 1
    driver.key(*"s" * moves, "t")
    next_cards = ", ".join(rank_name(card.rank) for card in row(driver)[:3])
    assert [driver.host.said[-1].count(words) for words in (next_cards, "dealt in this order", "to play")] == [1, 1, 1]


@pytest.mark.parametrize("moves", [0, 1])
@pytest.mark.parametrize(
    "start",
    [
        pytest.param(lambda driver: open_puzzle(driver, NUMBER), id="ladder"),
        pytest.param(lambda driver: opened(driver, Route.DAILY_PUZZLE, TODAY), id="daily"),
        pytest.param(lambda driver: opened(driver, Route.LADDER).tap("endless-hard"), id="endless"),
        pytest.param(lambda driver: opened(driver, Route.FACE_UP, setup_of(2)), id="whole", marks=pytest.mark.slow),
    ],
)
def test_a_reload_reopens_the_puzzle_in_play(start, moves):
    driver = phone()
    driver.player.solitaire.play(Action.DEAL)
    start(driver)
    driver.key(*"s" * moves)
    before, after = driver.scene, reload(driver).scene
    assert (after.puzzle, after.title, after.game.moves) == (before.puzzle, before.title, before.game.moves)


def test_a_reload_opens_whatever_was_played_last_and_not_a_puzzle_that_was_left_or_solved():
    driver = at_puzzle()
    driver.tap("stand", "back")
    assert len(reload(driver).app.scenes) == 1
    driver.player.solitaire.play(Action.DEAL)
    open_puzzle(driver, NUMBER)
    assert reload(driver).scene.puzzle == ladder()[NUMBER]
    driver.player.solitaire.play(Action.STAND)
    assert reload(driver).scene.playing.kind is GameKind.SOLITAIRE
    driver.tap("restart")
    solve(driver)
    driver.scene.shown()
    assert len(reload(driver).app.scenes) == 1


def test_solving_again_takes_no_star_away_and_is_never_a_first_try():
    driver = at_puzzle()
    solve(driver)
    driver.tap("restart")
    solve(driver)
    assert driver.scene.seat.stars == 2
    assert (driver.player.puzzles.solved_count, total_stars(driver)) == (1, 3)


def test_a_second_window_catches_up_instead_of_moving_blind():
    first = at_puzzle(longest(2))
    second = at_puzzle(longest(2), first.host.storage)
    first.tap("stand")
    second.tap("hit")
    assert second.scene.game.moves == first.scene.game.moves == [Action.DEAL, Action.STAND]
    second.tap("undo")
    first.send(inputs.Signal.RETURNED)
    first.settle()
    assert first.scene.game.moves == [Action.DEAL]


def test_progress_is_exported_and_an_impossible_try_is_refused():
    driver = at_puzzle()
    solve(driver)
    open_puzzle(driver, longest(2))
    driver.tap("stand")
    export_everything(driver.app)
    (text,) = driver.host.exported.values()
    other = phone()
    other.give_file(text.encode())
    other.settle()
    other.tap("confirm")
    assert other.player.puzzles.progress == driver.player.puzzles.progress
    edited = {key: value for key, value in json.loads(text).items() if not key.startswith("check")}
    edited["puzzles"]["tries"][0]["record"]["moves"] = "XX"
    other.give_file(edited)
    other.settle()
    assert "puzzles.tries[0]" in other.text


def test_a_chapter_shows_its_idea_when_it_begins():
    driver = at_puzzle(chapters()[0].numbers[-1])
    solve(driver)
    driver.tap("onward")
    assert isinstance(driver.scene, ChapterScene)
    driver.tap("play")
    assert driver.scene.puzzle == chapters()[1].puzzles[0]


@pytest.mark.parametrize("number", [0, -1, 201, 10**30])
def test_a_number_off_the_ladder_gets_a_message(number):
    driver = at_puzzle(number)
    assert isinstance(driver.scene, Notice) and str(len(ladder())) in driver.text


def test_an_endless_puzzle_waits_until_it_is_solved():
    driver = opened(phone(), Route.LADDER)
    driver.tap("endless-easy")
    puzzle = driver.scene.puzzle
    driver = opened(phone(driver.host.storage), Route.LADDER)
    driver.tap("endless-easy")
    assert driver.scene.puzzle == puzzle
    solve(driver)
    driver.tap("onward")
    assert driver.scene.puzzle != puzzle
    assert [each.level for each in driver.player.puzzles.progress.solved] == ["easy"]


@pytest.mark.parametrize(("days_late", "streak"), [(0, 1), (4, 0)])
def test_the_daily_puzzle_counts_for_the_streak_on_its_day(days_late, streak):
    day = TODAY - timedelta(days_late)
    driver = opened(phone(), Route.DAILY_PUZZLE, day)
    solve(driver)
    assert (driver.player.puzzles.stars_on(day), driver.player.daily.streak) == (3, streak)


@pytest.mark.parametrize(("days_later", "counted"), [(1, True), (2, False)])
def test_a_daily_puzzle_under_way_at_midnight_counts_even_after_a_reload(monkeypatch, days_later, counted):
    driver = opened(phone(), Route.TODAY)
    driver.tap("daily-puzzle")
    driver.tap(driver.scene.puzzle.line[1].value, "back")
    assert "Continue" in driver.control("daily-puzzle").label
    monkeypatch.setattr("tests.support.driver.TODAY", TODAY + timedelta(days_later))
    reloaded = opened(phone(driver.host.storage), Route.DAILY_PUZZLE, TODAY)
    solve(reloaded)
    assert reloaded.player.daily.attendance.counted(TODAY) == counted
    assert not reloaded.player.puzzles.is_playing(TODAY)


def test_solving_todays_puzzle_tells_the_streak():
    driver = opened(phone(), Route.DAILY_PUZZLE, TODAY)
    solve(driver)
    assert streak_sentence(1) in driver.scene.message().text
    assert streak_sentence(1) in driver.host.said[-1]


def test_any_puzzle_offers_the_rules_before_its_first_move():
    driver = opened(phone(), Route.DAILY_PUZZLE, TODAY)
    driver.tap("help")
    assert "target" in driver.text and "coach" not in driver.text and "face down" not in driver.text
    driver.tap("back", "stand", "restart")
    assert "help" in driver.ids


@pytest.mark.parametrize("chapter", chapters(), ids=lambda chapter: chapter.idea)
def test_a_chapter_offers_the_moves_that_it_needs_and_none_before_it_is_taught(chapter):
    offered = set(at_puzzle(chapter.numbers[0]).ids)
    assert {move.value for puzzle in chapter.puzzles for move in puzzle.line} - {"deal"} <= offered
    assert ("double" in offered, "split" in offered) == (chapter.numbers[0] > 40, chapter.numbers[0] > 100)


def test_the_first_chapter_says_where_a_card_that_is_left_will_go():
    driver = at_puzzle(1)
    driver.tap("hit")
    assert "next hand" in driver.scene.message().text
    driver.tap("hit")
    assert "dealer" in driver.scene.message().text


def test_the_cloth_gives_the_worth_of_a_blackjack_that_is_on_it():
    number = next(
        n for n, each in ladder().items() if any(hand.blackjack for hand in each.after(each.line[:1]).round.hands)
    )
    assert "wins 15" in at_puzzle(number).text
    assert "wins 15" not in at_puzzle(1).text


def test_a_deal_seen_face_up_is_no_first_try_at_the_solitaire():
    driver, (live, later) = phone(), (ladder()[1], ladder()[2])
    seat = driver.player.solitaire
    seat.start(live.deal)
    seat.play(Action.DEAL)
    open_puzzle(driver, 2)
    assert not seat.saved.marks
    open_puzzle(driver, 1)
    assert seat.saved.marks == {REPLAYED} and seat.game.moves == [Action.DEAL]
    seat.start(later.deal)
    assert seat.saved.marks == {REPLAYED}


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["european", "classic"])
def test_a_finished_deal_is_played_whole_from_the_history(rules):
    driver = phone()
    driver.sit(game="solitaire", deal=2, rules=rules)
    seat = driver.player.solitaire
    while not seat.game.finished:
        seat.play(next(move for move in (Action.DEAL, Action.DECLINE, Action.STAND) if move in seat.game.legal()))
    played = seat.game.record
    opened(driver, Route.HISTORY).tap("face-up-game-0")
    assert driver.scene.puzzle.target == finish(best(replace(played, moves=()))).score
    driver.tap(driver.scene.puzzle.line[1].value, "back")
    opened(driver, Route.LADDER).tap("face-up-0")
    solve(driver)
    assert total_stars(driver) == 3
    assert seat.game.record == played and not seat.saved.marks


def test_a_puzzle_is_played_from_the_keyboard():
    driver = at_puzzle(longest(2))
    driver.key("s", "u", "s", "backspace", "a", "y")
    assert driver.scene.seat.attempt.hinted and driver.scene.game.moves == [Action.DEAL]
    driver.key(*(MOVE_KEYS.get(move, "enter") for move in driver.scene.puzzle.line[1:]))
    assert total_stars(driver) == 1


@pytest.mark.slow
def test_someone_who_plays_only_puzzles_is_warned_of_a_browser_that_deletes_saves():
    driver = at_puzzle(1)
    make_a_page(driver.host, StorageLife.WHILE_USED)
    for solved in (1, 2, 3):
        solve(driver)
        for _ in range(20):
            driver.send(seconds=0.1)
        assert ("onward" in driver.ids) == (solved < 3)
        if solved < 3:
            driver.tap("onward")
    assert "Home Screen" in driver.text
