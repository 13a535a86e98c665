import ast
import io
import os
import re
import subprocess
import sys

import pytest
from fontTools.ttLib import TTFont

from burncard.ui.assets import Typeface
from web.builder.__main__ import _replace_site, main
from web.builder.archive import GameArchive, pack
from web.builder.files import ROOT, BuildError, read_folder, unzipped
from web.builder.site import pygbag_site

PUBLIC_URL = "https://example.com/burn-card"


def build(out, hash_seed):
    command = [sys.executable, "-m", "web.builder", "--zip", "--public-url", PUBLIC_URL, "--out", str(out)]
    subprocess.run(command, cwd=ROOT, check=True, env=os.environ | {"PYTHONHASHSEED": hash_seed, "TZ": f"X{hash_seed}"})
    return read_folder(out)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(tmp_path_factory.mktemp("built"), "1")


@pytest.fixture(scope="module")
def archive(built):
    (content,) = (content for name, content in built.items() if re.fullmatch(r"web/burncard-\w{12}\.apk", name))
    return content


@pytest.mark.slow
def test_building_again_gives_the_same_bytes_and_clears_old_files(built, tmp_path):
    (tmp_path / "web").mkdir()
    (tmp_path / "web" / "burncard-old.apk").touch()
    assert build(tmp_path, "2") == built


@pytest.mark.slow
def test_the_zip_is_the_site_with_the_page_at_its_root(built):
    site = {name.removeprefix("web/"): content for name, content in built.items() if name.startswith("web/")}
    assert "index.html" in site
    assert unzipped(built["burncard-web.zip"]) == site


@pytest.mark.slow
def test_the_archive_is_small_and_holds_the_assets_but_not_their_scripts(archive):
    assert len(archive) < 900_000
    packed = {name.removeprefix("assets/burncard/assets/") for name in unzipped(archive) if "/burncard/assets/" in name}
    assets = {name for name in read_folder(ROOT / "assets") if not name.endswith((".py", ".pyc", ".md"))}
    assert {name for name in packed if not name.startswith("fonts/")} == assets


def test_archives_are_named_by_content():
    assert pack({"main.py": b"a = 1\n"}).name != pack({"main.py": b"a = 2\n"}).name


@pytest.fixture(scope="module")
def written(archive):
    files = unzipped(archive)
    trees = [
        ast.parse(source) for name, source in files.items() if re.search(r"/(ui|scenes|presentation)/.*\.py$", name)
    ]
    texts = [node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    return {ord(sign) for text in texts if isinstance(text, str) for sign in text if sign.isprintable()}


@pytest.mark.slow
@pytest.mark.parametrize("typeface", Typeface)
def test_a_font_keeps_what_the_game_writes_and_its_kerning_but_not_its_name(archive, written, typeface):
    files = unzipped(archive)
    subset = TTFont(io.BytesIO(files[f"assets/burncard/assets/fonts/{typeface.sources[0].name}"]))
    assert (written & TTFont(typeface.sources[0]).getBestCmap().keys()) - subset.getBestCmap().keys() == set()
    assert "GPOS" in subset or "kern" in subset
    names = " ".join(str(record) for record in subset["name"].names if record.nameID in (1, 3, 4, 6, 16))
    assert "BurnCard" in names
    assert not re.search("Lato|Source", names)


@pytest.mark.slow
def test_licences_ship_with_the_site(built):
    text = built["web/licences.txt"].decode()
    assert (ROOT / "LICENSE").read_text().strip() in text
    assert text.count("SIL OPEN FONT LICENSE") == 3


@pytest.mark.slow
def test_the_preview_uses_the_public_url(built):
    page = built["web/index.html"].decode()
    assert f'<meta property="og:image" content="{PUBLIC_URL}/preview.jpg">' in page
    assert "web/preview.jpg" in built
    assert "cookiecutter" not in page


@pytest.mark.slow
def test_a_public_url_stays_text():
    page = pygbag_site(GameArchive("a.apk", b"", ""), 'https://example.com/"></script><b>')["index.html"].decode()
    assert "<b>" not in page


def test_a_folder_that_is_not_a_site_is_left_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(BuildError, match="left alone"):
        _replace_site(tmp_path, {"index.html": b""})
    assert read_folder(tmp_path) == {"notes.txt": b"mine"}


@pytest.mark.parametrize(
    "words",
    ["--public-url example.com", "--public-url https://example.com/?a", "--public-url http://[", "--single-file --zip",
     "--runtime compile", "--port 70000", "--ofline"],
)  # fmt: skip
def test_bad_options_get_one_line(words, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(words.split())
    assert len(capsys.readouterr().err.splitlines()) == 1
