"""The journal of real play."""

import random
from datetime import date, timedelta

from burncard.counting.bets import Outlook
from burncard.planning.journal import Entry
from burncard.scenes.routes import Route

TABLE = "6D S17 DAS LS"


def sittings(number):
    """Entries with an expectation, a day apart."""
    luck, first = random.Random(3), date(2026, 11, 1) - timedelta(number)
    for n in range(number):
        entry = Entry(first + timedelta(n), 500 * round(luck.gauss(12, 100)), 180, 0, ("My Local", "007")[n % 2], TABLE)
        yield entry.expecting(Outlook(0.25, 30), 100)


def open_journal(driver, entries=()):
    driver.player.journal.put(entries)
    driver.app.open(Route.JOURNAL)
    driver.settle()
    return driver


def show_journal_empty(driver):
    open_journal(driver)


def show_journal(driver):
    open_journal(driver, [Entry(date(2026, 3, 1), -17550, rounds=240, table="2D H17"), *sittings(40)])


def show_journal_result(driver):
    show_journal(driver)
    driver.tap("add", "digit-2", "digit-5")


def show_journal_new_entry(driver):
    show_journal_result(driver)
    driver.tap("lost")


def show_journal_entry(driver):
    show_journal(driver)
    driver.tap("entry-0")


def show_journal_without_a_plan(driver):
    show_journal(driver)
    driver.tap("plan-0")


def show_journal_date_order(driver):
    open_journal(driver).give_file(b"date,hours,result\n01/03/2026,2,50\n")


def show_journal_import(driver):
    open_journal(driver, [Entry(date(2026, 3, 1), 5000, 120)])
    driver.give_file(b"date,hours,result\n2026-03-01,2,50\n2026-03-02,3,-80\n")
