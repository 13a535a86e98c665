"""What is showing on a table. It follows the engine one event at a time, and never holds a hidden card.

Each step has two halves: `begin`, when a card or chip sets off, and `land`, when totals and results change.
When a round ends, `moment_of` reads from the view how that is to be marked.
"""

import itertools
import math
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from burncard.engine import events as ev
from burncard.engine.cards import DECK, RED_SEVENS, Card, Total, Unseen, full_shoe, total_of
from burncard.engine.events import DEALER
from burncard.engine.game import BENEATH_BURN, Record
from burncard.engine.money import NOTHING, TENTHS, Tenths, signed_text, to_tenths
from burncard.engine.moves import BOXES, Action
from burncard.engine.results import Outcome, Pile, PileMark, RoundResult, worth_of
from burncard.engine.rules import Payout
from burncard.kinds import tell_apart
from burncard.locale import N_, NC_, _

_ORDINARY_WIN = 10 * TENTHS


class Swept(NamedTuple):
    """The last round's cards go to the discard tray."""


class Riffled(NamedTuple):
    """One movement of the hands in a shuffle."""

    movement: int


Step = ev.Event | Swept | Riffled
tell_apart(Step)


def is_shuffle(step: Step | None) -> bool:
    reshuffled = isinstance(step, ev.Restocked) and step.stock is not ev.Stock.RETURNED_CARDS
    return reshuffled or isinstance(step, Riffled | ev.Shuffled)


@dataclass(slots=True)
class ShownCard:
    """A card in a hand. It is None while it lies face down."""

    key: int  # stays with the card wherever it moves
    card: Card | None
    landed: bool = False
    scored: bool = False  # it has left for a pile, but keeps its gap in the hand


@dataclass(slots=True)
class ShownHand:
    """A hand as far as it has been shown."""

    key: int
    box: int = 0
    bet: Tenths = NOTHING
    cards: list[ShownCard] = field(default_factory=list)
    from_split: bool = False
    doubled: bool = False
    surrendered: bool = False
    even_money: bool = False  # the engine plays it as insurance, but it is shown as one sure win
    paying: Tenths | None = None  # its net, from the moment the chips start to move
    outcome: Outcome | None = None

    @property
    def known(self) -> list[Card]:
        return [shown.card for shown in self.cards if shown.card and shown.landed]

    @property
    def total(self) -> Total:
        return total_of(self.known)

    @property
    def partly_hidden(self) -> bool:
        return any(shown.card is None and shown.landed for shown in self.cards)

    @property
    def blackjack(self) -> bool:
        return len(self.cards) == 2 and self.total.points == 21 and not self.from_split

    @property
    def own(self) -> bool:
        """It is not another player's."""
        return self.box >= 0

    @property
    def stake(self) -> Tenths:
        return self.bet * (2 if self.doubled else 1)


@dataclass(slots=True)
class ScoreCard:
    key: int
    mark: PileMark
    face: Card | None
    landed: bool = False


class TableView:
    """Everything on a table, as far as it has been shown."""

    def __init__(self, setup: Record) -> None:
        self._keys = itertools.count()
        self.kind = setup.game
        self.step: Step | None = None  # begun, and not yet landed
        self.hands: list[ShownHand] = []
        self.dealer = ShownHand(next(self._keys))
        self.active: int | None = None
        self.insurance_cost: Tenths | None = None  # while it is on offer
        self.insured: dict[int, Tenths] = {}  # stake by box
        self.insurance_paid: dict[int, Tenths] = {}  # net by box
        self.in_round = False
        self.result: RoundResult | None = None  # of the cards now lying on the table
        self.burn: Card | None = None
        self.above_burn = 0
        self.last_deal = False
        self.score_cards: list[ScoreCard] = []
        self.stock = self.discards = 0
        self.open_shoe(setup)

    def open_shoe(self, setup: Record) -> None:
        self.rules, self.deal, self.others = setup.rules, setup.deal, setup.others
        self.bankroll = self._opening_bankroll = setup.bankroll
        self.size = len(DECK) * self.rules.decks
        self.unseen, self.red_sevens = list(full_shoe(self.rules.decks)), len(RED_SEVENS) * self.rules.decks
        self.rounds, self.net = 0, NOTHING
        self.finished = False

    @property
    def score(self) -> Tenths:
        """What the piles add up to. It catches up with `net` as a deal's cards are laid."""
        return self.pile_worth(Pile.W) + self.pile_worth(Pile.B)

    @property
    def clearing(self) -> bool:
        """The round's cards have begun to leave, for the tray or the piles."""
        return isinstance(self.step, Swept) or any(shown.scored for shown in self.dealer.cards)

    @property
    def others_turn(self) -> bool:
        return self.active is not None and not self.hand_at(self.active).own

    @property
    def own_hands(self) -> list[ShownHand]:
        return [hand for hand in self.hands if hand.own]

    @property
    def offering_even_money(self) -> bool:
        return self.insurance_cost is not None and self._pays_even_money(self.hands[self.active or 0])

    @property
    def chips_shown(self) -> Tenths:
        """The bankroll as the player knows it: taking even money puts no more chips on the table."""
        return Tenths(self.bankroll + sum(hand.bet // 2 for hand in self.hands if hand.even_money and self.in_round))

    @property
    def chips_to_come(self) -> int:
        """Once the chips on their way have landed."""
        if isinstance(self.step, ev.RoundEnded):
            return self._opening_bankroll + self.net + self.step.result.net
        return self.chips_shown

    @property
    def unseen_cards(self) -> Unseen:
        return Unseen.of(self.unseen, self.red_sevens)

    def pile(self, pile: Pile) -> list[PileMark]:
        return [each.mark for each in self.score_cards if each.landed and each.mark.pile is pile]

    def pile_worth(self, pile: Pile) -> Tenths:
        return worth_of(self.pile(pile), self.rules)

    def hand_at(self, index: int) -> ShownHand:
        return self.dealer if index == DEALER else self.hands[index]

    def begin(self, step: Step) -> None:
        self.step = step
        match step:
            case ev.CardDealt(index, card):
                self.hand_at(index).cards.append(ShownCard(next(self._keys), card))
                self.stock -= 1
                self.above_burn = max(0, self.above_burn - 1)
            case ev.CardRevealed(index, place, card):
                shown = self.hand_at(index).cards[place]
                shown.card, shown.landed = card, False
            case ev.RoundStarted(bets, others):
                theirs = [(box, to_tenths(self.rules.min_bet)) for box in range(-others, 0)]
                boxes = [*theirs, *zip(BOXES, bets, strict=True)]
                self.hands = [ShownHand(next(self._keys), box, bet) for box, bet in boxes if bet]
                self.bankroll -= sum(bets)
                self.in_round = True
                self.rounds += 1
            case ev.TurnStarted(index):
                self.active = index
            case ev.InsuranceOffered(index, cost):
                self.active, self.insurance_cost = index, cost if self.hands[index].own else None
            case ev.InsuranceAnswered(index, stake):
                self.active = self.insurance_cost = None
                if stake and self.hands[index].own:
                    self._insure(self.hands[index], stake)
            case ev.Played(index, action):
                self._play(index, action)
            case ev.InsuranceSettled(box, net) if box in self.insured:
                self.insurance_paid[box] = net
            case ev.HandSettled(index, _, net):
                hand = self.hands[index]
                self.active, hand.paying = None, hand.bet if hand.even_money else net
            case ev.Burned(card):
                self.burn, self.stock = card, self.stock - 1
                self.above_burn = self.stock - BENEATH_BURN
            case ev.LastDealMarked():
                self.last_deal = True
            case ev.Scored():
                self._lay_score_card(step)

    def land(self) -> None:
        step, self.step = self.step, None
        match step:
            case ev.CardDealt(index, card):
                self.hand_at(index).cards[-1].landed = True
                self._count(card, -1)
            case ev.CardRevealed(index, place, card):
                self.hand_at(index).cards[place].landed = True
                self._count(card, -1)
            case ev.Burned(card):
                self._count(card, -1)
            case ev.HandSettled(index, outcome, _):
                self.hands[index].outcome = outcome
            case ev.RoundEnded(result):
                self.in_round, self.result = False, result
                self.net += result.net
                self.bankroll = self._opening_bankroll + self.net
            case ev.Scored():
                self.score_cards[-1].landed = True
                self._count(step.face if step.newly_seen else None, -1)
            case ev.Restocked(source, size, known):
                for card in known:
                    self._count(card, +1)
                self.stock = size
                if source is ev.Stock.DISCARDS:
                    self.discards = 0
            case ev.CardsReturned(number):
                self.stock += number
                self._clear()
            case Swept():
                self.sweep()
            case ev.Shuffled(size):
                self.stock, self.discards = size, 0
            case ev.Finished():
                self.finished = True

    def sweep(self) -> None:
        """Put the cards on the table into the discard tray."""
        self.discards += sum(len(hand.cards) for hand in (self.dealer, *self.hands))
        self._clear()

    def _pays_even_money(self, hand: ShownHand) -> bool:
        """Insuring a blackjack that pays 3 to 2 wins one bet whatever the dealer holds."""
        return hand.blackjack and self.rules.blackjack_pays is Payout.THREE_TO_TWO

    def _insure(self, hand: ShownHand, stake: Tenths) -> None:
        self.bankroll -= stake
        hand.even_money = self._pays_even_money(hand)
        if not hand.even_money:
            self.insured[hand.box] = stake

    def _play(self, index: int, action: Action) -> None:
        hand = self.hands[index]
        if action in (Action.DOUBLE, Action.SPLIT) and hand.own:
            self.bankroll -= hand.bet
        if action is Action.SPLIT:
            hand.from_split = True
            self.hands.insert(index + 1, ShownHand(next(self._keys), hand.box, hand.bet, [hand.cards.pop()], True))
        hand.doubled = action is Action.DOUBLE
        hand.surrendered = action is Action.SURRENDER

    def _lay_score_card(self, scored: ev.Scored) -> None:
        key = next(self._keys)
        if scored.origin:
            shown = self.hand_at(scored.origin[0]).cards[scored.origin[1]]
            shown.scored, key = True, shown.key
        self.stock -= scored.from_deck
        self.score_cards.append(ScoreCard(key, scored.mark, scored.face))

    def _count(self, card: Card | None, change: int) -> None:
        """A card leaves the unseen ones (−1), or is shuffled back among them (+1)."""
        if card:
            self.unseen[card.value - 1] += change
            self.red_sevens += change if card in RED_SEVENS else 0

    def _clear(self) -> None:
        self.hands, self.dealer.cards = [], []
        self.insured, self.insurance_paid = {}, {}
        self.active = self.result = None


def key_of(place: int) -> int:
    """The key of the card at this place in the order of dealing: the same in the row, in a hand and after an undo."""
    return -1 - place


class FaceUpView(TableView):
    """A puzzle's table. It has no piles: a round's net goes straight into the score."""

    dealt = 0  # cards that have left the row
    dealt_before_round = 0

    @property
    def score(self) -> Tenths:
        return self.net

    def begin(self, step: Step) -> None:
        super().begin(step)
        if isinstance(step, ev.RoundStarted):
            self.dealt_before_round = self.dealt
        elif isinstance(step, ev.CardDealt):
            self.hand_at(step.hand).cards[-1].key = key_of(self.dealt)
            self.dealt += 1


class Feat(Enum):
    """The most notable thing about a round: its caption, its sound and the fewest sparks that it earns.

    A round's end is marked in proportion to what happened, and never by celebrating a net loss.
    """

    LOSS = N_("This round"), "lose", 0
    SURRENDER = N_("Surrendered"), "push", 0
    LEVEL = NC_("a score of zero", "Level"), "push", 0
    PUSH = N_("Push"), "push", 0
    EVEN_MONEY = N_("Even money"), "win", 6
    WIN = N_("You win"), "win", 6
    DEALER_BUST = N_("Dealer busts"), "bust", 12
    DOUBLE = N_("Double wins"), "double", 16
    BLACKJACK = N_("Blackjack"), "blackjack", 28
    SOLVED = N_("Solved"), "fanfare", 36

    def __init__(self, caption: str, sound: str, sparks: int) -> None:
        self.caption, self.sound, self.sparks = caption, sound, sparks


class Moment(NamedTuple):
    """What the ribbon says at the end of a round, and how many sparks fly."""

    feat: Feat
    caption: str
    figure: str
    sparks: int


def moment_of(view: TableView) -> Moment | None:
    """There is one from when the chips start for home until the cards are cleared."""
    result = view.step.result if isinstance(view.step, ev.RoundEnded) else view.result
    if result is None or not result.hands or view.clearing:
        return None
    feat, named = _feat(view, result.net)
    caption = _(feat.caption)
    if view.insurance_paid:
        caption = _("With insurance")
    elif any(hand.paying != result.net for hand in named):  # that hand's own label gives another figure
        caption = _("This round")
    size = math.log2(1 + max(0, result.net) / max(_ORDINARY_WIN, to_tenths(view.rules.min_bet)))
    return Moment(feat, caption, signed_text(result.net), feat.sparks + min(30, round(5 * size)))


def _feat(view: TableView, net: Tenths) -> tuple[Feat, list[ShownHand]]:
    """With the hands that its caption is about, if it is not about the whole round."""
    hands = view.own_hands
    if net < 0:
        return (Feat.SURRENDER, hands) if all(hand.outcome is Outcome.SURRENDER for hand in hands) else (Feat.LOSS, [])
    if net == 0:
        return Feat.LEVEL if any(hand.paying for hand in hands) else Feat.PUSH, []
    won = [hand for hand in hands if (hand.paying or 0) > 0]
    if blackjacks := [hand for hand in won if hand.blackjack and not hand.even_money]:
        return Feat.BLACKJACK, blackjacks
    if doubles := [hand for hand in won if hand.doubled]:
        return Feat.DOUBLE, doubles
    if won and all(hand.even_money for hand in won):
        return Feat.EVEN_MONEY, won
    return Feat.DEALER_BUST if view.dealer.total.points > 21 else Feat.WIN, []
