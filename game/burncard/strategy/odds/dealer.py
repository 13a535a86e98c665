"""Every way for the dealer to end on 17 to 21."""

from collections import defaultdict
from typing import NamedTuple

from burncard.cache import cached_job
from burncard.jobs import Job
from burncard.strategy.odds.hands import ACE, KEY_OF, VALUES, copies_in, dealer_stands, with_card


class Endings(NamedTuple):
    """Columns of a table with a row for each bag of cards drawn, from 21 down. A blackjack is not among them."""

    totals: bytes
    orderings: tuple[int, ...]  # in how many orders the dealer would take just these cards
    lengths: bytes
    copies: tuple[bytes, ...]  # a column for each value


@cached_job(limit=20)
def endings_for(up: int, hit_soft_17: bool) -> Job[Endings]:
    orderings: dict[int, int] = defaultdict(int, {0: 1})
    drawing: dict[tuple[int, bool], list[int]] = defaultdict(list, {(up, up == ACE): [0]})
    ended: dict[int, list[int]] = defaultdict(list)
    lengths = {0: 0}
    # A bag is reached only from bags with a smaller sum, so its orderings are complete when its turn comes.
    for hand in [(hard, soft) for hard in range(up, 17) for soft in (False, True)]:
        for value in VALUES:
            hard, soft = with_card(*hand, value)
            total = hard + 10 * soft
            if total > 21 or (total == 21 and hand[0] == up):
                continue
            bags = ended[total] if dealer_stands(hard, soft, hit_soft_17) else drawing[hard, soft]
            for key in drawing[hand]:
                after = key + KEY_OF[value]
                if after not in lengths:
                    lengths[after] = lengths[key] + 1
                    bags.append(after)
                orderings[after] += orderings[key]
        yield None
    totals = range(21, 16, -1)
    keys = [key for total in totals for key in ended[total]]
    copies = []
    for value in VALUES:
        copies.append(bytes([copies_in(key, value) for key in keys]))
        yield None
    return Endings(
        b"".join(bytes([total]) * len(ended[total]) for total in totals),
        tuple(orderings[key] for key in keys),
        bytes(lengths[key] for key in keys),
        tuple(copies),
    )
