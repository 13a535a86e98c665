from dataclasses import replace

import pytest

from burncard.engine.rules import PRESETS, HoleCard, Surrender
from burncard.presentation.lab_words import side_effect
from burncard.strategy.comparing import steps_between
from tests.cli.running import answer, complaint, output

STRIP = PRESETS["strip"]


def test_it_says_that_penetration_matters_only_to_a_counter(capsys):
    assert "matters only to a counter" in output(capsys, "compare", "strip", "strip 85%")


def test_the_rules_add_up_and_the_cells_are_the_well_known_ones(capsys):
    found = answer(capsys, "compare", "strip", "6D H17 DAS LS 6:5 50%")
    first, second = found["house_edge_percent"]
    assert first == answer(capsys, "chart", "--rules", "strip")["house_edge_percent"]
    assert sum(rule["effect_percent"] for rule in found["rules"]) == pytest.approx(second - first, abs=1e-12)
    assert [(rule["key"], rule["from"], rule["to"], round(rule["effect_percent"], 2)) for rule in found["rules"]] == [
        ("hit_soft_17", False, True, 0.2),
        ("blackjack_pays", "3:2", "6:5", 1.36),
        ("penetration", 0.75, 0.5, 0),
    ]
    assert [" ".join(cell.values()) for cell in found["cells"]] == [
        "hard 11 A H Dh",
        "hard 15 A H Rh",
        "hard 17 A S Rs",
        "soft 18 2 S Ds",
        "soft 19 6 S Ds",
        "pair 8 A P Rp",
    ]


def test_a_person_gets_the_verdict_the_rules_and_the_cells(capsys):
    text = " ".join(output(capsys, "compare", "six_deck", "six_deck_surrender").split())
    assert "The second table is better for you, by 9 in every 10,000 chips" in text
    assert "Surrender None Late −0.088%" in text
    assert "Hard 15 v 10 or A H Rh" in text
    assert "The rules are the same. The charts are the same." in " ".join(
        output(capsys, "compare", "strip", "strip").split()
    )


def test_a_bad_table_is_named(capsys):
    assert "strop" in complaint(capsys, "compare", "classic", "strop")


@pytest.mark.parametrize("peeking", Surrender)
@pytest.mark.parametrize("unchecked", Surrender)
def test_no_step_passes_through_an_early_surrender_that_neither_table_has(peeking, unchecked):
    tables = replace(STRIP, surrender=peeking), replace(STRIP, surrender=unchecked, hole_card=HoleCard.NONE, decks=8)
    for first, second in (tables, tables[::-1]):
        steps = steps_between(first, second)
        alike = peeking is unchecked or (peeking, unchecked) == (Surrender.ANY, Surrender.LATE)
        assert {step.key for step in steps} == {"decks", "hole_card"} | (set() if alike else {"surrender"})
        assert all(step.after in (first, second) for step in steps[1:] if step.after.early_surrender)
        turning = [step for step in steps if step.before.early_surrender != step.after.early_surrender]
        assert len(turning) == tables[1].early_surrender
        assert all(step.key == "surrender" or side_effect(step) for step in turning)
