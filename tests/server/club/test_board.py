"""The board as it is served: live, raced for, and kept safe with the campaign's file."""

from concurrent.futures import ThreadPoolExecutor
from time import time

import pytest

from tests.support.damage import tamper
from tests.support.games.board import PLAYERS, Club
from wending.app.safekeeping import backups
from wending.app.safekeeping.backup_schedule import BackupSchedule
from wending.app.safekeeping.salvaging import salvage


@pytest.fixture
def file(new_game):
    return Club(new_game).game.path


def post(served, title, by="gm"):
    plan = {"title": title, "starts": int(time()) + 86_400, "seats": 1}
    assert served.ask("board/post", by, key=title, plan=plan)["refusal"] is None
    return next(each["id"] for each in served.ask("board", by, page=0)["coming"] if each["title"] == title)


def titles(served):
    return sorted(each["title"] for each in served.ask("board", "gm", page=0)["coming"])


def test_phones_that_race_for_the_last_seat_get_it_once_and_each_is_told_of_the_change(served):
    served.seat(*PLAYERS)
    phone, tv = served.watch("Dock"), served.watch("screen")
    assert phone.view["now"]["board"] == 0
    id = post(served, "Mine", "Ash")
    with ThreadPoolExecutor() as pool:
        [*pool.map(lambda name: served.ask("board/sign-up", name, id=id, who=served.id(name)), PLAYERS * 2)]
    (shown,) = served.ask("board", "Dock", page=0)["coming"]
    assert (len(shown["going"]), len(shown["waiting"])) == (1, 3)
    assert (bool(phone.catch_up()), phone.view["now"]["board"] > 0, tv.catch_up()) == (True, True, [])


def test_the_calendar_file_holds_no_key_and_an_empty_board_has_none(served):
    served.seat("Ash")
    assert "no expedition" in served.refused("board/calendar", "Ash")
    post(served, "Mine")
    calendar = served.post("board/calendar", "Ash").text
    assert "SUMMARY:Mine" in calendar
    assert not any(key in calendar.replace("\r\n ", "") for key in served.keys.values())


@pytest.mark.parametrize("killed", [False, True])
def test_posts_that_an_older_copy_lacks_are_recovered_though_no_act_was_played(serve, file, monkeypatch, killed):
    first = serve(file)
    post(first, "One")
    first.stop()
    old = file.read_bytes()
    with monkeypatch.context() as patched:
        if killed:
            patched.setattr(BackupSchedule, "back_up", lambda *_: None)
        second = serve(file)
        post(second, "Two")
        second.stop()
    file.write_bytes(old)
    served = serve(file)
    assert (titles(served), served.ask("file", "gm")["trouble"]["kind"]) == (["One"], "behind")
    served.ask("backups/recover", "gm")
    assert titles(served) == ["One", "Two"]


def test_an_older_copy_is_noticed_in_play_though_only_the_board_differs(served, file):
    post(served, "One")
    old = file.read_bytes()
    post(served, "Two")
    file.write_bytes(old)
    plan = {"title": "Three", "starts": int(time()), "seats": 1}
    assert served.post("board/post", "gm", {"key": "3", "plan": plan}).status_code == 409
    served.ask("backups/recover", "gm")
    assert titles(served) == ["One", "Two"]


def test_a_damaged_post_is_salvaged_from_the_backups(serve, file, monkeypatch):
    first = serve(file)
    post(first, "One")
    first.stop()
    with monkeypatch.context() as killed:
        killed.setattr(BackupSchedule, "back_up", lambda *_: None)
        second = serve(file)
        post(second, "Two")
        second.stop()
    tamper(file, "UPDATE beside SET value = x'00' WHERE name LIKE 'club/expedition/%'")
    salvage(file, backups.listed()[0].series, out := file.with_name("Salvaged.wending"))
    assert titles(serve(out)) == ["One", "Two"]
