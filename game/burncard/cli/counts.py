"""The commands about counting systems: systems and indices."""

from burncard import api
from burncard.api.common import rules_of
from burncard.cli.common import (
    Commands,
    add_command,
    add_csv_option,
    add_rule_options,
    answering,
    print_table,
    rules_from,
    rules_text,
)
from burncard.cli.method import INDEX_FLAGS, add_method_options, method_options
from burncard.counting.index_search import SPREAD
from burncard.notation.cards import VALUE_NAMES
from burncard.presentation.method_words import counting_sentence, key_count_sentence, surrender_first
from burncard.presentation.words import signed


def register(commands: Commands) -> None:
    run = answering(
        lambda args: api.systems(rules_from(args), tags=args.tags, start=args.start, progress=True), _print_systems
    )
    example = 'burncard systems --tags "3-6:1 T:-1"'
    parser = add_command(commands, "systems", "List the counting systems, and rate your own", example, run)
    add_rule_options(parser)
    add_method_options(parser, ("tags", "start"))

    run = answering(lambda args: api.indices(rules_from(args), progress=True, **method_options(args)), _print_plays)
    example = 'burncard indices --rules "6D H17 DAS LS" --system hi-lo --top 18'
    parser = add_command(commands, "indices", "List the counts at which to leave the chart", example, run)
    add_csv_option(parser, "--indices")
    add_rule_options(parser)
    add_method_options(parser, INDEX_FLAGS)


def _print_systems(found: api.Systems) -> None:
    print(f"Rules: {rules_text(rules_of(found.rules))}\n")
    rows = [
        (
            each.name,
            each.system,
            *map(signed, each.tags),
            signed(each.start),
            each.count_kind,
            f"{each.betting_correlation:z.2f}",
            f"{each.insurance_correlation:z.2f}",
        )
        for each in found.systems
    ]
    print_table([("System", "Flag", *VALUE_NAMES, "Start", "Count", "Betting", "Insurance"), *rows])
    print(
        "\nBetting and Insurance are correlations, where 1 is perfect. Red 7 counts a red seven +1 and a black one 0."
    )
    print("\nEffects of removal: what one card out of a fresh shoe adds to the player’s edge, in percent.")
    print_table([tuple(VALUE_NAMES), [signed(effect, 3) for effect in found.effects_of_removal_percent]])


def _print_plays(found: api.Indices) -> None:
    rules = rules_of(found.rules)
    print(f"Rules: {rules_text(rules)}. {counting_sentence(found.method)}\n")
    rows = [
        (play.hand, play.up, signed(play.index), play.move, play.otherwise, f"{play.gain_percent:.4f}%")
        for play in found.indices
    ]
    if found.insurance is not None:
        rows.insert(
            0, ("any", "A", signed(found.insurance), "insure", "decline", f"{found.insurance_gain_percent:.4f}%")
        )
    print_table([("Hand", "Up", "Index", "From it up", "Below it", "Gain"), *rows])
    print(f"\nGains are a share of all that is bet, with a spread of 1 to {SPREAD}.")
    print(key_count_sentence(found.key_count, found.method.system))
    if note := surrender_first(rules):
        print(note)
