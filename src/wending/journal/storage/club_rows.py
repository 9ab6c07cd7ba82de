"""The rows beside the journal that hold a club's board and reports, of which there may be thousands.

Each is written alone. One more row counts the writes, so that a file can be told from an older copy by reading just it.
"""

from collections.abc import Mapping
from hashlib import blake2s
from typing import NamedTuple

from msgspec import json

CLUB = "club/"
"""What the names of these rows start with. It is also the whole name of the row that has their `Revision`."""

ALL_BUT_THE_CLUB = "name <= 'club/' OR name >= 'club0'"
"""The other rows, and the `Revision`. As two ranges, they are found in the index without reading the club's."""


class Revision(NamedTuple):
    """How many times the club's rows have been written, with a hash of all those writes."""

    number: int = 0
    digest: str = ""


def revision_of(rows: Mapping[str, bytes]) -> Revision:
    return json.decode(rows[CLUB], type=Revision) if CLUB in rows else Revision()


def with_next_revision(rows: Mapping[str, bytes], last: Revision) -> dict[str, bytes]:
    """Some rows to write, with the row that counts that write."""
    digest = blake2s(json.encode([last.digest, sorted(rows.items())]), digest_size=8).hexdigest()
    return {**rows, CLUB: json.encode(Revision(last.number + 1, digest))}


def parted(rows: Mapping[str, bytes]) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """Rows from beside the journal, in two: the others, and then the club's."""
    club = {name: content for name, content in rows.items() if name.startswith(CLUB)}
    return {name: content for name, content in rows.items() if name not in club}, club
