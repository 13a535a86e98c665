"""Whether the cards can run out, and so which kind of shoe values a decision."""

from burncard.engine.cards import Counts, full_shoe
from burncard.engine.decision import Decision
from burncard.engine.legality import hand_limit
from burncard.engine.moves import Action
from burncard.engine.rules import HoleCard
from burncard.jobs import Job
from burncard.strategy.odds.deep_shoe import deep_shoe
from burncard.strategy.odds.hands import ACE, COMPLETES_BLACKJACK
from burncard.strategy.odds.shoe import Shoe, ShortShoe
from burncard.strategy.odds.splits import cards_set_aside

_DRAWS_PER_WAITING_HAND = 2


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
        return ShortShoe(
            decision.unseen, decision.drawable, following(decision), up, rules.hit_soft_17, hole_dealt
        ), True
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
