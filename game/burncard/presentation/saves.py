"""What the player is told about their saved progress."""

from burncard.engine.game import Game
from burncard.engine.money import Tenths, amount_text, signed_text
from burncard.engine.rules import GameKind
from burncard.presentation.words import counted

NOT_SAVING = "Your progress is not being saved: storage is blocked or full. You can play on, and export it to keep it."
NEWER_SAVE = "Your save is from a newer release of Burn Card, so it is left untouched. What you play here is not saved."
SAVE_RESTORED = "Your save was damaged, so the last good copy is in use. Nothing was deleted."
SAVE_LOST = "Your save was damaged and there was no good copy. It has been set aside, not deleted."
HISTORY_RESTORED = "Your history was damaged, so the last good copy is in use. Nothing was deleted."
HISTORY_LOST = "Your history was damaged and there was no good copy. It has been set aside, not deleted."
OVERTAKEN = "Progress saved from another window is now in use. What you played here has been kept aside."
REPLACES = "It replaces any progress that you have."
CAUSE_OTHER_WINDOW = "another window saved at the same moment"
CAUSE_NEWER_SAVE = "the save is from a newer release of Burn Card"
CAUSE_UNKNOWN = "storage is blocked or full"


def record_holds(game: Game) -> str:
    name = "A casino shoe" if game.setup.game is GameKind.CASINO else f"Solitaire deal {game.setup.deal}"
    return f"{name}: {counted(len(game.results), 'round')}, {signed_text(game.net)}. It goes into your history."


def save_holds(bankroll: Tenths, rounds: int, games: int, stars: int = 0) -> str:
    played = f"{counted(rounds, 'casino round')} and {counted(games, 'solitaire game')}"
    tour = f"{counted(stars, 'tour star')}, " if stars else ""
    return f"A save with {amount_text(bankroll)} chips, {tour}{played}."


def history_unreadable(cause: str) -> str:
    return f"Your history cannot be read, so a backup of your progress would not be whole. The cause: {cause}"


def replacing(kept: bool, copies_lost: int) -> str:
    """What an import is about to do."""
    if not kept:
        return "You have no other progress for it to replace."
    oldest = "copy" if copies_lost == 1 else f"{copies_lost} copies"
    room = f" Making room deletes the oldest {oldest} kept aside before." if copies_lost else ""
    return f"It replaces your progress, which is kept aside.{room}"


def imported(kept: bool, problem: str | None) -> str:
    if problem:
        return f"Imported, but not saved: {problem}."
    return "Done. Your earlier progress is kept under Saved data." if kept else "Done."


def not_saving(problem: str) -> str:
    return f"Your progress is not being saved: {problem}."
