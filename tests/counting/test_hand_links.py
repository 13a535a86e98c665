import random
from dataclasses import replace

import pytest

from burncard.counting.lab import Count, LabQuestion, hand_link, read_hand_link
from burncard.counting.systems import SYSTEMS
from burncard.engine.errors import BadInputError
from burncard.engine.game import steps
from burncard.engine.rules import PRESETS, GameKind
from burncard.notation.cards import card_named
from burncard.notation.links import read_link
from burncard.strategy.odds.prices import round_can_run_out
from tests.support.playing import random_game, random_play

SITE = "https://example.org/burncard/"
COUNTED = LabQuestion(
    PRESETS["strip"], (card_named("TS"), card_named("6H")), card_named("KD"), Count(SYSTEMS["zen"], -3)
)


def decisions():
    rng = random.Random(5)
    for kind in [*GameKind] * 12:
        yield from filter(
            None, (game.decision() for game in steps(random_play(random_game(rng, kind), rng, 60).record))
        )


@pytest.mark.slow
def test_any_decision_of_a_game_survives_its_link():
    met = set()
    for played in decisions():
        asked = read_hand_link(hand_link(SITE, LabQuestion.of(played))).decision()
        same = ["cards", "up", "unseen", "from_split", "hands_in_box", "waiting_in_box", "about_insurance"]
        if round_can_run_out(played):
            same += ["drawable", "following", "waiting"]
            met.add("short")
        assert [getattr(asked, name) for name in same] == [getattr(played, name) for name in same]
        assert asked.rules.plays_like(played.rules)
        assert set(played.legal) <= set(asked.legal)
        met |= {name for name in ("from_split", "waiting_in_box", "about_insurance") if getattr(played, name)}
    assert len(met) == 4


def test_a_link_reads_as_it_was_written_or_typed():
    link = hand_link(SITE, COUNTED)
    assert link == f"{SITE}?hand=TS6H&rules=strip&count=-3&system=zen&up=KD"
    assert read_hand_link(link) == read_hand_link(link.replace("&", "&amp;").lower() + ").") == COUNTED
    plain = LabQuestion(PRESETS["classic"], (card_named("T"), card_named("6")), card_named("T"))
    assert read_hand_link("?hand=16+vs+10") == plain
    assert read_hand_link("#hand=T6&up=T&count=+2") == replace(plain, seen=Count(SYSTEMS["hi-lo"], 2))
    assert (read_link(link), read_hand_link("?deal=2&rules=european")) == (None, None)


def test_a_link_cut_short_is_refused():
    link = hand_link("", COUNTED)
    for end in range(len("?hand="), len(link) - 1):  # without its last letter, it lacks only a suit
        with pytest.raises(BadInputError, match="That link is broken"):
            read_hand_link(link[:end])


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("hand=T6&up=T&seen=1.2", "10 numbers"),
        ("hand=T6&up=T&seen=5.0.0.0.0.0.0.0.0.0", "5 copies of A"),
        ("hand=T6&up=T&seen=4.4.4.4.4.3.4.4.4.14", "no cards are left"),
        ("hand=TT6&up=T", "bust"),
        ("hand=T&up=T", "two cards"),
        ("hand=T6&up=T&count=99", "whole number"),
        ("hand=T6&up=T&count=1&system=ko", "counting system"),
        ("hand=T6&up=T&split=2.2", "split"),
        ("hand=T6&up=T&split=3.0", "3 hands"),
        ("hand=T6&up=T&rules=vegas", "its rules"),
        ("hand=T6&up=T&up=9", "twice"),
        ("hand=<b>&up=T", "needs a hand"),
    ],
)
def test_a_broken_link_says_how(link, cause):
    with pytest.raises(BadInputError, match=f"(?i)That link is broken. .*{cause}"):
        read_hand_link("?" + link)
