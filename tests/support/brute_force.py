"""A round's mean net, by playing the real engine through every order in which the cards can come."""

from burncard.engine.events import DEALER
from burncard.engine.round import Round
from tests.support.decisions import card

BET = 10


class _Undecided(Exception):  # noqa: N818 (it is no error)
    pass


class _Script:
    """A house that deals given cards, and stops the round when it wants one more."""

    doubles_face_down = False
    narrated = False

    def __init__(self, rules, shown, drawn):
        self.rules = rules
        self.events = []
        self._shown = list(shown)
        self._drawn = list(drawn)

    def deal_to(self, hand, face_up):
        hole = hand == DEALER and not face_up
        cards = self._shown if self._shown and not hole else self._drawn
        if not cards:
            raise _Undecided
        return card(cards.pop(0))

    def can_afford(self, stake):
        return True

    def take_stake(self, stake):
        pass


def mean_net(rules, shown, unseen, moves, choose, following=None):
    """Per bet, for one box, given that no peek ends the round.

    `shown` are the first face-up cards in the order of dealing. `moves` are made first, then those that
    `choose(round)` picks. Once the unseen run out, cards come at the fixed odds of `following`.
    """

    def weigh(drawn, left):
        try:
            played = Round(_Script(rules, shown, drawn), (BET, 0, 0))
            if played.result:
                return 0.0, 0.0
            for move in moves:
                assert move in played.legal()
                played.play(move)
            while not played.result:
                played.play(choose(played))
        except _Undecided:
            source = left if any(left) else following
            net = mass = 0.0
            for place, count in enumerate(source):
                if count:
                    after = [max(number - (at == place), 0) for at, number in enumerate(left)]
                    branch_net, branch_mass = weigh([*drawn, place + 1], after)
                    net += count / sum(source) * branch_net
                    mass += count / sum(source) * branch_mass
            return net, mass
        return played.result.net / BET, 1.0

    net, mass = weigh([], list(unseen))
    return net / mass
