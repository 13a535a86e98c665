"""What the player is told about their saved progress."""

from burncard.engine.game import Casino, replay
from burncard.engine.money import amount_text, signed_text
from burncard.engine.rules import GameKind, Rules
from burncard.locale import _, ngettext
from burncard.presentation.rule_words import short_rules_name
from burncard.presentation.words import sentences
from burncard.profile.archive import WholeSave
from burncard.profile.player import Player
from burncard.profile.profile import PastGame
from burncard.profile.storage import StorageError


def cause_text(problem: StorageError) -> str:
    return sentences(_(problem.cause.value), f"({problem.detail})" if problem.detail else "")


def with_cause(sentence: str, problem: StorageError) -> str:
    """The sentence, and then why storage failed."""
    return f"{sentence} {cause_text(problem)}"


def history_unreadable(problem: StorageError) -> str:
    return with_cause(_("Your history cannot be read, so a backup of your progress would not be whole."), problem)


def record_holds(game: PastGame) -> str:
    if game.record.game is GameKind.CASINO:
        held = ngettext("A casino shoe: {n} round, {net}.", "A casino shoe: {n} rounds, {net}.", game.rounds)
    else:
        held = ngettext(
            "Solitaire deal {deal}: {n} round, {net}.", "Solitaire deal {deal}: {n} rounds, {net}.", game.rounds
        )
    held = held.format(n=game.rounds, deal=game.record.deal, net=signed_text(game.net))
    return sentences(held, _("It goes into your history."))


def save_holds(save: WholeSave) -> str:
    """Its chips are those that the table would show, without any that are staked on an open round."""
    profile, shoe = save.profile, replay(save.profile.casino.record)
    assert isinstance(shoe, Casino)
    held = _("Chips: {chips}. Casino rounds: {rounds:,}. Solitaires: {games:,}.").format(
        chips=amount_text(shoe.bankroll),
        rounds=profile.casino_statistics.rounds,
        games=profile.solitaire_statistics.games,
    )
    stars, solved = sum(each.stars for each in profile.tour.earned), len(profile.puzzles.solved)
    return sentences(
        held,
        _("Tour stars: {stars}.").format(stars=stars) if stars else "",
        _("Puzzles solved: {solved:,}.").format(solved=solved) if solved else "",
    )


def import_effect(save: WholeSave, replaces: bool, has_its_games: bool) -> str:
    """What a save holds, anything that is amiss with it, and what importing it is about to do."""
    altered = _("This file has been edited or damaged since it was written, so its figures may be wrong.")
    partial = _("This file does not hold its whole history, so the games in yours will stay.")
    effect = _("You have no other progress for it to replace.")
    if replaces:
        effect = _("It replaces your progress, which is kept aside.")
    return sentences(save_holds(save), altered if save.altered else "", "" if has_its_games else partial, effect)


def imported(replaced: bool, problem: StorageError | None) -> str:
    if problem:
        return with_cause(_("Imported, but not saved."), problem)
    return _("Done. Your earlier progress is kept under Saved data.") if replaced else _("Done.")


def name_for_rules(player: Player, rules: Rules, kind: GameKind, others: int | None = None) -> str:
    """The player's own name for these rules in this game, or else their usual short one."""
    return player.tables.name_of(rules, kind, others) or short_rules_name(rules, kind)


def table_name(player: Player, rules: Rules, others: int | None = None) -> str:
    """The player's name for this very table, or else a short name for its rules of play."""
    return player.tables.name_of(rules, GameKind.CASINO, others) or short_rules_name(rules, GameKind.SOLITAIRE)
