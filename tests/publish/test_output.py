import json

import pytest

from game.publish.archives import unzipped
from game.publish.errors import BuildError
from game.publish.output import LEDGER, write_site, write_zip

OLD = {"index.html": b"old", "app-1/game.pack": b"one", ".nojekyll": b""}
NEW = {"index.html": b"new", "app-2/game.pack": b"two", ".nojekyll": b""}


def content_of(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and path.name != LEDGER]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_an_update_replaces_the_old_site(tmp_path):
    write_site(OLD, tmp_path / "a/b")
    write_site(NEW, tmp_path / "a/b")
    assert content_of(tmp_path / "a/b") == NEW
    assert not (tmp_path / "a/b/app-1").exists()


def test_other_files_survive_even_inside_our_folders(tmp_path):
    write_site(OLD, tmp_path)
    theirs = {"CNAME": b"mine", "app-1/notes.txt": b"mine too", "app-1/game.pack": b"edited"}
    for name, content in theirs.items():
        (tmp_path / name).write_bytes(content)
    write_site(NEW, tmp_path)
    assert content_of(tmp_path) == NEW | theirs


@pytest.mark.parametrize("written_before", [False, True])
@pytest.mark.parametrize("name", ["index.html", "app-2", LEDGER])
def test_a_file_in_the_way_stops_everything(tmp_path, name, written_before):
    if written_before:
        write_site(OLD, tmp_path)
    (tmp_path / name).write_bytes(b"mine")
    before = content_of(tmp_path)
    with pytest.raises(BuildError, match="is in the way"):
        write_site(NEW, tmp_path)
    assert content_of(tmp_path) == before
    assert (tmp_path / name).read_bytes() == b"mine"


def test_an_identical_file_of_theirs_stays_theirs(tmp_path):
    (tmp_path / ".nojekyll").touch()
    write_site(OLD, tmp_path)
    write_site({"index.html": b"bare"}, tmp_path)
    assert content_of(tmp_path) == {"index.html": b"bare", ".nojekyll": b""}


def test_nothing_is_written_through_a_link(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "site/app-2").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(BuildError, match="is in the way"):
        write_site(NEW, tmp_path / "site")
    assert content_of(tmp_path / "elsewhere") == {}


def test_the_ledger_has_no_say_outside_its_folder(tmp_path):
    write_site(OLD, tmp_path / "site")
    (tmp_path / "outside").write_bytes(OLD["index.html"])
    ledger = json.loads((tmp_path / "site" / LEDGER).read_text())
    (listed,) = ledger.values()
    listed["../outside"] = listed[str(tmp_path / "outside")] = listed["index.html"]
    (tmp_path / "site" / LEDGER).write_text(json.dumps(ledger))
    write_site(NEW, tmp_path / "site")
    assert (tmp_path / "outside").exists()


def test_a_folder_that_is_a_file_is_one_line(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(BuildError, match="choose another folder"):
        write_site(NEW, tmp_path / "file")


def test_the_zip_has_the_page_at_its_root(tmp_path):
    write_zip(NEW, tmp_path / "dist/farhelm.zip")
    assert unzipped((tmp_path / "dist/farhelm.zip").read_bytes()) == NEW


def test_a_zip_that_is_a_folder_is_one_line(tmp_path):
    (tmp_path / "folder").mkdir()
    with pytest.raises(BuildError, match="choose another file"):
        write_zip(NEW, tmp_path / "folder")
