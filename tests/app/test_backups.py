"""Taking backups, and thinning them."""

import sqlite3
from contextlib import closing
from datetime import datetime
from queue import SimpleQueue
from threading import Event

import pytest

from tests.support.damage import state_in
from wending.app import files
from wending.app.safekeeping import backup_schedule, backups
from wending.app.safekeeping.backup_schedule import BackupSchedule
from wending.app.safekeeping.thinning import LATEST, survivors
from wending.journal.storage.copying import copy
from wending.journal.storage.store import Store

MINUTE, DAY = 60, 86_400
START = datetime(2030, 1, 4, 19).timestamp()


@pytest.fixture
def clock(monkeypatch):
    """Its one item is the time."""
    now = [START]
    monkeypatch.setattr(backups, "time", lambda: now[0])
    return now


def test_three_years_of_weekly_play_leave_a_few_backups_of_every_age():
    kept = set()
    for week in range(156):
        for tenth in range(24):
            kept = survivors({*kept, now := START + week * 7 * DAY + tenth * 10 * MINUTE})
    ages = sorted((now - each) / DAY for each in kept)
    assert len(ages) < 25
    for least, most in ((0.001, 0.01), (0.04, 0.2), (6, 8), (27, 45), (90, 180), (300, 500), (1000, 1100)):
        assert any(least < age < most for age in ages), (least, most)


def test_backups_dated_by_a_clock_that_was_ahead_do_not_push_out_an_evenings(game, clock):
    for start, count in ((START + 365 * DAY, LATEST), (START, 18)):
        for tenth in range(count):
            clock[0] = start + tenth * 10 * MINUTE
            BackupSchedule(game.campaign).back_up()
    minutes = [(each.taken - START) / MINUTE for each in backups.listed()]
    assert minutes[:-LATEST] == [170, 160, 150, 140, 130, 110, 50, 0]


def test_the_command_line_backs_up_before_it_writes_but_not_each_time(game, clock):
    for minutes in (0, 1, 11):
        clock[0] = START + minutes * MINUTE
        with files.opened(game.path, game.books, writing=True) as campaign:
            before = campaign.state
            campaign.act(files.command("add-time", {"hours": 1}))
    newest, _ = backups.listed()
    assert state_in(newest.file) == before


def test_serving_backs_up_on_opening_and_closing_only_what_has_changed(game):
    with files.served(game.path, game.books) as serving:
        serving.campaign.act(files.command("rename", {"group": "The bold"}))
    with files.served(game.path, game.books):
        pass
    newest, oldest = backups.listed()
    assert (state_in(oldest.file), state_in(newest.file)) == (game.campaign.state, serving.campaign.state)
    assert newest.latest == "The bold, in Test."


def test_a_backup_is_taken_during_play_and_the_table_does_not_wait_for_it(game, monkeypatch):
    copying, go_on = SimpleQueue(), Event()

    def held_up(store, checkpoint, out):
        copying.put(checkpoint.records)
        assert go_on.wait(30)
        copy(store, checkpoint, out)

    monkeypatch.setattr(backups, "copy", held_up)
    monkeypatch.setattr(backup_schedule, "LOOKS_EVERY", 0.01)
    monkeypatch.setattr(backup_schedule, "EVERY", 0)
    with files.served(game.path, game.books) as serving:
        opening = copying.get(timeout=30)
        serving.campaign.act(files.command("rename", {"group": "The bold"}))
        go_on.set()
        assert copying.get(timeout=30) == opening + 1
    assert state_in(backups.listed()[-1].file) == game.campaign.state


def test_a_copy_holds_one_moment_though_play_goes_on(game, tmp_path):
    game.send("roll", who=["Ash"])
    with closing(Store(game.path)) as store:
        checkpoint, state, waiting = store.checkpoint(), game.campaign.state, game.campaign.waiting
        game.answer(7)
        copy(store, checkpoint, tmp_path / "copy.wending")
    with files.opened(tmp_path / "copy.wending", game.books, writing=False) as copied:
        assert (copied.state, copied.waiting) == (state, waiting)


def test_a_blank_campaign_in_its_place_never_pushes_out_a_real_one(game, clock):
    for _ in range(3):
        clock[0] += 1
        BackupSchedule(game.campaign).back_up()
    real = backups.listed()
    game.close()
    game.path.unlink()
    files.create(game.path, game.books, "Test")
    with files.opened(game.path, game.books, writing=False) as blank:
        for _ in range(3 * LATEST):
            clock[0] += 1
            BackupSchedule(blank).back_up()
    assert set(real) < set(backups.listed())
    assert len([*backups.folder().glob("*/*.wending")]) == len(real) + LATEST + 1


def test_an_old_copy_put_in_its_place_never_pushes_out_the_longest_history(game, clock):
    old = game.path.read_bytes()
    BackupSchedule(game.campaign).back_up()
    game.do("travel", to="0104")
    clock[0] += 1
    BackupSchedule(game.campaign).back_up()
    game.close()
    game.path.write_bytes(old)
    with files.opened(game.path, game.books, writing=False) as behind:
        for _ in range(2 * LATEST):
            clock[0] += 1
            BackupSchedule(behind).back_up()
    assert game.campaign.state in [state_in(each.file) for each in backups.listed()]


def test_a_damaged_campaign_is_not_backed_up_and_says_so(game):
    (schedule := BackupSchedule(game.campaign)).back_up()
    before = sorted(backups.folder().rglob("*"))
    with closing(sqlite3.connect(game.path)) as db, db:
        db.execute("UPDATE journal SET record = CAST(replace(record, 'Birch', 'Birth') AS BLOB)")
    schedule.back_up()
    assert "is damaged" in schedule.problem
    assert sorted(backups.folder().rglob("*")) == before


def test_play_goes_on_when_there_is_no_room_for_a_backup(game, monkeypatch, caplog):
    monkeypatch.setattr(backups, "SPARE_ROOM", 2**62)
    with files.opened(game.path, game.books, writing=True) as campaign:
        assert campaign.act(files.command("rest", {"hours": 1}))
    assert "the disk is nearly full" in caplog.text
    assert backups.listed() == []
