"""The title of each chapter of the ladder, and its idea in one sentence."""

from burncard.locale import N_
from burncard.solver.ladder import Idea

CHAPTER_TITLES = {
    Idea.FIT: N_("Take the card that fits"),
    Idea.LEAVE_THE_BUST: N_("Make the dealer go over"),
    Idea.FEED: N_("Help your next hand"),
    Idea.DOUBLE: N_("Double a winner"),
    Idea.SPLIT_TO_WIN: N_("Split to win twice"),
    Idea.GIVE_UP_A_HAND: N_("Give up one hand for two"),
    Idea.SOFT_ACE: N_("Let the ace drop"),
    Idea.SPLIT_TO_USE_UP: N_("Split to use up a card"),
    Idea.STEER: N_("Plan the next round"),
    Idea.GIVE_UP_A_ROUND: N_("Pay now, win later"),
}
CHAPTER_IDEAS = {
    Idea.FIT: N_("Get closer to 21 than the dealer, without going over."),
    Idea.LEAVE_THE_BUST: N_(
        "The dealer must draw until 17, so leave a card that fits if it then sends the dealer over 21."
    ),
    Idea.FEED: N_("Leave a card that fits when a later hand needs it more."),
    Idea.DOUBLE: N_("On 9, 10 or 11 you may double your bet for just one card, and even a low total can win."),
    Idea.SPLIT_TO_WIN: N_("Two cards of the same value can be split into two hands, and both can win."),
    Idea.GIVE_UP_A_HAND: N_("Go over 21 on purpose, to take away a card that would beat your other hands."),
    Idea.SOFT_ACE: N_("An ace drops from 11 to 1 when it must, so its hand can take a big card and play on."),
    Idea.SPLIT_TO_USE_UP: N_("A split that gains nothing itself can still clear the cards that are in your way."),
    Idea.STEER: N_("Your moves decide round two, which deals three cards to you, one to the dealer and three to you."),
    Idea.GIVE_UP_A_ROUND: N_("Take less than you could from the first round, to set up a far better second."),
}
