import json
from dataclasses import replace

import pytest

from burncard.engine.errors import BadInputError
from burncard.engine.game import Record
from burncard.engine.moves import Action, Bet
from burncard.engine.rules import PRESETS, DoubleOn, GameKind, HoleCard, Payout
from burncard.notation.cards import check_copies, read_cards
from burncard.notation.files import MAX_FILE_BYTES, MAX_NESTING, parse_json
from burncard.notation.records import MAX_MOVES, read_deal, read_record
from burncard.notation.tables import read_rule_settings

CLEAN = {
    "format": 1,
    "game": "casino",
    "rules": {"preset": "classic", "hit_soft_17": True, "hole_card": "no_peek", "decks": 2, "penetration": 0.5},
    "bankroll": 1000.5,
    "deal": 20261225,
    "cards": "AS TH 7",
    "moves": ["bet 10 0 0", "hit"],
}
RECORD = Record(
    GameKind.CASINO,
    replace(PRESETS["classic"], hit_soft_17=True, hole_card=HoleCard.NO_PEEK, decks=2, penetration=0.5),
    20261225,
    10005,
    ("AS", "TH", "7"),
    (Bet(10, 0, 0), Action.HIT),
)


def refusal(read, *arguments):
    with pytest.raises(BadInputError) as caught:
        read(*arguments)
    return str(caught.value)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", None]
)
def test_files_read_alike_however_they_were_saved(encoding):
    text = json.dumps({**CLEAN, "note": "café"}, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert read_record(parse_json(text.encode(encoding) if encoding else "\ufeff" + text)) == RECORD


def test_a_record_reads_alike_however_it_was_typed():
    typed = {
        "Format": "1",
        " GAME ": " Casino\u00a0",
        "Rules": {
            "Preset": "CLASSIC",
            "Hit Soft 17": "True",
            "hole-card": "No peek",
            "decks": 2.0,
            "penetration": ".5",
        },
        "bankroll": "1,000.50",
        "deal": " 20261225 ",
        "cards": "a♠\ufe0f,\t10h  7",
        "moves": [" BET  10 0 0", "Hit "],
    }
    assert read_record(typed) == RECORD


def test_absent_keys_have_their_defaults():
    assert read_record({"game": "casino"}) == Record(GameKind.CASINO, PRESETS["classic"], 0, 10_000, (), ())
    assert read_record({"game": "solitaire", "rules": {}}).rules == PRESETS["european"]


@pytest.mark.parametrize("key", ["date", "day", "name", "help", "note", "marks", "mode", "dealer", "result", "seed"])
def test_unrelated_keys_are_allowed(key):
    assert read_record({"game": "casino", key: [1]}) == read_record({"game": "casino"})


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"move": []}, 'unknown key "move": did you mean "moves"?'),
        ({"dael": 1}, 'did you mean "deal"?'),
        ({"bank roll": 1}, 'did you mean "bankroll"?'),
        ({"decks": 6}, 'the key "decks" belongs inside "rules"'),
        ({"GAME": "casino"}, 'the key "game" appears twice'),
        ({"game": "solitare"}, 'did you mean "solitaire"?'),
        ({"game": 7}, "choose from casino, solitaire"),
        ({"format": 2, "movez": 1}, "newer release"),
        ({"format": True}, "format must be a whole number"),
        ({"rules": "stripp"}, 'did you mean "strip"?'),
        ({"rules": ["strip"]}, "rules must be a JSON object, not a list"),
        ({"rules": {"hit_soft17": True}}, 'did you mean "hit_soft_17"?'),
        ({"rules": {"decks": True}}, "decks must be a whole number from 1 to 8, not true"),
        ({"rules": {"decks": 9}}, "not 9"),
        ({"rules": {"insurance": 1}}, "insurance must be true or false, not 1"),
        ({"rules": {"blackjack_pays": "3:1"}}, "choose from 3:2, 2:1, 6:5, 1:1"),
        ({"rules": {"penetration": float("nan")}}, "from 0 to 0.9, not nan"),
        ({"rules": {"penetration": "0,600"}}, "from 0 to 0.9"),
        ({"bankroll": -1}, "bankroll must be a number from 0"),
        ({"bankroll": 0.25}, "whole tenths"),
        ({"bankroll": 10**400}, "so large a number"),
        ({"deal": 1.5}, "whole number"),
        ({"deal": None}, "not null"),
        ({"deal": 10**9}, "0 to 999,999,999"),
        ({"cards": "AS 1H"}, '"1H" is not a card'),
        ({"cards": "AS as"}, "2 copies of AS, but the shoe holds only 1"),
        ({"cards": "T T T TS TH"}, "5 copies of T"),
        ({"cards": "A " * 417}, "more than 416 cards"),
        ({"cards": {}}, "cards must be text"),
        ({"moves": "hit"}, "moves must be a list"),
        ({"moves": ["hit", "stnad"]}, 'move 2: unknown move "stnad": did you mean "stand"?'),
        ({"moves": ["bet"]}, "move 1: a bet names all three boxes"),
        ({"moves": ["bet 1 2 3 4"]}, "all three boxes"),
        ({"moves": ["bet 2.5 0 0"]}, "whole number from 0 to 100,000"),
        ({"moves": ["hit 2"]}, "nothing may follow hit"),
        ({"moves": [None]}, "move 1: a move is text"),
        ({"moves": ["hit"] * (MAX_MOVES + 1)}, "limit of 5,000 moves"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(changes, reason):
    assert reason in refusal(read_record, {"game": "casino", **changes})


def test_a_record_needs_its_game():
    assert 'needs the key "game"' in refusal(read_record, {})
    assert "must be a JSON object" in refusal(read_record, [])


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b'{"game":\ncasino}', "line 2, column 1"),
        (b'{"game": "casino",\n}', "comma"),
        (b'{"deal": 1, "deal": 2}', 'the key "deal" appears twice'),
        (b"[NaN]", "NaN is not a finite number"),
        (b"-Infinity", "not a finite number"),
        (b"1e999", "not a finite number"),
        (b"9" * 5000, "at most 40 characters"),
        (b"\x89PNG\r\n\x1a\n\0\0\xff", "a picture"),
        (b"\x89PNG\r\n\x1a\n" + b"[" * 99, "a picture"),
        (b"%PDF-1.7\n%\xe2\xe3", "not text"),
        (b"<!DOCTYPE html>" + b"{" * 99, "not JSON"),
        (b"\xff\xfe{\0\0", "cut off"),
        (b"[" * 1_000_000, "32 levels"),
        (b'"' + b'\\"' * 1_000_000, "not JSON"),
        (b" " * MAX_FILE_BYTES + b"1", "5 MB"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_bad_file_is_refused_with_its_cause(content, reason):
    assert reason in refusal(parse_json, content)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_off_anywhere_is_said_to_be(encoding):
    data = {"name": 'é "x" ♠', "list": [1, -2.5e-7, True, None, {}], "more": {"a": False}}
    for text in (json.dumps(data), json.dumps(data, indent=1, ensure_ascii=False)):
        whole = text.encode(encoding)
        for end in range(4, len(whole)):
            assert "cut off" in refusal(parse_json, whole[:end]), whole[:end]


def test_nesting_counts_only_real_brackets():
    assert parse_json(json.dumps(['\\"' + "[" * 100])) == ['\\"' + "[" * 100]
    assert parse_json("[" * MAX_NESTING + "]" * MAX_NESTING)


def test_settings_change_a_preset_and_the_later_of_two_counts():
    rules = read_rule_settings("Strip", ["decks=4", " Double = 9–11 ", "blackjack_pays=6 : 5", "DECKS=8"])
    assert rules == replace(
        PRESETS["strip"], decks=8, double=DoubleOn.NINE_TO_ELEVEN, blackjack_pays=Payout.SIX_TO_FIVE
    )
    assert "KEY=VALUE" in refusal(read_rule_settings, "classic", ["decks"])


def test_cards_may_come_as_a_list():
    assert read_cards(["10♡, q", 7, "Kc"]) == ("TH", "Q", "7", "KC")


def test_a_bare_ten_may_stand_for_any_ten_value():
    check_copies(["T"] * 15 + ["KS"], 1, any_ten=True)
    assert "17 copies of ten-value cards" in refusal(check_copies, ["T"] * 16 + ["KS"], 1, True)


def test_text_in_a_message_is_short_and_cannot_drive_a_terminal():
    message = refusal(read_deal, "\x1b[2J\n\u202e" + "x" * 10_000)
    assert message.isprintable()
    assert r'"\x1b[2J\n\u202e' in message
    assert len(message) < 120
