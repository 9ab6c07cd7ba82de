"""What outlasts a stop: the closing backup, links as they were last saved, and an invitation during a game."""

import errno
import os
import signal
import sys
from time import time

import psutil
import pytest

from tests.support.server.served import PATIENCE, program
from wending.app.safekeeping import backups
from wending.server import listening
from wending.server.access_keys import AccessKeys

HOUR = 3600


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has neither signal.")
@pytest.mark.parametrize("stop", ["SIGTERM", "SIGHUP"])
def test_a_signal_to_stop_takes_the_closing_backup(file, stop, request):
    # Under nohup the tests ignore SIGHUP, and the server would rightly do the same.
    inherited = signal.signal(signal.Signals[stop], signal.SIG_DFL)
    request.addfinalizer(lambda: signal.signal(signal.Signals[stop], inherited))
    with program("serve", file, "--port", "0") as served:
        served.act("rename", group="The bold")
        os.kill(served.pid, signal.Signals[stop])
        psutil.Process(served.pid).wait(PATIENCE)
    assert backups.listed()[0].latest == "The bold, in Test."


def test_on_a_full_disk_no_link_changes_and_the_gm_is_told(every_key, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    served, campaigns = every_key, every_key.server.campaigns
    before = served.ask("invitation", "gm")
    (seat,), (second,) = before["seats"], before["gms"]
    requests = [
        ("keys/replace", "gm", {"of": "join"}),
        ("keys/replace", "gm", {"of": "seat", "seat": seat["id"]}),
        ("keys/replace-own", "gm", {}),
        ("keys/replace-host", "host", {}),
        ("gms/add", "gm", {"name": "Third"}),
        ("gms/remove", "gm", {"id": second["id"]}),
        ("seats/free", "gm", {"id": seat["id"]}),
        ("invite", "gm", {"open": True, "tunnel": "far.test"}),
    ]
    served.ask("backups/take", "gm")
    monkeypatch.setattr(os, "fsync", full)
    assert [served.post(*each).status_code for each in requests] == [409] * len(requests)
    assert served.ask("invitation", "gm") == before
    for path, access in {campaigns.folder: campaigns.access, **campaigns.access_by_path}.items():
        assert AccessKeys.load(path) == access


@pytest.mark.parametrize(
    ("played_at", "restarted_at", "network", "resumes"),
    [(0, 1, (), True), (0, 20, (), False), (5, 6, (), True), (0, 1, ("127.0.0.3",), False)],
)
def test_an_invitation_resumes_only_soon_after_play_on_the_same_network(
    served, serve, file, wifi, monkeypatch, played_at, restarted_at, network, resumes
):
    start = time()
    served.ask("invite", "gm", open=True, tunnel="far.test")
    monkeypatch.setattr(listening, "time", lambda: start + played_at * HOUR)
    served.act("add-time", hours=1)
    served.stop()
    monkeypatch.setattr(listening, "time", lambda: start + restarted_at * HOUR)
    again = serve(file, addresses=network or (wifi,))
    invitation = again.ask("invitation", "gm")
    assert [invitation["open"], invitation["far"] is not None, again.listens_at(*network or [wifi])] == [resumes] * 3
