"""Why a move is right, as a teacher would put it to a beginner.

Every claim rests on the hand's own figures, because a depleted shoe can falsify any rule of thumb. The sentences are
marked where they are chosen, and `_Reasons.fill` then fills in these slots:

    {move}   the right move, as on its button: "Hit"      {doing}   a move as a noun: "hitting"
    {hand}   the total: "16", "soft 18"                   {up}      the dealer's card: "an ace"
    {first}  the hand's first card: "an 8"                {second}  its second card
    {bust}   the chance that one more card busts it       {dealer}  the chance that the dealer busts

{up} always follows "against". {shown} is the same card after "with", which takes another case in some languages.
"""

from burncard.counting.method import MyCount
from burncard.engine.cards import ACE, TEN, total_of
from burncard.engine.money import TENTHS
from burncard.engine.moves import DOUBLE, HIT, SPLIT, STAND, SURRENDER, Action
from burncard.jobs import finish
from burncard.locale import N_, NC_, _, ngettext, number_text
from burncard.presentation.method_words import call_sentence, move_verb
from burncard.presentation.words import SMALLEST_AMOUNT, move_name, offers_even_money, sentences, total_text, with_unit
from burncard.strategy.advice import OWN_CARDS, SMALL_CARDS, Advice, Judge
from burncard.strategy.odds.prices import TIE

_DOING = {
    # Translators: these seven fill {doing}, always as a subject or after "than".
    HIT: N_("hitting"),
    STAND: N_("standing"),
    DOUBLE: N_("doubling"),
    SPLIT: N_("splitting"),
    SURRENDER: N_("surrendering"),
    Action.INSURE: N_("insuring"),
    Action.DECLINE: N_("declining"),
}
_AGAINST_A_CARD = (
    # Translators: these ten fill {up}.
    NC_("after against", "an ace"),
    NC_("after against", "a 2"),
    NC_("after against", "a 3"),
    NC_("after against", "a 4"),
    NC_("after against", "a 5"),
    NC_("after against", "a 6"),
    NC_("after against", "a 7"),
    NC_("after against", "an 8"),
    NC_("after against", "a 9"),
    NC_("after against", "a ten"),
)
_WITH_A_CARD = (
    # Translators: these ten fill {shown} (the dealer's card), {first} and {second} (the player's).
    NC_("after with", "an ace"),
    NC_("after with", "a 2"),
    NC_("after with", "a 3"),
    NC_("after with", "a 4"),
    NC_("after with", "a 5"),
    NC_("after with", "a 6"),
    NC_("after with", "a 7"),
    NC_("after with", "an 8"),
    NC_("after with", "a 9"),
    NC_("after with", "a ten"),
)
_CARDS = {
    (ACE,): NC_("after many, few or no", "aces"),
    (TEN,): NC_("after many, few or no", "tens"),
    SMALL_CARDS: NC_("after many, few or no", "small cards"),
}
_OTHER_CARDS = NC_("after many, few or no", "{value}s")
_WEAK_DEALER = 1 / 3  # a chance of busting worth counting on


def explain(advice: Advice, judge: Judge, made: Action | None = None) -> str:
    """The judge's move and the reason for it. If a worse move was `made`, the reason is what is wrong with that one."""
    decision, chosen = advice.decision, advice.choice(judge)
    reasons = _Reasons(advice, chosen)
    worse = made if made and made is not advice.chart and advice.cost(made, judge) else None
    if isinstance(judge, MyCount):
        call = finish(judge.call(decision))
        if call.by and worse in (None, call.by.move, call.by.otherwise):
            finer = _("(A finer point: with these very cards, {doing} is better.)")
            aside = "" if chosen is advice.best else reasons.fill(finer)
            return sentences(call_sentence(call, judge.method.system, move_name(decision, chosen)), aside)
        if call.own:
            said = _("{move}, by your own chart. This table’s chart says {other}.")
            return said.format(move=move_name(decision, chosen), other=move_verb(advice.chart))
    if worse and not decision.about_insurance:
        return reasons.against(worse)
    if chosen is not advice.best:
        return f"{reasons.fill(reasons.usual())} ({reasons.cause(aside=True)})"
    if decision.about_insurance:
        return reasons.insurance()
    if chosen is not advice.chart:
        return reasons.cause()
    if chosen is SURRENDER:
        return reasons.surrender()
    reason_for = {HIT: reasons.hit, STAND: reasons.stand, DOUBLE: reasons.double, SPLIT: reasons.split}
    return reasons.fill(reason_for[chosen]())


def finer_point(advice: Advice) -> str:
    """Why these very cards favour another move than the chart's."""
    return _Reasons(advice, advice.chart).cause(aside=True)


class _Reasons:
    """The sentences for one decision, in which `chosen` is the right move."""

    def __init__(self, advice: Advice, chosen: Action) -> None:
        self.decision = decision = advice.decision
        self.advice, self.values, self.chosen = advice, advice.values, chosen
        self.bet = decision.bet / TENTHS
        self.gain = self.bet * (self.values[advice.best] - self.values[advice.chart])
        self.points, self.soft = total_of(decision.cards)
        self.weak_dealer = advice.dealer_bust_chance >= _WEAK_DEALER
        self.one_from_charlie = len(decision.cards) + 1 == decision.rules.charlie
        # A surrender can still lose the whole bet, to a blackjack that the dealer has not looked for.
        self.may_lose_all = self.values.get(SURRENDER, 0) < -0.5 - TIE

    def fill(self, sentence: str, doing: Action | None = None, **slots: object) -> str:
        """Fill a translated sentence's slots. `doing` is the best move unless another is given."""
        decision, advice = self.decision, self.advice
        shown, first, second = (_(_WITH_A_CARD[card.value - 1]) for card in (decision.up, *decision.cards[:2]))
        return sentence.format(
            move=move_name(decision, self.chosen),
            doing=_(_DOING[doing or advice.best]),
            hand=total_text(total_of(decision.cards)),
            up=_(_AGAINST_A_CARD[decision.up.value - 1]),
            shown=shown,
            first=first,
            second=second,
            bust=_percent(advice.bust_chance),
            dealer=_percent(advice.dealer_bust_chance),
            charlie=decision.rules.charlie,
            **slots,
        )

    def hit(self) -> str:
        if self.one_from_charlie:
            return _("Hit: any card that doesn’t bust you makes a {charlie}-card Charlie.")
        if SPLIT in self.values and self.points != 10:  # nobody is tempted to split fives
            return _("Hit: against {up}, splitting would bet twice as much on two hands, and is worth less.")
        if self.soft and self.points >= 18:
            return _("Hit: against {up}, {hand} is worth trying to improve, and one card can’t bust it.")
        if self.soft:
            return _("Hit: one card can’t bust a soft hand, and {hand} can’t win unless the dealer busts.")
        if 9 <= self.points <= 11 and DOUBLE in self.values:
            return _("Hit: no card can bust {hand}, but against {up} it isn’t strong enough to double.")
        if self.points <= 11:
            return _("Hit: no card can bust {hand}, so you have nothing to lose by drawing.")
        if not self.advice.bust_chance:
            return _("Hit: none of the cards left can bust your {hand}.")
        if self.points >= 17:
            return _("Hit: a card busts you {bust} of the time, but keeping {hand} against {up} does worse still.")
        if self.weak_dealer:
            return _("Hit: a card busts you {bust} of the time, but drawing to {hand} beats waiting for a dealer bust.")
        if not self.advice.dealer_bust_chance:
            return _("Hit: {hand} wins only if the dealer busts, which can’t happen now with {shown} showing.")
        return _("Hit: {hand} wins only if the dealer busts: with {shown} showing, that is only {dealer} of the time.")

    def stand(self) -> str:
        favourite = self.points >= 19 and self.values[STAND] > 0
        if SPLIT in self.values and self.points >= 18:
            return _("Stand: against {up}, don’t break up {hand} for two hands that start with {first}.")
        if HIT not in self.values:
            return _("Stand: against {up}, this hand is not worth another bet.")
        if self.soft and favourite:
            return _("Stand: {hand} is already strong against {up}, and a draw could easily spoil it.")
        if self.soft or not self.advice.bust_chance:
            return _("Stand: against {up}, drawing to {hand} does no better on average than keeping it.")
        if favourite:
            return _("Stand: {hand} is a strong hand, and another card would bust it {bust} of the time.")
        if self.points <= 16 and self.weak_dealer:
            return _("Stand and let the dealer take the risk: a dealer with {shown} busts {dealer} of the time.")
        if self.values[STAND] < -_WEAK_DEALER:
            return _("Stand: {hand} is in trouble against {up}, but another card would bust it {bust} of the time.")
        return _("Stand: another card would bust you {bust} of the time, so keep your {hand}.")

    def double(self) -> str:
        if self.values[DOUBLE] <= TIE:
            return _("Double: with the cards that are left, nothing does better for {hand} against {up}.")
        if self.weak_dealer and self.points not in (10, 11) and not self.advice.bust_chance:
            return _("Double: one card can’t bust {hand}, and a dealer with {shown} busts {dealer} of the time.")
        return _("Double: {hand} plus one card wins more than it loses against {up}, so raise your bet.")

    def split(self) -> str:
        if self.decision.cards[0].value == ACE:
            return _("Split: together your aces make only 12, but apart each is one ten away from 21.")
        if self.values[SPLIT] < 0:
            return _("Split: {hand} is a poor hand against {up}, and two hands that start with {first} lose less.")
        if self.weak_dealer:
            return _("Split: a dealer with {shown} busts {dealer} of the time, so two hands earn more than one.")
        return _("Split: against {up}, two hands that start with {first} do better than one {hand}.")

    def surrender(self, made: Action | None = None) -> str:
        """Compare giving up with the move that was made, or else with the best way of playing on."""
        rival = made or max((move for move in self.values if move is not SURRENDER), key=self.values.__getitem__)
        loss, given_up = -self.bet * self.values[rival], -self.bet * self.values[SURRENDER]
        if loss - given_up < SMALLEST_AMOUNT:
            return self.fill(_("Surrender: with {hand} against {up}, {doing} loses about half your bet anyway."), rival)
        places = ",.1f" if loss - given_up >= 0.1 else ",.2f"
        less = number_text(given_up, places) if self.may_lose_all else number_text(self.bet / 2, ",g")
        said = _("Surrender: with {hand} against {up}, {doing} loses {loss} on average, and giving up only {less}.")
        return self.fill(said, rival, loss=with_unit(number_text(loss, places), self.decision.game), less=less)

    def insurance(self) -> str:
        tens, unseen = self.decision.unseen[TEN - 1], sum(self.decision.unseen)
        if self.advice.best is Action.INSURE:
            if self.advice.estimate or self.gain < SMALLEST_AMOUNT:
                return self.fill(_("{move}: more than 1 card in 3 to come is a ten, so it does better than declining."))
            said = ngettext(
                "{move}: with {n} ten in the {unseen} unseen cards, it is worth {gain} more than declining.",
                "{move}: with {n} tens in the {unseen} unseen cards, it is worth {gain} more than declining.",
                tens,
            )
        elif self.values[Action.INSURE] > -TIE:
            said = _("Decline: {offer} only breaks even here, as exactly 1 card in 3 is a ten.")
        elif self.advice.estimate:
            said = _("Decline: {offer} needs 1 card in 3 to be a ten, and fewer than that are to come.")
        elif not tens:
            said = _("Decline: {offer} needs 1 card in 3 to be a ten, and there are none in the {unseen} unseen cards.")
        else:
            said = ngettext(
                "Decline: {offer} needs 1 card in 3 to be a ten, and there is only {n} in the {unseen} unseen cards.",
                "Decline: {offer} needs 1 card in 3 to be a ten, and there are only {n} in the {unseen} unseen cards.",
                tens,
            )
        offer = _("even money") if offers_even_money(self.decision) else _("insurance")
        return self.fill(said, n=tens, unseen=unseen, offer=offer, gain=self._gain_text())

    def usual(self) -> str:
        """The chart's reason, for when these very cards favour another move. It claims only what is usually so."""
        chosen, best = self.chosen, self.advice.best
        if chosen is Action.DECLINE:
            return _("Decline: there are usually too few tens for it to pay.")
        if chosen is SURRENDER:
            return _("Surrender: playing {hand} against {up} usually loses more.")
        if best is SURRENDER:
            return _("{move}: {hand} against {up} usually loses less than giving up.")
        if chosen is SPLIT:
            return _("Split: against {up}, two hands usually do better than {hand}.")
        if best is SPLIT:
            return _("{move}: against {up}, this pair usually does better kept together.")
        if chosen is DOUBLE:
            return _("Double: {hand} against {up} is usually worth a bigger bet.")
        if chosen is STAND and self.soft:
            return _("Stand: against {up}, {hand} is usually too good to risk.")
        if chosen is STAND:
            return _("Stand: against {up}, {hand} usually busts too often to draw.")
        if best is DOUBLE:
            return _("Hit: against {up}, {hand} is usually too weak to double.")
        if self.points <= 16:
            return _("Hit: a dealer with {shown} usually busts too seldom for {hand} to win.")
        return _("Hit: against {up}, {hand} is usually worth trying to improve.")

    def against(self, made: Action) -> str:
        """What is wrong with a move that is worth less than the chosen one."""
        if self.chosen is SURRENDER:
            return self.surrender(made)
        if made is SURRENDER and self.may_lose_all:
            said = _("{move}: surrendering loses half your bet, or all to a blackjack, and playing on does better.")
        elif made is SURRENDER and self.values[self.chosen] > TIE:
            said = _("{move}: surrendering gives up half your bet, and {hand} against {up} gains on average.")
        elif made is SURRENDER:
            said = _("{move}: surrendering gives up half your bet, and {hand} against {up} loses less on average.")
        elif self.chosen is SPLIT:
            said = _("Split: against {up}, two hands that start with {first} do better than {doing} with {hand}.")
        elif made is SPLIT:
            said = _("{move}: splitting puts a second bet on two hands that start with {first}, which do worse.")
        elif made is STAND and self.one_from_charlie:
            said = _("{move}: standing misses a {charlie}-card Charlie, made by any card that doesn’t bust you.")
        elif made is STAND and self.points <= 16:
            said = _("{move}: standing on {hand} wins only if the dealer busts, which happens {dealer} of the time.")
        elif made is STAND:
            said = _("{move}: against {up}, standing on {hand} does worse than trying to improve it.")
        elif self.chosen is DOUBLE:
            said = _("Double: hitting keeps your bet small, when {hand} against {up} is worth raising it for.")
        elif self.chosen is HIT:
            said = _("Hit: doubling bets twice as much on just one card, and {hand} against {up} isn’t worth that.")
        elif self.advice.bust_chance:
            said = _("Stand: against {up}, {doing} is too risky, as {hand} busts {bust} of the time.")
        else:
            said = _("Stand: against {up}, {doing} does worse than keeping {hand}.")
        return self.fill(said, made)

    def cause(self, aside: bool = False) -> str:
        """Why the best move beats the chart's. As an `aside`, it is a finer point for one who keeps to the chart."""
        cause = self.advice.cause
        if self.gain < SMALLEST_AMOUNT:
            said = _("{move}: with these very cards, it is slightly better than {doing}, the chart’s move.")
            finer = _("A finer point: with these very cards, {doing} is just as good.")
        elif cause is None:
            said = _("{move}: with the cards that are left, it is worth {gain} more than {doing}, the chart’s move.")
            finer = _("A finer point: with the cards that are left, {doing} is worth {gain} more.")
        elif cause == OWN_CARDS and len(self.decision.cards) > 2:
            said = _("{move}: with {hand} made of these cards, it is worth {gain} more than {doing}, the chart’s move.")
            finer = _("A finer point: with {hand} made of these cards, {doing} is worth {gain} more.")
        elif cause == OWN_CARDS:
            said = _("{move}: with {first} and {second}, it is worth {gain} more than {doing}, the chart’s move.")
            finer = _("A finer point: with {first} and {second}, {doing} is worth {gain} more.")
        elif cause.rich:
            said = _("{move}: with this many {cards} left, it is worth {gain} more than {doing}, the chart’s move.")
            finer = _("A finer point: with this many {cards} left, {doing} is worth {gain} more.")
        elif any(self.decision.unseen[value - 1] for value in cause.values):
            said = _("{move}: with so few {cards} left, it is worth {gain} more than {doing}, the chart’s move.")
            finer = _("A finer point: with so few {cards} left, {doing} is worth {gain} more.")
        else:
            said = _("{move}: with no {cards} left, it is worth {gain} more than {doing}, the chart’s move.")
            finer = _("A finer point: with no {cards} left, {doing} is worth {gain} more.")
        values = cause.values if cause else ()
        cards = _(_CARDS.get(values, _OTHER_CARDS)).format(value=values[0]) if values else ""
        sentence, doing = (finer, self.advice.best) if aside else (said, self.advice.chart)
        return self.fill(sentence, doing, cards=cards, gain=self._gain_text())

    def _gain_text(self) -> str:
        return with_unit(number_text(self.gain, ",.1f" if self.gain >= 0.095 else ",.2f"), self.decision.game)


def _percent(chance: float) -> str:
    """Only a certainty is written as 0% or 100%."""
    return number_text(chance if chance in (0, 1) else min(max(chance, 0.01), 0.99), ".0%")
