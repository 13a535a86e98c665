"""Words for amounts, moves, cards and hands, and then for what a table shows, as they are written and spoken."""

from collections.abc import Sequence

from burncard.engine.cards import Card, Total, is_pair, total_of
from burncard.engine.events import DEALER
from burncard.engine.money import NOTHING, Tenths, amount_text, signed_text
from burncard.engine.moves import PLAYS, Action, Decision
from burncard.engine.results import Outcome, Pile, Pose
from burncard.engine.round import INSURANCE_ANSWERS
from burncard.engine.rules import GameKind, Payout
from burncard.locale import N_, NC_, _, number_text, pgettext
from burncard.presentation.view import ShownHand, TableView

LETTERS = dict(zip((*PLAYS, *INSURANCE_ANSWERS), "HSDPRIN", strict=True))  # on the chart, and as keys
PILE_NAMES = {Pile.W: N_("W, the winnings"), Pile.B: N_("B, the bets")}
PILE_TITLES = {Pile.W: N_("Winnings"), Pile.B: N_("Bets")}
POSE_NAMES = {Pose.UPRIGHT: N_("upright"), Pose.SIDEWAYS: N_("sideways"), Pose.FACE_UP: N_("face up")}
_ACTION_NAMES = {
    Action.HIT: NC_("move", "Hit"),
    Action.STAND: NC_("move", "Stand"),
    Action.DOUBLE: NC_("move", "Double"),
    Action.SPLIT: NC_("move", "Split"),
    Action.SURRENDER: NC_("move", "Surrender"),
    Action.INSURE: NC_("move", "Insure"),
    Action.DECLINE: NC_("move", "Decline"),
}
_RANK_NAMES = {"A": N_("ace"), "J": N_("jack"), "Q": N_("queen"), "K": N_("king")}
_SUITS = {
    "S": N_("{rank} of spades"),
    "H": N_("{rank} of hearts"),
    "D": N_("{rank} of diamonds"),
    "C": N_("{rank} of clubs"),
}
_ROWS = {"hard": N_("Hard {number}"), "soft": N_("Soft {number}"), "pair": N_("Pair of {number}s")}
_UP_CARDS = {1: N_("{hand} against an ace"), 8: N_("{hand} against an 8")}
_SPLITS = (N_("{box}, first split"), N_("{box}, second split"), N_("{box}, third split"), N_("{box}, fourth split"))
_RESULT_LABELS = {
    Outcome.BLACKJACK: N_("Blackjack {net}"),
    Outcome.WIN: N_("Win {net}"),
    Outcome.PUSH: N_("Push"),
    Outcome.LOSE: N_("Lose {net}"),
    Outcome.BUST: N_("Bust {net}"),
}
# Each of these is for a win, a loss and neither.
_CASINO_NETS = N_("You win {amount}."), N_("You lose {amount}."), N_("You break even.")
_SOLITAIRE_NETS = (
    N_("You win {amount} this round."),
    N_("You lose {amount} this round."),
    N_("You break even this round."),
)
_OTHERS_NETS = (
    N_("{who} wins {amount} this round."),
    N_("{who} loses {amount} this round."),
    N_("{who} breaks even this round."),
)
_WITH_UNIT = {
    GameKind.CASINO: NC_("after a decimal, such as 0.35", "{amount} chips"),
    GameKind.SOLITAIRE: NC_("after a decimal, such as 0.35", "{amount} points"),
}
SMALLEST_AMOUNT = 0.005  # anything less would print as nothing


def sentences(*parts: str) -> str:
    """Whole sentences in a row, leaving out any that are empty."""
    return " ".join(filter(None, parts))


def labelled(label: str, value: str) -> str:
    """Such as "Place: Reno". French puts a space before the colon."""
    return _("{label}: {value}").format(label=label, value=value)


def brief_amount(tenths: Tenths) -> str:
    """An amount where there is little room, with thousands rounded, such as 1.5K or 25K."""
    if tenths < 10_000:
        return amount_text(tenths)
    return _("{thousands:g}K").format(thousands=round(tenths / 10_000, 1 if tenths < 100_000 else None))


def spoken_net(net: Tenths) -> str:
    if not net:
        return pgettext("a score of zero", "level")
    return (_("plus {amount}") if net > 0 else _("minus {amount}")).format(amount=amount_text(abs(net)))


def signed(number: float, places: int | None = None) -> str:
    """Such as +2, −0.5 or 0, which has no sign however it was rounded."""
    size = number_text(abs(number), "g" if places is None else f",.{places}f")
    return ("+" if number > 0 else "−") + size if size.strip("0.,") else size


def signed_percent(share: float) -> str:
    """Such as +1.5%, with the language's own percent sign."""
    size = number_text(abs(share), ".1%")
    return ("+" if share > 0 else "−") + size if round(share, 3) else size


def worth_text(amount: float) -> str:
    """A signed amount, to as many places as tell small amounts apart."""
    return signed(amount, 2 if abs(amount) < 10 else 1) if round(amount, 2) else "0"


def with_unit(figure: str, game: GameKind) -> str:
    """A written amount with the game's unit, such as "0.35 chips"."""
    return _(_WITH_UNIT[game]).format(amount=figure)


def cost_text(amount: float, game: GameKind) -> str:
    """Such as "0.35 chips", or "under 0.01 chips"."""
    if amount < SMALLEST_AMOUNT:
        return _("under {amount}").format(amount=with_unit(number_text(0.01), game))
    return with_unit(worth_text(amount).removeprefix("+"), game)


def action_name(action: Action) -> str:
    return _(_ACTION_NAMES[action])


def offers_even_money(decision: Decision) -> bool:
    blackjack = decision.about_insurance and total_of(decision.cards).points == 21
    return blackjack and decision.rules.blackjack_pays is Payout.THREE_TO_TWO


def move_name(decision: Decision, move: Action) -> str:
    return _("Even money") if move is Action.INSURE and offers_even_money(decision) else action_name(move)


def rank_name(rank: str) -> str:
    """Such as "ace" for "A", and "10" for "T"."""
    return _(_RANK_NAMES[rank]) if rank in _RANK_NAMES else rank.replace("T", "10")


def card_name(card: Card | None) -> str:
    return _(_SUITS[card.suit]).format(rank=rank_name(card.rank)) if card else _("a card face down")


def total_text(total: Total) -> str:
    return _("soft {points}").format(points=total.points) if total.soft and total.points < 21 else str(total.points)


def hand_summary(cards: Sequence[Card], up: Card) -> str:
    """Such as "Soft 17 against an ace"."""
    if is_pair(cards):
        return against(row_name("pair", cards[0].value), up.value)
    points, soft = total_of(cards)
    return against(row_name("soft", points) if soft and points < 21 else str(points), up.value)


def row_name(part: str, row: int) -> str:
    """A row of the chart."""
    return _("Pair of aces") if (part, row) == ("pair", 1) else _(_ROWS[part]).format(number=row)


def against(hand: str, up: int) -> str:
    summary = _(_UP_CARDS[up]) if up in _UP_CARDS else _("{hand} against a {number}")
    return summary.format(hand=hand, number=up)


def box_name(view: TableView, box: int) -> str:
    if box < 0:
        return _("Player {number}").format(number=box + view.others + 1)
    return (_("Box {number}") if view.kind is GameKind.CASINO else _("Hand {number}")).format(number=box)


def hand_name(view: TableView, index: int) -> str:
    if index == DEALER:
        return _("Dealer")
    hand = view.hands[index]
    name, earlier = box_name(view, hand.box), sum(other.box == hand.box for other in view.hands[:index])
    return _(_SPLITS[earlier]).format(box=name) if hand.from_split else name


def badge_wordings(hand: ShownHand, show_totals: bool) -> list[str]:
    """The label under a hand, from the fullest wording to the briefest; empty if there is nothing to say."""
    total = hand.total
    if hand.outcome:
        return _result_wordings(hand, hand.outcome, show_totals)
    if hand.even_money:
        return [_("Even money"), "1:1"]
    if hand.surrendered:
        return [_("Surrendered"), _("Gave up"), "½"]
    if hand.blackjack:
        return [_("Blackjack"), "21"]
    if total.points > 21:
        return [f"{total.points} · {_('Bust')}", _("Bust")] if show_totals else [_("Bust")]
    if not show_totals or not hand.known:
        return []
    if hand.doubled and hand.partly_hidden:
        return [f"{total_text(total)} + ?", f"{total.points}+?"]
    if len(hand.known) == 1:
        return [_("Ace") if total.soft else str(total.points)]
    return [total_text(total), str(total.points)]


def _result_wordings(hand: ShownHand, outcome: Outcome, show_totals: bool) -> list[str]:
    paid, points = hand.paying or NOTHING, hand.total.points
    net, sign = signed_text(paid), "+" if paid > 0 else "−"
    brief = [net, sign + brief_amount(abs(paid)), sign] if paid else [net]
    if hand.even_money:
        return [_("Even money {net}").format(net=net), *brief]
    if outcome is Outcome.SURRENDER:  # it never looks like a plain loss, however little room there is
        return [_("Surrendered {net}").format(net=net), _("Gave up {net}").format(net=net), _("Gave up"), "½"]
    result = _(_RESULT_LABELS[outcome]).format(net=net)
    if not show_totals:
        return [result, *brief]
    fullest = result if outcome is Outcome.BLACKJACK else f"{points} · {result}"
    return [fullest, f"{points} · {net}" if paid else result, *brief]


def insurance_question(view: TableView) -> str:
    """Empty unless insurance or even money is on offer."""
    if view.insurance_cost is None or view.active is None:
        return ""
    hand, casino = view.hands[view.active], view.kind is GameKind.CASINO
    if view.offering_even_money:
        offer = _("Even money on box {number}?") if casino else _("Even money on hand {number}?")
        terms = _("It wins {amount} for certain, whatever the dealer has.").format(amount=amount_text(hand.bet))
    else:
        offer = _("Insure box {number} for {cost}?") if casino else _("Insure hand {number} for {cost}?")
        terms = _("It pays 2 to 1 if the dealer has blackjack.")
    return sentences(offer.format(number=hand.box, cost=amount_text(view.insurance_cost)), terms)


def verdict(score: Tenths) -> str:
    return _("You win") if score > 0 else _("You lose") if score < 0 else _("A draw")


def round_summary(view: TableView, who: str | None = None) -> str:
    """What the finished round came to, and why if that is not plain. `who` is playing, if not the player."""
    if view.result is None:
        return ""
    if not view.result.hands:
        return _("{who} sat this round out.").format(who=who) if who else _("You sat this round out.")
    net, insurance = view.result.net, sum(view.insurance_paid.values(), NOTHING)
    won, lost, neither = _OTHERS_NETS if who else _CASINO_NETS if view.kind is GameKind.CASINO else _SOLITAIRE_NETS
    total = _(won if net > 0 else lost if net else neither).format(who=who, amount=amount_text(abs(net)))
    one_hand = len(view.result.hands) == 1
    shares = _("Hand {hands}, insurance {insurance}.") if one_hand else _("Hands {hands}, insurance {insurance}.")
    shares = shares.format(hands=signed_text(net - insurance), insurance=signed_text(insurance))
    return sentences(total, shares if insurance else "", _deciding_rule(view))


def _deciding_rule(view: TableView) -> str:
    """For a result that the totals alone would make look like an error."""
    own, rules = view.own_hands, view.rules
    if any(hand.even_money for hand in own):
        return _("Even money pays 1 to 1.")
    if any(hand.outcome is Outcome.WIN and len(hand.cards) == rules.charlie for hand in own):
        return _("A {cards}-card Charlie wins.").format(cards=rules.charlie)
    if any(hand.outcome is Outcome.LOSE and hand.surrendered for hand in own):
        return _("Late surrender loses all to a blackjack.")
    if any(hand.outcome is Outcome.SURRENDER for hand in own):
        return _("Surrender saves half the bet.")
    if rules.original_bets_only and view.dealer.blackjack and any(hand.doubled or hand.from_split for hand in own):
        return _("Blackjack takes original bets only.")
    return ""
