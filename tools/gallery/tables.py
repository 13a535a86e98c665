"""The menu, both tables and their crowded cases, and the review."""

from dataclasses import replace

from burncard.engine.game import replay
from burncard.engine.moves import Action, Bet
from burncard.engine.rules import Payout
from burncard.notation.records import read_record
from burncard.profile.settings import CoachMode, CountDisplay
from burncard.scenes.review import ReviewScene

ALL_TIPS = frozenset({"last-deal", *(f"{pile}-{pose}" for pile in "BW" for pose in ("upright", "sideways", "face_up"))})
THREE_BOXES = {"game": "casino", "cards": "AS TH 9C 6D KH 6S 9D QC 4H 8D", "moves": ["bet 25 10 106"]}
TWELVE_HANDS = "8 8 8 6 8 8 8 T " + "8 8 3 9 K 5 7 2 A " * 3
SPLIT_A_BOX = ["split", "split", "split", "double", "stand", "hit", "stand", "hit"]
LONG_HANDS = "2 T 9 2 2 K 9 2 " + "2 2 A 3 A A A A 4 " + "2 3 3 A A 2 5"


def played_out(record, choose=lambda decision: Action.STAND):
    """The solitaire record with moves to the end of the game."""
    game = replay(read_record({"game": "solitaire", **record}))
    while game.legal():
        decision = game.decision()
        game.apply(
            decision.legal[-1]
            if decision and decision.about_insurance
            else choose(decision)
            if decision
            else Action.DEAL
        )
    return game.record.to_json()


def boldly(decision):
    points = sum(card.value for card in decision.cards)
    if Action.SPLIT in decision.legal:
        return Action.SPLIT
    if Action.DOUBLE in decision.legal and 9 <= points <= 11:
        return Action.DOUBLE
    return Action.HIT if points < 13 and Action.HIT in decision.legal else Action.STAND


def show_menu(driver):
    assert "casino" in driver.ids


def show_casino_first_bet(driver):
    driver.tap("casino")


def show_casino_first_hand(driver):
    driver.sit(game="casino", cards="QS 7H 5D 9C")
    driver.tap("deal")


def show_casino_playing(driver):
    driver.sit(**THREE_BOXES)


def show_casino_coached(driver):
    driver.player.change(coach=CoachMode.ALWAYS, count_display=CountDisplay.SHOWN)
    driver.sit(**THREE_BOXES)


def show_casino_settled(driver):
    driver.player.change(count_display=CountDisplay.SHOWN)
    driver.sit(game="casino", bankroll=1_234_567.5, cards=THREE_BOXES["cards"])
    driver.key("3", "v", "1", "c", "enter", "h", "s", "s")


def show_casino_insurance(driver):
    driver.sit(game="casino", cards="TS 9H AD 9S KH 7C", moves=["bet 20 50 0", "insure"])


def show_casino_split_and_double(driver):
    driver.sit(
        game="casino", rules="strip", cards="8S 5H 6D 8H 6C TC 3D 9S KD", moves=["bet 25 10 0", "split", "double"]
    )


def show_casino_mistake(driver):
    driver.player.change(coach=CoachMode.AFTER_MISTAKES)
    driver.sit(**THREE_BOXES)
    driver.tap("hit")


def show_casino_broke(driver):
    driver.sit(game="casino", bankroll=10, cards="TS TH 7S 9H", moves=["bet 0 10 0", "stand"])


def show_casino_twelve_hands(driver):
    moves = ["bet 200 200 200", *SPLIT_A_BOX * 2, *SPLIT_A_BOX[:5]]
    driver.sit(game="casino", rules="strip", bankroll=9_999_999, cards=TWELVE_HANDS, moves=moves)
    assert len(driver.scene.view.hands) == 12


def show_casino_twelve_settled(driver):
    show_casino_twelve_hands(driver)
    while driver.scene.view.in_round:
        driver.tap("stand")


def show_casino_long_hands(driver):
    driver.sit(game="casino", rules="strip", cards=LONG_HANDS, moves=["bet 5 5 5", *["hit"] * 9, *["stand"] * 3])
    assert len(driver.scene.view.hands[0].cards) == 11
    assert len(driver.scene.view.dealer.cards) >= 8


def show_casino_menu(driver):
    driver.sit(**THREE_BOXES)
    driver.tap("menu")


def show_solitaire_burn(driver):
    driver.tap("solitaire")


def show_solitaire_tip(driver):
    driver.sit(game="solitaire", cards="2S AS TS TH 9S KS QS 9H TD", moves=["deal", "stand", "stand"])
    driver.tap("deal", "continue")


def show_solitaire_playing(driver):
    driver.player.change(count_display=CountDisplay.SHOWN, tips_seen=ALL_TIPS)
    cards = "2S AS TS TH 9S KS QS 9H TD 6S 8D 4C 7H 5D 8C JH 9D 3H"
    driver.sit(game="solitaire", deal=52, cards=cards, moves=["deal", "stand", "stand", "deal", "double", "split"])


def show_solitaire_last_deal(driver):
    driver.sit(**played_out({"deal": 16}, boldly))


def show_solitaire_twelve_hands(driver):
    moves = ["deal", *SPLIT_A_BOX * 2, *SPLIT_A_BOX[:5]]
    driver.sit(game="solitaire", rules="strip", cards="2 " + TWELVE_HANDS, moves=moves)
    assert len(driver.scene.view.hands) == 12


def show_solitaire_twelve_settled(driver):
    show_solitaire_twelve_hands(driver)
    while driver.scene.view.in_round:
        driver.tap("stand")


def show_solitaire_long_stacks(driver):
    driver.sit(game="solitaire", rules="strip", cards="9 " + LONG_HANDS, moves=["deal", *["hit"] * 9, *["stand"] * 3])
    assert len(driver.scene.view.hands[0].cards) == 11


def show_solitaire_full_piles(driver):
    driver.sit(**played_out({"deal": 5, "rules": "eight_deck"}, boldly))
    assert len(driver.scene.view.score_cards) > 100


def show_solitaire_pile_worth(driver):
    show_solitaire_last_deal(driver)
    driver.tap("pile-W")


def show_solitaire_menu(driver):
    show_solitaire_last_deal(driver)
    driver.tap("menu")


def show_solitaire_result(driver):
    driver.player.change(tips_seen=ALL_TIPS)
    show_solitaire_last_deal(driver)
    driver.tap("deal")
    assert "face-up" in driver.ids


def show_solitaire_over(driver):
    show_solitaire_result(driver)
    driver.tap("close")


def show_solitaire_watch(driver):
    show_solitaire_result(driver)
    driver.tap("review", "watch-par", "pause", "step")


def show_review(driver):
    driver.open(ReviewScene(driver.app, read_record(played_out({"deal": 11}, boldly))))


def show_review_retry(driver):
    show_review(driver)
    driver.tap(next(name for name in driver.ids if name.startswith("mistake-")))


def show_review_answer(driver):
    show_review_retry(driver)
    driver.tap("stand")


OTHERS = {"game": "casino", "rules": {"preset": "six_deck_surrender", "min_bet": 25, "max_bet": 1000}, "bankroll": 5000}


def show_casino_three_others(driver):
    driver.sit(**OTHERS, others=3, deal=4)
    driver.tap("deal", "stand", "deal")


def show_casino_six_others(driver):
    driver.sit(**OTHERS, others=6, cards="8 2 T A 9 3 T 6 8 3 7 2 9 2 6 9 8 8 8 3 T 2 4 9 2 2 A 3")
    driver.tap("deal")


def show_casino_others_settled(driver):
    driver.sit(**OTHERS, others=4, deal=9, moves=["bet 25 100 500"])
    while driver.scene.view.in_round:
        driver.tap("decline" if "decline" in driver.ids else "stand")


def show_casino_others_betting(driver):
    driver.sit(**OTHERS, others=6, deal=9)


def show_casino_others_all_split(driver):
    """Five other players and the player's two boxes all split, and most split again."""
    cards = "8 9 2 7 3 8 9 6 8 9 2 7 3 8 9 T 8 8 3 T 2 9 T T 9 T 8 T 2 4 A A 2 2 3 5 7 7 T T 9 3 3 2 4 T 5 T T T T 8 2"
    driver.sit(**OTHERS, others=5, cards=cards)
    driver.tap("box-1", "chip-25", "deal", "split")


def show_casino_others_own_splits(driver):
    driver.sit(**OTHERS, others=6, cards="T T T T T T 8 A T T T T T T 8 5 8 8 2 3 4 5")
    driver.tap("deal", "insure", "split", "split", "split", "hit")


def show_casino_blackjack(driver):
    driver.player.change(last_bet=Bet(0, 200, 0))
    driver.sit(game="casino", cards="TS 9H 9D 8C AS 7H KH 9C", moves=["bet 0 25 0", "stand", "bet 0 200 0"])


def show_casino_lost(driver):
    driver.sit(game="casino", cards="TS 9H 7D KC", moves=["bet 0 10 0", "stand"])


def show_casino_rules_changed(driver):
    driver.sit(game="casino", cards="TS 9H 7D KC", moves=["bet 0 10 0"])
    driver.player.casino.set_rules(replace(driver.scene.rules, blackjack_pays=Payout.SIX_TO_FIVE, min_bet=15))
    driver.tap("stand")


def show_casino_even_money(driver):
    driver.sit(game="casino", cards="AS AH KD 7C", moves=["bet 0 50 0"])


def show_casino_even_money_paid(driver):
    show_casino_even_money(driver)
    driver.tap("insure")


def show_casino_surrendered(driver):
    driver.sit(game="casino", cards="TS TH 6D 9C", moves=["bet 0 10 0", "surrender"])


def show_solitaire_round_won(driver):
    driver.sit(game="solitaire", cards="2S AS TS 5H 9S KS QS 4H TD 8C", moves=["deal", "stand", "hit", "stand"])


HIGH_STAKES = {
    "game": "casino",
    "rules": {"preset": "strip", "min_bet": 1000, "max_bet": 99_999},
    "bankroll": 9_000_000,
}
HIGH_BETS = "bet 99999 12345 25000"


def show_casino_high_stakes_bet(driver):
    driver.player.change(last_bet=Bet(99_999, 12_345, 25_000))
    driver.sit(**HIGH_STAKES)


def show_casino_high_stakes_insured(driver):
    driver.sit(**HIGH_STAKES, cards="T 9 8 A 9 9 7 5", moves=[HIGH_BETS, *["insure"] * 3])


def show_casino_high_stakes_eleven(driver):
    driver.sit(**HIGH_STAKES, cards=TWELVE_HANDS, moves=[HIGH_BETS, *SPLIT_A_BOX * 2, "split", "split"])
    assert len(driver.scene.view.hands) == 11


def show_casino_high_stakes_settled(driver):
    show_casino_high_stakes_eleven(driver)
    while driver.scene.view.in_round:
        driver.tap("stand")
