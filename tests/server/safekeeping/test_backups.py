"""Restoring and downloading, as the browser asks for them."""

from pathlib import Path

import pytest

from tests.support.server.changes import add_cellar, back_up, map_ids
from wending.app import files
from wending.app.safekeeping import backups
from wending.app.safekeeping.soundness import verify


def test_a_deleted_map_comes_back_with_its_picture_from_an_older_backup(served, file):
    tile = add_cellar(served)
    picture, older = served.post("tile", "gm", tile), back_up(served)
    served.act("remove-map", map="Cellar")
    for _ in range(2):
        served.act("add-time", hours=1)
        back_up(served)
    before = file.read_bytes()
    restored = served.ask("backups/restore", "gm", id=older)["key"]
    assert (picture.status_code, served.post("tile", restored, tile).content) == (200, picture.content)
    assert ("Cellar" in map_ids(served, restored), "Cellar" in map_ids(served, "gm")) == (True, False)
    assert file.read_bytes() == before
    served.act("add-time", by=restored, hours=1)
    assert Path(served.ask("backups", restored)["path"]).parent == file.parent


def test_a_download_is_a_whole_campaign(served, tmp_path):
    add_cellar(served)
    (copy := tmp_path / "download.wending").write_bytes(served.post("backups/download", "gm").content)
    with files.opened(copy, {}, writing=False) as campaign:
        verify(campaign)
        assert [each.name for each in campaign.state.world.maps.values()] == [*map_ids(served, "gm")]


def test_a_gm_can_restore_only_a_sound_backup_of_their_own_campaign(every_key):
    served = every_key
    other, id = served.ask("campaigns/new", "host", starter="zones", name="Other")["key"], back_up(served)
    assert "no longer kept" in served.refused("backups/restore", other, id=id)
    file = next(each.file for each in backups.listed() if each.id == id)
    file.write_bytes(file.read_bytes().replace(b"Ash", b"Asp"))
    assert "damaged" in served.refused("backups/restore", "gm", id=id)
    assert len(served.ask("campaigns", "host")["campaigns"]) == 2


@pytest.mark.parametrize("fate", ["deleted", "damaged"])
def test_a_lost_campaign_is_restored_from_the_campaigns_screen(every_key, serve, fate):
    keys, path = every_key.keys, Path(every_key.ask("backups", "gm")["path"])
    before = every_key.view("gm")
    every_key.stop()
    if fate == "deleted":
        path.unlink()
    else:
        path.write_bytes(wreck := path.read_bytes()[:5000])
    served = serve()
    (kept,) = served.ask("campaigns/backups", "campaigns")
    assert (kept["name"], kept["entry"], kept["gone"]) == ("Keys", path.name, fate == "deleted")
    restored = served.ask("campaigns/restore", "campaigns", id=kept["backups"][0]["id"])["key"]
    assert served.view(restored) == before
    if fate == "deleted":
        assert (restored, served.view(keys["seat"])["now"]["campaign"]) == (keys["gm"], "Keys")
    else:
        assert "is damaged" in served.refused("campaigns/open", "campaigns", id=path.name)
        assert path.read_bytes() == wreck


def test_an_act_on_a_full_disk_is_not_acknowledged_and_can_be_sent_again(served, file):
    db, before = served.server.campaigns.open(file).campaign.store._db, served.view("gm")
    act = {"action": "note", "args": {"at": "0102", "text": "A long story. " * 600}, "key": "once"}
    db.execute("PRAGMA max_page_count = 1")
    reason = served.refused("act", "gm", **act)
    assert ("the disk is full" in reason, str(file.parent) in reason, served.view("gm")) == (True, False, before)
    db.execute("PRAGMA max_page_count = 100000")
    assert served.ask("act", "gm", **act)["refusal"] is None
    assert served.view("gm") != before
