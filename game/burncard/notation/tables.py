"""A table as players write it, such as "6D H17 DAS LS": the settings that it names, and the words for any rules."""

import re
from dataclasses import replace

from burncard.engine.errors import BadInputError
from burncard.engine.rules import PRESETS, RULES, GameKind, HoleCard, Payout, Rules, Surrender
from burncard.notation.values import nearest, shown, tidy

Settings = dict[str, object]

PLAIN_GAME = replace(PRESETS["strip"], double_after_split=False, surrender=Surrender.NONE)
"""What holds where the words say nothing."""

# In the order that they are written. Of two words for one setting, the first is.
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
    "NDAS": ("double_after_split", False),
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
_LIMITS = ("min_bet", "max_bet")

# Longer ways of writing a word, each rewritten in turn.
_SPELLINGS = {
    r"(?<![\w.])(\d{1,3}),(?=\d00\b)": r"\1",
    r"[$£€]": "",
    r" ?([=:-]) ?": r"\1",
    r" %": "%",
    r"(?<![\d.])(?=3/2|6/5|[12]/1)(\d)/(\d)\b": r"\1:\2",
    r"\b(?:bj ?|blackjack )?(?:pays )?(\d)(?: to |-to-|:)(\d)\b": r"\1:\2",
    r"\b(\d+k?) to (\d)": r"\1-\2",
    r"\b(\d+)[ -]?(?:decks?|d)\b": r"\1d",
    r"\b(?:single|one)[ -]deck\b": "1d",
    r"\b(?:double|two)[ -]decks?\b": "2d",
    r"\bfour[ -]decks?\b": "4d",
    r"\bsix[ -]decks?\b": "6d",
    r"\beight[ -]decks?\b": "8d",
    r"\b(?:dealer )?([hs])(?:its?|tands?)?(?: on)?(?: soft)?[ -]?17\b": r"\g<1>17",
    r"\b(d9|d10)-11\b": r"\1",
    r"\bdouble after split\b": "das",
    r"\bno[ -]?(das|rsa|hsa)\b": r"n\1",
    r"\b([nle])(?:o|ate|arly)[ -]surrender\b": r"\1s",
    r"\bno[ -]peek\b": "nopeek",
    r"\bno hole[ -]card\b": "enhc",
    r"\bno insurance\b": "ni",
    r"\b(\d)[ -]card charlie\b": r"\1cc",
    r"\bpen(?:etration)?\b(?!=)": " ",
    r"-(?=[a-z])|(?<=[a-jl-z])-": " ",
}
_AMBIGUOUS = {
    r"SUR+(ENDER)?|S|R": "could be late or early surrender: write LS, ES or ES10",
    r"17": "does not say what the dealer does on soft 17: write S17 or H17",
    r"[\d.]+": "could be decks, penetration or a bet: write it as in 6D, 75% or 25-1000",
}


def settings_in(text: str) -> Settings:
    """The rules that the words set, with values as a record may have them, and any `preset` to start from."""
    text = tidy(text)
    for spelling, word in _SPELLINGS.items():
        text = re.sub(spelling, word, text)
    words = re.findall(r"[^\s,;/|·()+]+", text.upper())
    if not words:
        raise _unknown("")
    settings: Settings = {}
    sources: dict[str, str] = {}
    for word in words:
        for key, value in _meaning(word).items():
            if settings.setdefault(key, value) != value:
                raise BadInputError(f"{shown(sources[key])} and {shown(word)} cannot both hold: each sets {key}")
            sources[key] = word
    if _WITHOUT_HOLE_CARD.intersection(words):
        settings.setdefault("hole_card", "none")
    if _EARLY_SURRENDER.intersection(words) and settings["hole_card"] == "peek":
        raise BadInputError("surrender cannot be early where the dealer peeks: write LS, or leave out PEEK")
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
    if re.fullmatch(r"\d+D", word):
        return {"decks": word.removesuffix("D")}
    if re.fullmatch(r"\d+:\d+", word):
        return {"blackjack_pays": word}
    if re.fullmatch(r"\d+K?-\d+K?", word) and word not in ("9-11", "10-11", "6-5", "3-2"):
        return dict(zip(_LIMITS, word.split("-"), strict=True))
    raise _unknown(word)


def _unknown(word: str) -> BadInputError:
    """Only a table's name is guessed at: a near spelling of a word is a different rule."""
    for pattern, doubt in _AMBIGUOUS.items():
        if re.fullmatch(pattern, word):
            return BadInputError(f"{shown(word)} {doubt}")
    if close := nearest(word, PRESETS, cutoff=0.7):
        return BadInputError(f'unknown table {shown(word.lower())}: did you mean "{close}"?')
    return BadInputError(
        f"unknown table or rule {shown(word.lower())}: choose from {', '.join(list(PRESETS)[:4])} and the others in "
        '--help, or write the rules as in "6D H17 DAS LS"'
    )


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
    if "penetration" in said:
        words.setdefault("penetration", f"{100 * rules.penetration:.10g}%")
    if said.intersection(_LIMITS):
        words["limits"] = f"{rules.min_bet}-{rules.max_bet}"
    rest = [f"{key}={str(values[key]).lower()}" for key in RULES if key in said.difference(words, _LIMITS)]
    return " ".join([*words.values(), *rest])
