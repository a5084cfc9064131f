import pytest

from game.cli import main
from game.publish.payload import mod_files
from tests.content.modding import write_mod


def test_only_what_the_game_reads_is_packed_and_in_order(tmp_path):
    private = {".git/config": "", ".env": "", "token.txt": "", "__pycache__/roles.pyc": ""}
    mods = [write_mod(tmp_path / name, {"Goods.TOML": name, **private}) for name in "kjihgfedcba"]
    files = mod_files(mods)
    assert [files[name].decode() for name in sorted(files)] == list("kjihgfedcba")
    assert min(files) == "mods/00/k/goods.toml"


def test_a_broken_mod_stops_the_build(tmp_path):
    mod = write_mod(tmp_path / "bad", {"roles.py": "1 / 0"})
    out = tmp_path / "site"
    with pytest.raises(SystemExit, match=r"bad/roles\.py: line 1"):
        main(["web", "--mod", str(mod), "--out", str(out)])
    assert not out.exists()
