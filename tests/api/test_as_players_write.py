"""Tables, hands and numbers, as players write them."""

import json
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import burncard
from burncard.cli.main import main
from burncard.engine.errors import BadInputError
from burncard.engine.rules import CHOICES, MAX_PENETRATION, PRESETS, TOP_LIMIT, DoubleOn, GameKind, Payout, Rules
from burncard.notation.cards import BareTotal, read_question, read_run
from burncard.notation.records import read_bankroll, read_record
from burncard.notation.tables import read_rule_settings, read_rules, shorthand
from tests.cli.running import ROOT, answer, complaint, output

PLAIN = {
    **PRESETS["classic"].to_json(),
    "decks": 6,
    "double": "any",
    "max_split_hands": 4,
    "surrender": "none",
    "penetration": 0.75,
}
TYPED_TABLES = json.loads((ROOT / "tests/data/typed_tables.json").read_text("utf-8"))["tables"]
USUAL = {"hit_soft_17": True, "double_after_split": True, "surrender": "late"}


def table(text):
    return read_rules(text, "european")


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("6D", {}),
        ("S17 DOA NDAS NS NRSA 3:2 75% PEEK 1-200", {}),
        ("6D H17 DAS LS", USUAL),
        ("ls,das, h17\u00a06d", USUAL),
        ("6D/H17/DAS/LS", USUAL),
        ("6D-H17-DAS-LS", USUAL),
        ("6 decks, dealer hits soft 17, double after split, late surrender", USUAL),
        ("6D H17 DAS LS, $25 to $1,000", {**USUAL, "min_bet": 25, "max_bet": 1000}),
        ("SD 6:5 D10 50%", {"decks": 1, "blackjack_pays": "6:5", "double": "10-11", "penetration": 0.5}),
        ("single deck, BJ pays 6 to 5, no DAS", {"decks": 1, "blackjack_pays": "6:5"}),
        ("SD/S17/6/5", {"decks": 1, "blackjack_pays": "6:5"}),
        ("dd d9-11 rsa hsa", {"decks": 2, "double": "9-11", "resplit_aces": True, "hit_split_aces": True}),
        ("8D ENHC LS", {"decks": 8, "hole_card": "none", "surrender": "late"}),
        ("6D/S17/4.5/6", {}),
        ("cuts off 2 decks, 8D", {"decks": 8}),
        ("6D cut 1.5 decks", {}),
        ("1.5 decks cut 6D", {}),
        ("8D cut 4 decks", {"decks": 8, "penetration": 0.5}),
        ("2 decks cut 8 decks", {"decks": 8}),
        ("8 decks cut off 2 decks", {"decks": 8}),
        ("1/2", {"decks": 2, "penetration": 0.5}),
        ("6D - H17 - DAS - LS", USUAL),
        ("6:5,100-1,250", {"blackjack_pays": "6:5", "min_bet": 100, "max_bet": 1250}),
        ("$10–$11", {"min_bet": 10, "max_bet": 11}),
        ("$1 to $2", {"max_bet": 2}),
        ("strip OBO -DAS", {"hole_card": "none", "original_bets_only": True, "surrender": "late"}),
        ("OBO", {"hole_card": "none", "original_bets_only": True}),
        ("ES10", {"hole_card": "none", "surrender": "except_ace"}),
        ("ES10 no peek", {"hole_card": "no_peek", "surrender": "except_ace"}),
        (
            "7 card charlie SP2 NI 83.3% pen",
            {"charlie": 7, "max_split_hands": 2, "insurance": False, "penetration": 0.833},
        ),
        ("H17 strip decks=4", {**USUAL, "surrender": "any", "decks": 4}),
    ],
)
def test_a_table_in_shorthand(text, changes):
    assert table(text).to_json() == PLAIN | changes


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("6D S17 H17", '"S17" and "H17" cannot both hold'),
        ("SD DD", "each sets decks"),
        ("ENHC LS10", "each sets hole_card"),
        ("ES10 PEEK", "cannot be early"),
        ("6D SUR", "late or early"),
        ("6D 17", "S17 or H17"),
        ("6 H17", "decks, penetration or a bet"),
        ("8D 5/6", "each sets decks"),
        ("6D 1.5/6", "dealt or the decks cut off"),
        ("2D 3 decks cut", "fewer than the decks in the shoe"),
        ("6D cut 7 decks", "fewer than the decks in the shoe"),
        ("6 decks cut off 8 decks", "fewer than the decks in the shoe"),
        ("2D cut 6 decks", "fewer than the decks in the shoe"),
        ("6D cut eight decks", "fewer than the decks in the shoe"),
        ("6D cut 6 decks", "fewer than the decks in the shoe"),
        ("6D -H17", "minus sign"),
        ("classic ENHC", "which surrender"),
        ("6D 25-1.000", "ambiguous"),
        ("6D $1.000-$5.000", "ambiguous"),
        ("9D", "from 1 to 8"),
        ("6D 95%", "0% to 90%"),
        ("6D 7:5", "choose from 3:2"),
        ("6D 9-11", "doubling or limits"),
        ("6D DSA", 'unknown table or rule "dsa"'),
        ("6D 500-25", "must not be more than max_bet"),
        ("stripp", 'did you mean "strip"'),
    ],
)
def test_a_doubtful_table_is_refused_with_the_reason(text, cause):
    with pytest.raises(BadInputError, match=cause):
        table(text)


def test_any_rules_are_written_so_that_they_read_back():
    assert shorthand(table("ls das h17")) == "6D H17 DAS LS"
    assert shorthand(table("es10 obo 8d 80% 5-500")) == "8D S17 ES10 OBO 80% 5-500"
    assert shorthand(table("8d 80% 5-500"), GameKind.SOLITAIRE) == "8D S17"


LIMITS = st.lists(st.integers(1, 12) | st.integers(1, TOP_LIMIT), min_size=2, max_size=2).map(sorted)
TABLES = st.builds(
    lambda limits, **rules: Rules(**rules, min_bet=limits[0], max_bet=limits[1]),
    LIMITS,
    penetration=st.floats(0, MAX_PENETRATION),
    **{key: st.sampled_from(values) for key, values in CHOICES.items()},
)


@pytest.mark.slow
@settings(max_examples=600, deadline=None)
@given(TABLES)
@example(Rules(min_bet=9, max_bet=11))
@example(Rules(min_bet=10, max_bet=11, double=DoubleOn.TEN_OR_ELEVEN))
@example(Rules(penetration=5 / 6))
@example(Rules(penetration=1e-7))
def test_every_table_survives_being_written_and_read_back(rules):
    assert table(shorthand(rules)) == rules.with_plain_surrender()


@pytest.mark.parametrize("case", TYPED_TABLES, ids=lambda case: case["typed"])
def test_tables_as_surveys_print_them(case, recwarn):
    assert table(case["typed"]) == table(case["means"])
    notes = [word for word in case["typed"].split(",") if word in ("pv", "shoe")]
    assert [str(warning.message).rpartition(": ")[2] for warning in recwarn] == notes


def test_the_command_says_which_notes_it_passed_over(capsys):
    assert main(["odds", "T9 v 6", "--rules", "6D h17,nm,ds,pv", "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["best"] == "stand"
    assert err == "burncard: passed over notes that change no rule: nm, pv\n"


@pytest.mark.parametrize(
    "words", ["single deck", "Six-deck", "eight deck", "double deck", "European shoe", "single_deck", "Strip", "OBO"]
)
def test_words_mean_the_same_alone_as_in_company(words):
    assert table(f"{words} 2:1") == table(f"2:1, {words}") == replace(table(words), blackjack_pays=Payout.TWO_TO_ONE)


@pytest.mark.parametrize(
    "line",
    [
        "plan --bankroll 10.000",
        "plan --trip-money €2.500",
        "plan --hours 1.000",
        "simulate --rounds 100.000",
        "solve --deal 1.234",
        "chart --rule max_bet=5.000",
    ],
)
def test_a_point_before_three_digits_is_ambiguous(line, capsys):
    assert "is ambiguous" in complaint(capsys, *line.split())


def test_an_ambiguous_number_can_be_written_either_way():
    with pytest.raises(BadInputError, match=r"write 10000 or 10$"):
        read_bankroll("10.000")
    assert [read_bankroll(text) for text in ("10,000", "10.00", "0.500", "1000.500")] == [100_000, 100, 5, 10_005]


def test_shorthand_works_wherever_a_table_is_named(capsys):
    rules = table("2D H17 65%")
    assert read_rule_settings("6D H17", ["decks=2", "penetration=65 %"]) == rules
    assert read_record({"game": "casino", "rules": "2D H17 65%"}).rules == rules
    assert table({"preset": "2D H17 65%", "blackjack_pays": "3 to 2"}) == rules
    assert "Rules: 2D H17 DAS 80% 5-50." in output(capsys, "odds", "T9 v 6", "--rules", "5-50 h17 das dd 80%")
    assert "in quotes" in complaint(capsys, "chart", "--rules", "6D", "H17")


def test_numbers_may_have_a_currency_or_a_scale():
    assert [read_bankroll(text) for text in ("$5,000", "2.5k", "1M")] == [50_000, 25_000, 10_000_000]


@pytest.mark.parametrize(
    ("texts", "hand", "up"),
    [
        (
            ["A7 v 9", "a-7 vs. 9", "A,7 versus 9", "A7v9", "ace seven against the dealer’s nine", "A/7 V 9"],
            ("A", "7"),
            "9",
        ),
        (["TT v A", "1010 vs 11", "10-10 v 1", "tens against an ace", "pair of 10s v A"], ("T", "T"), "A"),
        (["88 v T", "8's v 10", "eights v ten", "pair 8 v T"], ("8", "8"), "T"),
        (["55 v 7", "fives v seven"], ("5", "5"), "7"),
        (["66 v 2", "sixes v 2"], ("6", "6"), "2"),
        (["22 v 2"], ("2", "2"), "2"),
        (["AS10H v 9D", "a♠ 10♥ v 9♦"], ("AS", "TH"), "9D"),
        (["T24 v K", "10+2+4 v king"], ("T", "2", "4"), "K"),
        (["16 vs 10", "hard 16 v T", "H16vT"], BareTotal(16, False), "T"),
        (["soft 18 v 9", "s18 v 9"], BareTotal(18, True), "9"),
    ],
)
def test_a_question_in_any_of_its_forms(texts, hand, up):
    assert [read_question(text) for text in texts] == [(hand, up)] * len(texts)


@pytest.mark.parametrize(
    ("question", "seen", "cards"),
    [
        ("16 v T", "", "T6"),
        ("16 v T", "6666", "97"),
        ("12 v 4", "", "T2"),
        ("11 v 9", "", "83"),
        ("10 v 6", "", "82"),
        ("8 v 6", "", "53"),
        ("20 v 6", "", "TT"),
        ("soft 19 v 6", "", "A8"),
    ],
)
def test_a_bare_total_is_played_from_its_likeliest_unlike_cards(question, seen, cards):
    found = burncard.odds(question, seen=seen)
    assert found.cards == list(cards)
    assert found == burncard.odds(list(cards), found.up, seen=read_run(seen))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("21 v 6", "blackjack or three cards"),
        ("11 7 v 6", "an ace or a total"),
        ("8s v 6", "a pair is 88"),
        ("soft 11 v 6", "12 to 21"),
        ("3 v 6", "4 to 20"),
        ("A7 v 9 --up 8", "both 9 and 8"),
        ("A7 v A 8", "one card"),
        ("A7 v", "one card"),
        ("A7", "dealer’s card is missing"),
        ("AX v 6", '"AX" is not a card'),
        ("AAAAA v 6", "5 copies of A"),
        ("222233 v 6 --rule charlie=5", "ends at 5 cards"),
    ],
)
def test_a_doubtful_question_is_refused_with_the_reason(line, cause, capsys):
    assert cause in complaint(capsys, "odds", *line.split())


def test_the_command_takes_a_whole_question(capsys):
    assert answer(capsys, "odds", "16", "vs", "11") == answer(capsys, "odds", "10", "6", "--up", "A")
    assert output(capsys, "odds", "16", "vs", "10").startswith("T 6 (hard 16) against T\n")


@pytest.mark.slow
def test_early_surrender_is_called_that(capsys):
    printed = output(capsys, "odds", "T9 v 6", "--rules", "strip ES")
    assert "Rules: strip with hole_card=none, early surrender." in printed
