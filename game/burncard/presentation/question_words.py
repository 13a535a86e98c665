"""What the lab says about a hand that it is asked."""

from burncard.engine.cards import total_of
from burncard.presentation.words import RANK_NAMES, counted, hand_summary, sentences, total_text
from burncard.presentation.worth import signed
from burncard.strategy.dealer_chances import DealerChances
from burncard.strategy.question import Count, Question


def as_sentence(fault: str) -> str:
    return fault and f"{fault[0].upper()}{fault[1:]}."


def hand_caption(question: Question) -> str:
    cards = question.cards
    if len(cards) < 2:
        return "Your hand"
    total = total_of(cards)
    if total.points == 21 and len(cards) == 2 and not question.split:
        return "Blackjack"
    return f"You have {total_text(total)}"


def spoken_cards(question: Question) -> str:
    return ", ".join(RANK_NAMES[card.rank] for card in question.cards) or "no cards yet"


def question_text(question: Question) -> str:
    """Of a question that is complete."""
    assert question.up
    return hand_summary(question.cards, question.up) + (", after a split" if question.split else "")


def next_step(question: Question) -> str:
    """For a question that is not complete."""
    if len(question.cards) < 2:
        return "Choose your second card." if question.cards else "Choose your two cards, then the dealer’s."
    return "Now choose the dealer’s card."


def seen_caption(question: Question) -> str:
    if isinstance(question.seen, Count):
        return f"Count {signed(question.seen.true)}"
    return counted(sum(question.seen), "card") if any(question.seen) else "None"


def shoe_text(question: Question, unseen: int) -> str:
    seen = question.seen
    if isinstance(seen, Count):
        return f"A typical shoe at a {seen.system.name} true count of {signed(seen.true)}, with {unseen} cards unseen."
    return sentences("" if any(seen) else "A fresh shoe.", f"{counted(unseen, 'card')} unseen.")


def chance_text(chance: float) -> str:
    """Only a certainty is written as one."""
    if chance > 0 and f"{chance:.0%}" == "0%":
        return "<1%"
    return ">99%" if chance < 1 - 1e-9 and f"{chance:.0%}" == "100%" else f"{chance:.0%}"


def endings(dealer: DealerChances) -> dict[str, float]:
    totals = {str(total): chance for total, chance in dealer.totals.items()}
    return totals | {"Blackjack": dealer.blackjack, "Bust": dealer.bust}


def spoken_endings(dealer: DealerChances) -> str:
    chances = ", ".join(f"{name.lower()}: {chance_text(chance)}" for name, chance in endings(dealer).items())
    return f"How the dealer ends: {chances}."
