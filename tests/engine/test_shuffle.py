import random
from collections import Counter
from itertools import permutations

from burncard.engine.cards import DECK, MAX_DEAL, new_deal_number, shuffled
from burncard.engine.game import start
from burncard.notation.records import read_record


def order(**record):
    return [str(card) for card in reversed(start(read_record({"game": "casino", **record})).stock)]


def chi_squared(counts, cells):
    expected = sum(counts.values()) / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def test_a_deal_number_gives_one_order_for_ever():
    assert " ".join(order(deal=20261225)[:13]) == "5S 3S 4D 6C 9D 8D 6H 5D QS KD 2S 7S AD"
    assert " ".join(order(deal=MAX_DEAL, rules="strip")[-13:]) == "TD AD TD 2H AH KD TS 8H 3H 3S QC KH 4D"


def test_the_shuffle_is_the_one_in_the_manual():
    cards = [rank + suit for _ in range(2) for suit in "SHDC" for rank in "A23456789TJQK"]
    generator = random.Random(77)
    for i in range(len(cards) - 1, 0, -1):
        j = int(generator.random() * (i + 1))
        cards[i], cards[j] = cards[j], cards[i]
    assert order(deal=77, rules={"decks": 2}) == cards


def test_every_order_of_four_cards_is_as_likely():
    generator = random.Random(1)
    counts = Counter(tuple(shuffled(DECK[:4], generator)) for _ in range(24_000))
    assert chi_squared(counts, list(permutations(DECK[:4]))) < 49.7  # passed 999 times in 1,000


def test_consecutive_deal_numbers_favour_no_card_at_either_end():
    decks = [shuffled(DECK, random.Random(deal)) for deal in range(10_400)]
    for place in (0, 25, 51):
        assert chi_squared(Counter(deck[place] for deck in decks), DECK) < 88  # passed 999 times in 1,000


def test_cards_with_suits_are_pulled_out_before_bare_ranks():
    plain = order(deal=5)
    first_ace, second_ace = [card for card in plain if card[0] == "A"][:2]
    rest = [card for card in plain if card not in (first_ace, second_ace)]
    assert order(deal=5, cards=f"A {first_ace}") == [second_ace, first_ace, *rest]


def test_new_deals_do_not_come_from_the_global_generator():
    numbers = set()
    for _ in range(5):
        random.seed(0)
        numbers.add(new_deal_number())
    assert len(numbers) > 1
    assert all(0 <= number <= MAX_DEAL for number in numbers)
