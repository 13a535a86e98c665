import itertools
import random
from dataclasses import replace

import pytest

from burncard.engine.errors import BadInputError
from burncard.engine.rules import CHOICES, PRESETS, Rules, Surrender
from burncard.notation.links import SharedDeal, read_link, share_link
from burncard.presentation.results import result_line
from burncard.profile.profile import PastGame
from tests.profile.playing import DAY, SOLITAIRE, finish_game, open_player
from tests.support.memory import MemoryStorage

EUROPEAN = PRESETS["european"]
SITE = "https://example.org/cards/"


def test_every_variant_survives_a_short_link():
    for values in itertools.islice(itertools.product(*CHOICES.values()), 0, None, 997):
        rules = replace(EUROPEAN, **dict(zip(CHOICES, values, strict=True)))
        link = share_link(SITE, 999_999_999, rules)
        shared = read_link(link)
        assert (shared.deal, replace(shared.rules, penetration=rules.penetration)) == (999_999_999, rules)
        assert len(link) <= len(SITE) + 42


def test_links_already_sent_keep_their_meaning():
    assert share_link(SITE, 2, PRESETS["strip"]) == SITE + "?deal=2&rules=strip"
    rules = read_link("?deal=2&rules=7112303121").rules
    # Every rule that came after the first ten is at its default.
    assert rules == Rules(8, True, "no_peek", "6:5", "10-11", False, 4, True, "except_ace", True)


@pytest.mark.parametrize(
    ("code", "changes"),
    [
        ("7020211000", {"decks": 8}),
        ("0020211030", {"surrender": Surrender.LATE}),
        ("00202110001", {"hit_split_aces": True}),
        ("002021100002", {"charlie": 6}),
        ("0020211000001", {"original_bets_only": True}),
    ],
)
def test_a_link_has_only_the_digits_that_it_needs(code, changes):
    rules = replace(EUROPEAN, **changes)
    assert share_link(SITE, 2, replace(rules, min_bet=25)) == f"{SITE}?deal=2&rules={code}"
    assert read_link(f"?deal=2&rules={code}").rules == rules


def test_a_link_keeps_the_pages_own_query_and_drops_an_earlier_deal():
    assert share_link(SITE + "?page=4&deal=1&rules=strip#top", 2, EUROPEAN) == SITE + "?page=4&deal=2&rules=european"


@pytest.mark.parametrize(
    "link",
    [
        "?deal=7",
        "#deal=7",
        "?DEAL=%207&Rules=European.",
        "?utm_source=%&deal=7&fbclid=" + "x" * 10_000,
        "?deal=7&rules=european?utm_source=mail",
        "?rules=european&amp;deal=007#https://example.org/main.py",
        SITE + "?deal=7#deal=7",
    ],
)
def test_links_as_they_arrive(link):
    assert read_link(link) == SharedDeal(7, EUROPEAN)


@pytest.mark.parametrize(
    "link", ["", "?", "?%", "?rules=strip", "?ideal=4", "#https://example.org/a.py?deal=3", "x" * 999]
)
def test_an_address_without_a_deal(link):
    assert read_link(link) is None


@pytest.mark.parametrize(
    "query",
    ["happy", "", "%", "-1", "1.5", "٣", "1000000000", "9" * 10_000, "1&deal=2", "1&rules=<b>", "1&rules=9000000000"],
)
def test_a_bad_link_gets_a_short_message(query):
    with pytest.raises(BadInputError, match=r"^That link is broken: [\w ,]{10,60}\.$"):
        read_link("?deal=" + query)


def test_any_address_reads_or_is_refused():
    generator = random.Random(5)
    pieces = [*"?#&=%+ 07\0\udc80é", "deal=", "?deal=3", "&rules=", "strip", "%ff", "%00", "0000000000"]
    outcomes = set()
    for _ in range(5000):
        try:
            outcomes.add(type(read_link("".join(generator.choices(pieces, k=generator.randint(1, 8))))))
        except BadInputError:
            outcomes.add(BadInputError)
    assert outcomes == {SharedDeal, type(None), BadInputError}


def test_the_result_is_one_line_of_scores():
    game = finish_game(open_player(MemoryStorage()), SOLITAIRE)
    past = replace(PastGame.of(game, DAY), net=150)
    helped = replace(past, daily=DAY, marks=frozenset({"coach", "undo"}))
    assert result_line(helped, None, -50, 600, False, share_link(SITE, 2, game.rules)) == (
        "Burn Card daily 2026-12-25: I scored +15 (with undo, with the coach), the coach −5, best at least +60. "
        "https://example.org/cards/?deal=2&rules=european"
    )
    assert result_line(past, None, None, 600, True, "") == "Burn Card deal 2: I scored +15, best +60. European rules."
