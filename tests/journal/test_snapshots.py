"""Snapshots change how soon a campaign opens, and nothing else."""

import shutil
from pathlib import Path

import pytest

from tests.support.damage import tamper
from tests.support.game import top_face
from wending.app import files
from wending.app.amending.amendment import Amendment
from wending.app.amending.applying import recalculate
from wending.app.amending.replay import Replay
from wending.app.campaign import Campaign
from wending.app.recaps import Recaps
from wending.app.safekeeping import snapshots
from wending.app.viewpoints import gm_viewpoint, player_viewpoint
from wending.cli.safekeeping import check
from wending.conformance.promises.snapshots import resumes_alike
from wending.importing.maps.updatable import updatable_maps
from wending.journal import archive, history, snapshot, timeline
from wending.journal.storage.store import BadFile, Store
from wending.views.feed import Feed
from wending.views.lanes import lanes
from wending.views.recap.story import LATEST


@pytest.fixture(autouse=True)
def _short_memory(monkeypatch):
    monkeypatch.setattr(snapshots, "EVERY", 1)
    monkeypatch.setattr(archive, "CACHED_RECORDS", 2)
    monkeypatch.setattr(timeline, "KEPT_STATES", 2)
    monkeypatch.setattr(history, "_STATES_IN_A_SNAPSHOT", (2, 5))


def opened(game):
    """How many records a snapshot saved it. The state must be the game's."""
    with files.opened(game.path, game.books, writing=False) as campaign:
        assert campaign.state == game.campaign.state
        return campaign.history.resumed


def resume(game):
    opened(game)
    game.close()
    game.campaign = Campaign(Store(game.path), game.books, top_face, snapshots.latest(game.path))
    assert game.campaign.history.resumed == game.campaign.history.length


def amend(game, entry, key, **change):
    replay = Replay(game.books, game.campaign.history, Amendment(key, entry, **change), top_face)
    recalculate(game.campaign, replay, key)


def test_a_snapshot_from_any_point_survives_undo_redo_and_amendments(game):
    first = game.campaign.history.entries + 1
    steps = [
        lambda: game.do("rest", hours=1),
        lambda: game.do("travel", to="0103"),
        game.undo,
        game.redo,
        lambda: game.do("rest", hours=2),
        lambda: amend(game, first, "longer", args={"hours": 3}),
        game.undo,
        game.redo,
        lambda: game.do("travel", to="0104"),
        lambda: amend(game, first, "struck", strike=True),
        game.undo,
        game.undo,
    ]
    taken = []
    for step in steps:
        step()
        taken.append(game.campaign.history.snapshot())
    for each in taken:
        resumes_alike(game.path, each)


def test_an_amendment_reaches_back_past_a_snapshot(new_game):
    games = new_game(), new_game()
    for game, hours in zip(games, (1, 4), strict=True):
        first = game.campaign.history.entries + 1
        for each in (hours, *[1] * 7):
            game.do("rest", hours=each)
    resume(games[0])
    amend(games[0], first, "longer", args={"hours": 4})
    assert games[0].hours == games[1].hours == 11
    assert opened(games[0])


def test_a_killed_server_leaves_its_last_snapshot_and_the_records_since(game, monkeypatch):
    monkeypatch.setattr(snapshots, "EVERY", start := game.campaign.history.length + 2)
    with snapshots.taking(game.campaign):
        for _ in range(5):
            game.do("rest", hours=1)
    assert opened(game) == start


def test_a_snapshot_of_other_records_is_ignored_and_made_again(game):
    game.close()
    shutil.copy(game.path, copy := game.path.with_name("copy"))
    for hours in (1, 2):
        game.close()
        shutil.copy(copy, game.path)
        game.restart()
        game.do("rest", hours=hours)
        assert [opened(game), opened(game)] == [0, game.campaign.history.length]
    game.close()
    shutil.copy(copy, game.path)
    game.restart()
    assert opened(game) == 0


@pytest.mark.parametrize("spoil", [lambda _: b"", lambda it: it[:-1], lambda it: it.replace(b"Birch", b"Birth")])
def test_a_damaged_snapshot_is_ignored_and_made_again(game, spoil):
    opened(game)
    file = snapshots.file_for(game.path)
    file.write_bytes(spoil(file.read_bytes()))
    assert [opened(game), opened(game)] == [0, game.campaign.history.length]


def test_a_snapshot_from_other_code_is_ignored(game, monkeypatch):
    opened(game)
    monkeypatch.setattr(snapshot, "CODE", snapshot.CODE[::-1])
    assert opened(game) == 0


def test_damage_behind_a_snapshot_is_found_when_it_is_read_and_by_a_check(game):
    game.do("rest", hours=1)
    opened(game)
    tamper(game.path, "UPDATE journal SET record = CAST(replace(record, 'Birch', 'Birth') AS BLOB)")
    resume(game)
    before = game.campaign.state
    with pytest.raises(BadFile, match="not as it was saved"):
        game.sent()
    with pytest.raises(BadFile, match="not as it was saved"):
        game.campaign.undo(game.campaign.history.acts[-1].id, None)
    assert game.campaign.state == before
    with pytest.raises(BadFile, match="not as it was saved"):
        check(game.path)


def test_nothing_is_done_after_an_amendment_that_was_saved_but_could_not_be_taken_in(game, monkeypatch):
    def unplugged(*_):
        raise BadFile("The disk is unplugged.")

    game.do("rest", hours=1)
    monkeypatch.setattr(game.campaign.history, "_continue_from", unplugged)
    with pytest.raises(BadFile, match="unplugged"):
        amend(game, game.campaign.history.entries, "longer", args={"hours": 3})
    with pytest.raises(BadFile, match="Start Wending again"):
        game.do("rest", hours=1)
    game.restart()
    assert game.hours == 3


def test_a_snapshot_that_cannot_be_written_is_harmless(game, monkeypatch):
    def full(path, content):
        path.write_text("half", encoding="utf-8")
        raise OSError("No space left on device")

    start = game.campaign.history.length
    opened(game)
    monkeypatch.setattr(Path, "write_bytes", full)
    with snapshots.taking(game.campaign):
        game.do("rest", hours=1)
    assert opened(game) == start
    assert [*snapshots.file_for(game.path).parent.iterdir()] == [snapshots.file_for(game.path)]


def test_a_snapshot_never_takes_the_last_of_a_disk(game, monkeypatch):
    monkeypatch.setattr(snapshots, "SPARE_ROOM", 2**70)
    assert [opened(game), opened(game)] == [0, 0]


def test_only_the_newest_snapshots_are_kept(new_game, monkeypatch):
    monkeypatch.setattr(snapshots, "MOST_FILES", 2)
    for game in [new_game(None, party=()) for _ in range(3)]:
        opened(game)
    assert len([*snapshots.file_for(game.path).parent.iterdir()]) == 2


def test_screens_that_refresh_read_nothing_of_earlier_evenings(game, monkeypatch):
    monkeypatch.setattr("wending.views.log.PAGE", 2)
    old = game.campaign.history.length + 4
    for _ in range(12):
        game.do("rest", hours=1)
    game.do("end-evening")
    for place in ("0102", "0103", "0104"):
        game.do("travel", to=place)
    read, record = [], Store.record
    resume(game)
    monkeypatch.setattr(Store, "record", lambda store, position: read.append(position) or record(store, position))
    campaign, ash = game.campaign, game.id("Ash")
    recaps = Recaps(campaign, drawn=False)
    assert Feed().update(gm_viewpoint(campaign))
    assert Feed().update(player_viewpoint(campaign, ash))
    assert lanes(game.world, campaign.history.timeline.whereabouts(), 1, 7).lanes
    assert [each.label for each in recaps.restocking().places] == ["0101", "0102", "0103", "0104"]
    assert recaps.for_gm(LATEST).evening == recaps.for_players(ash, LATEST).evening == 2
    assert min(read) > old
    read.clear()
    assert (len(updatable_maps(campaign.history)), len(read)) == (1, 1)
