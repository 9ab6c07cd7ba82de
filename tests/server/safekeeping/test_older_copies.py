"""An older copy takes a campaign's place while Wending is stopped, and no backup has the latest acts."""

import shutil

import pytest

from tests.support.server.changes import add_cellar, add_notes, notes_in
from wending.app import files
from wending.app.books import installed_books
from wending.app.safekeeping import backups
from wending.app.safekeeping.backup_schedule import BackupSchedule


@pytest.fixture
def file(tmp_path):
    files.create(path := tmp_path / "Vale.wending", installed_books(), "Vale", demo=True)
    return path


def by_command(file, *texts):
    for text in texts:
        with files.opened(file, installed_books(), writing=True) as campaign:
            campaign.act(files.command("note", {"at": "0102", "text": text}))


def trouble(served):
    found = served.ask("file", "gm")["trouble"]
    return found and found["kind"]


def test_acts_of_the_command_line_are_recovered(serve, file):
    by_command(file, "One")
    old = file.read_bytes()
    by_command(file, "Three", "Two")
    file.write_bytes(old)
    served = serve(file)
    assert trouble(served) == "behind"
    served.ask("backups/recover", "gm")
    assert (notes_in(file), trouble(served)) == (["One", "Three", "Two"], None)


def test_acts_and_pictures_of_a_killed_server_are_recovered(serve, file, monkeypatch):
    by_command(file, "One")
    old = file.read_bytes()
    with monkeypatch.context() as killed:
        killed.setattr(BackupSchedule, "back_up", lambda *_: None)
        first = serve(file)
        add_notes(first, "Two")
        tile = add_cellar(first)
        picture = first.post("tile", "gm", tile).content
        first.stop()
    file.write_bytes(old)
    served = serve(file)
    served.ask("backups/recover", "gm")
    assert (notes_in(file), served.post("tile", "gm", tile).content) == (["One", "Two"], picture)


def test_each_opening_tells_of_it_until_the_gm_chooses(serve, file, caplog):
    old = file.read_bytes()
    by_command(file, "One")
    file.write_bytes(old)
    by_command(file, "Another course")
    assert "lacks some play" in caplog.text
    serve(file).stop()
    served = serve(file)
    assert trouble(served) == "behind"
    served.ask("backups/recover", "gm")
    served.stop()
    (aside,) = file.parent.glob("*set aside*")
    assert (notes_in(file), notes_in(aside), trouble(serve(file))) == (["One"], ["Another course"], None)


def test_a_newer_copy_from_elsewhere_is_no_trouble_and_is_carried_on(serve, file, caplog):
    old = file.read_bytes()
    by_command(file, "One")
    by_command(elsewhere := shutil.copy(file, file.with_name("Elsewhere.wending")), "Three")
    shutil.copy(elsewhere, file)
    by_command(file, "Two")
    assert not caplog.text
    file.write_bytes(old)
    serve(file).ask("backups/recover", "gm")
    assert notes_in(file) == ["One", "Three", "Two"]


def test_the_gm_is_told_even_if_the_earlier_acts_are_in_no_backup(serve, file, monkeypatch):
    old = file.read_bytes()
    with monkeypatch.context() as full:
        full.setattr(backups, "SPARE_ROOM", 2**62)
        by_command(file, "One", "Two")
        shutil.rmtree(backups.folder())
        by_command(file, "Three")
    file.write_bytes(old)
    assert trouble(serve(file)) == "no backup"
