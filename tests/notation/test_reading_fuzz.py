"""Whatever the input, a reader gives a usable value or a one-line reason."""

import json
from contextlib import contextmanager

from hypothesis import given, settings
from hypothesis import strategies as st

from burncard.engine.errors import BadInputError
from burncard.engine.game import replay
from burncard.engine.moves import Action
from burncard.engine.rules import CHOICES, PRESETS
from burncard.notation.cards import card_named, read_cards
from burncard.notation.files import parse_json
from burncard.notation.records import read_record
from burncard.notation.tables import read_rule_settings, read_rules

quickly = settings(max_examples=150, derandomize=True, deadline=None, database=None)

texts = st.text(st.characters(), max_size=12) | st.text("0123456789.,-e :=_AaTtKSsh♠٣²ß\n", max_size=8)
scalars = st.none() | st.booleans() | st.integers() | st.floats() | texts
values = st.recursive(scalars, lambda inner: st.lists(inner) | st.dictionaries(texts, inner), max_leaves=4)
rule_keys = st.sampled_from([*CHOICES, "penetration", "preset"])
rule_values = st.sampled_from([*PRESETS, *(choice for choices in CHOICES.values() for choice in choices)])
moves = st.sampled_from(["bet 10 0 5", *map(str, Action)]) | texts.map("bet 1 1 {}".format) | scalars
records = st.fixed_dictionaries(
    {"game": st.sampled_from(["casino", "solitaire"])},
    optional={
        "format": st.just(1) | scalars,
        "rules": st.dictionaries(rule_keys, rule_values | scalars, max_size=2) | values,
        "bankroll": st.integers(0, 50) | scalars,
        "deal": st.integers(0, 50) | scalars,
        "cards": values,
        "moves": st.lists(moves, max_size=4) | values,
    },
)
SAMPLE = b'{"game": "casino", "rules": {"decks": 2}, "cards": "8S 6D 8H", "moves": ["bet 10 0 0", "split", "hit"]}'


@contextmanager
def works_or_says_why():
    try:
        yield
    except BadInputError as error:
        assert str(error).isprintable()
        assert 0 < len(str(error)) <= 250


def play_and_read_back(data):
    record = replay(read_record(data)).record
    again = read_record(parse_json(json.dumps(record.to_json())))
    assert again.to_json() == record.to_json()


@quickly
@given(records | values)
def test_records(data):
    with works_or_says_why():
        play_and_read_back(data)


@quickly
@given(st.integers(0, len(SAMPLE)), st.integers(0, len(SAMPLE)), st.binary(max_size=6))
def test_damaged_files(place, lost, added):
    for content in (added, SAMPLE[:place] + added + SAMPLE[place + lost :]):
        with works_or_says_why():
            play_and_read_back(parse_json(content))


@quickly
@given(values)
def test_cards(typed):
    with works_or_says_why():
        assert all(str(card_named(name)).startswith(name) for name in read_cards(typed))


@quickly
@given(st.lists(st.builds("{}={}".format, rule_keys | texts, rule_values | texts) | texts, max_size=2))
def test_rule_settings(typed):
    with works_or_says_why():
        rules = read_rule_settings("classic", typed)
        assert read_rules(rules.to_json(), "strip") == rules
