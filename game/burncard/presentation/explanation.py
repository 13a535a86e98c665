"""One plain sentence of why, as a teacher would put it to a beginner."""

from burncard.counting.my_count import MyCount
from burncard.engine.cards import total_of
from burncard.engine.decision import Decision
from burncard.engine.money import TENTHS
from burncard.engine.moves import Action
from burncard.jobs import finish
from burncard.presentation.index_words import call_sentence
from burncard.presentation.words import insurance_name, move_name
from burncard.presentation.worth import SMALLEST_AMOUNT, UNITS
from burncard.strategy.advice import OWN_CARDS, SMALL_CARDS, Advice
from burncard.strategy.judge import Judge, Standard
from burncard.strategy.odds.hands import ACE, TEN
from burncard.strategy.odds.prices import TIE

STANDARD_NAMES = {Standard.CHART: "the chart", Standard.EXACT: "exact play", Standard.COUNT: "my count"}
_DOING = {
    Action.HIT: "hitting",
    Action.STAND: "standing",
    Action.DOUBLE: "doubling",
    Action.SPLIT: "splitting",
    Action.SURRENDER: "surrendering",
    Action.INSURE: "insuring",
    Action.DECLINE: "declining",
}
_WEAK_DEALER = 1 / 3  # a chance of busting worth counting on


def explain(decision: Decision, advice: Advice, judge: Judge, made: Action | None = None) -> str:
    """It opens with the standard's move. If a worse one was `made`, it says what is wrong with that one."""
    lesson, chosen = _Lesson(decision, advice), advice.choice(judge)
    faulted = made if made and advice.cost(made, judge) and made is not advice.chart else None
    if isinstance(judge, MyCount):
        call = finish(judge.call(decision))
        if call.by and faulted in (None, call.by.move, call.by.otherwise):
            finer = "" if chosen is advice.best else f" (A finer point: these very cards favour {_DOING[advice.best]}.)"
            return call_sentence(call, judge.system, move_name(decision, call.move)) + finer
    if faulted and not decision.about_insurance:
        return f"{chosen.capitalize()}: {lesson.instead_of(faulted, chosen)}."
    if chosen is not advice.best:
        return f"{chosen.capitalize()}, by the chart. ({lesson.finer_point()})"
    if decision.about_insurance:
        return lesson.insurance()
    if chosen is not advice.chart:
        return lesson.overturn()
    reasons = {
        Action.HIT: lesson.hit,
        Action.STAND: lesson.stand,
        Action.DOUBLE: lesson.double,
        Action.SPLIT: lesson.split,
        Action.SURRENDER: lesson.surrender,
    }
    return reasons[chosen]()


def finer_point(decision: Decision, advice: Advice) -> str:
    """Why these very cards favour another move than the chart's."""
    return _Lesson(decision, advice).finer_point()


class _Lesson:
    """Every claim rests on this hand's own figures, since a depleted shoe can falsify any rule of thumb."""

    def __init__(self, decision: Decision, advice: Advice) -> None:
        self.decision = decision
        self.advice = advice
        self.values = advice.values
        self.bet = decision.bet / TENTHS
        self.unit = UNITS[decision.game]
        self.points, self.soft = total_of(decision.cards)
        self.hand = f"soft {self.points}" if self.soft else str(self.points)
        self.up = _a_card(decision.up.value)
        self.busts = _how_often(advice.bust_chance)
        self.dealer_busts = _how_often(advice.dealer_bust_chance)
        self.weak_dealer = advice.dealer_bust_chance >= _WEAK_DEALER
        next_card = len(decision.cards) + 1
        self.charlie = f"a {next_card}-card Charlie" if next_card == decision.rules.charlie else ""

    def hit(self) -> str:
        if self.charlie:
            return f"Hit: any card that doesn’t bust you makes {self.charlie}."
        if Action.SPLIT in self.values and self.points != 10:  # nobody is tempted to split fives
            return f"Hit: against {self.up}, splitting would stake twice as much on two hands, and is worth less."
        if self.soft and self.points >= 18:
            return f"Hit: against {self.up}, {self.hand} is worth trying to improve, and one card can’t bust it."
        if self.soft:
            return f"Hit: one card can’t bust a soft hand, and {self.points} wins only if the dealer busts."
        if 9 <= self.points <= 11 and Action.DOUBLE in self.values:
            return f"Hit: no card can bust {self.hand}, but against {self.up} it isn’t strong enough to double."
        if self.points <= 11:
            return f"Hit: no card can bust {self.hand}, so you have nothing to lose by drawing."
        if not self.advice.bust_chance:
            return f"Hit: none of the cards left can bust your {self.hand}."
        if self.weak_dealer:
            return (
                f"Hit: a card busts you {self.busts}, but drawing to {self.hand} beats waiting for the dealer to bust."
            )
        return f"Hit: {self._needs_a_bust()}."

    def _needs_a_bust(self) -> str:
        only = "" if self.weak_dealer else "only "
        happens = f"happens {only}{self.dealer_busts}" if self.advice.dealer_bust_chance else "can’t happen now"
        return f"{self.hand} wins only if the dealer busts, and with {self.up} up that {happens}"

    def stand(self) -> str:
        if Action.SPLIT in self.values and self.points >= 18:
            start = _a_card(self.decision.cards[0].value)
            return f"Stand: against {self.up}, don’t break up {self.hand} for two hands that start with {start}."
        if Action.HIT not in self.values:
            return f"Stand: against {self.up}, this hand is not worth another bet."
        if self.soft and self.points >= 19 and self.values[Action.STAND] > 0:
            return f"Stand: {self.hand} is already the favourite against {self.up}, and a draw could easily spoil it."
        if self.soft or not self.advice.bust_chance:
            return f"Stand: against {self.up}, drawing to {self.hand} does no better on average than keeping it."
        if self.points >= 19 and self.values[Action.STAND] > 0:
            return f"Stand: {self.hand} is a strong hand, and another card would bust it {self.busts}."
        if self.points <= 16 and self.weak_dealer:
            return f"Stand and let the dealer take the risk: with {self.up} up, the dealer busts {self.dealer_busts}."
        if self.values[Action.STAND] < -_WEAK_DEALER:
            return f"Stand: {self.hand} is in trouble against {self.up}, but another card would bust it {self.busts}."
        return f"Stand: another card would bust you {self.busts}, so keep your {self.hand}."

    def double(self) -> str:
        if self.values[Action.DOUBLE] <= TIE:
            return f"Double: with the cards that are left, nothing does better for {self.hand} against {self.up}."
        if self.weak_dealer and self.points not in (10, 11) and not self.advice.bust_chance:
            return (
                f"Double: one card can’t bust {self.hand}, and with {self.up} up the dealer busts {self.dealer_busts}."
            )
        return f"Double: {self.hand} plus one card is the favourite against {self.up}, so it pays to raise your bet."

    def split(self) -> str:
        value = self.decision.cards[0].value
        hands = f"two hands that start with {_a_card(value)}"
        if value == ACE:
            return "Split: together your aces make only 12, but apart each is one ten away from 21."
        if self.values[Action.SPLIT] < 0:
            return f"Split: {self.hand} is a poor hand against {self.up}, and {hands} lose less."
        if self.weak_dealer:
            return f"Split: with {self.up} up the dealer busts {self.dealer_busts}, so two hands earn more than one."
        return f"Split: against {self.up}, {hands} do better than one {self.hand}."

    def surrender(self) -> str:
        others = [move for move in self.values if move is not Action.SURRENDER]
        return f"Surrender: playing {self._worse_than_half(max(others, key=self.values.__getitem__))}."

    def _worse_than_half(self, move: Action) -> str:
        loss, given_up = -self.bet * self.values[move], -self.bet * self.values[Action.SURRENDER]
        if loss - given_up < SMALLEST_AMOUNT:
            return f"{self.hand} against {self.up} loses about half your bet anyway"
        places = 1 if loss - given_up >= 0.1 else 2
        less = f"{given_up:,.{places}f}" if self._may_lose_all else f"{self.bet / 2:,g}"
        lost = f"{loss:,.{places}f} {self.unit}"
        return f"{self.hand} against {self.up} loses {lost} on average, and giving up loses only {less}"

    @property
    def _may_lose_all(self) -> bool:
        """By a late surrender, to a blackjack that the dealer has not looked for."""
        return self.values[Action.SURRENDER] < -0.5 - TIE

    def instead_of(self, made: Action, chosen: Action) -> str:
        """Only for a move that is worth less than the chosen one."""
        doing = "standing on" if made is Action.STAND else _DOING[made]
        hands = f"two hands that start with {_a_card(self.decision.cards[0].value)}"
        if chosen is Action.SURRENDER:
            return f"{doing} {self._worse_than_half(made)}"
        if made is Action.SURRENDER:
            if self._may_lose_all:
                return "surrendering loses half your bet, or all to a blackjack, and playing on does better"
            prospect = "comes out ahead" if self.values[chosen] > TIE else "loses less than that"
            return f"surrendering gives up half your bet, and {self.hand} against {self.up} {prospect} on average"
        if chosen is Action.SPLIT:
            return f"against {self.up}, {hands} do better than {doing} {self.hand}"
        if made is Action.SPLIT:
            return f"splitting stakes a second bet on {hands}, which do worse against {self.up} than one {self.hand}"
        if made is Action.STAND and self.charlie:
            return f"standing passes up {self.charlie}, made by any card that doesn’t bust you"
        if made is Action.STAND and self.points <= 16:
            return f"standing on {self._needs_a_bust()}"
        if made is Action.STAND:
            return f"against {self.up}, standing on {self.hand} does worse than trying to improve it"
        if chosen is Action.DOUBLE:
            return f"hitting keeps your bet small, when {self.hand} against {self.up} is worth raising it for"
        if chosen is Action.HIT:
            return f"doubling stakes twice as much on just one card, and {self.hand} against {self.up} isn’t worth that"
        if self.advice.bust_chance:
            return f"against {self.up}, {doing} {self.hand} is too risky, as it busts {self.busts}"
        return f"against {self.up}, {doing} {self.hand} does worse than keeping it"

    def insurance(self) -> str:
        tens, unseen = self.decision.unseen[TEN - 1], sum(self.decision.unseen)
        counted, offer = not self.advice.estimate, insurance_name(self.decision)
        if self.advice.best is Action.INSURE:
            cards = f"{_tens(tens)} in the {unseen} unseen cards" if counted else "this many tens to come"
            return f"{move_name(self.decision, Action.INSURE)}: with {cards}, it is {self._worth()} than declining."
        if self.values[Action.INSURE] > -TIE:
            return f"Decline: {offer} only breaks even here, as exactly 1 card in 3 is a ten."
        if not counted:
            return f"Decline: {offer} needs 1 card in 3 to be a ten, and fewer than that are to come."
        there_are = "there is only 1" if tens == 1 else f"there are only {tens}" if tens else "there are none"
        return f"Decline: {offer} needs 1 card in 3 to be a ten, and {there_are} in the {unseen} unseen cards."

    def overturn(self) -> str:
        best, chart = self.advice.best, self.advice.chart
        return f"{best.capitalize()}: {self._cause()}, it is {self._worth()} than {_DOING[chart]}, the chart’s move."

    def finer_point(self) -> str:
        worth = "just as good" if self._gain() < SMALLEST_AMOUNT else self._worth()
        return f"A finer point: {self._cause()}, {_DOING[self.advice.best]} is {worth}."

    def _gain(self) -> float:
        return self.bet * (self.values[self.advice.best] - self.values[self.advice.chart])

    def _worth(self) -> str:
        gain = self._gain()
        if gain < SMALLEST_AMOUNT:
            return "a shade better"
        return f"worth {gain:,.{1 if gain >= 0.095 else 2}f} {self.unit} more"

    def _cause(self) -> str:
        cause, cards = self.advice.cause, self.decision.cards
        if cause is None:
            return "with the cards that are left"
        if cause == OWN_CARDS and len(cards) > 2:
            return f"with your {self.hand} made of these {len(cards)} cards"
        if cause == OWN_CARDS:
            return f"holding {_a_card(cards[0].value)} and {_a_card(cards[1].value)}"
        name = "small cards" if cause.values == SMALL_CARDS else _card(cause.values[0]) + "s"
        left = sum(self.decision.unseen[value - 1] for value in cause.values)
        return f"with {'this many' if cause.rich else 'so few' if left else 'no'} {name} left"


def _card(value: int) -> str:
    return {ACE: "ace", TEN: "ten"}.get(value, str(value))


def _a_card(value: int) -> str:
    return f"{'an' if value in (ACE, 8) else 'a'} {_card(value)}"


def _tens(number: int) -> str:
    return "1 ten" if number == 1 else f"{number} tens"


def _how_often(chance: float) -> str:
    if chance == 1:
        return "every time"
    return f"{min(max(chance, 0.01), 0.99) if chance else 0:.0%} of the time"
