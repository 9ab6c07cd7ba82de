"""The server's log, and its health check."""

import logging
import os
import subprocess
from io import StringIO
from threading import Thread
from time import time

import pytest

from tests.support.paths import WENDING
from tests.support.server.served import close_code
from wending.server import listening
from wending.server.access_keys import new_access_key
from wending.server.routes import play
from wending.server.service.log import LINE_RATE, LOG, FloodLimit, logging_to


class Terminal(StringIO):
    def isatty(self):
        return True


@pytest.fixture
def log(seated):
    with logging_to(stream := StringIO(), seated.server.campaigns.secrets):
        yield stream


def entries(stream):
    """The log's entries without their times, and without their tracebacks."""
    return [line.split(" ", 2)[2] for line in stream.getvalue().splitlines() if not line.startswith("    | ")]


def test_a_refusal_names_its_route_and_nothing_that_its_sender_wrote(seated, log):
    seated.post("act", "a wrong key")
    seated.post("invitation", "Ash")
    seated.post("rejoin", "join", {"code": "ABCDEF"})
    seated.post(f"{seated.keys['gm']}%0AINFO Stopped", "gm")
    seated.post("act", "gm", headers={"origin": "https://other.test"})
    (live := seated.socket()).send('{"key": "a wrong key"}')
    close_code(live)
    assert entries(log) == [
        "INFO Refused /api/act from 127.0.0.1: 401 Unauthorized",
        "INFO Refused /api/invitation from 127.0.0.1: 403 Forbidden",
        "INFO Refused /api/rejoin from 127.0.0.1: 400 Bad Request",
        "INFO Refused a request from 127.0.0.1: 404 Not Found",
        "INFO Refused a request from 127.0.0.1: 403 Forbidden",
        "INFO Refused /api/live from 127.0.0.1: 401 Unauthorized",
    ]


def test_a_failure_has_its_traceback_with_no_secret_and_no_forged_line(seated, log, monkeypatch):
    code = seated.ask("invitation", "gm")["seats"][0]["code"]
    secrets = [*seated.keys.values(), code, code.lower()]
    long_gone, token = new_access_key(), "t0ken" * 12

    def fail(*_):
        raise ValueError(f"{'x'.join(secrets)} {long_gone} /api/webhooks/1/{token}\n<3>Stopped\r\x1b[2J\u2028Stopped")

    monkeypatch.setattr(play, "log_page", fail)
    assert seated.post("log", "gm", {"page": 0}).status_code == 500
    assert entries(log) == ["ERROR Failed at /api/log"]
    assert "in fail" in log.getvalue()
    assert [each for each in (*secrets, long_gone, token, "\x1b") if each in log.getvalue()] == []


def test_a_librarys_warning_and_a_threads_failure_are_logged_as_safely(seated, log):
    logging.getLogger("httpx").warning("%s\nINFO Stopped", seated.keys["gm"])
    (thread := Thread(target=int, args=[seated.keys["gm"]])).start()
    thread.join()
    assert entries(log) == [r"WARNING [secret]\nINFO Stopped", "ERROR A thread failed"]
    assert seated.keys["gm"] not in log.getvalue()


def test_a_flood_is_cut_short_and_hides_no_failure(seated, log):
    for _ in range(200):
        seated.post("act", "a wrong key")
    LOG.error("A failure")
    assert LINE_RATE.at_first < len(entries(log)) < 2 * LINE_RATE.at_first
    assert entries(log)[-1] == "ERROR A failure"


def test_the_first_entry_after_a_flood_counts_what_was_left_out():
    now = 0
    limit = FloodLimit(lambda: now)
    *flood, later = (logging.makeLogRecord({"msg": "Refused"}) for _ in range(101))
    assert sum(map(limit.filter, flood)) == 60
    now = 10
    assert limit.filter(later)
    assert later.getMessage() == "Refused (40 like it were left out)"


def test_a_terminal_is_shown_only_what_is_wrong(seated):
    with logging_to(terminal := Terminal(), tuple):
        seated.post("act", "a wrong key")
        LOG.warning("No backup")
    assert entries(terminal) == ["WARNING No backup"]


@pytest.mark.slow
def test_the_journal_gets_priorities_and_no_links_even_if_nobody_asked(file):
    reading, writing = os.pipe()
    journal = {"JOURNAL_STREAM": f"{os.fstat(writing).st_dev}:{os.fstat(writing).st_ino}"}
    command = [*WENDING, "serve", file, "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=writing, stderr=writing, env=os.environ | journal) as process:
        os.close(writing)
        with os.fdopen(reading) as output:
            first = output.readline() + output.readline()
            process.terminate()
            said = first + output.read()
    assert said.startswith("<6>Wending")
    assert "#" not in said


def test_health_fails_when_the_file_is_gone_and_names_nothing(served, file):
    def health():
        return served.http.get(f"http://127.0.0.1:{served.port}/health")

    assert health().status_code == 200
    file.unlink()
    served.post("act", "gm", {"key": "k", "action": "add-time", "args": {"hours": 1}})
    assert (health().status_code, health().json()) == (503, {"ok": False, "troubles": ["spoilt"]})


def test_behind_a_proxy_every_link_works_after_months_of_being_off(serve, file, monkeypatch):
    first = serve(file, public_url="https://games.test")
    first.seat("Ash")
    invitation = first.ask("invite", "gm", open=True)
    first.stop()
    monkeypatch.setattr(listening, "time", lambda: time() + 200 * 86400)
    again = serve(file, public_url="https://games.test")
    assert again.ask("invitation", first.keys["gm"]) == invitation
    assert again.post("story", first.keys["Ash"], headers={"host": "games.test"}).status_code == 200
