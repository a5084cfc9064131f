import shutil

import pytest

from game.content.loading import load_content, stock_content
from game.content.schema import ContentError
from game.paths import ASSETS


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(ASSETS / "data", tmp_path / "data")


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (
            "hulls",
            "radius = 15",
            "raduis = 15",
            "interceptor: 'raduis' is unknown; the nearest is 'radius'",
        ),
        ("hulls", "radius = 15\n", "", "interceptor: radius is missing"),
        ("hulls", "radius = 15", "radius = 0", "interceptor.radius: must be from 1 to 300"),
        ("hulls", "radius = 15", "radius = nan", "interceptor.radius: must be from 1 to 300"),
        ("hulls", "radius = 15", 'radius = "15"', "interceptor.radius: must be a number"),
        ("hulls", "slots = 3", "slots = true", "interceptor.slots: must be a whole number"),
        (
            "hulls",
            "top_speed = 310",
            "top_speed = 900",
            "interceptor: needs 0 < top_speed <= cruise_speed",
        ),
        ("hulls", "[interceptor]", "[dart]", "dart: needs art"),
        ("hulls", "[interceptor]", "[interceptor", "Expected ']'.*line 7"),
        ("modules", '"beam", d', '"laser", d', "beam.gun.kind: 'laser' is unknown"),
        (
            "modules",
            "ore = 4",
            "oar = 4",
            "smelter.recipes: 'oar' is unknown; the nearest is 'ore'",
        ),
        (
            "designs",
            'hull = "corvette"',
            'hull = "Corvete"',
            "corvette.hull: .*nearest is 'corvette'",
        ),
        ("designs", '["beam", ', '["beam", "beam", ', "corvette: .*has 5 modules for 4 slots"),
        ("goods", "[255, 176, 96]", "[255, 176]", "ore.colour: must list 3 values"),
        ("goods", 'name = "ore"', 'name = " "', "ore.name: must not be blank"),
        ("goods", "[ore]", "tax = 1\n[ore]", "tax: must be a table"),
    ],
)
def test_a_fault_is_named_by_file_and_key(folder, file, old, new, message):
    path = folder / f"{file}.toml"
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    with pytest.raises(ContentError, match=f"^{file}.toml: {message}"):
        load_content(folder)


def test_files_saved_on_windows_load_the_same(folder):
    for path in folder.iterdir():
        path.write_text(path.read_text(encoding="utf-8"), encoding="utf-8-sig", newline="\r\n")
    assert load_content(folder) == stock_content()


def test_another_encoding_is_named_as_the_cause(folder):
    (folder / "goods.toml").write_text('[ore]\nname = "métal"', encoding="cp1252")
    with pytest.raises(ContentError, match=r"goods\.toml: is not UTF-8"):
        load_content(folder)


def test_an_accent_is_one_letter_however_it_was_saved(folder):
    path = folder / "goods.toml"
    decomposed = path.read_text(encoding="utf-8").replace('"alloy"', '"me\u0301tal"')
    path.write_text(decomposed, encoding="utf-8")
    assert load_content(folder).goods["alloy"].name == "m\u00e9tal"


def test_an_emptied_file_is_named(folder):
    (folder / "designs.toml").write_text("")
    with pytest.raises(ContentError, match=r"designs\.toml: defines nothing"):
        load_content(folder)
