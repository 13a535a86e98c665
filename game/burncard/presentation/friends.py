"""What is said of challenges."""

from datetime import date

from burncard.engine.rules import Tenths, amount_text
from burncard.locale import _
from burncard.notation.challenges import SignedGame, Subject
from burncard.presentation.results import deal_name
from burncard.profile.daily import day_of
from burncard.profile.friends import HeadToHead
from burncard.solver.ladder import number_of


def name_of(entry: SignedGame) -> str:
    return entry.name or _("A friend")


def subject_name(subject: Subject, today: date) -> str:
    if subject.rounds:
        number = number_of(subject.deal, subject.rounds)
        return _("Puzzle {number}").format(number=number) if number else _("A puzzle")
    return deal_name(subject.deal, day_of(subject.deal, subject.record().rules, today))


def outcome_text(lead: Tenths, name: str) -> str:
    if not lead:
        return _("A draw")
    text = _("You win by {points}") if lead > 0 else _("{name} wins by {points}")
    return text.format(name=name, points=amount_text(abs(lead)))


def tally_text(tally: HeadToHead) -> str:
    return _("Won {won:,}, lost {lost:,}, drawn {drawn:,}").format(won=tally.won, lost=tally.lost, drawn=tally.drawn)


def help_note(entry: SignedGame) -> str:
    text = _("{name} had help: undo, advice or an earlier try.")
    return text.format(name=name_of(entry)) if entry.helped else ""
