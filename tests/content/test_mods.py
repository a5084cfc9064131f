import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game.content.loading import STOCK_DATA, load_content, load_library, stock_content
from game.content.schema import ContentError
from game.match.rulebook import rulebook
from tests.content.modding import EXAMPLE, empires, files_on, write_mod

STOCK = stock_content()
SVG = '<svg viewBox="0 0 9 9"><rect width="9" height="9"/></svg>'
HULL = files_on("add-a-ship.md")["hulls.toml"]
RECIPE = '[mill]\nname = "Mill"\nrecipes = [{seconds = 1, takes = {alloy = 1}, makes = {ore = 1}}]'
BRANCHES = ("Art", "Law", "Music", "Cookery", "Dance")


def test_an_override_changes_only_the_keys_that_it_gives(tmp_path):
    content = load_content(STOCK_DATA, [write_mod(tmp_path, files_on("modding.md"))])
    old = STOCK.modules["railgun"]
    new = replace(old, gun=replace(old.gun, damage=90), parts={}, tech=None)
    assert content == replace(STOCK, modules={**STOCK.modules, "railgun": new})
    assert list(content.modules) == list(STOCK.modules)


def test_mods_apply_in_order(tmp_path):
    one = write_mod(tmp_path / "one", {"hulls.toml": "[scout]\nhull = 1\ncargo = 7"})
    two = write_mod(tmp_path / "two", {"hulls.toml": "[scout]\nhull = 2"})
    for mods, names, hull in (((one, two), ("one", "two"), 2), ((two, one), ("two", "one"), 1)):
        rules = rulebook(mods)
        scout = rules.content.hulls["scout"]
        assert (rules.mods, scout.hull, scout.cargo) == (names, hull, 7)


def test_a_mod_has_one_name_however_its_folder_is_given(monkeypatch):
    monkeypatch.chdir(EXAMPLE)
    for given in (".", "../salvage/", "art/.."):
        assert [mod.name for mod in load_library(STOCK_DATA, [Path(given)]).mods] == ["salvage"]
    with pytest.raises(ContentError, match="'salvage' is already given"):
        load_content(STOCK_DATA, [EXAMPLE, Path()])


def test_a_mod_saved_on_windows_loads_the_same(tmp_path):
    for path in (path for path in EXAMPLE.rglob("*.*") if "__pycache__" not in path.parts):
        text = path.read_text(encoding="utf-8").replace("à", "a\u0300").replace("\n", "\r\n")
        write_mod(tmp_path, {path.relative_to(EXAMPLE).as_posix().upper(): "\ufeff" + text})
    write_mod(tmp_path, {"art/hulls/Thumbs.db": "", "hulls.toml.bak": "", "README.md": ""})
    windows, plain = rulebook((tmp_path,)), rulebook((EXAMPLE,))
    assert windows.content == plain.content and list(windows.roles) == list(plain.roles)


def test_art_is_brought_borrowed_or_replaced(tmp_path):
    mod = write_mod(tmp_path, {"hulls.toml": HULL, "art/things/pod.svg": SVG})
    art = load_library(STOCK_DATA, [mod]).art
    assert art["hulls/tug"] == art["hulls/prospector"] and art["things/pod"].is_relative_to(mod)
    assert load_library(STOCK_DATA, [EXAMPLE]).art["hulls/tug"].is_relative_to(EXAMPLE)


FAULTS = [
    ("hulls.toml", "[scout]\nraduis = 1", "scout: 'raduis' is unknown; the nearest is 'radius'"),
    ("hulls.toml", "[scuot]\nradius = 9", "scuot: name is missing; .*nearest old one is 'scout'"),
    ("hulls.toml", "[scout]\nhull = inf", "scout.hull: must be from 0.001 to 1,000,000, not inf"),
    ("hulls.toml", "[scout]\nthrust = nan", "scout.thrust: must be from 0 to 5,000, not nan"),
    ("hulls.toml", "[scout]\ncargo = 0x" + "f" * 9000, "scout.cargo: .*not so long a number"),
    ("hulls.toml", "[scout]\ncargo = " + "9" * 9000, "holds a number far too long"),
    ("hulls.toml", "a = " + "[" * 9000, "holds .*nested far too deep"),
    ("hulls.toml", "#" * 300_000, "has 300,000 bytes, and the limit is 256,000"),
    ("hulls.toml", "[scout]\nslots = 0", "scout: design scout has 1 modules for 0 slots"),
    ("hulls.toml", "[scout]\nthrust = 0", "scout.thrust: a hull with a price is a ship"),
    ("hulls.toml", "[outpost]\ncargo = 0", "outpost: design outpost needs a hull with room"),
    ("hulls.toml", "[beacon]\ntech = false", "beacon.tech: it must have one"),
    ("hulls.toml", '[scout]\nid = "x"', "scout.id: leave it out"),
    ("hulls.toml", '["../x"]', "'../x': an id is"),
    ("hulls.toml", '[scout]\nname = "a\\u0000"', "scout.name: must be one line"),
    ("hulls.toml", HULL.replace("art =", "#"), "tug: needs art at art/hulls/tug.svg"),
    ("hulls.toml", '[scout]\nart = "corvete"', 'scout: .*the nearest is art = "corvette"'),
    ("hulls.toml", "[scout]".encode("utf-16"), "is not UTF-8"),
    ("designs.toml", '[scout]\nhull = "turret"', "scout: design scout needs a hull with thrust"),
    ("designs.toml", '[colony]\nmodules = ["beam"]', "colony: .*beam, which needs an icon"),
    ("designs.toml", '[scout]\nrole = "minor"', "scout.role: .*the nearest is 'miner'"),
    ("modules.toml", '[lens]\nicon = "prism"', "lens: needs art at art/modules/prism.svg"),
    ("modules.toml", "[beam.gun]\nspeed = 1e-9", "beam.gun.speed: must be 0, or at least 50"),
    ("designs.toml", '[scout]\nmodules = ["farm"]', "scout: .*farm, which is for stations"),
    ("modules.toml", "[farm]\nprice = 1", "farm.icon: industry is for stations"),
    ("modules.toml", "[pulse_cannon]\ngun = false", "pulse_cannon: design interceptor needs a"),
    ("modules.toml", '[beam]\nrole = "move"', "beam.role: 'move' is an order"),
    ("modules.toml", RECIPE, "mill.recipes: forms a cycle: (ore from alloy|alloy from ore) from"),
    ("techs.toml", '[commerce]\nneeds = ["far_light"]', "commerce.needs: forms a cycle"),
    ("techs.toml", '[beam_optics]\nbranch = "weapon"', "beam_optics.branch: .*too alike"),
    ("techs.toml", "[marines.bonus]\nupkeep = -0.8", "marines: the cuts to upkeep add up to -1"),
    (
        "techs.toml",
        "".join(f'{name} = {{name = "A", cost = 1, branch = "{name}"}}\n' for name in BRANCHES),
        "Dance.branch: is one more than the limit of 8",
    ),
    ("factions.toml", empires(25), "makes 31 factions in all, and the limit is 30"),
    ("factions.toml", empires(1).replace("emblem", "#"), "guild0: needs art at art/emblems"),
    ("factions.toml", "[compact]\ntemperament = false", "compact.temperament: it must have one"),
    ("modules.toml", "[lens]\nwonder = false", "lens.wonder: must be true"),
    ("planets.toml", '[lava]\nname = "lava"\npopulation = 2', "lava: needs art = one of"),
    ("hull.toml", "", "would not be read; the nearest is 'hulls.toml'"),
    ("hulls.toml.txt", "", "would not be read; the nearest is 'hulls.toml'"),
    ("hulls.yaml", "", "would not be read; the nearest is 'hulls.toml'"),
    ("data/goods.toml", "", "would not be read; the nearest is 'goods.toml', at the top"),
    ("salvager.py", "", "would not be read; the nearest is 'roles.py'"),
    ("art/scout.svg", SVG, "would not be read; art is an .svg file in art/hulls"),
    ("art/hulls/scuot.svg", SVG, "nothing uses it; the nearest is 'art/hulls/scout.svg'"),
    ("art/hulls/scout.svg", SVG[:-3], "is not SVG: .*line 1"),
    ("art/hulls/scout.svg", SVG.replace("9 9", "9 0"), "must be a square"),
    ("art/hulls/scout.svg", SVG.replace("<svg", '<svg width="-5" height="-5"'), "must be a square"),
    ("roles.py", "\ndef (", "line 2: SyntaxError"),
    ("roles.py", "import json\n\njson.loads('')", "line 3: JSONDecodeError"),
    ("roles.py", "raise SystemExit('a\\nb')", "line 1: SystemExit: a b$"),
    ("roles.py", "def register(r):\n r.register('miner', id)", "line 2: .*already registered"),
    ("roles.py", "def register(r):\n r.register('x', 1)", "role 'x' must be a function"),
    ("roles.py", "def regster(r): ...", "adds no role"),
]


@pytest.mark.parametrize(("file", "text", "message"), FAULTS, ids=[each[2] for each in FAULTS])
def test_a_fault_names_the_mod_the_file_and_the_key(tmp_path, file, text, message):
    mod = write_mod(tmp_path / "bad", {file: text})
    later = write_mod(tmp_path / "later", {"goods.toml": "[ore]\nprice = 9"})
    with pytest.raises(ContentError, match=f"^bad/{file}: {message}"):
        rulebook((mod, later))


def test_a_cycle_of_recipes_is_allowed_when_it_is_meant(tmp_path):
    mod = write_mod(tmp_path, {"modules.toml": RECIPE + "\nrecycles = true"})
    assert "mill" in load_content(STOCK_DATA, [mod]).modules


def test_what_is_not_a_mod_is_refused(tmp_path):
    for folder, message in ((tmp_path, "is not a mod"), (tmp_path / "x", "no such folder")):
        with pytest.raises(ContentError, match=message):
            load_content(STOCK_DATA, [folder])
    shutil.copy(EXAMPLE / "hulls.toml", tmp_path)
    with pytest.raises(ContentError, match="if that is a mod, give it with --mod"):
        load_content(tmp_path)
