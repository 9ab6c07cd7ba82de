"""A history as it stood, as bytes. It is only a cache: one that is in any doubt is not used."""

from hashlib import sha256
from pathlib import Path
from zlib import crc32

from msgspec import Struct, field, msgpack

from wending.engine.knowledge.state import State
from wending.journal.archive import IndexedAct
from wending.journal.gc_pause import gc_paused
from wending.journal.packing import pack, unpack

_FOLDING = ("dice", "engine", "journal", "maps")
_SOURCES = sorted(path for package in _FOLDING for path in (Path(__file__).parents[1] / package).rglob("*.py"))
CODE = sha256(b"".join(map(Path.read_bytes, _SOURCES))).digest()
"""A hash of all the code that has a say in what records fold to."""


class Index(Struct):
    """All of a `History` but its states, as of a store's first `length` records, which had this `digest`."""

    length: int = 0
    digest: str = ""
    acts: list[IndexedAct] = []
    undone: list[IndexedAct] = []
    entries: int = 0
    command_keys: set[str] = set()
    first_members: dict[str, tuple[str, ...]] = {}
    lines: dict[str, bytearray] = {}
    names: list[str] = field(default_factory=lambda: [""])


class Snapshot(Struct):
    """A saved `History`, from which a campaign opens without folding its older records.

    `states` are from before some of the acts, by their index. They include the first, and the present.
    """

    index: Index
    states: dict[int, State]


def encode(snapshot: Snapshot) -> bytes:
    body = msgpack.encode((snapshot.index, [*snapshot.states], pack([*snapshot.states.values()])))
    return _stamp(body) + body


@gc_paused()
def decode(content: bytes) -> Snapshot | None:
    """Read a snapshot's bytes. Gives None if they are damaged, or another version of the code wrote them."""
    body = memoryview(content)[len(_stamp(b"")) :]
    if not content.startswith(_stamp(body)):
        return None
    index, acts, pieces = msgpack.decode(body, type=tuple[Index, list[int], list[bytes]])
    return Snapshot(index, dict(zip(acts, unpack(pieces), strict=True)))


def _stamp(body: bytes | memoryview) -> bytes:
    return CODE + crc32(body).to_bytes(4)
