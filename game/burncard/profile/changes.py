"""What play does to a profile: what is counted, marked and filed, and when. Every function is pure."""

from dataclasses import replace
from datetime import date

from burncard.engine.casino import Casino
from burncard.engine.game import Game
from burncard.engine.money import Tenths, to_tenths
from burncard.engine.moves import Bet
from burncard.engine.record import Record
from burncard.engine.replay import replay
from burncard.engine.rules import GameKind, Rules
from burncard.notation.records import MAX_BANKROLL
from burncard.profile.daily import day_of
from burncard.profile.profile import LATE, REPLAYED, UNDO, PastGame, Profile, Seat, shuffle_of
from burncard.profile.statistics import EVERY_MOVE, EVERY_OLD_GAME, NO_DECISION, Skill, Statistics, Ungraded

CASINO, SOLITAIRE = GameKind.CASINO, GameKind.SOLITAIRE


def is_touched(seat: Seat) -> bool:
    """Whether cards have been dealt, even if every move has since been undone."""
    return bool(seat.record.moves) or UNDO in seat.marks


def after_move(profile: Profile, game: Game, today: date) -> Profile:
    """The profile after the live game has made a move."""
    profile = profile.with_record(game.record)
    if profile.settings.last_table is not game.setup.game:
        profile = replace(profile, settings=replace(profile.settings, last_table=game.setup.game))
    profile = _after_casino_move(profile, game) if isinstance(game, Casino) else _after_solitaire_move(profile, game)
    return _filed(profile, game, today) if game.finished else profile


def with_new_shoe(profile: Profile, old: Game, deal: int, bankroll: Tenths, today: date) -> Profile:
    profile = _with_grading_put_off(profile, CASINO)
    if old.moves and not old.finished:
        profile = _filed(profile, old, today)
    rules = profile.casino.next_rules
    record = Record(CASINO, rules, deal, min(bankroll, to_tenths(MAX_BANKROLL)), others=profile.table.others)
    return profile.with_seat(Seat(record, rules, arranged=profile.casino.arranged))


def with_new_solitaire(profile: Profile, deal: int, rules: Rules, today: date) -> Profile:
    profile = _with_grading_put_off(profile, SOLITAIRE)
    record, before, daily = Record(SOLITAIRE, rules, deal), profile.solitaire, day_of(deal, rules, today)
    marks = frozenset([LATE] if daily and daily != today else [])
    if before.record.deal == deal and not is_touched(before):
        marks |= before.marks - {REPLAYED, LATE}  # help with this deal is not forgotten by opening it again
    counted = 0
    if profile.has_played(record):
        marks |= {REPLAYED}
        counted = before.counted if shuffle_of(before.record) == shuffle_of(record) else EVERY_MOVE
    return profile.with_seat(Seat(record, before.next_rules, marks, daily, counted=counted))


def with_next_rules(profile: Profile, kind: GameKind, rules: Rules, today: date) -> Profile:
    seat = profile.seat(kind)
    profile = profile.with_seat(replace(seat, next_rules=rules))
    if is_touched(seat) or seat.daily:
        return profile
    if kind is CASINO:
        return profile.with_record(replace(seat.record, rules=rules, cards=()))
    return with_new_solitaire(profile, seat.record.deal, rules, today)


def with_next_others(profile: Profile, others: int) -> Profile:
    profile = replace(profile, table=replace(profile.table, others=others))
    return profile if is_touched(profile.casino) else profile.with_record(replace(profile.casino.record, others=others))


def after_undo(profile: Profile) -> Profile:
    profile, record = _with_grading_put_off(profile, SOLITAIRE), profile.solitaire.record
    return profile.with_record(replace(record, moves=record.moves[:-1])).with_mark(SOLITAIRE, UNDO)


def after_restart(profile: Profile, game: Game, today: date) -> Profile:
    seat = profile.solitaire
    profile = after_leaving_solitaire(profile, game, today, restarting=True)
    profile = with_new_solitaire(profile, seat.record.deal, seat.record.rules, today)
    return profile.with_seat(replace(profile.solitaire, daily=seat.daily))


def after_leaving_solitaire(profile: Profile, game: Game, today: date, restarting: bool) -> Profile:
    """Count an unfinished game as abandoned. A restart's rounds are left out, since they will be dealt again."""
    if game.finished or not is_touched(profile.solitaire):
        return profile
    results = [] if restarting else game.results
    counted = profile.solitaire_statistics.after_abandoning(results, bool(profile.solitaire.marks))
    profile = profile.with_statistics(SOLITAIRE, counted)
    return _filed(profile, game, today) if game.moves else profile


def with_imported_game(profile: Profile, game: PastGame) -> Profile:
    """Add a game from a file to the history. Its review shows its cards, so its deal counts as played."""
    profile = profile.with_past_game(game)
    if game.record.game is CASINO or not game.record.moves or game.record.cards:
        return profile
    live = profile.solitaire.record
    if shuffle_of(live) == shuffle_of(game.record) and not replay(live).finished:
        profile = profile.with_mark(SOLITAIRE, REPLAYED)
    return profile.with_played(game.record)


def with_statistics_reset(profile: Profile, kind: GameKind) -> Profile:
    """No earlier move counts again, in the live game or elsewhere. Those not yet graded still reach the flash cards."""
    profile = _with_grading_put_off(profile, kind).with_statistics(kind, Statistics())
    seat = profile.seat(kind)
    profile = profile.with_seat(replace(seat, verdicts=NO_DECISION * len(seat.record.moves)))
    waiting = (replace(left, counted=EVERY_MOVE) if left.record.game is kind else left for left in profile.ungraded)
    return replace(profile.with_skill(kind, Skill(old_games=EVERY_OLD_GAME)), ungraded=tuple(waiting))


def _with_grading_put_off(profile: Profile, kind: GameKind) -> Profile:
    """The live game's moves are about to go, so any that have not been graded wait in a list of their own."""
    seat = profile.seat(kind)
    graded, made = len(seat.verdicts), len(seat.record.moves)
    if graded >= made:
        return profile
    waiting = (*profile.ungraded, Ungraded(seat.record, graded, seat.counted))
    return replace(profile.with_seat(replace(seat, counted=max(seat.counted, made))), ungraded=waiting)


def _after_casino_move(profile: Profile, game: Casino) -> Profile:
    move = game.moves[-1]
    if isinstance(move, Bet):
        profile = profile.with_seat(replace(profile.casino, arranged=None))
        if move != profile.settings.last_bet:
            profile = replace(profile, settings=replace(profile.settings, last_bet=move))
    if game.round:
        return profile
    counted = profile.casino_statistics.after_casino_round(game.results[-1], game.bankroll)
    return profile.with_statistics(CASINO, counted)


def _after_solitaire_move(profile: Profile, game: Game) -> Profile:
    if len(game.moves) == 1:
        profile = profile.with_played(game.setup)
    if not game.finished:
        return profile
    seat = profile.solitaire
    if seat.daily and LATE not in seat.marks:
        profile = replace(profile, daily=profile.daily.after(seat.daily, game.net, bool(seat.marks)))
    counted = profile.solitaire_statistics.after_solitaire(game.results, bool(seat.marks))
    return profile.with_statistics(SOLITAIRE, counted)


def _filed(profile: Profile, game: Game, today: date) -> Profile:
    seat = profile.seat(game.setup.game)
    past = PastGame.of(game, today, seat.marks, seat.daily)
    if past.daily and game.finished and not profile.has_finished(past.daily):
        profile = replace(profile, unstarred=(*profile.unstarred, past))
    return profile.with_past_game(past)
