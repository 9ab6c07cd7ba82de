"""Many clients play and retry, on loopback, while another process kills the server again and again.

It fails unless every acknowledged act is in the campaign exactly once, and the file checks clean.

    python scripts/soak.py --clients 50 --kills 100
"""

import argparse
import json
import os
import socket
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from math import ceil
from multiprocessing import get_context
from pathlib import Path
from random import Random
from secrets import token_hex
from tempfile import TemporaryDirectory
from threading import Event
from time import monotonic, sleep
from typing import Any

from wending.app import files
from wending.app.books import installed_books
from wending.app.dice_roller import DiceRoller
from wending.engine.rules.command import derived_id
from wending.journal.records import Entry
from wending.journal.storage.store import Store
from wending.server.access_keys import AccessKeys

LOOPBACK = "127.0.0.1"
WENDING = (sys.executable, "-c", "from wending.cli import main; main()")
LIFE = (0.3, 1.2)
"""The least and most seconds for which a server lives on after its first commit."""

START_WITHIN = 60
MOST_ACTS = 5000
"""The most acts that each client sends."""

ONE_GM_IN = 10


class Over(Exception):
    """The last server has been killed."""


@dataclass
class Client:
    """A player's phone, or with no `character` a GM's laptop. `acknowledged` has the keys that its acts are kept by."""

    port: int
    key: str
    character: str | None
    over: Event
    acknowledged: list[str] = field(default_factory=list)
    retries: int = 0

    def play(self, seed: int, places: Sequence[str]) -> None:
        random = Random(seed)
        with suppress(Over):
            if self.character:
                self.key = self.post_until_answered("sit", {"key": token_hex(8), "character": self.character})["key"]
            for _ in range(MOST_ACTS):
                action, args = self.choose(random, places)
                key = token_hex(8)
                reply = self.post_until_answered("act", {"action": action, "args": args, "key": key})
                if reply["refusal"] is None:
                    self.acknowledged.append(derived_id(self.character or "", key))
                self.over.wait(random.uniform(0, 0.2))

    def choose(self, random: Random, places: Sequence[str]) -> tuple[str, dict[str, Any]]:
        acts: list[tuple[str, dict[str, Any]]] = [("pin", {"at": random.choice(places), "text": "Look here"})]
        if self.character:
            acts.append(("purse", {"coin": f"{random.randrange(100)} gp"}))
        else:
            acts += [("roll", {"dice": "2d6"}), ("add-time", {"minutes": 1}), ("place", {"to": random.choice(places)})]
        return random.choice(acts)

    def post_until_answered(self, route: str, body: dict[str, Any]) -> Any:
        """Sends the same request until it is answered, and waits when told to, as a browser does."""
        headers = {"authorization": f"Bearer {self.key}", "content-type": "application/json"}
        while not self.over.is_set():
            try:
                with closing(HTTPConnection(LOOPBACK, self.port, timeout=30)) as connection:
                    connection.request("POST", f"/api/{route}", json.dumps(body), headers)
                    reply = connection.getresponse()
                    content = reply.read()
            except ConnectionRefusedError:
                self.over.wait(0.2)
            except (OSError, HTTPException):
                self.retries += 1
                self.over.wait(0.2)
            else:
                if reply.status == 200:
                    return json.loads(content)
                if reply.status != 429:
                    raise RuntimeError(f"{route} was answered with {reply.status}: {content!r}")
                self.over.wait(float(reply.headers["retry-after"]))
        raise Over


def kill_often(serve: Sequence[str], path: Path, kills: int, seconds: float) -> int:
    """Starts a server and kills it without warning, until either bound is reached. Gives the number of kills."""
    random, end = Random(0), monotonic() + seconds
    for done in range(kills):
        if monotonic() > end:
            return done
        with subprocess.Popen(serve, stdout=subprocess.PIPE) as server, ThreadPoolExecutor() as reader:
            try:
                assert server.stdout
                if not reader.submit(server.stdout.readline).result(START_WITHIN):
                    raise RuntimeError(f"The server did not start, and ended with status {server.wait()}.")
                _await_change(path)
                sleep(random.uniform(*LIFE))
                if server.poll() is not None:
                    raise RuntimeError(f"The server ended by itself, with status {server.returncode}.")
            finally:
                server.kill()
    return kills


def _await_change(path: Path) -> None:
    """Wait for the server's first commit, so that a kill falls in the midst of play, however slow the machine."""
    before, end = path.stat().st_mtime_ns, monotonic() + START_WITHIN
    while path.stat().st_mtime_ns == before:
        if monotonic() > end:
            raise RuntimeError("The server saved nothing.")
        sleep(0.02)


def prepare(path: Path, players: int) -> tuple[AccessKeys, list[str], list[str]]:
    """A demo with this many more characters. Gives its keys, their ids, and some places that they know."""
    files.create(path, installed_books(), "Soak", demo=True)
    with files.opened(path, installed_books(), writing=True) as campaign:
        before = set(campaign.state.world.characters)
        joining = (files.command("add-character", {"name": f"Player {number}"}) for number in range(players))
        campaign.act(*joining, roller=DiceRoller(unattended=True))
        world = campaign.state.world
        access = AccessKeys(str(path.resolve()), campaign.history.acts[0].id)
        access.save()
    known = campaign.state.knows(next(iter(world.groups))).features.values()
    return access, sorted(set(world.characters) - before), sorted({each.place.label for each in known})


def faults_in(path: Path, acknowledged: Sequence[str]) -> list[str]:
    checked = subprocess.run([*WENDING, "check", path], capture_output=True, encoding="utf-8", check=False)
    if checked.returncode:
        return [checked.stderr.strip()]
    with closing(Store(path)) as store:
        kept = Counter(record.command.key for record in store.records() if isinstance(record, Entry))
    with files.opened(path, installed_books(), writing=False) as campaign:
        kept.update(each.command.key for each in campaign.waiting)
    counts = {
        "Acknowledged acts that were lost": sum(key not in kept for key in acknowledged),
        "Acts that happened more than once": sum(count > 1 for count in kept.values()),
    }
    faults = [f"{fault}: {count}." for fault, count in counts.items() if count]
    return faults if acknowledged else ["No act was acknowledged, so nothing was shown."]


def soak(folder: Path, clients: int, kills: int, seconds: float, wending: Sequence[str]) -> list[str]:
    path, over, gms = folder / "Soak.wending", Event(), ceil(clients / ONE_GM_IN)
    access, characters, places = prepare(path, clients - gms)
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    table = [Client(port, access.gm, None, over) for _ in range(gms)]
    table += [Client(port, access.join, character, over) for character in characters]
    serve = [*wending, "serve", str(path), "--port", str(port), "--no-browser", "--json"]
    with ThreadPoolExecutor(clients) as threads, ProcessPoolExecutor(1, get_context("spawn")) as process:
        playing = [threads.submit(client.play, seed, places) for seed, client in enumerate(table)]
        try:
            killed = process.submit(kill_often, serve, path, kills, seconds).result()
        finally:
            over.set()
            # A client's own error says more than that the server had nothing to save.
            for each in playing:
                each.result()
    acknowledged = [key for client in table for key in client.acknowledged]
    print(
        f"{killed} kills. {len(acknowledged):,} acts acknowledged to {sum(bool(each.acknowledged) for each in table)}"
        f" of {clients} clients. {sum(each.retries for each in table):,} requests cut off and sent again."
    )
    faults = faults_in(path, acknowledged)
    if killed < kills:
        faults.append(f"Time ran out after {killed} kills.")
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--clients", type=int, default=50)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=1200, help="after which no more servers are started")
    parser.add_argument("--program", type=Path, help="a Python file to run as the server, in place of `wending`")
    options = parser.parse_args()
    wending = [sys.executable, str(options.program)] if options.program else WENDING
    with TemporaryDirectory() as folder:
        os.environ["WENDING_HOME"] = folder
        faults = soak(Path(folder), options.clients, options.kills, options.seconds, wending)
    if faults:
        sys.exit("\n".join(faults))
    print("Every acknowledged act is there exactly once, and the file checks clean.")


if __name__ == "__main__":
    main()
