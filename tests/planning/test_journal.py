"""Logs as people save them, and how results stand against the plan."""

from dataclasses import replace
from datetime import date

import pytest

from burncard.counting.bets import Outlook
from burncard.engine.errors import BadInputError
from burncard.planning.journal import MOST_HOURS, MOST_ROUNDS, Entry, not_yet_in, running_totals
from burncard.planning.journal_file import DateOrder, DateOrderError, log_text, read_log
from burncard.presentation.plan_words import luck_sentence
from tools.benchmarks.bench_journal import PLANS, share_inside

FIRST, SECOND = Entry(date(2026, 3, 1), -125050, 150), Entry(date(2026, 3, 18), 242000, 180)


def read(text, order=None):
    return list(read_log(text, order).values())


@pytest.mark.parametrize(
    "text",
    [
        "date,hours,result\n2026-03-01,2.5,-1250.5\n2026-03-18,3,2420",
        "Mein Jahr\n\nDate;Hours;Result\r\n01.03.2026;2,5;-1.250,50 €\r\n18.03.2026;3;2.420\r\nSumme;5,5;1.169,50",
        'Date,Hrs,Win/Loss ($)\n3/1/26,2:30,"($1,250.50)"\n3/18/26,3:00:00,"$2,420 "\nTotal,5:30,"$1,169.50"',
        'date,hours,net\n"Sunday, March 1st, 2026",2h 30m,"$-1,250.50"\n18-Mar-26,180 min,+2420\n,5.5,1169.5',
        "date\tduration\tP/L\n46082\t2.5 hrs\t1 250,50-\n20260318\t3\t2'420\nExported from my phone",
        "#,date,hours,result\n1,2026/3/1 20:15,2.5E+00,−1250.50\n2,2026-03-18T21:00:00Z,3,2420 USD\nTotal,,5.5,1169.5",
        'date,hours,result\n01/03/26,2.5,"$ (1,250.50)"\n18/03/26,3,"2,420"\n,Total,1169.5\nAverage,2.75,584.75',
    ],
)
def test_a_log_reads_alike_however_it_was_saved(text):
    assert read(text) == [FIRST, SECOND]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("2026-02-30,2,5", "not a date"),
        (",2,5", "not a date"),
        ("2026-03-02,2,", "the result"),
        ("2026-03-02,2,lost", "the result"),
        ("2026-03-02,2,1e99", "the result"),
        ("2026-03-02,2,1.250", "ambiguous"),
        ("2026-03-02,2,1,250", "more cells"),
        ("2026-03-02,,5", "neither hours nor rounds"),
        ("2026-03-02,-2,5", "the hours"),
        ("2026-03-02,2,£5", "another currency"),
        ("2026-03-02,2,\ufffd5", "UTF-8"),
        ("3/25/2026,2,5", "another order"),
    ],
)
def test_a_bad_row_is_named_with_its_cause(row, cause):
    with pytest.raises(BadInputError, match=f"row 4.*{cause}"):
        read(f"My log\ndate,hours,result\n25/3/2026,1,$10\n{row}")


@pytest.mark.parametrize(
    ("day", "order"),
    [("01/03/2026", DateOrder.DAY_FIRST), ("3.1.2026", DateOrder.MONTH_FIRST), ("26-03-01", DateOrder.YEAR_FIRST)],
)
def test_an_order_of_dates_that_the_file_does_not_settle_is_asked_for(day, order):
    text = f"date,hours,result\n{day},2.5,-1250.5\n2026-03-18,3,2420"
    with pytest.raises(DateOrderError, match="row 2"):
        read(text)
    assert read(text, order) == [FIRST, SECOND]


def test_a_year_written_first_in_two_digits_is_not_taken_for_a_day():
    with pytest.raises(DateOrderError):
        read("date,hours,result\n24-03-25,1,5\n24-03-26,1,5")


@pytest.mark.parametrize("place", ["=SUM(A1)", "'=1", "+44", "-", "@home", 'Café "Royal", 2;3', "Total", "#1"])
def test_a_place_stays_text_in_a_spreadsheet_and_comes_back_as_it_was(place):
    entries = [replace(FIRST, place=place, minutes=100).expecting(Outlook(0.25, 30), 100), replace(SECOND, rounds=1200)]
    text = log_text(entries)
    assert text.splitlines()[1].split(",")[1][0] not in "=+-@"
    assert read(text.encode()) == entries


def test_twins_are_both_new_once_and_a_changed_entry_still_stands_for_its_row():
    offered = [FIRST, FIRST, SECOND]
    assert not_yet_in([], offered) == offered
    assert not_yet_in([FIRST.keyed()], offered) == [FIRST, SECOND]
    journal = [FIRST.keyed(), replace(FIRST.keyed(), result=5), SECOND.keyed()]
    assert not_yet_in(journal, offered) == not_yet_in(journal, [FIRST, replace(FIRST, result=5)]) == []


@pytest.mark.parametrize(
    ("result", "word"), [(-74700, "within"), (-74800, "worse"), (89700, "within"), (89800, "better")]
)
def test_expectations_add_and_an_entry_without_one_is_left_out(result, word):
    entries = [Entry(FIRST.day, result, 60).expecting(Outlook(0.25, 30), 100), SECOND]
    entries.append(Entry(FIRST.day, 0, 60, rounds=400).expecting(Outlook(0.125, 20), 100))
    assert running_totals(entries)[-1] == (result / 100, 75, 500)
    assert word in luck_sentence(running_totals(entries)[-1])


@pytest.mark.slow
def test_nine_in_ten_simulated_journals_end_inside_the_band():
    assert share_inside(*PLANS["strip, 1-12"], entries=5, hours=4, journals=1000) == pytest.approx(0.9, abs=0.03)


def test_every_length_and_expectation_that_an_entry_can_be_given_is_read_back_from_an_export():
    one_round = Entry(date(2026, 3, 1), rounds=1, expected=-(10**8), deviation=10**8)
    longest = one_round.lasting(0, 10**6), FIRST.lasting(60 * MOST_HOURS, 0), one_round.lasting(0, MOST_ROUNDS)
    entries = [*longest, *(FIRST.lasting(minutes, 0) for minutes in range(1, 61))]
    assert read(log_text(entries)) == entries
    assert [entry.expected for entry in longest] == [-(10**14), 0, 0]


def test_a_character_that_was_already_lost_when_it_was_pasted_does_not_spoil_an_export():
    assert read(log_text([replace(FIRST, place="Caf\ufffd")])) == [replace(FIRST, place="Caf?")]
