"""Choosing each chapter's puzzles. The same code always picks the same ladder."""

import json
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from tqdm import tqdm

from burncard.engine.cards import total_of
from burncard.engine.game import Solitaire
from burncard.engine.money import to_chips
from burncard.engine.moves import Action
from burncard.engine.results import Outcome
from burncard.jobs import finish
from burncard.solver.finding import LADDER_DEALS
from burncard.solver.ladder import FILE, Idea, moves_taught
from burncard.solver.puzzle import Puzzle, lines_of, puzzle_from, setup_of
from tools.ladder.judging import difficulty, extra_effort, ideas_of

CHAPTER_LENGTH = 20
# So many of a chapter's first puzzles have its idea once, and nothing else to think about.
SHOWN_ALONE = dict.fromkeys(Idea, 5) | {Idea.FIT: 10}
DEALS_SEARCHED = {1: 70_000, 2: 60_000}  # by the number of rounds
MOST_LINES = {1: 250, 2: 3000}
MOST_CARDS = {1: 22, 2: 36}  # so that the row of coming cards stays readable on a phone


class Plan(NamedTuple):
    rounds: int
    easiest: float
    hardest: float
    mixed_with: tuple[Idea, ...] = ()  # if its own idea is soon learnt, its second half needs one of these too


PLANS = {
    Idea.FIT: Plan(1, 3.5, 5.5),
    Idea.LEAVE_THE_BUST: Plan(1, 4, 7.5),
    Idea.DOUBLE: Plan(1, 5, 10.5, (Idea.LEAVE_THE_BUST,)),
    Idea.GIVE_UP_A_HAND: Plan(1, 6.5, 11),
    Idea.FEED: Plan(1, 7, 11.5),
    Idea.SPLIT_TO_WIN: Plan(1, 7.15, 16, (Idea.GIVE_UP_A_HAND, Idea.FEED)),
    Idea.SOFT_ACE: Plan(1, 7.2, 16.8),
    Idea.SPLIT_TO_USE_UP: Plan(1, 7.8, 17.5),
    Idea.STEER: Plan(2, 8.5, 20),
    Idea.GIVE_UP_A_ROUND: Plan(2, 9.5, 25),
}

# The very first needs only one button. The others bring in standing, on a high hand that the next card would bust.
OPENING_LINES = ("hit hit hit", "hit hit stand", "hit stand stand", "stand hit stand")


class Candidate(NamedTuple):
    puzzle: Puzzle
    ideas: list[Idea | None]
    difficulty: float

    @property
    def effort(self) -> float:
        return self.difficulty + extra_effort(self.puzzle)


def puzzles(deals: Iterable[int], rounds: int, most_lines: int) -> Iterator[tuple[Puzzle, int]]:
    """The puzzles among these deals, each with its number of lines."""
    for deal in deals:
        lines = finish(lines_of(deal, rounds, most_lines))
        if lines and lines.most_cards <= MOST_CARDS[rounds] and (puzzle := puzzle_from(deal, rounds, lines)):
            yield puzzle, lines.total


def judged(puzzle: Puzzle, lines: int) -> Candidate:
    return Candidate(puzzle, ideas_of(puzzle), difficulty(puzzle, lines))


def belongs(candidate: Candidate, idea: Idea) -> bool:
    """Whether the puzzle needs the chapter's idea, and no idea or move that has not been taught yet."""
    taught = list(Idea)[: list(Idea).index(idea) + 1]
    if not set(candidate.puzzle.line) <= {Action.DEAL, *moves_taught(idea)}:
        return False
    if idea is Idea.FIT:
        return not candidate.ideas and Action.HIT in candidate.puzzle.line
    return idea in candidate.ideas and all(each in taught for each in candidate.ideas)


def shows_alone(candidate: Candidate, idea: Idea) -> bool:
    """Whether the idea is needed once, with no stand below 12, and no double, split or ace but the idea's own."""
    puzzle = candidate.puzzle
    results = puzzle.after(puzzle.line).results
    hands = [hand.cards for result in results for hand in result.hands] + [result.dealer for result in results]
    with_aces = sum(any(card.rank == "A" for card in cards) for cards in hands)
    splits = idea in (Idea.SPLIT_TO_WIN, Idea.SPLIT_TO_USE_UP)
    return (
        candidate.ideas == ([] if idea is Idea.FIT else [idea])
        and puzzle.line.count(Action.DOUBLE) == (idea is Idea.DOUBLE)
        and puzzle.line.count(Action.SPLIT) == splits
        and all(hand.doubled or total_of(hand.cards).points >= 12 for result in results for hand in result.hands)
        and (idea is not Idea.FIT or all(hand.outcome is Outcome.WIN for hand in results[0].hands))
        and (puzzle.rounds == 2 or with_aces == (idea is Idea.SOFT_ACE))  # two rounds are seldom without an ace
    )


def suits_a_newcomer(puzzle: Puzzle) -> bool:
    """Every card taken makes 21, no pair, ace or double comes up, and three good hands beat the dealer's two cards."""
    (result,) = puzzle.after(puzzle.line).results
    dealer = total_of(result.dealer).points
    for hand in result.hands:
        first, second, *taken = (card.value for card in hand.cards)
        plain = first != second and 1 not in (first, second, *taken)
        clear = 12 <= first + second < dealer and first + second + sum(taken) == 21 if taken else first + second == 19
        if not (plain and clear and hand.outcome is Outcome.WIN):
            return False
    return len(result.dealer) == 2 and all(card.rank != "A" for card in result.dealer)


def _is_dealt_plainly(deal: int) -> bool:
    """A quick look, to spare most deals the search: no hand is below 12 or above 19."""
    values = [card.value for card in Solitaire(setup_of(deal)).stock[-7:]]
    return all(12 <= values[box] + values[box + 4] <= 19 for box in range(3))


def opening_puzzles() -> list[Candidate]:
    found: dict[str, Candidate] = {}
    deals = filter(_is_dealt_plainly, tqdm(LADDER_DEALS[1:], "The first puzzles", disable=None))
    for puzzle, lines in puzzles(deals, 1, most_lines=16):
        line = " ".join(map(str, puzzle.line[1:]))
        if line in OPENING_LINES and line not in found and suits_a_newcomer(puzzle):
            found[line] = judged(puzzle, lines)
            if len(found) == len(OPENING_LINES):
                break
    return [found[line] for line in OPENING_LINES]


def chapter(idea: Idea, candidates: list[Candidate], opening: list[Candidate]) -> list[Candidate]:
    """Climb slowly at first. No line comes twice, so that no answer can be copied from an earlier puzzle."""
    plan, first_few, chosen = PLANS[idea], SHOWN_ALONE[idea], list(opening)
    mixed = [each for each in candidates if belongs(each, idea)]
    alone = [each for each in mixed if shows_alone(each, idea)]
    for place in range(len(chosen), CHAPTER_LENGTH):
        wanted = plan.easiest + (plan.hardest - plan.easiest) * (place / (CHAPTER_LENGTH - 1)) ** 1.3
        used = {each.puzzle.line for each in chosen}
        pool, earlier = (alone, opening) if place < first_few else (mixed, chosen[:first_few])
        if plan.mixed_with and place >= CHAPTER_LENGTH / 2:
            pool = [each for each in pool if set(each.ideas) & set(plan.mixed_with)]
        floor = max((each.difficulty for each in earlier), default=0)
        open_to_us = [each for each in pool if each.difficulty >= floor and each.puzzle.line not in used]
        if not open_to_us:
            raise SystemExit(f"Too few puzzles for {idea}: search more deals, or change its plan.")
        chosen.append(min(open_to_us, key=lambda each: abs(each.difficulty - wanted)))
    return in_order(chosen, idea)


def in_order(chosen: list[Candidate], idea: Idea) -> list[Candidate]:
    """The scripted puzzles, then those that show the idea alone, and then the rest, each from the least effort up."""
    scripted, first_few = len(OPENING_LINES) if idea is Idea.FIT else 0, SHOWN_ALONE[idea]
    by_effort = partial(sorted, key=lambda each: (each.effort, each.puzzle.deal))
    return chosen[:scripted] + by_effort(chosen[scripted:first_few]) + by_effort(chosen[first_few:])


def row(puzzle: Puzzle) -> str:
    line = " ".join(map(str, puzzle.line))
    return json.dumps([puzzle.deal, puzzle.rounds, to_chips(puzzle.target), puzzle.most_cards, line])


def search(rounds: int) -> list[Candidate]:
    deals = tqdm(LADDER_DEALS[1 : DEALS_SEARCHED[rounds]], f"Puzzles of {rounds} rounds", disable=None)
    return [judged(*found) for found in puzzles(deals, rounds, MOST_LINES[rounds])]


def write(candidates: list[Candidate], opening: list[Candidate]) -> None:
    used, parts = {each.puzzle.deal for each in opening}, []
    for idea, plan in PLANS.items():
        unused = [each for each in candidates if each.puzzle.rounds == plan.rounds and each.puzzle.deal not in used]
        chosen = chapter(idea, unused, opening if idea is Idea.FIT else [])
        used.update(each.puzzle.deal for each in chosen)
        parts.append(f'"{idea}": [\n' + ",\n".join(row(each.puzzle) for each in chosen) + "\n]")
        print(f"{idea:<16}", *(f"{each.effort:4.1f}" for each in chosen))
    FILE.write_text("{\n" + ",\n".join(parts) + "\n}\n", encoding="utf-8")


def main() -> None:
    write(search(1) + search(2), opening_puzzles())
