"""The price of every legal move in one decision, the dealer's chances, and which kind of shoe gives them."""

from typing import NamedTuple

from burncard.engine.cards import ACE, TEN, Counts, full_shoe
from burncard.engine.money import TENTHS
from burncard.engine.moves import Action, Decision, hand_limit
from burncard.engine.rules import HoleCard
from burncard.jobs import Job
from burncard.strategy.odds.deep_shoe import deep_shoe
from burncard.strategy.odds.play import BestPlay, Play, cards_set_aside
from burncard.strategy.odds.shoe import COMPLETES_BLACKJACK, Shoe, ShortShoe, hand_of

TIE = 1e-9
"""Values closer than this are equal. Rounding differs between Python versions, and must never choose a move."""

_DRAWS_BEFORE_DEALER = 4  # generous, for each hand, when insurance waits on a card not yet dealt
_DRAWS_PER_WAITING_HAND = 2


class Prices(NamedTuple):
    values: dict[Action, float]  # the net of each legal move, per initial bet
    bust_chance: float  # of the hand, if it takes one card
    dealer_bust_chance: float  # if it stands
    estimate: bool

    @property
    def best(self) -> Action:
        top = max(self.values.values())
        return next(move for move, value in self.values.items() if value >= top - TIE)


def price(decision: Decision) -> Job[Prices]:
    if decision.about_insurance:
        return _price_insurance(decision)
    shoe, estimate = yield from shoe_for(decision)
    play = BestPlay(shoe, decision.rules)
    values = yield from move_values(play, decision)
    # A stiff hand that stands wins just when the dealer busts.
    stiff = play.net((yield from play.value_of(Action.STAND, 16, False)))
    return Prices(values, _bust_chance(play, decision), _chance((1 + stiff) / 2), estimate)


def move_values(play: Play, decision: Decision) -> Job[dict[Action, float]]:
    hand = hand_of(*(card.value for card in decision.cards))
    if hand == (11, True) and len(decision.cards) == 2 and not decision.from_split:
        unmatched = (1 - play.shoe.blackjack_chance()) / play.reached()
        return {Action.STAND: unmatched * decision.rules.blackjack_pays.tenths / TENTHS}
    values = {}
    # The split goes first: its hands are lower, so what it learns about the dealer also serves the unsplit hand.
    if Action.SPLIT in decision.legal:
        pair = decision.cards[0].value
        values[Action.SPLIT] = yield from play.split_value(pair, decision.hands_in_box, decision.waiting_in_box)
    for move in decision.legal:
        if move is not Action.SPLIT:
            values[move] = yield from play.value_of(move, *hand, len(decision.cards))
    first_in_box = decision.hands_in_box - decision.waiting_in_box == 1
    return {move: play.net(values[move], first_in_box) for move in decision.legal}


def _bust_chance(play: Play, decision: Decision) -> float:
    """A peek tells something about the hole card, and so about the next card too."""
    room = 21 - sum(card.value for card in decision.cards)
    chance = 0.0
    for value, of_value in enumerate(play.shoe.chances(), 1):
        if value > room and of_value:
            play.shoe.draw(value)
            chance += of_value * play.reached()
            play.shoe.put_back()
    return _chance(chance / play.reached())


def _chance(figure: float) -> float:
    """Without the rounding error that would make a certainty look like a near thing."""
    return 0.0 if figure < TIE else 1.0 if figure > 1 - TIE else figure


def _price_insurance(decision: Decision) -> Prices:
    to_come = decision.rules.hole_card is HoleCard.NONE
    from_unseen = any(decision.unseen) and (decision.drawable > 0 or not to_come)
    cards = decision.unseen if from_unseen else following(decision)
    estimate = not from_unseen or (to_come and decision.drawable <= _DRAWS_BEFORE_DEALER * (1 + decision.waiting))
    per_chip = 3 * cards[TEN - 1] / sum(cards) - 1
    return Prices({Action.DECLINE: 0.0, Action.INSURE: per_chip / 2}, 0.0, 0.0, estimate)


class DealerChances(NamedTuple):
    totals: dict[int, float]  # 17 to 21
    blackjack: float
    bust: float
    ruled_out: bool  # there could have been a blackjack, but the dealer has peeked


def dealer_chances(decision: Decision) -> Job[DealerChances]:
    """From what standing is worth: a point more turns one total's ties to wins, and the next's losses to ties."""
    shoe, _ = yield from shoe_for(decision)
    nets = {}
    for total in range(16, 22):
        nets[total] = shoe.stand(total)
        yield None
    totals = {16: 0.0}
    for total in range(17, 22):
        totals[total] = nets[total] - nets[total - 1] - totals[total - 1]
    blackjack = shoe.blackjack_chance()
    peeked = decision.rules.hole_card is HoleCard.PEEK and not decision.about_insurance

    def given_the_peek(chance: float) -> float:
        return 0.0 if chance < TIE else chance / (1 - blackjack) if peeked else chance

    return DealerChances(
        {total: given_the_peek(totals[total]) for total in range(17, 22)},
        0.0 if peeked else blackjack,
        given_the_peek((1 + nets[16]) / 2),
        peeked and blackjack > 0,
    )


def shoe_for(decision: Decision) -> Job[tuple[Shoe, bool]]:
    """The shoe, and whether its figures are only an estimate."""
    rules, up = decision.rules, decision.up.value
    hole_dealt = rules.hole_card is not HoleCard.NONE
    possible = hole_card_is_possible(decision)
    if not possible:
        unseen = tuple(map(sum, zip(decision.unseen, full_shoe(1), strict=True)))
        decision = decision._replace(unseen=unseen, drawable=sum(unseen))
    decision = decision._replace(drawable=min(decision.drawable, sum(decision.unseen) - hole_dealt))
    if _one_hand_can_run_out(decision):
        short = ShortShoe(decision.unseen, decision.drawable, following(decision), up, rules.hit_soft_17, hole_dealt)
        return short, True
    shoe = yield from deep_shoe(decision.unseen, up, rules.hit_soft_17)
    return shoe, not possible or round_can_run_out(decision)


def following(decision: Decision) -> Counts:
    """The cards that are dealt once the unseen ones run out. If there are none, the games open a fresh deck."""
    return decision.following if any(decision.following) else full_shoe(1)


def hole_card_is_possible(decision: Decision) -> bool:
    """Whether any unseen card could be the hole card. In a real game one always can, but not among typed cards."""
    if decision.rules.hole_card is HoleCard.NONE:
        return True
    needed = COMPLETES_BLACKJACK.get(decision.up.value)
    peeked = decision.rules.hole_card is HoleCard.PEEK and not decision.about_insurance
    return sum(decision.unseen) > (decision.unseen[needed - 1] if needed and peeked else 0)


def round_can_run_out(decision: Decision) -> bool:
    """Whether this hand, any split from it and the dealer could use up the cards, allowing two for each later hand."""
    others = _DRAWS_PER_WAITING_HAND * decision.waiting
    if _can_run_out(decision, _room(decision), others):
        return True
    if Action.SPLIT not in decision.legal:
        return False
    pair = decision.cards[0].value
    resplits = min(hand_limit(decision.rules, pair) - decision.hands_in_box - 1, decision.unseen[pair - 1])
    if _gets_one_card(decision):
        return _can_run_out(decision, resplits, others + 2 + resplits)
    # One hand has to stand for the dealer to matter. Each of the rest can reach 20 and then take any card.
    return _can_run_out(decision, 21 - 2 * pair + 20 * (1 + resplits), others + 1 + resplits)


def _one_hand_can_run_out(decision: Decision) -> bool:
    """Whether one hand and the dealer could use up the cards. The arithmetic follows only one hand at a time."""
    if _can_run_out(decision, _room(decision), 0):
        return True
    if Action.SPLIT not in decision.legal:
        return False
    pair = decision.cards[0].value
    limit = min(hand_limit(decision.rules, pair), decision.hands_in_box + 1 + decision.unseen[pair - 1])
    aside = cards_set_aside(limit, decision.hands_in_box, decision.waiting_in_box)
    if _gets_one_card(decision):
        return _can_run_out(decision, 0, aside + 1)
    return _can_run_out(decision, 21 - pair, aside)


def _gets_one_card(decision: Decision) -> bool:
    """Whether the pair, once split, can draw no further."""
    return decision.cards[0].value == ACE and not decision.rules.hit_split_aces


def _room(decision: Decision) -> int:
    """The pips that the hand can take without busting."""
    can_draw = Action.HIT in decision.legal or decision.about_insurance
    return 21 - sum(card.value for card in decision.cards) if can_draw else 0


def _can_run_out(decision: Decision, room: int, any_cards: int) -> bool:
    """Whether the smallest cards would run out, if the player takes `room` pips and `any_cards` more of any size."""

    def smallest(number: int) -> int:
        pips = 0
        for value, count in enumerate(decision.unseen, 1):
            pips += value * max(0, min(count, number))
            number -= count
        return pips

    left = decision.drawable - any_cards
    hole = decision.rules.hole_card is not HoleCard.NONE
    return left < 0 or smallest(left) < room or smallest(left + hole) <= room + 16 - decision.up.value
