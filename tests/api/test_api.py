"""`import burncard`: its examples run, and its answers are what the commands print."""

import doctest
import inspect
import json

import pytest

import burncard
from tests.cli.running import ROOT, SPLIT_ROUND, answer, record_file

FUNCTIONS = [name for name in burncard.__all__ if inspect.isfunction(getattr(burncard, name))]


@pytest.mark.parametrize("name", ["burncard", *FUNCTIONS, "Table", pytest.param("python.md", marks=pytest.mark.slow)])
def test_every_function_has_examples_that_run(name):
    texts = {"burncard": burncard.__doc__, "python.md": (ROOT / "docs" / "python.md").read_text("utf-8")}
    text = texts.get(name) or getattr(burncard, name).__doc__
    examples = doctest.DocTestParser().get_doctest(
        text, {each: getattr(burncard, each) for each in burncard.__all__}, name, None, None
    )
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert (failed, attempted > 0) == (0, True)


def test_the_manual_names_every_function():
    manual = (ROOT / "docs" / "python.md").read_text("utf-8")
    assert [name for name in FUNCTIONS if f"`{name}(" not in manual] == []


def test_an_answer_is_what_its_command_prints(tmp_path, capsys):
    file = record_file(tmp_path, SPLIT_ROUND)
    for found, words in [
        (burncard.odds(["A", 7], 9, {"decks": 2}, seen="5 5"), "odds A 7 --up 9 --rule decks=2 --seen 5,5"),
        (burncard.odds("T 6", "T", unseen=[1] * 10), "odds T 6 --up T --unseen 1,1,1,1,1,1,1,1,1,1"),
        (burncard.chart("downtown"), "chart --rules downtown"),
        (burncard.replay(SPLIT_ROUND), f"replay {file}"),
        (burncard.review(file, "chart"), f"review {file} --standard chart"),
    ]:
        assert found.to_json() == answer(capsys, *words.split())
        assert all(hasattr(found, key) for key in json.loads(json.dumps(found.to_json())))


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: burncard.odds("T 6", None), "dealer|cards must be text"),
        (lambda: burncard.odds("T 6", "T", seen="5", unseen=[1] * 10), "not both"),
        (lambda: burncard.simulate(ramp=[1, 2]), "counts and their units"),
        (lambda: burncard.indices(illustrious="perhaps"), "true or false"),
        (lambda: burncard.odds("T 6", "T", unseen=5), "ten counts"),
        (lambda: burncard.odds("T 6", "T", unseen=dict.fromkeys(range(1, 11), 2)), "ten counts"),
        (lambda: burncard.systems(tags=5), "has ten"),
        (lambda: burncard.journal(5), "path or its bytes"),
        (lambda: burncard.journal(b"date,hours,result\n2027-01-31,3,-250", rule=5), "KEY=VALUE"),
        (lambda: burncard.replay("a\0"), "path or its bytes"),
        (lambda: burncard.Table(chart=["H"]), "path or its bytes"),
        (lambda: burncard.simulate(10, insure="perhaps"), "true or false"),
        (lambda: burncard.simulate(10, walk=3), "goes with --leave-below"),
        (lambda: burncard.chart(6), "rules must be"),
        (lambda: burncard.chart({"decks": 9}), "from 1 to 8"),
        (lambda: burncard.replay({"burncard_save": 1, "casino": {}}), "a whole save"),
        (lambda: burncard.replay([]), "must be a JSON object"),
        (lambda: burncard.solve({"game": "solitaire"}, deal=1), "its own rules and deal"),
    ],
)
def test_bad_input_raises_one_kind_of_error(ask, cause):
    with pytest.raises(burncard.BadInputError, match=cause):
        ask()


@pytest.mark.parametrize("keyword", ["ramp", "sit_out_below", "leave_below", "walk", "ace_side_count", "chart", "play"])
def test_a_keyword_that_could_change_nothing_is_not_taken(keyword):
    with pytest.raises(TypeError, match=keyword):
        burncard.indices(**{keyword: 1})
    if keyword not in ("chart", "play"):
        with pytest.raises(TypeError, match=keyword):
            burncard.review({"game": "casino"}, "count", **{keyword: 1})
