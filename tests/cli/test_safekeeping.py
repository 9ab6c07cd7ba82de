"""`wending check` and `wending backup`."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from tests.support.files.dungeons import cellar, noise, png
from wending.app import files
from wending.app.books import installed_books
from wending.app.safekeeping.soundness import verify
from wending.cli import acting, play, safekeeping
from wending.journal.storage.faults import BadFile
from wending.journal.storage.schema import checksum


@pytest.fixture
def file(wending):
    """The lane, with a pictured cellar."""
    (wending.folder / "Cellar.dd2vtt").write_bytes(cellar(picture=png(noise(32, 24))))
    wending("import lane.wending Cellar.dd2vtt")
    return wending.folder / "lane.wending"


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        return [db.execute(f"SELECT * FROM {table}").fetchall() for table in ("journal", "beside", "pictures")]


def test_gaps_in_the_prep_are_listed_and_are_no_failure(wending, file):
    before, report = file.read_bytes(), wending.json("check lane.wending")
    assert (report["sound"], report["missing_books"], file.read_bytes()) == (True, [], before)
    assert report["gaps"][0]["text"] in wending("check lane.wending")


def test_a_campaign_whose_book_is_missing_shows_and_checks_and_says_so(wending, monkeypatch):
    books = {id: book for id, book in installed_books().items() if id != "zones"}
    for module in (acting, safekeeping, play):
        monkeypatch.setattr(module, "installed_books", lambda: books)
    for said in (wending("show lane.wending"), wending("check lane.wending"), wending.refuses("act lane.wending rest")):
        assert "“zones” is not installed" in said
    assert wending.json("check lane.wending")["missing_books"] == ["zones"]


def test_a_backup_is_whole_and_never_overwrites(wending, file):
    with files.served(file, {}):
        wending("backup lane.wending copy.wending")
    assert contents(wending.folder / "copy.wending") == contents(file)
    assert "already exists" in wending.refuses("backup copy.wending lane.wending")
    assert "could not be written" in wending.refuses("backup lane.wending nowhere/copy.wending")


@pytest.mark.parametrize(
    ("statement", "complaint"),
    [
        ("DELETE FROM pictures WHERE hash LIKE '%/1,1'", "a picture is missing"),
        ("DELETE FROM pictures WHERE hash NOT LIKE '%/%'", "a picture is missing"),
        ("UPDATE pictures SET content = substr(content, 1, 99) WHERE hash LIKE '%/1,1'", "not as it was saved"),
        ("UPDATE pictures SET content = x'00', checksum = checksum(hash, x'00') WHERE rowid = 2", "cannot be read"),
        ("UPDATE journal SET record = x'7b7d', checksum = checksum(2, x'7b7d') WHERE position = 2", "is damaged"),
        ("UPDATE journal SET record = :undo, checksum = checksum(1, :undo) WHERE position = 1", "hang together"),
    ],
)
def test_damage_is_named_and_is_not_copied(wending, file, statement, complaint):
    wending("act lane.wending undo")  # A picture is still needed while its map can be redone.
    with closing(sqlite3.connect(file)) as db, db:
        db.create_function("checksum", 2, checksum)
        db.execute(statement, {"undo": b'{"type": "Undone", "act": "x"}'})
    assert complaint in wending.refuses("check lane.wending")
    assert complaint in wending.refuses("backup lane.wending copy.wending")


def test_each_hex_of_a_picture_map_must_have_its_patch(wending):
    (wending.folder / "Isle.png").write_bytes(png(noise(120, 90)))
    wending("import lane.wending Isle.png --kind hex --columns 3")
    assert "is sound" in wending("check lane.wending")
    with closing(sqlite3.connect(wending.folder / "lane.wending")) as db, db:
        db.execute("DELETE FROM pictures WHERE rowid = 1")
    assert "a picture is missing" in wending.refuses("check lane.wending")


def test_a_changed_byte_is_found_unless_it_changes_nothing(file):
    whole, kept, random, found = file.read_bytes(), contents(file), Random(1), 0
    for at in [*random.sample(range(len(whole)), 100), *range(0, 110, 3), *range(4096 - 300, 4096, 10)]:
        file.write_bytes(whole[:at] + bytes([whole[at] ^ 1 << random.randrange(8)]) + whole[at + 1 :])
        try:
            with files.opened(file, {}, writing=False) as campaign:
                verify(campaign)
        except BadFile:
            found += 1
        else:
            assert contents(file) == kept, at
    assert found


def test_a_file_that_was_cut_short_is_damaged(wending, file):
    file.write_bytes(file.read_bytes()[:-5000])
    assert "is damaged" in wending.refuses("check lane.wending")
