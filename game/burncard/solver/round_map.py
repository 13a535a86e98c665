"""All the ways to play one round from one place in the deck, and its ceiling: the most it could win with any cards.

A round's worth is what is `behind` (insurance taken, and hands that have had their turn) plus what is ahead. Lines are
far too many to list when hands split. But what lies ahead of a decision does not depend on the hands behind it, so
each such situation is played only once, and keeps the most that the hands ahead can win against each ending.
"""

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from burncard.engine.cards import Hand
from burncard.engine.game import Solitaire
from burncard.engine.moves import BOXES, Action
from burncard.engine.results import HAND_STAKE, insurance_net, settle_hand
from burncard.engine.round import Round
from burncard.engine.rules import Rules, Surrender
from burncard.jobs import Job

DEALER_BLACKJACK = Hand.of((1, 10))
_ENDINGS_PER_POSITION = 16  # weighing so many of a round's endings takes as long as playing one move
_ALWAYS_TRIED = (Action.DEAL, Action.DECLINE, Action.STAND)  # so that some line always reaches the end
_GRACE = 0.15


def ceiling(game: Solitaire, move: Action) -> int:
    """The ceiling of the whole round in which `move` is about to be made. It may be too high, never too low."""
    hands, insured = behind(game.round)
    return worth(hands, insured, game.round.dealer if game.round else None, game.rules) + ceiling_ahead(game, move)


def behind(played: Round | None) -> tuple[list[Hand], int]:
    """The hands that have had their turn, and the number insured."""
    if played is None:
        return [], 0
    finished = len(played.hands) if played.result else 0 if played.insuring else played.turn
    return played.hands[:finished], len(played.insurance)


def worth(hands: Iterable[Hand], insured: int, dealer: Hand | None, rules: Rules) -> int:
    """The hands' net against a dealer who has finished drawing, or its ceiling against one who has not."""
    if dealer is None:
        return 0
    blackjack = dealer.blackjack or len(dealer.cards) == 1
    net = insurance_net(insured * HAND_STAKE // 2, blackjack)
    finished = rules.dealer_stands(dealer.points, dealer.soft)
    for hand in hands:
        open_to_win = not finished and hand.standing and not hand.blackjack
        may_come_back = blackjack and hand.points > 21  # with original bets only
        net += hand.stake if open_to_win else settle_hand(hand, DEALER_BLACKJACK if may_come_back else dealer, rules)[1]
    return net


def ceiling_ahead(game: Solitaire, move: Action) -> int:
    played = game.round
    if played is None or played.insuring:
        return len(BOXES) * game.rules.max_split_hands * 2 * HAND_STAKE
    return _in_play(played, move) + sum(_waiting(played, hand) for hand in played.hands[played.turn + 1 :])


def _in_play(played: Round, move: Action) -> int:
    hand = played.hand
    if move is Action.SPLIT:
        return _waiting(played, hand)
    if move is Action.STAND:
        return worth([hand], 0, played.dealer, played.rules)
    if move is Action.SURRENDER:
        return 0
    return 2 * hand.bet if move is Action.DOUBLE else hand.bet


def _waiting(played: Round, hand: Hand) -> int:
    rules = played.rules
    if hand.blackjack:
        return worth([hand], 0, played.dealer, rules)
    if hand.cards[0].value == hand.cards[-1].value:  # a pair, or one card of a split
        return 2 * hand.bet * (1 + rules.max_split_hands - played.hands_in_box(hand.box))
    return 2 * hand.bet if rules.double.allows(hand.points, hand.soft) else hand.bet


class Budget:
    """Limits a search by counted work, not by seconds, so that every device finds the same line."""

    def __init__(self, positions: int) -> None:
        self.positions = positions
        self.used = 0.0
        self.cut_short = False

    def within(self, share: float) -> bool:
        """Whether less than this share is used. Ask only with more to do: a no marks the search as incomplete."""
        if self.used >= share * self.positions:
            self.cut_short = True
            return False
        return True

    def play(self, game: Solitaire, move: Action) -> Solitaire:
        """The position after the move, leaving `game` as it is."""
        self.used += 1
        after = game.fork()
        after.apply(move)
        return after

    def weigh(self, endings: int) -> None:
        self.used += endings / _ENDINGS_PER_POSITION


class Ending(NamedTuple):
    """The round ends after `dealt` cards. Or, with `overrun_from`, a move from that many runs past a shorter stock."""

    dealt: int
    dealer: Hand | None
    overrun_from: int | None = None


class Prospect(NamedTuple):
    ending: Ending
    net: int
    spare: int  # at least this many cards go back under the deck; below 0, score cards come from there


_Ahead = dict[Ending, tuple[int, int]]
"""For each ending, the highest net of what is ahead, and the most score cards that it can need."""


class RoundMap:
    def __init__(self, opening: Solitaire, budget: Budget, share: float) -> None:
        """Once `share` of the budget is used, pairs are no longer split. Well past it, every hand stands."""
        self._opening = opening
        self._budget = budget
        self._share = share
        self._situations: dict[Hashable, _Ahead] = {}
        self._endings: dict[Hashable, Ending] = {}

    def make(self) -> Job[object]:
        return self._ahead(self._opening)

    def prospects(self, played: Round | None) -> Iterator[Prospect]:
        """The best that a game in this round can make of each ending. None is the game before its cards are dealt."""
        hands, insured = behind(played)
        needed = _score_cards(hands, insured) + 1 - len(BOXES)  # the up card is one, and the first hands are not extra
        ahead = self._situations.get(_situation(played), {})
        self._budget.weigh(len(ahead))
        for ending, (net, cards) in ahead.items():
            net += worth(hands, insured, ending.dealer, self._opening.rules)
            yield Prospect(ending, net, ending.dealt - needed - cards)

    def _ahead(self, game: Solitaire) -> Job[_Ahead]:
        situation = _situation(game.round)
        if situation in self._situations:
            return self._situations[situation]
        ahead: _Ahead = {}
        before = cards_dealt(game.round) if game.round else 0
        for move in game.legal():
            if not self._affords(move):
                continue
            after = self._budget.play(game, move)
            dealt = cards_dealt(after.round or after.last_round)
            if dealt > max(before, self._opening.above_burn):
                overrun = Ending(dealt, game.round.dealer if game.round else None, before)
                _keep(ahead, self._endings.setdefault((dealt, None, before), overrun), ceiling_ahead(game, move), 0)
            if dealt <= len(self._opening.stock):
                further = (yield from self._ahead(after)) if after.round else {self._ending(after, dealt): (0, 0)}
                self._add(ahead, game, after, further)
            yield None
        self._situations[situation] = ahead
        return ahead

    def _affords(self, move: Action) -> bool:
        return move in _ALWAYS_TRIED or self._budget.within(self._share + (0 if move is Action.SPLIT else _GRACE))

    def _ending(self, game: Solitaire, dealt: int) -> Ending:
        dealer = game.last_round.dealer
        return self._endings.setdefault((dealt, len(dealer.cards)), Ending(dealt, dealer))

    def _add(self, ahead: _Ahead, game: Solitaire, after: Solitaire, further: _Ahead) -> None:
        """Take in what lies further on, with whatever the move from `game` to `after` has put behind."""
        hands_before, insured_before = behind(game.round)
        hands, insured = behind(after.round or after.last_round)
        hands, insured = hands[len(hands_before) :], insured - insured_before
        needed = _score_cards(hands, insured)
        self._budget.weigh(len(further))
        for ending, (net, cards) in further.items():
            if needed:
                net += worth(hands, insured, ending.dealer, game.rules)
            _keep(ahead, ending, net, cards + needed)


def cards_dealt(played: Round) -> int:
    return len(played.dealer.cards) + sum([len(hand.cards) for hand in played.hands])


def _keep(ahead: _Ahead, ending: Ending, net: int, cards: int) -> None:
    known = ahead.get(ending)
    ahead[ending] = (max(net, known[0]), max(cards, known[1])) if known else (net, cards)


def _score_cards(hands: list[Hand], insured: int) -> int:
    """The most score cards needed: two for a win, and one each for a double, an extra hand and an insurance."""
    return insured + sum([3 + hand.doubled for hand in hands])


def position_key(played: Round) -> Hashable:
    """Within one last round, positions with equal keys have the same scores ahead of them."""
    hands, insured = behind(played)
    settled = sum([settle_hand(hand, played.dealer, played.rules)[1] for hand in hands if not hand.standing])
    against_blackjack = sum([settle_hand(hand, DEALER_BLACKJACK, played.rules)[1] for hand in hands])
    standing = sorted(
        [(_strength(hand, played.rules), hand.doubled, hand.blackjack) for hand in hands if hand.standing]
    )
    return _situation(played), insured, settled, against_blackjack, *standing


def _strength(hand: Hand, rules: Rules) -> int:
    """A Charlie beats any total. The dealer ends on 17 or more, so all lower totals fare alike."""
    return 22 if len(hand.cards) == rules.charlie else max(hand.points, 16)


def _situation(played: Round | None) -> Hashable:
    """All that decides the moves and the cards still to come in a round."""
    if played is None:
        return None
    hands, insured = behind(played)
    charlie, late = played.rules.charlie, played.rules.surrender is Surrender.LATE
    return (
        cards_dealt(played),
        played.turn if played.insuring else None,
        played.hands_in_box(played.hand.box),
        tuple([_shape(hand, charlie) for hand in played.hands[len(hands) :]]),
        any(hand.standing and not hand.blackjack and len(hand.cards) != charlie for hand in hands),  # dealer draws out
        insured > 0 or any(hand.standing or (late and hand.surrendered) for hand in hands),  # takes a second card
    )


def _shape(hand: Hand, charlie: int) -> Hashable:
    if len(hand.cards) > 2:
        return None, hand.points, hand.soft, min(len(hand.cards), charlie)
    return hand.from_split, *[card.value for card in hand.cards]
