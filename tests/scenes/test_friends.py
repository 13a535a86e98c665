from dataclasses import replace
from datetime import timedelta

import pytest

from burncard.engine.cards import daily_deal
from burncard.engine.game import replay
from burncard.engine.moves import Action
from burncard.engine.rules import GameKind
from burncard.jobs import finish as run_job
from burncard.notation.challenges import Challenge, SignedGame, Subject, read_challenge
from burncard.profile.archive import record_text
from burncard.profile.daily import DAILY_RULES
from burncard.profile.settings import Speed
from burncard.scenes.friends.matches import ComparisonScene, Invitation, WhoseAnswer
from burncard.scenes.kit.base import Confirm, Notice
from burncard.scenes.menu.main import arrive
from burncard.scenes.routes import Route
from burncard.scenes.solitaire.dialogs import ResultDialog
from burncard.solver.finding import daily_puzzle
from burncard.solver.ladder import ladder
from burncard.solver.puzzle import whole_deal
from tests.support.driver import TODAY, Driver
from tests.support.friends import challenge, played
from tests.support.players import export_of, import_into, profile_of
from tools.gallery.puzzles import miss, open_puzzle, solve


def visit(link="", before=None):
    """Open the game at this link, on the device of an earlier visit or else on a new one."""
    driver = Driver(link=link, storage=before and before.host.storage, first_deal=900, speed=Speed.INSTANT)
    arrive(driver.app)
    driver.settle()
    return driver


def finish(driver, record):
    """Play the record at the solitaire's seat, and go on to whatever follows its last round."""
    driver.player.solitaire.start(record.deal, record.rules)
    for move in record.moves:
        driver.player.solitaire.play(move)
    driver.app.open_table(GameKind.SOLITAIRE)
    driver.settle()
    while len(driver.app.scenes) == 1:
        driver.tap("continue" if "continue" in driver.ids else "deal")


def send(driver, control, nickname):
    driver.tap(control)
    driver.type(nickname)
    driver.tap("send")
    return driver.host.copied


def tally(driver, name):
    return tuple(driver.player.friends.value.tally(name))


@pytest.mark.slow
def test_a_challenge_goes_there_and_back_and_counts_once():
    ann = visit()
    finish(ann, played(5, 17))
    message = send(ann, "challenge", "Ann")

    bo = visit(message)
    assert isinstance(bo.scene, Invitation)
    assert "Ann" in bo.text and "+20" in bo.text
    bo.tap("play")
    assert "+20 to beat" in bo.text
    finish(bo, played(5, 12))
    assert [game.net for game in bo.scene.games] == [550, 200]
    assert bo.scene.parting.moves == (Action.STAND, Action.HIT)
    answer = send(bo, "answer", "Bo")

    for _ in range(2):
        ann = visit(answer, ann)
        assert [game.net for game in ann.scene.games] == [200, 550]
        assert "answer" not in ann.ids
        assert tally(ann, "bo") == (0, 1, 0)
    for link in (message, answer):
        bo = visit(link, bo)
        assert isinstance(bo.scene, ComparisonScene)
        assert tally(bo, "Ann") == (1, 0, 0)
    assert type(visit(message, ann).scene) is Notice


def test_the_comparison_starts_at_the_round_of_the_first_difference():
    deal, theirs = next(
        (d, played(d, 16))
        for d in range(99)
        if played(d, 16).moves[:12] == played(d).moves[:12] and played(d, 16) != played(d)
    )
    driver = visit()
    finish(driver, mine := played(deal))
    driver = visit(Challenge(Subject.of(mine), SignedGame.of("Ann", theirs)).link(""), driver)
    place = next(at for at, move in enumerate(mine.moves) if move != theirs.moves[at])
    number = mine.moves[:place].count(Action.DEAL)
    assert number > 1
    assert f"Round {number}" in driver.text and f"Round {number - 1}" not in driver.text


def test_an_unanswered_challenge_survives_a_reload_and_can_be_put_off():
    driver = visit(before=visit(challenge().link("")))
    assert isinstance(driver.scene, Invitation)
    driver.tap("later")
    driver = visit(before=driver)
    driver.tap("friends", "waiting-0", "play")
    assert driver.player.solitaire.game.setup.deal == 2


def test_a_game_in_play_is_not_lost_without_a_question():
    driver = visit()
    driver.player.solitaire.play(Action.DEAL)
    in_play = driver.player.solitaire.game.record
    driver = visit(challenge().link(""), driver)
    driver.tap("play")
    assert isinstance(driver.scene, Confirm)
    driver.tap("cancel")
    assert driver.player.solitaire.game.record == in_play
    assert len(driver.player.friends.value.waiting) == 1


def test_a_broken_link_changes_nothing():
    driver = visit(challenge().link(""))
    before = profile_of(driver.player)
    driver = visit(challenge("Bo").link("")[:-3], driver)
    assert "cut short" in driver.text
    assert profile_of(driver.player) == before


def test_a_deal_already_finished_is_answered_by_its_first_finish_and_a_second_try_does_not_count():
    driver = visit()
    finish(driver, played(5, 12))
    finish(driver, played(5, 21))
    driver = visit(challenge(deal=5).link(""), driver)
    assert driver.scene.games[0].record == played(5, 12)
    driver = visit(challenge(deal=5, hit_below=12).link(""), driver)
    assert driver.scene.parting is None
    assert "Only your first result" in driver.text
    assert tally(driver, "Ann") == (1, 0, 0)


def test_an_imported_record_is_never_the_players_own_game_here_or_on_their_other_device():
    here, there = visit(), visit()
    before = profile_of(here.player)
    import_into(here.player, record_text(played(5, 12)).encode())
    assert replace(profile_of(here.player), unfiled=(), played=before.played) == before  # no score, star or streak
    here.app.open(Route.HISTORY)
    here.settle()
    assert "Imported" in here.text
    here.tap("game-0")
    assert not isinstance(here.scene, ResultDialog)
    assert isinstance(visit(challenge(deal=5).link(""), here).scene, Invitation)
    finish(here, played(5, 21))
    import_into(there.player, export_of(here.player).encode())
    assert run_job(there.player.archive.first_finish(5, played(5, 21).rules)).record == played(5, 21)


def test_an_answer_seen_in_a_group_spoils_nothing_and_its_sender_can_claim_it_on_another_device():
    link = challenge(deal=5, answered_by="Bo").link("")
    onlooker, sender = visit(link), visit(link)
    assert isinstance(onlooker.scene, WhoseAnswer)
    onlooker.key("enter")
    assert isinstance(onlooker.scene, Invitation)
    assert isinstance(visit(link, onlooker).scene, Invitation)
    sender.tap("mine")
    assert tally(sender, "Bo") == (0, 1, 0)


def test_one_game_answers_two_friends_and_both_comparisons_are_shown():
    driver = visit(challenge("Cy", hit_below=21).link(""), visit(challenge().link("")))
    finish(driver, played(2, 17))
    assert (tally(driver, "Ann"), tally(driver, "Cy")) == ((0, 0, 1), (1, 0, 0))
    assert sum(isinstance(scene, ComparisonScene) for scene in driver.app.scenes) == 2


@pytest.mark.slow
def test_a_puzzle_goes_there_and_back():
    ann = visit()
    open_puzzle(ann, 25)
    solve(ann)
    bo = visit(send(ann, "challenge", "Ann"))
    bo.tap("play")
    assert bo.scene.puzzle.line == ladder()[25].line
    miss(bo)
    bo.tap("onward", "confirm")
    ann = visit(send(bo, "answer", "Bo"), ann)
    assert ann.scene.games[0].net == ladder()[25].target > ann.scene.games[1].net
    assert (tally(ann, "Bo"), tally(bo, "Ann")) == ((1, 0, 0), (0, 1, 0))


def test_seeing_a_friends_solution_counts_as_a_hint():
    ann = visit()
    open_puzzle(ann, 25)
    solve(ann)
    bo = visit(send(ann, "challenge", "Ann"))
    bo.tap("play")
    miss(bo)
    bo.tap("onward", "cancel")
    assert tally(bo, "Ann") == (0, 0, 0) and not bo.scene.seat.attempt.hinted
    bo.tap("onward", "confirm", "back", "again")
    solve(bo)
    assert bo.scene.seat.stars == 1


def puzzle_link(number):
    puzzle = ladder()[number]
    record = replace(puzzle.setup, moves=puzzle.line)
    return Challenge(Subject.of(record, puzzle.rounds), SignedGame.of("Ann", record)).link("")


@pytest.mark.parametrize("missed_first", [False, True])
@pytest.mark.parametrize("link_first", [False, True])
def test_solving_a_puzzle_on_the_ladder_answers_a_challenge_to_it(link_first, missed_first):
    bo = visit(puzzle_link(25) if link_first else "")
    if link_first:
        bo.tap("later")
    open_puzzle(bo, 25)
    if missed_first:
        miss(bo)
        assert tally(bo, "Ann") == (0, 0, 0)
        bo.tap("again")
    solve(bo)
    if link_first:
        assert "Ann" in bo.scene.message().text
        bo.tap("compare")
    else:
        bo = visit(puzzle_link(25), bo)
    assert isinstance(bo.scene, ComparisonScene) and tally(bo, "Ann") == (0, 0, 1)
    assert bo.player.friends.value.matches[0].mine.helped == missed_first


def test_a_reload_reopens_a_friends_puzzle_and_a_miss_after_a_hint_admits_the_help():
    bo = visit(puzzle_link(25))
    bo.tap("play", "hint", "confirm")
    bo = visit(before=bo)
    miss(bo)
    bo.tap("onward")
    assert isinstance(bo.scene, ComparisonScene) and tally(bo, "Ann") == (0, 1, 0)
    assert bo.player.friends.value.matches[0].mine.helped


def test_a_whole_deal_played_face_up_answers_no_challenge():
    record = played(5)
    bo = visit(challenge(deal=5).link(""))
    seat = bo.player.puzzles.seat(whole_deal(record, replay(record).net, record.moves))
    for move in record.moves:
        seat.play(move)
    assert seat.stars and bo.player.friends.value.waiting_for(record)


def test_tomorrows_daily_from_a_later_time_zone_adds_to_the_streak():
    tomorrow, driver = TODAY + timedelta(1), visit()
    finish(driver, played(daily_deal(TODAY), rules=DAILY_RULES))
    driver = visit(challenge(deal=daily_deal(tomorrow)).link(""), driver)
    finish(driver, played(daily_deal(tomorrow)))
    assert driver.player.daily.streak >= 1
    driver.player.today = lambda: tomorrow
    assert driver.player.daily.streak == 2


@pytest.mark.slow
@pytest.mark.parametrize("ahead", [0, 1])
def test_a_friends_daily_puzzle_counts_for_its_day(ahead):
    day = TODAY + timedelta(ahead)
    puzzle = run_job(daily_puzzle(day))
    record = replace(puzzle.setup, moves=puzzle.line)
    driver = visit(Challenge(Subject.of(record, puzzle.rounds), SignedGame.of("Ann", record)).link(""))
    driver.tap("play")
    solve(driver)
    assert driver.player.daily.attendance.counted(day)
    assert driver.player.puzzles.stars_on(day) == 3


@pytest.mark.parametrize("address", ["", "https://example.org/"])
def test_a_whole_message_can_be_pasted_with_or_without_a_site(address):
    ann, bo = visit(), visit()
    ann.host.public_url = address
    finish(ann, played())
    bo.tap("today", "friends", "paste")
    bo.type("no link here")
    bo.key("enter")
    assert bo.control("text").typed == "no link here"
    bo.type(send(ann, "challenge", "Ann"))
    bo.key("enter")
    assert isinstance(bo.scene, Invitation)


def test_a_nickname_is_needed_bounded_and_remembered():
    driver = visit()
    finish(driver, played())
    driver.tap("challenge")
    for bad in ("", " \u202e ", "W" * 21):
        driver.type(bad)
        assert driver.control("send").refusal and not driver.control("send").shares
    driver.type("MGM café mcCoy")
    driver.tap("send", "challenge")
    assert read_challenge(driver.control("send").shares).first.name == "MGM café mcCoy"


@pytest.mark.parametrize("name", ["", "\ufe0f", "{name}{0}%s", "W" * 20])
def test_any_nickname_can_be_shown_saved_and_forgotten(name):
    driver = visit(challenge(name).link(""))
    finish(driver, played())
    driver = visit(before=driver)
    driver.app.open_menu()
    assert tally(driver, name) == (0, 0, 1)
    driver.tap("friends", "friend-0", "match-0", "back", "forget", "confirm")
    assert not driver.player.friends.value.matches


def test_a_match_whose_moves_were_edited_in_the_save_gets_a_message():
    driver = visit(challenge().link(""))
    (match,) = driver.player.friends.value.matches
    driver.player.friends.change(matches=(match.answered(replace(match.theirs, moves="5")),))
    assert type(visit(before=driver).scene) is Notice


def test_a_link_opens_a_numbered_puzzle():
    assert visit("?puzzle=12.").scene.puzzle == ladder()[12]
    assert all(type(visit(link).scene) is Notice for link in ("?puzzle=0", "?puzzle=x", "?puzzle=" + "9" * 5000))
