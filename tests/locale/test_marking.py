"""Text is marked in a way that a translator can work with, and numbers and dates follow the language."""

import ast
import re
from datetime import date
from gettext import NullTranslations
from string import Formatter

import pytest

from burncard.locale import NC_, DateStyle, Formats, _, date_text, number_text, use_catalogue, weekdays
from tools.languages.catalogues import MARKERS, PACKAGE

# The command line and the Python interface stay English, and `notation` reads what is typed.
WORDING = sorted(
    path.relative_to(PACKAGE).as_posix()
    for path in PACKAGE.rglob("*.py")
    if path.relative_to(PACKAGE).parts[0] not in ("cli", "api", "locale")
)


def run_on_import(node):
    """The nodes under this one that are not inside a function's body."""
    is_function = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda)
    for child in [node.args] if is_function else ast.iter_child_nodes(node):
        yield child
        yield from run_on_import(child)


def slots_of(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name is not None}


def faults_in(source):
    tree = ast.parse(source)
    on_import = set(run_on_import(tree))
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name(marker), arguments) if marker in MARKERS:
                if marker not in ("N_", "NC_") and node in on_import:
                    yield node.lineno, "translated on import"
                yield from ((node.lineno, fault) for each in arguments[:2] for fault in faults_of_message(marker, each))
            case ast.Call(ast.Attribute(ast.Call(ast.Name(marker), arguments), "format"), [], named) if (
                marker in MARKERS and all(each.arg for each in named)
            ):
                messages = [each.value for each in arguments[:2] if isinstance(each, ast.Constant)]
                if set().union(*map(slots_of, messages)) - {each.arg for each in named}:
                    yield node.lineno, "a slot is left unfilled"
            case ast.Call(ast.Attribute(_, "capitalize")):
                yield node.lineno, "capitalised in code"
            case ast.FormattedValue(format_spec=ast.JoinedStr() as spec) if re.search("%[aAbB]", ast.unparse(spec)):
                yield node.lineno, "a date in English"


def faults_of_message(marker, message):
    match message:
        case ast.Constant(str(text)):
            if not all(name.isidentifier() for name in slots_of(text)):
                yield "a slot has no plain name"
            if re.search(r"\{[^}]*%[aAbB]", text):
                yield "a date in English"
        case ast.JoinedStr() | ast.BinOp() | ast.Call(ast.Attribute(_, "format" | "join")):
            yield "put together before it is looked up"
        case _ if marker != "_":  # only `_` may be given a message that was marked elsewhere
            yield "not a literal"


@pytest.mark.slow
def test_the_source_marks_whole_messages_with_named_slots():
    found = [
        f"{name}:{line}: {fault}" for name in WORDING for line, fault in faults_in((PACKAGE / name).read_text("utf-8"))
    ]
    if found:
        pytest.fail("\n".join(found), pytrace=False)


@pytest.mark.parametrize(
    "source",
    [
        "lambda: _(f'Deal {n}')",
        "lambda: _('Deal {n}'.format(n=n))",
        "lambda: _('Deal ' + n)",
        "lambda: _('Deal {}')",
        "lambda: _('Deal {0}')",
        "lambda: _('Deal {n}').format(number=2)",
        "lambda: ngettext(one, 'Deals', n)",
        "N_(name)",
        "class Page: title = _('Deal')",
        "def show(title=_('Deal')): pass",
        "kind.capitalize()",
        "f'{day:%B}'",
    ],
)
def test_the_scan_catches(source):
    assert len(list(faults_in(source))) == 1


def test_a_constant_is_looked_up_under_its_context():
    class Contexts(NullTranslations):
        def pgettext(self, context, message):
            return f"{message} as a {context}"

    key = NC_("key", "Right")
    use_catalogue(Contexts())
    try:
        assert (key, _(key), _("Right")) == ("Right", "Right as a key", "Right")
    finally:
        use_catalogue(NullTranslations())


def test_numbers_and_dates_follow_the_language():
    day = date(2026, 12, 25)

    def written():
        sentence = _("{chips:,.1f} at {share:.0%}, {name}.").format(chips=1234.5, share=0.25, name="A.B")
        return sentence, number_text(1000), date_text(day, DateStyle.SHORT_DATE), weekdays()[0]

    assert written() == ("1,234.5 at 25%, A.B.", "1,000", "25 Dec 2026", (0, "Mon"))
    patterns = {"SHORT_DATE": "{day}. {short_month} {year}"}
    use_catalogue(
        NullTranslations(),
        Formats("de", ".", ",", " %", short_months=["Dez."] * 12, first_weekday=6, date_patterns=patterns),
    )
    try:
        assert written() == ("1.234,5 at 25 %, A.B.", "1.000", "25. Dez. 2026", (6, "Sun"))
    finally:
        use_catalogue(NullTranslations())
