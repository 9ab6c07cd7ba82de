"""Wending in a process of its own, as a GM runs it."""

import json
import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HOST = "table.test"
"""The browser maps this name to loopback, so pages there are as insecure as a phone's."""

WENDING = [sys.executable, "-c", "from wending.cli import main; main()"]
START_WITHIN = 60


def run(home: Path, *words: str | Path) -> None:
    done = subprocess.run(
        [*WENDING, *words], env=_environment(home), capture_output=True, encoding="utf-8", check=False
    )
    assert done.returncode == 0, done.stderr


def _environment(home: Path) -> dict[str, str]:
    return {**os.environ, "WENDING_HOME": str(home)}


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
        self.process = subprocess.Popen([*WENDING, *self.words], env=_environment(self.home), stdout=subprocess.PIPE)
        with ThreadPoolExecutor() as reader:
            try:
                self.links: dict[str, str] = json.loads(
                    reader.submit(self.process.stdout.readline).result(START_WITHIN)
                )
            except BaseException:
                self.kill()
                raise

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
