from contextlib import closing

import pytest

from tests.support.damage import state_in, tamper
from wending.app import files
from wending.app.campaign import Campaign
from wending.journal.storage.store import BadFile, Store


def test_a_campaign_loads_with_no_rulebook_installed(game):
    game.do("travel", to="0104")
    assert state_in(game.path) == game.campaign.state


@pytest.mark.parametrize("content", [b"", b"0101 plains\n" * 100])
def test_a_file_that_is_no_campaign_is_refused_and_left_alone(tmp_path, content):
    path = tmp_path / "map.txt"
    path.write_bytes(content)
    with pytest.raises(BadFile, match="is not a Wending campaign"):
        state_in(path)
    assert path.read_bytes() == content


def test_a_missing_file_is_not_made(tmp_path):
    with pytest.raises(BadFile, match="There is no campaign at"):
        state_in(tmp_path / "lost.wending")
    assert not (tmp_path / "lost.wending").exists()


@pytest.mark.parametrize(
    ("statement", "complaint"),
    [
        ("PRAGMA application_id = 7", "is not a Wending campaign"),
        ("PRAGMA user_version = 99", "newer Wending"),
        ("UPDATE journal SET record = '{' WHERE position = 2", "is damaged"),
        ("DELETE FROM journal WHERE position = 2", "is damaged"),
        ("UPDATE journal SET record = CAST(replace(record, 'Birch', 'Birth') AS BLOB)", "not as it was saved"),
        ("UPDATE journal SET position = 0 WHERE position = 2", "is damaged"),
        ("DROP TABLE journal", "could not be read"),
        ("DELETE FROM journal", "never finished"),
    ],
)
def test_a_spoilt_file_is_refused_with_its_cause(game, statement, complaint):
    tamper(game.path, statement)
    with pytest.raises(BadFile, match=complaint):
        state_in(game.path)


def test_a_campaign_is_never_overwritten(game):
    with pytest.raises(BadFile, match="already exists"):
        files.create(game.path, game.books, "Blank")
    assert state_in(game.path) == game.campaign.state


def test_a_writer_who_has_fallen_behind_cannot_append(game):
    with closing(Store(game.path)) as store:
        behind = Campaign(store, game.books)
        game.do("rest", hours=1)
        before = behind.state
        with pytest.raises(BadFile, match="nothing was changed"):
            behind.act(files.command("rest", {"hours": 2}))
        assert behind.state == before
    assert state_in(game.path) == game.campaign.state
