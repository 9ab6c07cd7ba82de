"""A file that is damaged, replaced or deleted: the GM is told, and gets every act back."""

import shutil

import pytest

from tests.support.damage import MISHAPS, befall, tamper
from tests.support.server.changes import add_cellar, add_notes, back_up, notes_in
from tests.support.server.served import PATIENCE, close_code
from wending.app import files
from wending.app.safekeeping import backups, snapshots
from wending.server.live import UNREADABLE


def trouble_shown(gm):
    """Waits for a GM's screen to be told, with no act to prompt it."""
    while not gm.view["now"]["behind"]["trouble"]:
        gm._take(gm.socket.recv(PATIENCE))
    return gm.view["now"]["behind"]["trouble"]["kind"]


@pytest.mark.parametrize("mishap", MISHAPS)
def test_every_act_comes_back_to_the_same_file_and_links(seated, file, mishap):
    old = shutil.copy(file, file.with_name("old.copy"))
    add_notes(seated, "One", "Two")
    tile = add_cellar(seated)
    gm, ash, picture = seated.watch("gm"), seated.view("Ash"), seated.post("tile", "gm", tile).content
    before = seated.view("gm")
    befall(mishap, file, old)
    assert trouble_shown(gm) == "spoilt"
    assert seated.post("act", "gm", {"action": "add-time", "args": {"hours": 1}, "key": "late"}).status_code == 409
    found = file.read_bytes() if file.exists() else None

    seated.ask("backups/recover", "gm")
    assert close_code(gm.socket) == 1000
    assert (seated.view("gm"), seated.view("Ash")) == (before, ash)
    assert seated.post("tile", "gm", tile).content == picture
    assert [each.read_bytes() for each in file.parent.glob("*set aside*")] == ([] if found is None else [found])
    add_notes(seated, "Three")
    assert notes_in(file) == ["One", "Three", "Two"]


def test_a_gm_who_stops_without_recovering_is_offered_the_acts_at_the_next_start(served, serve, file):
    old = file.read_bytes()
    add_notes(served, "One")
    file.write_bytes(old)
    served.stop()
    again = serve(file)
    assert trouble_shown(again.watch("gm")) == "behind"
    again.ask("backups/recover", "gm")
    assert (notes_in(file), again.ask("file", "gm")["trouble"]) == (["One"], None)


def test_a_gm_who_keeps_an_older_file_is_not_asked_again(served, serve, file):
    old = file.read_bytes()
    add_notes(served, "One")
    served.stop()
    file.write_bytes(old)
    again = serve(file)
    assert again.ask("backups/keep-file", "gm")["trouble"] is None
    again.stop()
    assert serve(file).ask("file", "gm")["trouble"] is None


def test_a_campaign_whose_folder_is_gone_is_recovered_to_the_campaigns_folder(serve, file, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    served = serve(shutil.copy(file, stick / "Fen.wending"))
    add_notes(served, "One")
    befall(lambda *_: shutil.rmtree(stick), None, None)
    trouble_shown(served.watch("gm"))
    served.ask("backups/recover", "gm")
    add_notes(served, "Two")
    assert notes_in(tmp_path / "home" / "campaigns" / "Fen.wending") == ["One", "Two"]


@pytest.mark.parametrize("backed_up", [True, False])
def test_damage_behind_a_snapshot_is_told_on_opening_and_later_play_is_kept(serve, file, monkeypatch, backed_up):
    monkeypatch.setattr(snapshots, "EVERY", 1)
    monkeypatch.setattr("wending.views.log.PAGE", 1)
    first = serve(file)
    add_notes(first, "One", "Two")
    first.stop()
    if not backed_up:
        shutil.rmtree(backups.folder())
    tamper(file, "UPDATE journal SET record = x'00' WHERE position = 3")

    served = serve(file)
    assert trouble_shown(served.watch("gm")) == "spoilt"
    add_notes(served, "Three")
    back_up(served)
    assert notes_in(backups.listed()[0].file) == ["One", "Three", "Two"]
    before = served.view("gm")["now"]["group"]
    assert ("every act" in served.ask("backups/recover", "gm")["report"]) == backed_up
    add_notes(served, "Four")
    assert [each.suffix for each in file.parent.glob("*set aside*")] == [".damaged"]
    now = served.view("gm")["now"]
    assert (notes_in(file), now["group"], now["behind"]["trouble"]) == (["Four", "One", "Three", "Two"], before, None)


def test_the_link_to_a_campaign_that_will_not_open_says_so_and_recovers_it(every_key, serve):
    keys, (path,) = every_key.keys, every_key.server.campaigns.access_by_path
    every_key.stop()
    with files.opened(path, every_key.server.campaigns.books, writing=True) as campaign:
        campaign.act(files.command("rename", {"group": "Since the last backup"}))
    tamper(path, "UPDATE journal SET record = x'00' WHERE position = 1")
    served = serve()
    (live := served.socket()).send(f'{{"key": "{keys["gm"]}"}}')
    assert close_code(live) == UNREADABLE
    assert served.ask("file", keys["gm"])["trouble"]["kind"] == "unreadable"
    assert {served.post("backups/recover", keys[who]).status_code for who in ("second", "seat")} == {403}
    served.ask("backups/recover", keys["gm"])
    assert served.view(keys["seat"])["now"]["group"]["name"] == "Since the last backup"


def test_a_picture_that_no_backup_has_is_left_blank(serve, file):
    first = serve(file)
    tile = add_cellar(first)
    first.stop()
    shutil.rmtree(backups.folder())
    tamper(file, "UPDATE pictures SET content = x'00' WHERE hash LIKE '%/0,0'")
    served = serve(file)
    assert trouble_shown(served.watch("gm")) == "spoilt"
    served.ask("backups/recover", "gm")
    assert (served.post("tile", "gm", tile).status_code, notes_in(file)) == (200, [])


def test_the_gm_is_told_when_backups_fail(serve, file, monkeypatch):
    monkeypatch.setattr(backups, "SPARE_ROOM", 2**62)
    served = serve(file)
    assert trouble_shown(served.watch("gm")) == "no backup"
    assert served.post("backups/recover", "gm").status_code == 400
