"""One hand of cards in play."""

from game.engine.cards import Card


class Hand:
    """The total is kept up as cards arrive, because every rule asks for it."""

    __slots__ = ("bet", "box", "cards", "doubled", "from_split", "points", "soft", "surrendered")

    def __init__(self, box: int = 0, bet: int = 0, from_split: bool = False) -> None:
        self.box = box
        self.bet = bet
        self.from_split = from_split
        self.cards: list[Card] = []
        self.points = 0
        self.soft = False
        self.doubled = False
        self.surrendered = False

    def add(self, card: Card) -> None:
        self.cards.append(card)
        self.points += card.value
        if card.value == 1 and self.points <= 11:
            self.points += 10
            self.soft = True
        elif self.soft and self.points > 21:
            self.points -= 10
            self.soft = False

    def copy(self) -> "Hand":
        other = Hand(self.box, self.bet, self.from_split)
        other.cards = self.cards.copy()
        other.points, other.soft = self.points, self.soft
        other.doubled, other.surrendered = self.doubled, self.surrendered
        return other

    def halves(self) -> list["Hand"]:
        """The two one-card hands that a split makes."""
        halves = [Hand(self.box, self.bet, from_split=True) for _ in self.cards]
        for half, card in zip(halves, self.cards, strict=True):
            half.add(card)
        return halves

    @property
    def stake(self) -> int:
        return 2 * self.bet if self.doubled else self.bet

    @property
    def blackjack(self) -> bool:
        return self.points == 21 and len(self.cards) == 2 and not self.from_split

    @property
    def split_ace(self) -> bool:
        return self.from_split and self.cards[0].value == 1

    @property
    def standing(self) -> bool:
        """Still in the round: neither bust nor surrendered."""
        return self.points <= 21 and not self.surrendered
