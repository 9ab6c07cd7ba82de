"""A short run of the soak script, which is also seen to fail."""

import subprocess
import sys

import pytest

from tests.support.paths import ROOT

pytestmark = pytest.mark.slow

SOAK = ROOT / "scripts" / "soak.py"

REPLIES_BEFORE_IT_COMMITS = """
from asyncio import get_running_loop
from wending.cli import main
from wending.journal.storage import store

def write_later(db, table, rows, write=store.write):
    def commit():
        with db:
            write(db, table, rows)

    get_running_loop().call_later(0.5, commit)

store.write = write_later
store.Store.confirm = store.Manifest.is_of = lambda *_: True  # Or the store would notice for itself.
main()
"""


def soak(*words):
    command = [sys.executable, SOAK, "--clients", "8", "--seconds", "120", *words]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def test_every_acknowledged_act_outlives_the_kills_exactly_once():
    done = soak("--kills", "2")
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith("2 kills.")


def test_it_fails_when_a_reply_is_sent_before_the_commit(tmp_path):
    (hasty := tmp_path / "hasty.py").write_text(REPLIES_BEFORE_IT_COMMITS, encoding="utf-8")
    done = soak("--kills", "2", "--program", hasty)
    assert done.returncode == 1
    assert "Acknowledged acts that were lost" in done.stderr
