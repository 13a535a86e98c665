"""A method's counts, its indices and its own chart."""

import random
from dataclasses import replace
from itertools import filterfalse, islice

import pytest

import burncard
from burncard.api.method import method_of
from burncard.counting.indices import INDEX_RANGE, IndexChoices, OwnRow
from burncard.counting.lab import Count, LabQuestion, hand_link, read_hand_link
from burncard.counting.method import EVERY_INDEX, Method, MyCount, Plays
from burncard.counting.systems import (
    HI_LO,
    SYSTEMS,
    CountingSystem,
    Resolution,
    Rounding,
    TrueCounting,
    fault_in,
    read_tags,
)
from burncard.engine import events as ev
from burncard.engine.errors import BadInputError
from burncard.engine.game import Casino, Record
from burncard.engine.moves import HIT, STAND, SURRENDER, Bet
from burncard.engine.rules import PRESETS, GameKind
from burncard.jobs import finish
from burncard.notation.cards import card_named
from burncard.presentation.explanation import explain
from burncard.strategy.advice import BY_CHART, advise

STRIP = PRESETS["strip"]


def hand(cards, up, rules=STRIP):
    return LabQuestion(rules, tuple(map(card_named, cards)), card_named(up)).decision()


@pytest.mark.parametrize(
    ("running", "unseen", "floor", "truncate", "nearest"),
    [(-1, 156, -1, 0, 0), (5, 104, 2, 2, 3), (-5, 104, -3, -2, -3), (6, 104, 3, 3, 3), (-6, 104, -3, -3, -3)],
)
def test_the_three_roundings(running, unseen, floor, truncate, nearest):
    assert [Method(rounding=way).count_from(running, unseen) for way in Rounding] == [floor, truncate, nearest]


@pytest.mark.parametrize(
    ("resolution", "unseen", "judged"),
    [("whole", 78, 104), ("whole", 77, 52), ("whole", 3, 52), ("half", 39, 52), ("quarter", 19, 13), ("exact", 0, 1)],
)
def test_decks_are_judged_to_the_nearest_step_with_halves_up(resolution, unseen, judged):
    assert Resolution(resolution).judged(unseen) == judged


def test_aces_change_the_count_for_bets_only_and_only_where_the_ace_has_no_tag():
    method = Method(SYSTEMS["hi-opt-2"], ace_side_count=True)
    # Two decks hold 8 aces, so 11 are 3 to spare, each worth a ten's 2.
    assert (method.count_from(4, 104), method.bet_count_from(4, 104, 11)) == (2, 5)
    assert replace(method, system=HI_LO).bet_count_from(4, 104, 11) == 2


def test_ace_five_goes_by_its_running_count():
    assert Method(SYSTEMS["ace-five"]).count_from(4, 208) == 4


def test_red_7_counts_the_colours_of_a_real_shoe():
    game, system, running = Casino(Record(GameKind.CASINO, STRIP, 5)), SYSTEMS["red-7"], -12
    while not game.finished:
        for event in game.apply(game.legal()[-1] if game.round else Bet(5, 0, 0)):
            if isinstance(event, ev.CardDealt | ev.CardRevealed) and (card := event.card):
                running += int(card.suit in "HD") if card.rank == "7" else HI_LO.tags[card.value - 1]
        assert system.running(game.unseen(), 6) == running


@pytest.mark.slow
def test_correlations_are_the_published_ones_at_the_table_of_the_books():
    """Where books differ by 0.01, the figure here is between them."""
    betting = {"red-7": 0.98, "hi-opt-1": 0.88, "revere": 0.985, "uston-apc": 0.905, "ace-five": 0.54}
    insurance = {"red-7": 0.78, "hi-opt-1": 0.85, "revere": 0.78, "uston-apc": 0.9, "ace-five": 0}
    found = {each.system: each for each in burncard.systems("1D S17").systems}
    assert {key: found[key].betting_correlation for key in betting} == pytest.approx(betting, abs=0.006)
    assert {key: found[key].insurance_correlation for key in insurance} == pytest.approx(insurance, abs=0.005)


@pytest.mark.parametrize(
    "typed",
    [
        "2-6:1 T:-1 A:-1",
        "2,3,4,5,6 = +1; 10-A = −1",
        "2–6: 1, 7-9: 0, TJQKA: -1",
        "-1 1 1 1 1 1 0 0 0 -1",
        "1,1,1,1,1,0,0,0,-1,-1",
        [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1],
        {"2-6": 1, "T": -1, "A": -1},
    ],
)
def test_tags_as_people_write_them(typed):
    assert read_tags(typed) == HI_LO.tags


@pytest.mark.parametrize("system", [each for each in SYSTEMS.values() if each.key != "ace-five"], ids=str)
def test_a_bare_list_is_read_with_the_ace_first_or_last(system):
    assert read_tags(system.tags) == read_tags([*system.tags[1:], system.tags[0]]) == system.tags


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("1 1 1", "has ten"),
        ("2-6:1 5:2", "two tags"),
        ("2:0.3", "half"),
        ("2:0", "all alike"),
        ("2-9:1", "adds up to 32"),
        ("Z:1", "cannot read"),
    ],
)
def test_bad_tags_name_the_cause(typed, reason):
    with pytest.raises(BadInputError, match=reason):
        read_tags(typed)


def known(method):
    indices = finish(method.known_indices(STRIP))
    return {(each.kind, each.question): each.index for each in indices.every}


@pytest.mark.slow
def test_indices_depend_on_the_rounding():
    """Truncating puts the counts from −1 to +1 together, so each negative index rises by one."""
    floor, truncate = known(EVERY_INDEX), known(replace(EVERY_INDEX, rounding=Rounding.TRUNCATE))
    shared = floor.keys() & truncate.keys()
    assert {truncate[play] - floor[play] for play in shared if floor[play] < 0} == {1}
    assert {truncate[play] - floor[play] for play in shared if floor[play] > 0} == {0}


@pytest.mark.slow
def test_own_tags_have_the_indices_of_their_like():
    assert known(Method(CountingSystem.own(HI_LO.tags))) == known(Method())
    shifted = known(Method(CountingSystem.own(SYSTEMS["ko"].tags, start=0)))
    assert shifted == {play: index + 20 for play, index in known(Method(SYSTEMS["ko"])).items()}


@pytest.mark.slow
def test_any_tags_give_indices_that_can_be_saved():
    chance = random.Random(1)
    drawn = (tuple(chance.randint(-24, 24) / 2 for _ in range(10)) for _ in range(1000))
    for tags in islice(filterfalse(fault_in, drawn), 5):
        assert all(index in INDEX_RANGE for index in known(Method(CountingSystem.own(tags, 99))).values())


def test_a_player_of_the_chart_has_no_indices_and_keeps_their_choice():
    method = Method(play=Plays.CHART, known=IndexChoices(5))
    assert (finish(method.indices(STRIP)).every, len(known(method))) == ((), 6)


def test_the_coach_holds_a_counter_to_their_own_cells():
    judge = MyCount(Method(play=Plays.CHART, cells=(OwnRow("hard", 16, ". . . . . . . . H ."),)))
    decision = hand("T6", "T")
    advice = finish(advise(decision))
    finish(judge.call(decision))
    assert [advice.is_mistake(move, judge) for move in (HIT, SURRENDER)] == [False, True]
    assert advice.is_mistake(HIT, BY_CHART)
    assert "your own chart" in explain(advice, judge)


def test_an_own_pair_may_stand_and_otherwise_keeps_its_totals_index():
    cells = OwnRow("pair", 7, ". . . . . . . . S ."), OwnRow("pair", 5, "Dh Dh Dh Dh Dh Dh Dh Dh H H")
    method = replace(EVERY_INDEX, cells=cells)
    chart, indices = finish(method.chart(STRIP)), finish(method.indices(STRIP))
    sevens, fives = hand("77", "T"), hand("55", "T")
    assert chart.action(sevens.cards, sevens.up, sevens.legal) is STAND
    assert indices.action(chart, fives.cards, fives.up, fives.legal, 6) == "double"


@pytest.mark.parametrize("rounding", Rounding)
def test_the_lab_and_its_links_group_counts_in_the_methods_way(rounding):
    system = CountingSystem.own((-1, 0.5, 1, 1, 1.5, 1, 0, 0, 0, -1))
    for true in range(-4, 5):
        question = LabQuestion(STRIP, tuple(map(card_named, "T6")), card_named("9"), Count(system, true, rounding))
        assert TrueCounting(system, rounding).count(question.unseen(), 6) == true
        assert read_hand_link(hand_link("https://example.org/", question)) == question


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"system": "ko", "tags": "5:1"}, "not both"),
        ({"ace_side_count": True}, "ace is 0"),
        ({"top": 5, "illustrious": True}, "only one"),
        ({"ramp": "2:4x2"}, "boxes"),
        ({"rounding": "trunc"}, 'did you mean "truncate"'),
    ],
)
def test_options_that_cannot_go_together_name_the_cause(options, reason):
    with pytest.raises(BadInputError, match=reason):
        method_of(options)


def test_naming_indices_means_playing_them_unless_the_chart_is_asked_for():
    plays = [method_of(options, Plays.CHART).play for options in ({}, {"top": 5}, {"top": 5, "play": "chart"})]
    assert plays == [Plays.CHART, Plays.INDICES, Plays.CHART]
