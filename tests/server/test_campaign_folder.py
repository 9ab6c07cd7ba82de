"""The Campaigns screen's list, and opening a copy from it."""

import pytest

from tests.support.server.changes import add_cellar, back_up


def listed(served):
    entries = served.ask("campaigns", "host")["campaigns"]
    return sorted((each["name"], each["file"], each["copied"] is not None) for each in entries)


def send(served, content):
    headers = {"authorization": f"Bearer {served.keys['host']}"}
    return served.http.post(f"http://127.0.0.1:{served.port}/api/campaigns/add", content=content, headers=headers)


def test_campaigns_are_listed_by_their_own_names_and_a_restored_one_is_marked(every_key):
    served = every_key
    assert listed(served) == [("Keys", "", False)]
    served.act("rename", campaign="Locks")
    assert listed(served) == [("Locks", "Keys.wending", False)]
    restored = served.ask("backups/restore", "gm", id=back_up(served))["key"]
    assert sorted((name, copied) for name, _, copied in listed(served)) == [("Locks", False), ("Locks", True)]
    assert [served.ask("file", key)["copied"] is None for key in ("gm", restored)] == [True, False]
    assert {each["name"] for each in served.ask("campaigns/backups", "host")} == {"Locks"}


def test_a_downloaded_copy_opens_beside_its_original(every_key):
    served = every_key
    tile = add_cellar(served)
    copy = send(served, served.post("backups/download", "gm").content).json()["key"]
    assert served.view(copy) == served.view("gm")
    assert served.post("tile", copy, tile).content == served.post("tile", "gm", tile).content
    assert listed(served) == [("Keys", "", False), ("Keys", "Keys 2.wending", True)]


@pytest.mark.parametrize(("length", "cause"), [(0, "not a Wending campaign"), (5000, "is damaged")])
def test_a_bad_copy_is_refused_and_leaves_nothing(every_key, length, cause):
    refusal = send(every_key, every_key.post("backups/download", "gm").content[:length])
    assert cause in refusal.json()["reason"]
    assert listed(every_key) == [("Keys", "", False)]
