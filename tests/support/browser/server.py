"""Wending in a process of its own, as a GM runs it."""

import json
import os
import socket
import sys
from pathlib import Path
from unittest.mock import patch

import pytest

from tests.support.browser.forking import fork_wending
from wending.cli import main

HOST = "table.test"
"""The browser maps this name to loopback, so pages there are as insecure as a phone's."""

START_WITHIN = 60


def run(home: Path, *words: str | Path) -> None:
    """Run a command of the command line in this process, which saves a second."""
    with (
        patch.dict(os.environ, WENDING_HOME=str(home)),
        patch.object(sys, "argv", ["wending", *map(str, words)]),
        pytest.raises(SystemExit) as ended,
    ):
        main()
    assert not ended.value.code, words


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    """Serves `campaign`, or else the campaigns in `home`. It listens on loopback only, even after Invite."""

    def __init__(self, home: Path, campaign: Path | None = None):
        port = free_port()
        self.home = home
        self.words = [
            *(["serve", str(campaign)] if campaign else []),
            *["--port", str(port), "--public-url", f"http://{HOST}:{port}", "--no-browser", "--json"],
        ]
        self.start()

    def start(self) -> None:
        ours, theirs = socket.socketpair()
        with theirs:
            self._process = fork_wending(self.words, os.environ | {"WENDING_HOME": str(self.home)}, theirs)
        ours.settimeout(START_WITHIN)
        with ours:
            self._output = ours.makefile(encoding="utf-8")
        try:
            self.links: dict[str, str] = json.loads(self._output.readline())
        except BaseException:
            self.kill()
            raise

    def kill(self) -> None:
        self._process.kill()
        self._process.join()
        self._output.close()
