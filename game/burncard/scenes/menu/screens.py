"""The screens that the menu leads to. Each is imported as it is first opened, so that the game starts sooner."""

from burncard.engine.rules import GameKind
from burncard.profile.tour import Tour
from burncard.scenes.kit.base import Scene, Shell


def table_scene(shell: Shell, kind: GameKind) -> Scene:
    if kind is GameKind.CASINO:
        from burncard.scenes.casino.scene import CasinoScene

        return CasinoScene(shell)
    from burncard.scenes.solitaire.scene import SolitaireScene

    return SolitaireScene(shell)


def open_tour(shell: Shell) -> None:
    """The map, and over it any test under way."""
    from burncard.scenes.tour.map import MapScene
    from burncard.scenes.tour.route import open_stop

    shell.push(MapScene(shell))
    if stop := Tour(shell.player.saved).unfinished:
        open_stop(shell, stop)


def open_deals(shell: Shell) -> None:
    from burncard.scenes.solitaire.deals import DealsScene

    shell.push(DealsScene(shell))


def open_training(shell: Shell) -> None:
    from burncard.scenes.menu.training import TrainingScene

    shell.push(TrainingScene(shell))


def open_statistics(shell: Shell) -> None:
    from burncard.scenes.progress.statistics import StatisticsScene

    shell.push(StatisticsScene(shell))


def open_history(shell: Shell) -> None:
    from burncard.scenes.progress.history import HistoryScene

    shell.push(HistoryScene(shell))
