"""One hand of cards in play."""

from burncard.engine.cards import DECK, Card
from burncard.engine.money import NOTHING, Tenths


class Hand:
    """A hand, whose total is kept up to date as cards arrive because every rule asks for it."""

    __slots__ = ("bet", "blackjack", "box", "cards", "doubled", "extra", "from_split", "points", "soft", "surrendered")

    def __init__(self, box: int = 0, bet: Tenths = NOTHING, from_split: bool = False) -> None:
        self.box = box  # the player's are 1 to 3; other players' count up to -1
        self.bet = bet
        self.from_split = from_split
        self.extra = False  # a split added it to its box
        self.cards: list[Card] = []
        self.points = 0
        self.soft = False
        self.blackjack = False
        self.doubled = False
        self.surrendered = False

    @staticmethod
    def of(values: tuple[int, ...], from_split: bool = False) -> "Hand":
        hand = Hand(from_split=from_split)
        for value in values:
            hand.add(DECK[value - 1])
        return hand

    def add(self, card: Card) -> None:
        self.cards.append(card)
        points = self.points + card.value
        if points <= 11 and card.value == 1:
            points += 10
            self.soft = True
        elif points > 21 and self.soft:
            points -= 10
            self.soft = False
        self.points = points
        self.blackjack = points == 21 and len(self.cards) == 2 and not self.from_split

    def copy(self) -> "Hand":
        other = Hand(self.box, self.bet, self.from_split)
        other.cards = self.cards.copy()
        other.points, other.soft, other.blackjack = self.points, self.soft, self.blackjack
        other.doubled, other.surrendered, other.extra = self.doubled, self.surrendered, self.extra
        return other

    def halves(self) -> list["Hand"]:
        """The two one-card hands that a split makes."""
        halves = [Hand(self.box, self.bet, from_split=True) for _ in self.cards]
        for half, card in zip(halves, self.cards, strict=True):
            half.add(card)
        halves[0].extra, halves[1].extra = self.extra, True
        return halves

    @property
    def stake(self) -> Tenths:
        return 2 * self.bet if self.doubled else self.bet

    @property
    def split_ace(self) -> bool:
        return self.from_split and self.cards[0].value == 1

    @property
    def standing(self) -> bool:
        """Whether the hand is still in the round, being neither bust nor surrendered."""
        return self.points <= 21 and not self.surrendered
