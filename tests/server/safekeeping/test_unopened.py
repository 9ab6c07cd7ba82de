"""A campaign that will not open from the Campaigns screen."""

from tests.support.damage import tamper
from wending.app import files


def test_recovery_is_offered_for_damage_and_not_for_a_file_that_is_in_use_or_newer(every_key, serve, monkeypatch):
    (path,) = every_key.server.campaigns.access_by_path
    every_key.stop()
    served = serve()
    monkeypatch.setattr(files, "PATIENCE", 0)

    def is_offered():
        reply = served.post("campaigns/open", "campaigns", {"id": path.name})
        assert reply.status_code == 409
        return reply.json().get("recoverable", False)

    with files.sole_writer(path):
        assert not is_offered()
    tamper(path, "UPDATE journal SET record = x'00' WHERE position = 1")
    assert is_offered()
    tamper(path, "PRAGMA user_version = 99")
    assert not is_offered()
