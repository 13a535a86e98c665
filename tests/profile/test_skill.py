"""Every decision counts in the skill figures once: never twice, and never not at all."""

import json
import random
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest

from burncard.engine.cards import daily_deal
from burncard.engine.errors import BadInputError
from burncard.engine.game import steps
from burncard.engine.moves import Action
from burncard.jobs import finish
from burncard.profile.daily import DAILY_RULES
from burncard.profile.scorekeeping import decisions_by_chart, stars_for_deal
from burncard.profile.statistics import COST_SCALE, Skill
from burncard.strategy.advice import BY_CHART, Judge
from burncard.strategy.grading import grade_moves
from burncard.strategy.review import review
from burncard.training.progress import Tally
from tests.profile.playing import CASINO, DAY, SOLITAIRE, finish_game, finish_round, open_player, play_games, step
from tests.support.memory import MemoryStorage
from tests.support.players import export_of, history_of, import_into, profile_of, start_daily

FORMAT_1 = Path(__file__).parent / "fixtures" / "format-1"


def graded(player, kind):
    book = player.statistics
    finish(book.catch_up())
    finish(book.count_old_games(kind))
    return book.all_time(kind).decisions


def decisions_in(*records):
    made = (zip(record.moves, steps(record), strict=False) for record in records)
    return sum(game.decision() is not None for moves in made for _, game in moves)


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def player(storage):
    return open_player(storage)


def test_the_figures_agree_with_the_review(player):
    record = finish_game(player, CASINO).record
    reviewed = finish(review(record, BY_CHART))
    tally, book = graded(player, CASINO), player.statistics
    assert (tally.asked, tally.right) == (len(reviewed.decisions), sum(not each.cost for each in reviewed.decisions))
    assert 0 < tally.right < tally.asked
    assert book.live(CASINO) == tally
    costs = [leak.cost / COST_SCALE / 10 for leak in book.all_time(CASINO).leaks]
    assert costs == sorted(costs, reverse=True)
    assert sum(costs) == pytest.approx(reviewed.mistakes, abs=0.01)


def test_stretches_join_as_one_wherever_they_are_cut(player):
    grades = finish(grade_moves(finish_game(player, SOLITAIRE).record, Judge()))
    whole = Skill.of(grades)
    assert whole.decisions.best_streak > 1
    for cut in range(len(grades)):
        joined = Skill.of(grades[:cut]).then(Skill.of(grades[cut:]))
        assert replace(joined, leaks=set(joined.leaks)) == replace(whole, leaks=set(whole.leaks))


@pytest.mark.parametrize("graded_first", [False, True])
@pytest.mark.parametrize("back", ["undo", "restart"])
def test_a_mistake_taken_back_and_put_right_stays_one_mistake(player, back, graded_first):
    player.solitaire.start(1)
    player.solitaire.play(Action.DEAL)
    decision = player.solitaire.game.decision()
    costs = {
        move: finish(grade_moves(replace(player.solitaire.game.record, moves=(Action.DEAL, move)), Judge()))[1].cost
        for move in decision.legal
    }
    player.solitaire.play(max(costs, key=costs.get))
    if graded_first:
        graded(player, SOLITAIRE)
    getattr(player.solitaire, back)()
    if back == "restart":
        player.solitaire.play(Action.DEAL)
    player.solitaire.play(min(costs, key=costs.get))
    assert graded(player, SOLITAIRE) == Tally(1, 0, 0, 0)
    assert player.statistics.live(SOLITAIRE) == Tally(1, 1, 1, 1)


def test_a_deal_played_again_later_is_not_counted_again(player):
    first = finish_game(player, SOLITAIRE).record
    player.solitaire.start(77)
    player.solitaire.start(first.deal)
    finish_game(player, SOLITAIRE)
    assert graded(player, SOLITAIRE).asked == decisions_in(first)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_reloads_and_two_windows_that_grade_by_fits_and_starts_count_each_once(storage, seed):
    generator, windows, jobs = random.Random(seed), [open_player(storage), open_player(storage)], [iter(())] * 2
    for turn in range(45):
        place = generator.randrange(2)
        if generator.random() < 0.15:
            windows[place], jobs[place] = open_player(storage, first_deal=100 * (turn + 1)), iter(())
        if next(jobs[place], "done") == "done":
            jobs[place] = windows[place].statistics.catch_up()
        windows[place].archive.refresh()
        step(windows[place], CASINO)
        for _ in range(generator.choice([0, 3, 300])):
            next(jobs[generator.randrange(2)], None)
    last = open_player(storage)
    records = {last.casino.game.record, *(game.record for game in history_of(last))}
    assert profile_of(last).casino_skill.decisions.asked > 0
    assert graded(last, CASINO).asked == decisions_in(*records)


def test_grading_writes_nothing_and_is_saved_with_the_next_move(storage, player):
    finish_round(player, SOLITAIRE)
    before = dict(storage.texts)
    tally = graded(player, SOLITAIRE)
    assert storage.texts == before
    step(player, CASINO)
    assert profile_of(open_player(storage)).solitaire_skill.decisions == tally != Tally()


def test_a_reset_forgets_even_what_was_still_to_be_graded(player):
    finish_game(player, SOLITAIRE)
    player.solitaire.start()
    finish_round(player, SOLITAIRE)
    player.statistics.reset(SOLITAIRE)
    assert graded(player, SOLITAIRE) == Tally()


@pytest.mark.slow
@pytest.mark.parametrize("live_finished", [False, True])
def test_a_format_1_save_counts_its_history_and_its_live_game_once(player, storage, live_finished):
    kind, save = SOLITAIRE, json.loads((FORMAT_1 / "export.json").read_text())
    if live_finished:
        ended = [game for game in save["history"] if game["record"]["game"] == kind and not game["abandoned"]]
        save[kind] |= {"record": ended[-1]["record"]}
    import_into(player, json.dumps(save).encode())
    past = [game.record for game in history_of(player) if game.record.game is kind and "replayed" not in game.marks]
    expected = decisions_in(*{*past, player.seat(kind).game.record})
    assert graded(player, kind).asked == expected > decisions_in(player.seat(kind).game.record) - live_finished
    player.change(volume=3)
    assert graded(open_player(storage), kind).asked == expected


def test_a_missed_day_gets_its_stars_and_leaves_the_streak_alone(player):
    start_daily(player)
    finish_game(player, SOLITAIRE)
    player.solitaire.start(daily_deal(missed := DAY - timedelta(3)), DAILY_RULES)
    assert player.solitaire.day == missed
    finish_game(player, SOLITAIRE)
    finish(player.statistics.catch_up())
    assert player.daily.stars_on(missed) is not None
    assert (player.daily.streak, player.daily.attendance.counted(missed)) == (1, False)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"calendar": {"months": [{"first": "2026-12-01", "stars": "9"}]}}, "stars"),
        ({"casino_skill": {"recent": 7}}, "recent"),
        ({"ungraded": [{"record": {"game": "casino", "moves": "H"}, "start": 0}]}, "illegal"),
    ],
)
def test_figures_that_could_not_be_used_are_refused(player, edit, cause):
    with pytest.raises(BadInputError, match=cause):
        finish(player.archive.reading(json.dumps(json.loads(export_of(player)) | edit).encode()))


def test_a_daily_s_stars_survive_leaving_at_once_and_any_number_of_later_games(storage, player):
    start_daily(player)
    record = finish_game(player, SOLITAIRE, random.Random(1)).record
    player.solitaire.start(record.deal, DAILY_RULES)  # a better second try changes nothing
    finish_game(player, SOLITAIRE)
    player.casino.set_rules(replace(player.casino.next_rules, penetration=0))
    play_games(player, CASINO, 101)
    for key in [key for key in storage.texts if not key.startswith("profile")]:
        del storage.texts[key]
    player = open_player(storage)
    assert [game.record for game in profile_of(player).unstarred] == [record]
    finish(player.statistics.award_stars())
    player.change(volume=3)
    tally = finish(decisions_by_chart(record))
    assert open_player(storage).daily.stars_on(DAY) == stars_for_deal(tally)


@pytest.mark.parametrize("imported", [False, True])
@pytest.mark.parametrize(("fixture", "days"), [("format-1", (24, 25)), ("format-2", (27, 28))])
def test_an_old_save_s_days_get_their_stars_from_its_history_and_keep_them(storage, fixture, days, imported):
    folder = FORMAT_1.parent / fixture
    saves = {key: json.loads((folder / f"{key}.json").read_text()) for key in ("profile", "history", "export")}
    for save in saves.values():
        save.pop("calendar", None)  # the result screen was never opened
    if imported:
        archive = open_player(storage).archive
        finish(archive.importing(finish(archive.reading(json.dumps(saves["export"]).encode()))))
    else:
        storage.texts = {"profile": json.dumps(saves["profile"]), "history": (folder / "history.json").read_text()}
    open_player(storage).change(volume=3)
    player = open_player(storage)
    finish(player.statistics.award_stars())
    assert tuple(day for day in range(1, 32) if player.daily.stars_on(DAY.replace(day=day)) is not None) == days


def stand_on_a_low_total(player):
    """Play on until that mistake has been made, and return the decision."""
    while True:
        decision = player.casino.game.decision()
        if decision and Action.STAND in decision.legal and sum(card.value for card in decision.cards) in range(4, 9):
            player.casino.play(Action.STAND)
            if not any(card.value == 1 for card in decision.cards):
                return decision
        else:
            step(player, CASINO)


@pytest.mark.slow
@pytest.mark.parametrize("then", ["reload", "new shoes", "reset"])
def test_a_mistake_under_custom_rules_reaches_the_flash_cards_however_soon_the_table_is_left(storage, player, then):
    player.casino.set_rules(replace(player.casino.next_rules, decks=2, double_after_split=False))
    decision = stand_on_a_low_total(player)
    while player.casino.game.round and then != "reload":
        step(player, CASINO)
    if then == "reset":
        player.statistics.reset(CASINO)
    for _ in range(13 if then == "new shoes" else 0):
        player.casino.next_shoe()
        finish_round(player, CASINO)
    player = open_player(storage)
    finish(player.statistics.catch_up())
    hand = tuple(sorted(card.value for card in decision.cards)), decision.up.value
    assert hand in [(mistake.values, mistake.up) for mistake in profile_of(player).drills.mistakes]


def test_a_reset_clears_this_shoe_too_and_later_moves_count(player):
    finish_round(player, CASINO)
    assert graded(player, CASINO).asked
    player.statistics.reset(CASINO)
    before = decisions_in(player.casino.game.record)
    assert graded(player, CASINO) == player.statistics.live(CASINO) == Tally()
    finish_round(player, CASINO)
    assert graded(player, CASINO) == player.statistics.live(CASINO)
    assert graded(player, CASINO).asked == decisions_in(player.casino.game.record) - before > 0
