"""The screens that a table leads to. Each is imported as it is first opened, so that the game starts sooner."""

from burncard.engine.decision import Decision
from burncard.engine.record import Record
from burncard.engine.rules import GameKind, Rules
from burncard.scenes.kit.base import Shell


def open_keys(shell: Shell) -> None:
    from burncard.scenes.help import KeysScene

    shell.push(KeysScene(shell))


def open_help(shell: Shell, kind: GameKind) -> None:
    from burncard.scenes.help import HelpScene

    shell.push(HelpScene(shell, kind))


def open_rules(shell: Shell, kind: GameKind) -> None:
    from burncard.scenes.setup.rules import RulesScene

    shell.push(RulesScene(shell, kind))


def open_options(shell: Shell) -> None:
    from burncard.scenes.setup.options import OptionsScene

    shell.push(OptionsScene(shell))


def open_chart(shell: Shell, rules: Rules, decision: Decision | None = None) -> None:
    from burncard.scenes.coaching.chart import ChartScene

    shell.push(ChartScene(shell, rules, decision))


def open_review(shell: Shell, record: Record) -> None:
    from burncard.scenes.review import ReviewScene

    shell.push(ReviewScene(shell, record))
