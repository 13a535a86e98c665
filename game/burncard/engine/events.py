"""What a move makes happen, in order, as a player at the table sees it: no event names a hidden card.

A hand is known by its place in the order of play, or is DEALER.
"""

from enum import Enum, auto
from typing import NamedTuple

from burncard.engine.cards import Card
from burncard.engine.money import Tenths
from burncard.engine.moves import Action
from burncard.engine.results import Outcome, PileMark, RoundResult
from burncard.kinds import tell_apart

DEALER = -1


class Shuffled(NamedTuple):
    """A new shoe or solitaire deck."""

    size: int


class Stock(Enum):
    DISCARDS = auto()
    RETURNED_CARDS = auto()
    SCORE_CARDS = auto()
    FRESH_DECK = auto()


class Restocked(NamedTuple):
    """The unseen cards ran out and others follow. `known` join the unseen; they are sorted, so give no order away."""

    stock: Stock
    size: int
    known: tuple[Card, ...]


class Burned(NamedTuple):
    card: Card


class RoundStarted(NamedTuple):
    """Other players' hands come first in the order of play, in boxes -others to -1, each with the minimum bet."""

    bets: tuple[Tenths, ...]
    others: int = 0


class CardDealt(NamedTuple):
    hand: int
    card: Card | None  # None is face down


class CardRevealed(NamedTuple):
    hand: int
    place: int
    card: Card


class InsuranceOffered(NamedTuple):
    hand: int
    cost: Tenths


class InsuranceAnswered(NamedTuple):
    hand: int
    stake: Tenths  # 0 if declined


class InsuranceSettled(NamedTuple):
    box: int
    net: Tenths


class Peeked(NamedTuple):
    blackjack: bool


class TurnStarted(NamedTuple):
    hand: int


class Played(NamedTuple):
    """A split moves the hand's second card to a new hand right after it."""

    hand: int
    action: Action


class HandSettled(NamedTuple):
    hand: int
    outcome: Outcome
    net: Tenths


class RoundEnded(NamedTuple):
    result: RoundResult


class LastDealMarked(NamedTuple):
    """The reversed card goes sideways across the dealer's hand."""

    card: Card


class Scored(NamedTuple):
    """A score card is laid, from `origin` (hand, place) or the bottom of the deck. From neither, it is a tally."""

    mark: PileMark
    origin: tuple[int, int] | None
    from_deck: bool
    face: Card | None  # only if it lies face up
    newly_seen: bool


class CardsReturned(NamedTuple):
    """What is left on the solitaire table goes under the deck."""

    number: int


class Finished(NamedTuple):
    """The shoe or the solitaire game is over."""

    net: Tenths


Event = (
    Shuffled
    | Restocked
    | Burned
    | RoundStarted
    | CardDealt
    | CardRevealed
    | InsuranceOffered
    | InsuranceAnswered
    | InsuranceSettled
    | Peeked
    | TurnStarted
    | Played
    | HandSettled
    | RoundEnded
    | LastDealMarked
    | Scored
    | CardsReturned
    | Finished
)
tell_apart(Event)
