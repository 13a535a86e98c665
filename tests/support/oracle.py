"""The odds by plain recursion: slow, simple, and sharing nothing with the coach's arithmetic."""

from functools import cache

from burncard.engine.moves import Action
from burncard.engine.rules import HoleCard, Surrender

BUST, BLACKJACK = 5, 6  # places in a dealer's outcomes, after those of 17 to 21


def total_of(hard, has_ace):
    return hard + 10 if has_ace and hard <= 11 else hard


def less(counts, value):
    return (*counts[: value - 1], counts[value - 1] - 1, *counts[value:])


class Oracle:
    """For one up card. It splits only once, and its shoe must not run out."""

    def __init__(self, rules, up):
        self.rules = rules
        self.up = up
        self.ruled_out = {1: 10, 10: 1}.get(up) if rules.hole_card is HoleCard.PEEK else None
        self.dealer = cache(self.dealer)
        self.hit = cache(self.hit)

    def values(self, cards, unseen, legal):
        hand = sum(cards), 1 in cards
        blackjack = self.dealer(unseen)[BLACKJACK]
        opening_bet = blackjack if self.rules.original_bets_only else 0  # `stand` leaves its loss out
        moves = {
            Action.STAND: lambda: self.stand(*hand, unseen, len(cards)),
            Action.HIT: lambda: self.hit(*hand, unseen, len(cards)),
            Action.DOUBLE: lambda: self.double(*hand, unseen),
            Action.SPLIT: lambda: self.split(cards[0], unseen),
        }
        surrender = -0.5 - (blackjack / 2 if self.rules.surrender is Surrender.LATE else 0)
        return {move: surrender if move is Action.SURRENDER else moves[move]() - opening_bet for move in legal}

    def draws(self, counts):
        """The player's next card. After a peek, one of the cards that are not ruled out is in the hole."""
        size = sum(counts)
        for value, count in enumerate(counts, 1):
            if self.ruled_out is None:
                chance = count / size
            else:
                in_hole = 0 if value == self.ruled_out else count / (size - counts[self.ruled_out - 1])
                chance = (count - in_hole) / (size - 1)
            if chance > 0:
                yield value, chance, less(counts, value)

    def dealer(self, counts):
        """The chances of 17 to 21, a bust and a blackjack, by a recursion memoised on the cards left."""

        @cache
        def draw(hard, has_ace, left):
            hole = hard == self.up
            barred = self.ruled_out if hole else None
            size = sum(left) - (left[barred - 1] if barred else 0)
            outcomes = [0.0] * 7
            for value, count in enumerate(left, 1):
                if not count or value == barred:
                    continue
                after, ace = hard + value, has_ace or value == 1
                total = total_of(after, ace)
                if total > 21:
                    outcomes[BUST] += count / size
                elif total > 17 or (total == 17 and not (after == 7 and self.rules.hit_soft_17)):
                    outcomes[BLACKJACK if hole and total == 21 else total - 17] += count / size
                else:
                    for place, chance in enumerate(draw(after, ace, less(left, value))):
                        outcomes[place] += count / size * chance
            return outcomes

        return draw(self.up, self.up == 1, counts)

    def stand(self, hard, has_ace, counts, cards=2):
        total = total_of(hard, has_ace)
        comes_back = self.dealer(counts)[BLACKJACK] if self.rules.original_bets_only else 0
        if total > 21:
            return comes_back - 1.0
        outcomes = self.dealer(counts)
        if cards == self.rules.charlie:
            total = 22
        showdowns = sum(outcomes[dealer - 17] * ((total > dealer) - (total < dealer)) for dealer in range(17, 22))
        return showdowns + outcomes[BUST] - outcomes[BLACKJACK] + comes_back

    def best(self, hard, has_ace, counts, cards=2):
        stand = self.stand(hard, has_ace, counts, cards)
        ended = total_of(hard, has_ace) >= 21 or cards == self.rules.charlie
        return stand if ended else max(stand, self.hit(hard, has_ace, counts, cards))

    def hit(self, hard, has_ace, counts, cards):
        draws = self.draws(counts)
        return sum(p * self.best(hard + card, has_ace or card == 1, left, cards + 1) for card, p, left in draws)

    def double(self, hard, has_ace, counts):
        return 2 * sum(p * self.stand(hard + card, has_ace or card == 1, left) for card, p, left in self.draws(counts))

    def split(self, pair, counts):
        net, one_card = 0.0, pair == 1 and not self.rules.hit_split_aces
        for card, chance, left in self.draws(counts):
            hard, has_ace = pair + card, 1 in (pair, card)
            total = total_of(hard, has_ace)
            value = (self.stand if one_card else self.best)(hard, has_ace, left)
            may_double = self.rules.double_after_split and self.rules.double.allows(total, total != hard)
            if may_double and not one_card and total < 21:
                value = max(value, self.double(hard, has_ace, left))
            net += chance * value
        return 2 * net
