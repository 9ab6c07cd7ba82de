"""A real server on loopback, and those who call it."""

import json
import os
import socket
import subprocess
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from secrets import token_hex
from threading import Thread
from urllib.parse import urlsplit

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.paths import WENDING
from wending.engine.widgets.vocabulary import Option
from wending.server.running import Options, Server, campaigns_at

WIFI = "127.0.0.2"
"""Stands in for the local network, so that no test opens a real interface."""

PATIENCE = 30
GO_ON = b"HTTP/1.1 100 Continue\r\n\r\n"
CLAIM = "0123456789abcdef"


def key_in(link):
    return urlsplit(link).fragment


class Caller:
    """Calls the server that announced these links."""

    def __init__(self, links):
        self.links = links
        self.port = urlsplit(next(iter(links.values()))).port
        self.keys = {name: key_in(link) for name, link in links.items()}
        self._open = ExitStack()
        self.http = self._open.enter_context(httpx.Client(trust_env=False, verify=False, timeout=PATIENCE))

    def stop(self):
        self._open.close()

    def post(self, route, who=None, body=None, *, at="127.0.0.1", headers=(), **options):
        """Post to a route. `who` is a name in `keys`, a key itself, or None."""
        bearer = {"authorization": f"Bearer {self.keys.get(who, who)}"} if who else {}
        url = f"http://{at}:{self.port}/api/{route}"
        return self.http.post(url, json=body or {}, headers=bearer | dict(headers), **options)

    def head(self, route, who, length):
        """The head of a request that waits to be told to send its body."""
        fields = f"Host: 127.0.0.1\r\nAuthorization: Bearer {self.keys[who]}\r\nContent-Length: {length}"
        return f"POST /api/{route} HTTP/1.1\r\n{fields}\r\nExpect: 100-continue\r\n\r\n".encode()

    def begin(self, route, who, length):
        """The connection of a request whose body the server is waiting for."""
        slow = self._open.enter_context(socket.create_connection(("127.0.0.1", self.port), PATIENCE))
        slow.sendall(self.head(route, who, length))
        assert slow.recv(len(GO_ON)) == GO_ON
        return slow

    def ask(self, route, who, /, **body):
        reply = self.post(route, who, body)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def refused(self, route, who, /, **body):
        """The reason for which a request fails, whether it came as an error or as a refusal."""
        reply = self.post(route, who, body)
        assert reply.status_code < 500, reply.text
        return (reply.json()["refusal"] if reply.status_code == 200 else reply.json())["reason"]

    def act(self, action, /, *, by="gm", **args):
        reply = self.ask("act", by, action=action, args=args, key=token_hex(8))
        assert reply["refusal"] is None, reply
        return reply["said"]

    def id(self, name):
        return next(each["id"] for each in self.ask("lobby", "join")["characters"] if each["name"] == name)

    def seat(self, *names):
        """Take a seat for each of these characters, whose key then goes by their name."""
        for name in names:
            self.keys[name] = self.ask("sit", "join", key=token_hex(8), character=self.id(name))["key"]

    def socket(self, *, at="127.0.0.1", host=None, **options):
        """Open the live socket at the address `at`, claiming to have asked for `host`."""
        plain = self._open.enter_context(socket.create_connection((at, self.port)))
        url = f"ws://{host or f'{at}:{self.port}'}/api/live"
        return self._open.enter_context(connect(url, sock=plain, proxy=None, max_size=None, **options))

    def watch(self, who, *, at="127.0.0.1", **seen):
        return Watcher(self.socket(at=at), {"key": self.keys.get(who, who), **seen})

    def view(self, who, **seen):
        """What a fresh load holds."""
        watcher = self.watch(who, **seen)
        watcher.socket.close()
        return watcher.view

    def listens_at(self, address):
        try:
            socket.create_connection((address, self.port), PATIENCE).close()
        except ConnectionRefusedError:
            return False
        return True


class Watcher:
    """A screen. `view` is what it has been sent, put together as `docs/protocol.md` says."""

    def __init__(self, live, hello):
        self.socket = live
        live.send(json.dumps(hello))
        while self._take(live.recv(PATIENCE))["more"]:
            pass

    def _take(self, text):
        update = json.loads(text)
        if update["fresh"]:
            self.view = {"map": update["map"], "chunks": {}, "markers": [], "log": {}}
        view = self.view
        view |= {part: update[part] for part in ("now", "markers") if update[part] is not None}
        for chunk in update["chunks"]:
            view["chunks"][chunk["key"]] = chunk.get("hexes") or chunk.get("squares") or chunk.get("zones", [])
        pages = view["log"] | {page["page"]: page["lines"] for page in update["log"]}
        view["log"] = {number: lines for number, lines in pages.items() if number < update["pages"]}
        return update

    def catch_up(self):
        """The updates since last time. The server sends those that are due before it answers a later ping."""
        self.socket.send("ping")
        return [self._take(text) for text in iter(lambda: self.socket.recv(PATIENCE), "pong")]


def close_code(live):
    """Reads to the end of a socket that the server is closing."""
    try:
        while True:
            live.recv(PATIENCE)
    except ConnectionClosed as closed:
        return closed.rcvd and closed.rcvd.code


def known_hexes(view):
    return {each["label"]: each["fog"] for hexes in view["chunks"].values() for each in hexes}


class Served(Caller):
    """A server in a thread of this process. With no file, it serves the folder of campaigns."""

    def __init__(self, file=None, port=0, addresses=(WIFI,), **options):
        offered = [Option(each, f"{each} (wifi)") for each in addresses]
        self.options, ready = Options(file, port=port, addresses=lambda: offered, **options), Future()
        with ExitStack() as stack:
            campaigns = stack.enter_context(campaigns_at(file))
            self.server = Server(campaigns, self.options, lambda links, _: ready.set_result(links))
            thread = Thread(target=self.server.run, daemon=True)
            thread.start()
            stack.callback(thread.join, PATIENCE)
            stack.callback(setattr, self.server, "should_exit", True)
            super().__init__(ready.result(PATIENCE))
            self._running = stack.pop_all()

    def stop(self):
        super().stop()
        self._running.close()


@contextmanager
def program(*words):
    """Run `wending` in a process of its own, which is killed without warning at the end."""
    command = [*WENDING, *map(os.fspath, words), "--no-browser", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process, ThreadPoolExecutor() as reader:
        try:
            caller = Caller(json.loads(reader.submit(process.stdout.readline).result(PATIENCE)))
            caller.pid = process.pid
            yield caller
        finally:
            process.kill()
        caller.stop()
