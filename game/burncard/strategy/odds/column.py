"""A fresh shoe against one up card: the player's return from the first round, and that column of the strategy chart.

A cell of the chart covers many hands, and weighs them by how often the chart itself leads to each. So the column is
improved in turns (weights from the codes, then codes from the weights) until it no longer changes.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import product
from operator import mul
from typing import NamedTuple

from burncard.engine.cards import ACE, TEN, VALUES, full_shoe
from burncard.engine.moves import DOUBLE, HIT, SPLIT, STAND, SURRENDER, Action, moves_but_split
from burncard.engine.rules import Payout, Rules
from burncard.jobs import Job
from burncard.strategy.odds.deep_shoe import deep_shoe
from burncard.strategy.odds.play import BestPlay, ChartPlay, Codes, Play, card_counts, endless_play, move_of
from burncard.strategy.odds.shoe import HANDS, KEY_OF, Shoe, hand_of, with_card, without

USUAL_PAYOUT = Payout.THREE_TO_TWO
"""Returns are worked out at this pay-out. Another changes no decision, so `payout_bonus` adds it afterwards."""

Contenders = Mapping[tuple[int, bool, int], Collection[Action]]
"""The moves that might be best on a hand, by its hard sum, whether it is soft, and its number of cards."""

MARGINS = {HIT: 0.07, STAND: 0.2, DOUBLE: 0.2, SPLIT: 0.1}
"""For one deck without Charlies. The `margins` benchmark checks that no wider ones change a chart or an edge."""

_OFF_CHART = 1e-7  # the weight left to a hand that the chart avoids, so that every cell has a sound answer
_MOST_TURNS = 8
_HANDS_PER_STEP = 150
_CARD_KEYS = tuple(KEY_OF.values())


def starting_hands(shoe: Shoe) -> Iterator[tuple[int, int, float]]:
    """Each two cards and their chance. They are out of the shoe while the caller has them."""
    for low, of_low in enumerate(shoe.chances(), 1):
        shoe.draw(low)
        for high, of_high in enumerate(shoe.chances(), 1):
            if high >= low:
                shoe.draw(high)
                yield low, high, of_low * of_high * (1 if low == high else 2)
                shoe.put_back()
        shoe.put_back()


def round_return(play: Play, pair_codes: Sequence[str] | None = None) -> Job[float]:
    """Against the shoe's up card. Pairs go by a chart's codes, from aces to tens, or without them are played best."""
    net = 0.0
    for low, high, chance in starting_hands(play.shoe):
        if (low, high) == (ACE, TEN):
            net += chance * (1 - play.shoe.blackjack_chance()) * USUAL_PAYOUT.tenths / 10
            continue
        code = pair_codes[low - 1] if pair_codes and low == high else "-"
        if code == "P":
            value = yield from play.split_value(low)
        elif code in ("R", "Rp"):
            value = yield from play.value_of(Action.SURRENDER, *hand_of(low, high))
        else:
            value = yield from play.value(*hand_of(low, high), moves_but_split(play.rules, (low, high), play.shoe.up))
        if isinstance(play, BestPlay) and low == high and play.might_split(low):
            value = max(value, (yield from play.split_value_if_close(low, value)))
        net += chance * (value - play.left_out())
    return net


def payout_bonus(payout: Payout, counts: Sequence[float]) -> float:
    """What this pay-out adds to the player's return, against the usual one."""
    aces, tens, size = counts[ACE - 1], counts[TEN - 1], sum(counts)
    blackjack = 2 * aces * tens / (size * (size - 1))
    matched = 2 * max(aces - 1, 0) * max(tens - 1, 0) / ((size - 2) * (size - 3))
    return blackjack * (1 - matched) * (payout.tenths - USUAL_PAYOUT.tenths) / 10


def contenders_for(rules: Rules, up: int) -> Job[Contenders]:
    """Find the moves that need an exact price. Leaving out the rest spares most of a chart's work.

    One round takes too few cards out of a fresh shoe to move any figure far. So a move that trails by a wide margin
    in an endless shoe, where pricing is quick, cannot be the best in the real one.
    """
    play = endless_play(rules, up)
    pairs = {(*hand_of(pair, pair), 2): pair for pair in VALUES if play.might_split(pair)}
    scale = (3 if rules.charlie else 1) / rules.decks**0.5  # a Charlie hangs on the few small cards left
    contenders = {}
    for (hard, soft), cards in product(HANDS, card_counts(rules)):
        values = {}
        for move in (HIT, STAND, DOUBLE) if hard + 10 * soft < 21 else (STAND,):
            values[move] = yield from play.value_of(move, hard, soft, cards)
        if pair := pairs.get((hard, soft, cards)):
            values[SPLIT] = yield from play.split_value(pair)
        top = max(values[STAND], values.get(HIT, -1))  # of the moves that are always allowed
        close = [move for move, value in values.items() if top - value < MARGINS[move] * scale]
        contenders[hard, soft, cards] = (*close, SURRENDER)
    return contenders


class FreshPlay(BestPlay):
    """Best play from a fresh shoe, which prices only the contenders."""

    def __init__(self, shoe: Shoe, rules: Rules, contenders: Contenders) -> None:
        super().__init__(shoe, rules)
        self._contenders = contenders

    def value(self, hard: int, soft: bool, legal: Collection[Action]) -> Job[float]:
        return super().value(hard, soft, [move for move in legal if move in self._contenders[hard, soft, 2]] or legal)

    def might_split(self, pair: int) -> bool:
        return SPLIT in self._contenders[*hand_of(pair, pair), 2]

    def _hit_or_stand(self, hard: int, soft: bool, cards: int) -> Job[float]:
        moves = self._contenders[hard, soft, cards]
        if HIT not in moves:
            return self.shoe.stand(hard + 10 * soft)
        return (yield from (super()._hit_or_stand if STAND in moves else self._hit)(hard, soft, cards))


class Column(NamedTuple):
    totals: Codes
    pairs: tuple[str, ...]  # aces to tens


class Worked(NamedTuple):
    """A column of the chart, and a fresh shoe's returns against its up card with best play and by the chart."""

    column: Column
    by_best: float
    by_chart: float


class _Start(NamedTuple):
    """A hand of two cards."""

    pair: int  # 0 if it is none
    chance: float
    extras: dict[str, float]  # the value of doubling (D) and of surrender (R), where allowed


def column_and_returns(rules: Rules, up: int) -> Job[Worked]:
    shoe = yield from deep_shoe(without(full_shoe(rules.decks), up), up, rules.hit_soft_17)
    contenders = yield from contenders_for(rules, up)
    column, play = yield from _settled_column(shoe, rules, contenders)
    by_chart = yield from round_return(play, column.pairs)
    by_best = yield from round_return(FreshPlay(shoe, rules, contenders))
    yield from shoe.release()
    return Worked(column, by_best, by_chart)


def _settled_column(shoe: Shoe, rules: Rules, contenders: Contenders) -> Job[tuple[Column, Play]]:
    play = ChartPlay(shoe, rules, {})
    hands = _ReachableHands(play, contenders)
    yield from hands.list_all()
    column = Column(dict.fromkeys(HANDS, "H"), ("P",) * 10)
    paired_for: Codes = {}
    for turns_left in reversed(range(_MOST_TURNS)):
        totals = yield from hands.best_codes(column)
        if totals == paired_for:
            break
        pairs = column.pairs
        if totals == column.totals or not turns_left:  # pairs are slow, so they wait for the totals to settle
            play = ChartPlay(shoe, rules, totals)
            pairs = yield from _pair_codes(play, contenders)
            paired_for = totals
        column = Column(totals, pairs)
    return column, play


def _pair_codes(play: Play, contenders: Contenders) -> Job[tuple[str, ...]]:
    codes = []
    for low, high, _ in starting_hands(play.shoe):
        if low == high:
            codes.append((yield from pair_code(play, low, SPLIT in contenders[*hand_of(low, high), 2])))
    return tuple(codes)


def pair_code(play: Play, pair: int, might_split: bool) -> Job[str]:
    """The chart's code for a pair that is already out of the shoe."""
    hand, legal = hand_of(pair, pair), moves_but_split(play.rules, (pair, pair), play.shoe.up)
    values = {"-": (yield from play.value(*hand, legal))}
    played_out = yield from play.value(*hand, [move for move in legal if move is not SURRENDER])
    if might_split:
        values["P"] = yield from play.split_value_if_close(pair, played_out)
    if SURRENDER in legal:
        values["R"] = yield from play.value_of(SURRENDER, *hand)
    code = max(values, key=values.__getitem__)
    # A pair that comes from a split cannot surrender, so the cell must also say what is next best.
    surrenders = "R" in values and values[code] == values["R"]
    return "Rp" if surrenders and values.get("P", played_out) > played_out else code


class _ReachableHands:
    """Every unsplit hand that sensible play can reach, by its key. Here a dealer blackjack always loses one bet."""

    def __init__(self, play: Play, contenders: Contenders) -> None:
        self._play = play
        self._contenders = contenders
        self._in_row: dict[tuple[int, bool], list[int]] = defaultdict(list)
        self._cards: dict[int, int] = {}
        self._charlies: dict[int, float] = {}
        self._stand: dict[int, float] = {}
        self._draws: dict[int, tuple[float, ...]] = {}  # the chance of each card that does not bust
        self._starts: dict[int, _Start] = {}

    def list_all(self) -> Job[None]:
        play = self._play
        for low, high, chance in starting_hands(play.shoe):
            if (low, high) == (ACE, TEN):
                continue
            hand, extras = hand_of(low, high), {}
            legal = moves_but_split(play.rules, (low, high), play.shoe.up)
            for letter, move in (("D", DOUBLE), ("R", SURRENDER)):
                if move in legal and move in self._contenders[*hand, 2]:
                    extras[letter] = (yield from play.value_of(move, *hand)) - play.left_out()
            self._starts[play.shoe.key] = _Start(low if low == high else 0, chance, extras)
            yield from self._list_from(*hand, 2)

    def _list_from(self, hard: int, soft: bool, cards: int) -> Job[None]:
        shoe, charlie = self._play.shoe, self._play.rules.charlie
        self._cards[shoe.key] = cards
        if cards == charlie:
            self._charlies[shoe.key] = shoe.charlie()
            return
        self._in_row[hard, soft].append(shoe.key)
        moves = self._contenders[hard, soft, cards]
        if STAND in moves:
            self._stand[shoe.key] = shoe.stand(hard + 10 * soft)
        yield from self._play.pause()
        if HIT not in moves:
            return
        draws = self._draws[shoe.key] = tuple(shoe.chances()[: 21 - hard])
        for value, chance in zip(VALUES, draws, strict=False):
            if chance and shoe.key + KEY_OF[value] not in self._cards:
                shoe.draw(value, hard + value)
                yield from self._list_from(*with_card(hard, soft, value), cards + 1 if charlie else 2)
                shoe.put_back()

    def best_codes(self, column: Column) -> Job[Codes]:
        """The best code for each total, with hands as common as `column` makes them."""
        weights = yield from self._weights(column)
        nets = defaultdict(float, self._charlies)  # of hands of three cards or more, under the new codes
        codes = {}
        for hand in reversed(HANDS):
            keys = self._in_row[hand]
            hits = yield from self._hit_nets(keys, nets)
            options = {
                code: {key: hits[key] if self._cards[key] >= hit_from else self._stand[key] for key in keys}
                for code, hit_from in self._ways_to_draw(hand).items()
            }
            codes[hand], otherwise = self._best_code(keys, options, weights)
            nets.update(options[otherwise])
            yield None
        return codes

    def _ways_to_draw(self, hand: tuple[int, bool]) -> dict[str, int]:
        """The codes that hit or stand and might be best, each with the number of cards from which it hits."""
        counts = card_counts(self._play.rules)
        ways = {"S": counts.stop, "H": counts.start} | {f"S{cards}": cards for cards in reversed(counts[1:])}
        return {
            code: hit_from
            for code, hit_from in ways.items()
            if all((HIT if cards >= hit_from else STAND) in self._contenders[*hand, cards] for cards in counts)
        }

    def _hit_nets(self, keys: list[int], nets: dict[int, float]) -> Job[dict[int, float]]:
        hits = {}
        for number, key in enumerate(keys, 1):
            if draws := self._draws.get(key):
                hits[key] = sum(map(mul, draws, [nets[key + card] + 1 for card in _CARD_KEYS[: len(draws)]])) - 1
            if number % _HANDS_PER_STEP == 0:
                yield None
        return hits

    def _best_code(
        self, keys: list[int], options: dict[str, dict[int, float]], weights: dict[int, float]
    ) -> tuple[str, str]:
        """The code, and the option that it comes to for hands of three cards or more."""

        def weighed(option: str, among: list[int]) -> float:
            return sum(weights[key] * options[option][key] for key in among)

        firsts = [key for key in keys if key in self._starts]
        later = [key for key in keys if key not in self._starts]
        values = {(option, option): weighed(option, keys) for option in options}
        # Where the later hands can't tell two options apart, the first two cards decide.
        otherwise = max(options, key=lambda option: (weighed(option, later), values[option, option]))
        for letter in self._starts[firsts[0]].extras if firsts else ():
            first = sum(weights[key] * self._starts[key].extras[letter] for key in firsts)
            values[letter + otherwise.lower(), otherwise] = first + weighed(otherwise, later)
        return max(values, key=values.__getitem__)

    def _weights(self, column: Column) -> Job[dict[int, float]]:
        weights: dict[int, float] = defaultdict(float)
        for key, start in self._starts.items():
            by_total = not start.pair or column.pairs[start.pair - 1] == "-"
            weights[key] = start.chance * (1 if by_total else _OFF_CHART)
        for hand in HANDS:
            code = column.totals[hand]
            later_hit = {cards: move_of(code, (HIT,), cards) is HIT for cards in card_counts(self._play.rules)}
            for number, key in enumerate(filter(self._draws.__contains__, self._in_row[hand]), 1):
                hits = code == "H" if key in self._starts else later_hit[self._cards[key]]
                weight = weights[key] * (1 if hits else _OFF_CHART)
                for card, chance in zip(_CARD_KEYS, self._draws[key], strict=False):
                    weights[key + card] += weight * chance
                if number % _HANDS_PER_STEP == 0:
                    yield None
            yield None
        return weights
