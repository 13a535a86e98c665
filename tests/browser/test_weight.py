"""The offline site is light, and what was left out to make it so is never missed."""

import gzip

from tests.browser.sites import build_offline, real_files
from tests.browser.weight import MOST_FIRST_VISIT, first_visit
from web.builder.files import unzipped
from web.builder.library import module_name

_USES_EVERYTHING = """
import asyncio, datetime, importlib, json, warnings

async def main():
    from burncard.host.browser import reporting_failure

    with reporting_failure():
        for name in MODULES:
            importlib.import_module(name)
        for codec in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le"):
            content = "[é]".encode(codec)
            assert content.decode(json.detect_encoding(content)) == "[é]"
        datetime.datetime.strptime("2027", "%Y")
        warnings.warn("a warning")
        json.lods

asyncio.run(main())
"""


def test_a_first_visit_is_light_and_holds_the_games_code_once(browser, offline_site):
    sizes = first_visit(browser, offline_site)
    assert any(name.startswith("languages/") for name in sizes)
    assert sizes.total() <= MOST_FIRST_VISIT, sizes
    (archive,) = offline_site.glob("*.apk")
    names = unzipped(gzip.decompress(archive.read_bytes()))
    assert [name for name in names if name.endswith(".py")] == ["assets/main.py"]


def test_every_module_each_encoding_and_an_errors_report_work_on_the_cut_library(visitor, serve, tmp_path):
    modules = [module_name(name) for name in real_files() if name.startswith("burncard/") and name.endswith(".py")]
    main = _USES_EVERYTHING.replace("MODULES", repr(modules))
    tab = visitor()
    tab.page.goto(serve(build_offline(tmp_path, real_files() | {"main.py": main.encode()})).url)
    tab.page.wait_for_selector("#failure")
    assert "has no attribute 'lods'. Did you mean" in tab.page.text_content("#details")
