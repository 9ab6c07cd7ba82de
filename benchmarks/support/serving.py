"""A server in a process of its own, on loopback, and the phones that call it."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from secrets import token_hex
from typing import Any
from urllib.parse import urlsplit

from websockets.sync.client import ClientConnection, connect

TIMEOUT = 120


@dataclass
class Served:
    """A running server. `links` are those that it announced, and what is opened on it is closed with `stack`."""

    pid: int
    links: dict[str, str]
    stack: ExitStack

    @property
    def address(self) -> str:
        return urlsplit(self.links["gm"]).netloc

    def key(self, link: str) -> str:
        return urlsplit(self.links[link]).fragment

    def fetch(self, route: str, key: str, /, **body: Any) -> bytes:
        connection = HTTPConnection(self.address, timeout=TIMEOUT)
        try:
            connection.request("POST", f"/api/{route}", json.dumps(body).encode(), {"Authorization": f"Bearer {key}"})
            response = connection.getresponse()
            content = response.read()
        finally:
            connection.close()
        if response.status != 200:
            raise RuntimeError(f"{route} failed: {content!r}")
        return content

    def post(self, route: str, key: str, /, **body: Any) -> Any:
        reply = json.loads(self.fetch(route, key, **body))
        if reply.get("refusal"):
            raise RuntimeError(f"{route} failed: {reply}")
        return reply

    def seats(self) -> list[str]:
        """Seat every character, and give the seats' keys."""
        return [self.seat(each["id"]) for each in self.post("lobby", self.key("join"))["characters"]]

    def seat(self, character: str) -> str:
        """Seat the character with this id, and give the seat's key."""
        return str(self.post("sit", self.key("join"), key=token_hex(8), character=character)["key"])

    def watch(self, key: str) -> ClientConnection:
        """A socket that has had its first update."""
        socket = connect(f"ws://{self.address}/api/live", proxy=None, max_size=None, ping_interval=None)
        connection = self.stack.enter_context(socket)
        connection.send(json.dumps({"key": key}))
        while json.loads(connection.recv(TIMEOUT)).get("more"):
            pass
        return connection


@contextmanager
def started(*words: str, home: Path) -> Iterator[Served]:
    """Run Python with these words. Its first line must be its links, as JSON."""
    environment = os.environ | {"WENDING_HOME": str(home)}
    with subprocess.Popen([sys.executable, *words], stdout=subprocess.PIPE, env=environment) as process:
        try:
            assert process.stdout
            with ExitStack() as stack:
                yield Served(process.pid, json.loads(process.stdout.readline()), stack)
        finally:
            process.terminate()


@contextmanager
def wending(path: Path) -> Iterator[Served]:
    words = "serve", str(path), "--port", "0", "--no-browser", "--json"
    with started("-c", "from wending.cli import main; main()", *words, home=path.parent) as served:
        yield served
