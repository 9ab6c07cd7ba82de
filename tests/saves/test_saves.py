"""Campaigns that earlier versions saved, and bringing them up to date."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.saves import MOVES, SAVES, expected_of, shown, unpacked
from wending.app import files
from wending.app.books import installed_books
from wending.app.dice_roller import DiceRoller
from wending.app.safekeeping import backups
from wending.app.safekeeping.soundness import copy_of, verify
from wending.app.viewpoints import gm_viewpoint, said_to
from wending.journal.storage import schema
from wending.journal.storage.faults import BadFile
from wending.journal.storage.schema import FORMAT

KEPT = sorted(path.relative_to(SAVES).with_suffix("").as_posix() for path in SAVES.glob("format-*/*.json"))


def layout(path):
    with closing(sqlite3.connect(path)) as db:
        return schema.format_of(db), [column[1] for column in db.execute("PRAGMA table_info(journal)")]


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_each_format_has_a_campaign_of_each_book(tmp_path, version):
    saves = [f"format-{version}/{book}" for book in MOVES]
    assert set(saves) <= set(KEPT), "Make them with `python -m tests.saves.make`."
    assert {layout(unpacked(tmp_path, save))[0] for save in saves} == {version}


@pytest.mark.parametrize("save", KEPT)
def test_a_kept_campaign_reads_unchanged_and_plays_on(tmp_path, save):
    path = unpacked(tmp_path, save)
    before = path.read_bytes()
    with files.opened(path, installed_books(), writing=False) as campaign:
        assert shown(campaign) == expected_of(save)
        verify(campaign)
    assert path.read_bytes() == before

    with files.opened(path, installed_books(), writing=True) as campaign:
        assert shown(campaign) == expected_of(save)
        campaign.redo(gm_viewpoint(campaign).redo.act)
        question = gm_viewpoint(campaign).waiting[0].questions[0]
        assert "rolls 17 on 1d20 for luck" in said_to(None, campaign.answer(question.id, None, [17]))[0]
        assert campaign.act(
            files.command("travel", {"to": MOVES[save.partition("/")[2]][1]}), roller=DiceRoller(unattended=True)
        )
    assert layout(path)[0] == FORMAT


def test_an_old_file_is_backed_up_as_it_was_before_it_is_migrated(tmp_path):
    path = unpacked(tmp_path, "format-1/grid")
    before = path.read_bytes()
    with files.opened(path, installed_books(), writing=True):
        pass
    (outdated,) = (each for each in backups.listed() if each.outdated)
    assert outdated.file.read_bytes() == before != path.read_bytes()
    copy_of(outdated.file, tmp_path / "restored.wending")
    with files.opened(tmp_path / "restored.wending", installed_books(), writing=False) as campaign:
        assert shown(campaign) == expected_of("format-1/grid")


def test_a_file_that_cannot_be_backed_up_is_not_migrated(tmp_path, monkeypatch):
    path = unpacked(tmp_path, "format-1/sythian")
    before = path.read_bytes()
    monkeypatch.setattr(backups, "SPARE_ROOM", 2**62)
    with pytest.raises(BadFile, match="could not be backed up"), files.opened(path, {}, writing=True):
        pass
    assert path.read_bytes() == before


def test_a_step_that_fails_leaves_the_format_before_it(tmp_path, monkeypatch):
    def half_done(db):
        db.execute("ALTER TABLE journal ADD COLUMN half")
        db.execute("DELETE FROM journal")
        db.execute("DELETE FROM nowhere")

    path = unpacked(tmp_path, "format-1/sythian")
    with monkeypatch.context() as patched, closing(sqlite3.connect(path)) as db:
        patched.setattr(schema, "STEPS", [*schema.STEPS, half_done])
        with pytest.raises(sqlite3.OperationalError):
            schema.migrate(db)
    version, columns = layout(path)
    assert (version, "half" in columns) == (FORMAT, False)
    with files.opened(path, installed_books(), writing=False) as campaign:
        assert shown(campaign) == expected_of("format-1/sythian")


def test_a_newer_file_is_refused_untouched(game):
    game.close()
    with closing(sqlite3.connect(game.path)) as db:
        db.execute(f"PRAGMA user_version = {FORMAT + 1}")
    before = game.path.read_bytes(), sorted(game.path.parent.iterdir())
    with pytest.raises(BadFile, match="newer Wending"), files.opened(game.path, game.books, writing=True):
        pass
    assert (game.path.read_bytes(), sorted(game.path.parent.iterdir())) == before
