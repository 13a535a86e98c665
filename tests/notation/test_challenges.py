from dataclasses import replace
from urllib.parse import quote

import pytest

from burncard.engine.errors import BadInputError
from burncard.engine.game import replay
from burncard.engine.rules import PRESETS
from burncard.notation.challenges import LONGEST_NICKNAME, Challenge, SignedGame, Subject, read_challenge, seal
from tests.support.friends import challenge, played

SITE = "https://example.org/burncard/"
SENT = challenge("MGM café mcCoy")
LINK = SENT.link(SITE)


def sealed(text):
    content = text.encode() if isinstance(text, str) else text
    return f"?challenge={seal(content + b' ' * (-len(content) % 10))}"


def test_a_link_that_has_been_sent_reads_the_same_for_ever():
    read = read_challenge(
        "?challenge=hh6ndpex46o6nteicm52e2npselxxkbjmog6ggbdo66dblcbcu2tiyn6e7vzfp556w53ck75yzvcypb6cufjop2x"
    )
    assert read == Challenge(Subject(2, "european"), SignedGame("Ann", "0421124220112202120112212", -100))


@pytest.mark.parametrize("rules", [*PRESETS.values(), replace(PRESETS["strip"], charlie=5, decks=7)])
def test_a_challenge_and_its_answer_come_back_whole_under_any_rules(rules):
    first, second = played(7, 17, rules), played(7, 12, rules)
    answered = Challenge(Subject.of(first), SignedGame.of("Юля", first, helped=True), SignedGame.of("Bo 😀", second))
    read = read_challenge(answered.link(SITE))
    assert read == answered
    assert read.fingerprint == replace(answered, answer=None).fingerprint
    assert (read.first.score, read.answer.score) == (replay(first).net, replay(second).net)


def test_the_score_is_never_the_senders_word():
    boast = replace(SENT, first=replace(SENT.first, score=9990))
    assert read_challenge(boast.link(SITE)) == SENT


def test_two_games_on_one_deal_have_links_with_nothing_in_common():
    one, other = (challenge(hit_below=total).code for total in (17, 12))
    assert not any(one[start : start + 5] in other for start in range(len(one) - 4))


@pytest.mark.parametrize(
    "passed_on",
    [
        *(LINK + ending for ending in (".", ")", ").", "]", "?", "…", "\n", "/", "%20", "%29", "#", "&fbclid=IwAR_3")),
        LINK + "?utm_source=chat",
        LINK.replace("?", "?utm_challenge=spring&amp;"),
        LINK.replace("?", "#"),
        LINK.replace("=", "%3D"),
        LINK.upper(),
        f"{LINK[:70]}\u200b{LINK[70:90]}\u00ad{LINK[90:]}",
        f"https://example.com/l.php?u={quote(LINK, safe='')}&h=AT0",
        f"Can you beat that? <{LINK}> Ann",
    ],
    ids=lambda link: ascii(link.replace(SENT.code, "CODE")[-40:]),
)
def test_links_as_chat_programs_pass_them_on(passed_on):
    assert read_challenge(passed_on) == SENT


def test_every_cut_and_every_changed_letter_is_refused():
    start = LINK.index("=")
    cut = [LINK[:end] for end in range(start, len(LINK))]
    changed = [LINK[:at] + "ab"[LINK[at] == "a"] + LINK[at + 1 :] for at in range(start + 1, len(LINK))]
    for link in (*cut, *changed, LINK + "a" * 100_000):
        with pytest.raises(BadInputError, match="cut short or changed"):
            read_challenge(link)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (f"1 0 2 european\nAnn\n0{SENT.first.moves[:-1]}", "not a whole game"),
        (f"1 0 2 european\nAnn\n0{SENT.first.moves}0", "not a whole game"),
        (f"1 1 2 european\nAnn\n0{SENT.first.moves}", "not a whole game"),
        (f"1 0 2 european\nAnn\n0{SENT.first.moves}\nBo\n05", "not a whole game"),
        (f"1 0 2 nonsense\nAnn\n0{SENT.first.moves}", "rules"),
        (f"2 0 2 european\nAnn\n0{SENT.first.moves}", "newer"),
        (b"\xff\xfe", "newer"),
    ],
)
def test_a_well_sealed_code_that_is_no_challenge_is_refused(content, reason):
    with pytest.raises(BadInputError, match=reason):
        read_challenge(sealed(content))


def test_a_nickname_is_bounded_and_loses_control_and_direction_characters():
    name = "\u202e<b>\0{0}\x1b\u2066\u2028%s" + "W" * 500
    read = read_challenge(sealed(f"1 0 2 european\n{name}\n0{SENT.first.moves}"))
    assert read.first.name == "<b>{0} %s".ljust(LONGEST_NICKNAME, "W")


@pytest.mark.parametrize("link", ["", "?deal=2&rules=european", "?utm_campaign=challenge", "?challenger=1"])
def test_other_links_hold_no_challenge(link):
    assert read_challenge(link) is None
