"""Which sound goes with each step at a table."""

from burncard.engine import events as ev
from burncard.engine.moves import Action
from burncard.presentation.view import Riffled, Step, Swept, TableView


def sound_on_setting_off(step: Step, view: TableView) -> str:
    match step:
        case ev.CardDealt():
            return "deal"
        case ev.CardRevealed() | ev.Burned() | ev.LastDealMarked():
            return "flip"
        case Riffled(0):
            return "shuffle"
        case ev.Scored() | ev.CardsReturned() | Swept() if view.hands:
            return "slide"
        case ev.Played(hand, Action.DOUBLE | Action.SPLIT) | ev.HandSettled(hand) if view.hands[hand].own:
            return view.style.stake_sound
    return ""


def sound_on_landing(step: Step, view: TableView) -> str:
    match step:
        case ev.RoundEnded() if view.moment:
            return view.moment.sound
        case ev.Finished(net) if net > 0:
            return view.style.victory_sound
    return ""
