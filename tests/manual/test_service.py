"""The manual's service file for systemd. Its own command is run, with only the paths and the port changed."""

import json
import shlex
import shutil
import signal
import socket
import subprocess
import sys
import sysconfig
from configparser import ConfigParser
from contextlib import contextmanager

import psutil
import pytest

from tests.support.manual.pages import page
from tests.support.manual.reader import Reader
from tests.support.server.served import CLAIM, PATIENCE, Caller, close_code, key_in
from wending.app import files
from wending.app.safekeeping import backups
from wending.server.campaign_folder import campaigns_folder

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's.")]

[WRITTEN] = [block for tag, block in page("remote-play.md").blocks if tag == "ini"]
UNIT = WRITTEN.replace("/opt/wending/bin", sysconfig.get_path("scripts"))
SERVICE_RESTART = 1012


@contextmanager
def service(port, journal):
    """Run the service until it is ready. Afterwards stop it as systemd does, and add its output to `journal`."""
    unit = ConfigParser(interpolation=None)
    unit.read_string(UNIT)
    command = shlex.split(unit["Service"]["ExecStart"].replace("--port 7320", f"--port {port}"))
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        try:
            journal += [process.stdout.readline(), process.stdout.readline()]
            yield
            workers = psutil.Process(process.pid).children(recursive=True)
            process.send_signal(signal.SIGTERM)
            journal += process.communicate(timeout=PATIENCE)[0].splitlines()
        finally:
            process.kill()
    assert process.returncode == 0
    assert [each for each in psutil.wait_procs(workers, 1)[1] if each.status() != psutil.STATUS_ZOMBIE] == []


def test_it_serves_stops_cleanly_and_starts_again_with_the_same_links_and_none_in_its_journal(tmp_path):
    journal = []
    with service(0, journal):
        club = Caller(json.loads(Reader(tmp_path).enter("wending links --json")))
        assert club.http.get(f"http://127.0.0.1:{club.port}/health").json() == {"ok": True, "troubles": []}
        keys = club.keys
        keys["gm"] = club.ask("campaigns/new", "campaigns", starter="zones", demo=True)["key"]
        invitation = club.ask("invitation", "gm")
        keys["join"] = key_in(invitation["join"]["url"])
        keys["seat"] = club.ask("sit", "join", key=CLAIM, name="Jory")["key"]
        club.ask("forecast", "gm", action="travel", args={"to": "0406"})
        club.act("rename", group="The bold")
        assert club.post("invitation", "seat").status_code == 403
        phone = club.watch("seat")
    assert close_code(phone.socket) == SERVICE_RESTART
    with socket.socket() as probe:
        assert probe.connect_ex(("127.0.0.1", club.port)) != 0
    assert backups.listed()[0].latest.startswith("The bold")
    with files.sole_writer(campaigns_folder()), files.sole_writer(next(campaigns_folder().glob("*.wending"))):
        pass

    with service(club.port, journal):
        assert club.view("seat")["now"]["group"]["name"] == "The bold"
        assert club.ask("invitation", "gm")["join"] == invitation["join"]
    club.stop()
    said = "\n".join(journal)
    assert [name for name, key in keys.items() if key in said] == []
    assert [said.count(each) for each in ("started", "Refused /api/invitation", "Stopped", "ERROR")] == [2, 1, 2, 0]


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="It needs systemd-analyze.")
def test_systemd_finds_nothing_wrong_with_it(tmp_path):
    file = tmp_path / "wending.service"
    file.write_text(UNIT, encoding="utf-8")
    checked = subprocess.run(["systemd-analyze", "verify", file], capture_output=True, text=True, check=False)
    assert checked.returncode == 0
    assert [line for line in checked.stderr.splitlines() if "wending" in line] == []
