import asyncio
from pathlib import Path

import pytest

from game.match.folder_store import FolderStore
from game.match.scores import KEY, LARGEST_FILE, Entry, ScoreBook, Scores, decode

FIXTURE = (Path(__file__).parent / "fixtures/high-scores-1.json").read_bytes()


def entry(score, name="", ticks=0):
    return Entry(name, score, "2027-01-02T00:00:00", 1, ticks)


def add(book, score):
    asyncio.run(book.update(lambda scores: scores.add("debris", entry(score))))


def kept(folder):
    return [each.score for each in decode((folder / KEY).read_bytes()).tables["debris"]]


@pytest.fixture
def book(tmp_path):
    (tmp_path / KEY).parent.mkdir()
    return ScoreBook(FolderStore(tmp_path))


def test_a_table_keeps_the_best_ten_and_a_tie_goes_to_the_first():
    scores = Scores()
    for number, score in enumerate([5, 9, 5, *[7] * 8, 1]):
        scores.add("waves", entry(score, str(number)))
    assert [each.name for each in scores.tables["waves"]] == ["1", *map(str, range(3, 11)), "0"]


def test_the_same_ending_of_a_saved_match_is_entered_once():
    scores = Scores()
    first = scores.add("conquest", entry(50, "Ann", 9000), once=True)
    assert scores.add("conquest", entry(50, "Bo", 9002), once=True) == first
    scores.add("conquest", entry(50, "Bo", 20_000), once=True)
    assert len(scores.tables["conquest"]) == 2


@pytest.mark.parametrize("data", [FIXTURE, b"\xef\xbb\xbf" + FIXTURE.replace(b"\n", b"\r\n")])
def test_the_first_format_reads_however_an_editor_saved_it(data):
    assert decode(data).tables["debris"][0] == Entry("Zoé", 900, "2027-01-02T15:00:00", 7, 1800)


def test_two_tabs_lose_nothing(book, tmp_path):
    other = ScoreBook(FolderStore(tmp_path))
    for tab, score in ((book, 1), (other, 2), (book, 3)):
        add(tab, score)
    assert kept(tmp_path) == [3, 2, 1]


DAMAGED = [b"", FIXTURE[:90], b"\xff\0", b"[" * 99_999, b"[]", FIXTURE.replace(b"900", b'"x"')]


@pytest.mark.parametrize("data", DAMAGED, ids=range(len(DAMAGED)))
def test_a_damaged_file_is_set_aside_and_so_is_the_next(book, tmp_path, data):
    for number, damage in enumerate((data, b"worse"), start=1):
        (tmp_path / KEY).write_bytes(damage)
        add(book, 5)
        assert f"damaged-{number}.json" in str(book.trouble) and kept(tmp_path) == [5]
    assert (tmp_path / "scores/damaged-1.json").read_bytes() == data


@pytest.mark.parametrize(
    "data", [FIXTURE.replace(b'"version": 1', b'"version": 2'), b" " * 2 * LARGEST_FILE], ids=len
)
def test_a_newer_or_huge_file_is_left_alone(book, tmp_path, data):
    (tmp_path / KEY).write_bytes(data)
    add(book, 5)
    assert "left alone" in str(book.trouble) and (tmp_path / KEY).read_bytes() == data


def test_with_storage_blocked_the_score_is_still_shown(tmp_path):
    (tmp_path / "scores").write_text("a file, where the folder should be")
    book = ScoreBook(FolderStore(tmp_path))
    add(book, 5)
    assert "cannot be kept" in str(book.trouble) and book.scores.place_of("debris", entry(5)) == 1
