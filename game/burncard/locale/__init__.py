"""Marks the sentences that a player sees or hears, and looks them up in the language in use.

Mark a whole sentence where it is written, with named slots for whatever varies:

>>> _("Deal {number}").format(number=2)
'Deal 2'
>>> ngettext("{n} round", "{n} rounds", 3).format(n=3)
'3 rounds'
"""

from gettext import NullTranslations

_catalogue = NullTranslations()


def use_catalogue(catalogue: NullTranslations) -> None:
    """Look every sentence up in this catalogue from now on."""
    global _catalogue
    _catalogue = catalogue


def _(message: str) -> str:
    """The sentence in the language in use. Never call it on import, because the language can change later."""
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, n: int) -> str:
    """The form of a sentence that suits the number n."""
    return _catalogue.ngettext(singular, plural, n)


def pgettext(context: str, message: str) -> str:
    """A short text that has different meanings in different places, such as "Deal" on a button and as a noun."""
    return _catalogue.pgettext(context, message)


def N_(message: str) -> str:  # noqa: N802 (gettext's usual name)
    """Mark a sentence in a constant or a declaration. Whoever shows it passes it through `_` then."""
    return message
