"""Reading a table's rules from a record or from a player's words, such as "6D H17 DAS LS", and writing those words."""

import contextlib
import re
import warnings
from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum
from typing import Any, NamedTuple

from burncard.engine.errors import BadInputError
from burncard.engine.rules import PRESETS, RULES, GameKind, HoleCard, Payout, Rules, Surrender
from burncard.locale import N_, _
from burncard.notation.values import (
    as_key,
    nearest,
    read_choice,
    read_flag,
    read_object,
    read_share,
    read_whole,
    shown,
    tidy,
)

Settings = dict[str, object]

PLAIN_GAME = replace(PRESETS["strip"], double_after_split=False, surrender=Surrender.NONE)
"""The rules that hold where the words say nothing."""

RULE_KEYS = (*RULES, "preset")
_ODDS = re.compile(r"^ *([1-6]) *(?:to|/) *([1-6]) *$")  # 6 to 5

# `shorthand` writes them in this order, and uses the first of two words for one setting.
_WORDS: dict[str, tuple[str, object]] = {
    **{f"{decks}D": ("decks", decks) for decks in RULES["decks"].values},
    "SD": ("decks", 1),
    "DD": ("decks", 2),
    "S17": ("hit_soft_17", False),
    "H17": ("hit_soft_17", True),
    **{payout.value: ("blackjack_pays", payout.value) for payout in Payout},
    "DOA": ("double", "any"),
    "DA2": ("double", "any"),
    "DHARD": ("double", "hard"),
    "D9": ("double", "9-11"),
    "D10": ("double", "10-11"),
    "DAS": ("double_after_split", True),
    "DS": ("double_after_split", True),
    "NDAS": ("double_after_split", False),
    "NDS": ("double_after_split", False),
    "NSP": ("max_split_hands", 1),
    **{f"SP{hands}": ("max_split_hands", hands) for hands in (2, 3, 4)},
    **{f"SPL{hands - 1}": ("max_split_hands", hands) for hands in (2, 3, 4)},
    "RSA": ("resplit_aces", True),
    "NRSA": ("resplit_aces", False),
    "HSA": ("hit_split_aces", True),
    "NHSA": ("hit_split_aces", False),
    "LS": ("surrender", "late"),
    "NS": ("surrender", "none"),
    "ES": ("surrender", "any"),
    "ES10": ("surrender", "except_ace"),
    "LS10": ("surrender", "except_ace"),
    "ENHC": ("hole_card", "none"),
    "NHC": ("hole_card", "none"),
    "NOPEEK": ("hole_card", "no_peek"),
    "PEEK": ("hole_card", "peek"),
    "OBO": ("original_bets_only", True),
    **{f"{cards}CC": ("charlie", cards) for cards in RULES["charlie"].values if cards},
    "NI": ("insurance", False),
    "INS": ("insurance", True),
    "CSM": ("penetration", 0),
}
_EARLY_SURRENDER = {"ES", "ES10"}
_WITHOUT_HOLE_CARD = {*_EARLY_SURRENDER, "OBO"}
_WITHOUT_PEEK = {*_WITHOUT_HOLE_CARD, "ENHC", "NHC", "NOPEEK"}
_LIMITS = ("min_bet", "max_bet")
_NOT_LIMITS = ("9-11", "10-11", "6-5", "3-2")  # these could be what may be doubled, or what a blackjack pays
_NOTES = {"PV", "NM", "NMS", "NMSE", "SHOE", "PITCH", "ASM"}  # casino surveys add them, and they change no rule
_AMOUNT = r"(\d+(?:\.\d+)?k?)"
_DECKS = r"[ -]?(?:decks?|d)\b"
_CUT = r"cuts?(?:[ -]?off)?"

# Longer ways of writing a word, each rewritten in turn.
_SPELLINGS = {
    r"(?<![^ ,;/|(])-(?=[a-z])": "no ",  # -DAS
    r"(?<![\w.:])(\d{1,3}),(?=\d{3}\b)": r"\1",  # 1,000
    rf"[$£€]{_AMOUNT} ?(?:-|to) ?[$£€]?{_AMOUNT}": r" min_bet=\1 max_bet=\2",  # $25 to $500
    r"[$£€]": "",
    r" ?([=:-]) ?": r"\1",
    r" %": "%",
    r"(?<![\d.])(?=3/2|6/5|[12]/1)(\d)/(\d)\b": r"\1:\2",  # 3/2
    r"\b(?:bj ?|blackjack )?(?:pays )?(\d)(?: to |-to-|:)(\d)\b": r"\1:\2",  # BJ pays 6 to 5
    r"\b(\d+k?) to (\d)": r"\1-\2",  # 25 to 500
    r"\b(?:single|one)[ -]deck\b": "1d",
    r"\b(?:double|two)[ -]decks?\b": "2d",
    r"\bfour[ -]decks?\b": "4d",
    r"\bsix[ -]decks?\b": "6d",
    r"\beight[ -]decks?\b": "8d",
    # Between two numbers of decks, the cut goes with the second, except as in "2 decks cut 8 decks".
    rf"(?<![\d.])(?![1-3][ -]?decks? {_CUT} [4-8]{_DECKS})(\d){_DECKS} (?={_CUT} \d*\.?\d+{_DECKS})": r"\1d, ",
    rf"(\d*\.?\d+){_DECKS} cut(?:[ -]?off)?\b": r"cut:\1",  # 1.5 decks cut
    rf"\b{_CUT} (\d*\.?\d+){_DECKS}": r"cut:\1",  # cuts off 2 decks
    r"\beuropean[ -]shoe\b": "european_shoe",
    rf"\b(\d+){_DECKS}": r"\1d",
    r"(?<![\w.:=-])(0?\.\d+|\d(?:\.\d+)?)/([1-8])(?![\w.:%-])": r"\1of\2",  # 4.5/6
    r"\b(?:dealer )?([hs])(?:its?|tands?)?(?: on)?(?: soft)?[ -]?17\b": r"\g<1>17",  # dealer hits soft 17
    r"\b(d9|d10)-11\b": r"\1",
    r"\bdouble after split\b": "das",
    r"\bno[ -]?(das|ds|rsa|hsa)\b": r"n\1",
    r"\bno[ -][le]s(?:10)?\b": "ns",
    r"\b([nle])(?:o|ate|arly)[ -]surrender\b": r"\1s",  # late surrender
    r"\bno[ -]peek\b": "nopeek",
    r"\bno hole[ -]card\b": "enhc",
    r"\bno ins(?:urance)?\b": "ni",
    r"\b(\d)[ -]card charlie\b": r"\1cc",
    r"\bpen(?:etration)?\b(?!=)": " ",
    r"-(?=[a-z])|(?<=[a-jl-z])(?<!\de)-": " ",  # 6D-H17-DAS
}
_AMBIGUOUS = {
    r"SUR+(ENDER)?|S|R": N_("{word} could be late or early surrender: write LS, ES or ES10"),
    r"17": N_("{word} does not say what the dealer does on soft 17: write S17 or H17"),
    r"[\d.]+": N_("{word} could be decks, penetration or a bet: write it as in 6D, 75% or 25-1000"),
    r"(9|10)-11": N_("{word} could be doubling or limits: write D9 or D10, or as in min_bet=10 max_bet=11"),
    r"NO": N_('"no" or a minus sign can go only before DAS, RSA, HSA, LS, ES, INS or PEEK'),
}


class PassedOverWarning(UserWarning):
    """A typed table had notes, such as "shoe", that change no rule."""


def read_rules(data: object, default: str) -> Rules:
    """A table's name or shorthand, or an object of overrides with an optional `preset`, which may be either."""
    if isinstance(data, str):
        return PRESETS[data] if data in PRESETS else _read_words(data)
    entries = read_object(data, "rules")
    if not isinstance(preset := entries.pop("preset", default), str):
        message = _('preset must be the name of a table, such as "strip", not {value}')
        raise BadInputError(message.format(value=shown(preset)))
    return _changed(read_rules(preset, default), entries)


def _changed(preset: Rules, settings: Settings) -> Rules:
    entries = {_rule_key(key): value for key, value in settings.items()}
    rules = replace(preset, **{key: _read_rule(key, value) for key, value in entries.items()})
    if rules.min_bet > rules.max_bet:
        message = _("min_bet ({least:,}) must not be more than max_bet ({most:,})")
        raise BadInputError(message.format(least=rules.min_bet, most=rules.max_bet))
    return rules


def read_rule_settings(preset: str, settings: Iterable[str]) -> Rules:
    """A table changed by settings written as "key=value". Of two for one key, the later counts."""
    entries = {}
    for setting in settings:
        key, equals, value = setting.partition("=")
        if not equals:
            raise BadInputError(_("a rule is written KEY=VALUE, as in decks=6, not {text}").format(text=shown(setting)))
        entries[as_key(key)] = value
    return read_rules(entries, preset)


def _rule_key(key: str) -> str:
    """Only a slip of one letter gets a suggestion: a name that merely resembles a rule's is a different rule."""
    if key in RULE_KEYS:
        return key
    digits = re.findall(r"\d", key)
    alike = [name for name in RULE_KEYS if abs(len(name) - len(key)) <= 1 and re.findall(r"\d", name) == digits]
    if meant := nearest(key, alike, cutoff=max(0.6, 1 - 1.01 / max(len(key), 1))):
        raise BadInputError(_('unknown rule {key}: did you mean "{meant}"?').format(key=shown(key), meant=meant))
    message = _('unknown rule {key}: the game has no such rule, and "burncard chart --help" lists those it has')
    raise BadInputError(message.format(key=shown(key)))


def _read_rule(key: str, value: object) -> Any:
    choices = RULES[key].values
    if isinstance(choices[0], bool):
        return read_flag(value, key)
    if isinstance(choices[0], StrEnum):
        if isinstance(value, str):
            value = _ODDS.sub(r"\1:\2", value)
        return read_choice(value, choices, _("{key} value").format(key=key))
    if isinstance(choices[-1], float):
        return read_share(value, key, choices[0], choices[-1])
    if RULES[key].name_any or choices == tuple(range(choices[0], choices[-1] + 1)):
        return read_whole(value, key, choices[0], choices[-1])
    with contextlib.suppress(BadInputError):
        if (number := read_whole(value, key, choices[0], choices[-1])) in choices:
            return number
    message = _("{key} must be one of {choices}, not {value}")
    raise BadInputError(message.format(key=key, choices=", ".join(map(str, choices)), value=shown(value)))


def _read_words(text: str) -> Rules:
    text = tidy(text)
    for spelling, word in _SPELLINGS.items():
        text = re.sub(spelling, word, text)
    words = re.findall(r"[^\s,;/|·()+]+", text.upper())
    if not words:
        raise _unknown("")
    settings = _settings([word for word in words if word not in _NOTES])
    start = PRESETS[read_choice(settings.pop("preset"), PRESETS, "preset")] if "preset" in settings else PLAIN_GAME
    if isinstance(cut := settings.get("penetration"), _DecksCut):
        decks = read_whole(settings.get("decks", start.decks), "decks", 1, max(RULES["decks"].values))
        if cut.decks >= decks:
            message = _("the decks cut off ({cut:g}) must be fewer than the decks in the shoe ({decks})")
            raise BadInputError(message.format(cut=cut.decks, decks=decks))
        settings["penetration"] = round(1 - cut.decks / decks, 12)
    if _WITHOUT_HOLE_CARD.intersection(words):
        settings.setdefault("hole_card", "none")
    peeks = settings.get("hole_card") == "peek"
    if peeks and _EARLY_SURRENDER.intersection(words):
        raise BadInputError(_("surrender cannot be early where the dealer peeks: write LS, or leave out PEEK"))
    if not peeks and _WITHOUT_PEEK.intersection(words) and "surrender" not in settings:
        # A preset's late surrender must not turn early because the peek has gone.
        if start.surrender is Surrender.EXCEPT_ACE:
            raise BadInputError(_("without the peek, say which surrender the table has: write LS, ES10 or NS"))
        start = start.with_plain_surrender()
    rules = _changed(start, settings)
    if notes := [word.lower() for word in dict.fromkeys(words) if word in _NOTES]:
        warnings.warn(f"passed over notes that change no rule: {', '.join(notes)}", PassedOverWarning, stacklevel=3)
    return rules


class _DecksCut(NamedTuple):
    """A penetration given as the decks behind the cut card."""

    decks: float


def _settings(words: list[str]) -> Settings:
    settings: Settings = {}
    sources: dict[str, str] = {}
    for word in words:
        for key, value in _meaning(word).items():
            if settings.setdefault(key, value) != value:
                message = _("{first} and {second} cannot both hold: each sets {rule}")
                raise BadInputError(message.format(first=shown(sources[key]), second=shown(word), rule=key))
            sources[key] = word
    return settings


def _meaning(word: str) -> Settings:
    if word == "LS10":  # without the peek it would be early
        return {"surrender": "except_ace", "hole_card": "peek"}
    if word in _WORDS:
        return dict([_WORDS[word]])
    if word.lower() in PRESETS:
        return {"preset": word.lower()}
    key, equals, value = word.lower().partition("=")
    if equals:
        return {key: value}
    if re.fullmatch(r"[\d.]+%|0?\.\d+", word):
        return {"penetration": word}
    if found := re.fullmatch(r"CUT:(\d*\.?\d+)", word):
        return {"penetration": _DecksCut(float(found[1]))}
    if found := re.fullmatch(r"(\d*\.?\d+)OF([1-8])", word):
        if (share := float(found[1]) / int(found[2])) < 0.5:
            message = _("{word} could be the decks dealt or the decks cut off: write the share dealt, as in 75%")
            raise BadInputError(message.format(word=shown(word.replace("OF", "/"))))
        return {"decks": int(found[2]), "penetration": round(share, 12)}
    if re.fullmatch(r"\d+D", word):
        return {"decks": word.removesuffix("D")}
    if re.fullmatch(r"\d+:\d+", word):
        return {"blackjack_pays": word}
    if (found := re.fullmatch(f"{_AMOUNT}-{_AMOUNT}", word.lower())) and word not in _NOT_LIMITS:
        return dict(zip(_LIMITS, found.groups(), strict=True))
    raise _unknown(word)


def _unknown(word: str) -> BadInputError:
    """Only a table's name is guessed at: a near spelling of a word is a different rule."""
    for pattern, doubt in _AMBIGUOUS.items():
        if re.fullmatch(pattern, word):
            return BadInputError(_(doubt).format(word=shown(word)))
    if close := nearest(word, PRESETS, cutoff=0.7):
        message = _('unknown table {word}: did you mean "{name}"?')
        return BadInputError(message.format(word=shown(word.lower()), name=close))
    message = _('unknown table or rule {word}: name a table such as strip, or write the rules as in "6D H17 DAS LS"')
    return BadInputError(message.format(word=shown(word.lower())))


def shorthand(rules: Rules, kind: GameKind = GameKind.CASINO) -> str:
    """The decks, the soft 17 and whatever differs from the plain game. For the solitaire, no penetration or limits."""
    rules = rules.with_plain_surrender()
    values, plain = rules.to_json(), PLAIN_GAME.to_json()
    if rules.original_bets_only or rules.early_surrender:
        plain["hole_card"] = HoleCard.NONE
    said = {key for key in RULES if values[key] != plain[key]} | {"decks", "hit_soft_17"}
    if kind is not GameKind.CASINO:
        said = {key for key in said if not RULES[key].casino_only}
    words: dict[str, str] = {}
    for word, (key, value) in _WORDS.items():
        if key in said and values[key] == value and (word not in _EARLY_SURRENDER or rules.early_surrender):
            words.setdefault(key, word)
    percent, limits = f"{100 * rules.penetration:.10f}".rstrip("0").rstrip("."), f"{rules.min_bet}-{rules.max_bet}"
    if "penetration" in said and round(float(percent) / 100, 12) == rules.penetration:  # if a percentage is exact
        words.setdefault("penetration", f"{percent}%")
    if said.intersection(_LIMITS) and limits not in _NOT_LIMITS:
        words["limits"] = limits
        said.difference_update(_LIMITS)
    rest = [f"{key}={str(values[key]).lower()}" for key in RULES if key in said.difference(words)]
    return " ".join([*words.values(), *rest])
