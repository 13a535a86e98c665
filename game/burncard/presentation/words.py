"""Names for cards, hands and results, as they are written on the table and spoken."""

from collections.abc import Sequence

from burncard.engine.cards import RANKS, Card, Total, total_of
from burncard.engine.decision import Decision
from burncard.engine.events import DEALER
from burncard.engine.legality import PLAYS
from burncard.engine.money import NOTHING, Tenths, amount_text, signed_text
from burncard.engine.moves import Action
from burncard.engine.piles import Pile, Pose
from burncard.engine.results import Outcome
from burncard.engine.round import INSURANCE_ANSWERS
from burncard.engine.rules import Payout
from burncard.locale import N_, _
from burncard.presentation.view import ShownHand, TableView

RANK_NAMES = dict(zip(RANKS, ["ace", *map(str, range(2, 11)), "jack", "queen", "king"], strict=True))
_SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
_ORDINALS = ("first", "second", "third", "fourth")
LETTERS = dict(zip((*PLAYS, *INSURANCE_ANSWERS), "HSDPRIN", strict=True))  # on the chart, and as keys
PILE_NAMES = {Pile.W: "W, the winnings", Pile.B: "B, the bets"}
PILE_TITLES = {Pile.W: "Winnings", Pile.B: "Bets"}
POSE_NAMES = {Pose.UPRIGHT: "upright", Pose.SIDEWAYS: "sideways", Pose.FACE_UP: "face up"}


_ACTION_NAMES = {
    Action.HIT: N_("Hit"),
    Action.STAND: N_("Stand"),
    Action.DOUBLE: N_("Double"),
    Action.SPLIT: N_("Split"),
    Action.SURRENDER: N_("Surrender"),
    Action.INSURE: N_("Insure"),
    Action.DECLINE: N_("Decline"),
}


def action_name(action: Action) -> str:
    return _(_ACTION_NAMES[action])


def rank_name(rank: str) -> str:
    """Such as "ace" for "A", and "10" for "T"."""
    return {"A": _("ace"), "T": "10", "J": _("jack"), "Q": _("queen"), "K": _("king")}.get(rank, rank)


def card_name(card: Card | None) -> str:
    return f"{RANK_NAMES[card.rank]} of {_SUIT_NAMES[card.suit]}" if card else "a card face down"


def total_text(total: Total) -> str:
    return f"soft {total.points}" if total.soft and total.points < 21 else str(total.points)


def hand_summary(cards: Sequence[Card], up: Card) -> str:
    """Such as "Soft 17 against an ace"."""
    pair = len(cards) == 2 and cards[0].value == cards[1].value
    held = row_name("pair", cards[0].value) if pair else total_text(total_of(cards)).capitalize()
    return against(held, up.value)


def row_name(part: str, row: int) -> str:
    """A row of the chart."""
    return f"Pair of {_value_name(row)}s" if part == "pair" else f"{part.capitalize()} {row}"


def against(held: str, up: int) -> str:
    return f"{held} against {'an' if up in (1, 8) else 'a'} {_value_name(up)}"


def _value_name(value: int) -> str:
    return "ace" if value == 1 else str(value)


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def spoken_net(net: Tenths) -> str:
    return f"{'plus' if net > 0 else 'minus'} {amount_text(abs(net))}" if net else "level"


def box_name(view: TableView, box: int) -> str:
    return f"Player {box + view.others + 1}" if box < 0 else f"{view.style.box} {box}"


def hand_name(view: TableView, index: int) -> str:
    if index == DEALER:
        return "Dealer"
    hand = view.hands[index]
    name = box_name(view, hand.box)
    if not hand.from_split:
        return name
    return f"{name}, {_ORDINALS[sum(other.box == hand.box for other in view.hands[:index])]} split"


def badge_wordings(hand: ShownHand, show_totals: bool) -> list[str]:
    """What a hand wears, from the fullest wording to the briefest; empty if there is nothing to say."""
    total = hand.total
    if hand.outcome is Outcome.PUSH:
        return [f"{total.points} · Push", "Push"] if show_totals else ["Push"]
    if hand.outcome:
        amount = signed_text(hand.paying or NOTHING)
        result = f"{hand.outcome.capitalize()} {amount}"
        if show_totals and hand.outcome not in (Outcome.BLACKJACK, Outcome.SURRENDER):
            return [f"{total.points} · {result}", f"{total.points} · {amount}", amount]
        return [result, f"{total.points} · {amount}", amount] if show_totals else [result, amount]
    if hand.surrendered:
        return ["Surrendered", "Out"]
    if hand.blackjack:
        return ["Blackjack", "21"]
    if total.points > 21:
        return [f"{total.points} · Bust", "Bust"] if show_totals else ["Bust"]
    if not show_totals or not hand.known:
        return []
    if hand.doubled and hand.partly_hidden:
        return [f"{total_text(total)} + ?", f"{total.points}+?"]
    if len(hand.known) == 1:
        return ["Ace" if total.soft else str(total.points)]
    return [total_text(total), str(total.points)]


def is_even_money(view: TableView) -> bool:
    """Insuring a blackjack that pays 3 to 2 wins one bet whatever the dealer holds."""
    offered = view.insurance_cost is not None and view.active is not None
    return offered and view.hand_at(view.active or 0).blackjack and view.rules.blackjack_pays is Payout.THREE_TO_TWO


def offers_even_money(decision: Decision) -> bool:
    blackjack = decision.about_insurance and total_of(decision.cards).points == 21
    return blackjack and decision.rules.blackjack_pays is Payout.THREE_TO_TWO


def move_name(decision: Decision, move: Action) -> str:
    return "Even money" if move is Action.INSURE and offers_even_money(decision) else move.capitalize()


def insurance_name(decision: Decision) -> str:
    return "even money" if offers_even_money(decision) else "insurance"


def insurance_question(view: TableView) -> str:
    """Empty unless it is on offer."""
    if view.insurance_cost is None or view.active is None:
        return ""
    name = hand_name(view, view.active).lower()
    if is_even_money(view):
        bet = amount_text(view.hands[view.active].bet)
        return f"Even money on {name}? It wins {bet} for certain, whatever the dealer has."
    return f"Insure {name} for {amount_text(view.insurance_cost)}? It pays 2 to 1 if the dealer has blackjack."


def verdict(score: Tenths) -> str:
    return "You win" if score > 0 else "You lose" if score < 0 else "A draw"


def round_summary(view: TableView, who: str | None = None) -> str:
    """`who` is playing, if not the player."""
    if view.result is None:
        return ""
    net, insurance = view.result.net, view.result.insurance
    verb = "win" if net > 0 else "lose" if net else "break"
    text = f"{who} {verb}s" if who else f"You {verb}"
    text += f" {amount_text(abs(net)) if net else 'even'}{view.style.this_round}"
    if insurance:
        hands = "hand" if len(view.result.hands) == 1 else "hands"
        text += f" in all: {hands} {signed_text(net - insurance)}, insurance {signed_text(insurance)}"
    return sentences(f"{text}.", _deciding_rule(view))


def _deciding_rule(view: TableView) -> str:
    """For a result that the totals alone would make look like an error."""
    own, rules = [hand for hand in view.hands if hand.own], view.rules
    if any(hand.outcome is Outcome.WIN and len(hand.cards) == rules.charlie for hand in own):
        return f"A {rules.charlie}-card Charlie wins."
    if any(hand.outcome is Outcome.LOSE and hand.surrendered for hand in own):
        return "Late surrender can’t escape a blackjack."
    if rules.original_bets_only and view.dealer.blackjack and any(hand.doubled or hand.from_split for hand in own):
        return "Blackjack takes original bets only."
    return ""
