"""Snapshots in the user's folder, one for each campaign. A campaign's own file never holds or needs one."""

import shutil
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex

from wending.app.campaign import Campaign
from wending.app.home import home
from wending.app.safekeeping.backups import SPARE_ROOM, as_text
from wending.engine.rules.command import derived_id
from wending.journal.snapshot import Snapshot, decode, encode

EVERY = 500
"""Records from one snapshot to the next."""

MOST_FILES = 12
"""How many snapshots are kept.

The oldest go, and with them those of campaigns that were moved or deleted, and drafts left by a crash.
"""


def file_for(campaign: Path) -> Path:
    return home() / "snapshots" / f"{derived_id(as_text(campaign))}.snapshot"


def latest(campaign: Path) -> Snapshot | None:
    """The last snapshot of the campaign at this path, if there is a usable one."""
    try:
        return decode(file_for(campaign).read_bytes())
    except OSError:
        return None


@contextmanager
def taking(campaign: Campaign) -> Iterator[Campaign]:
    """Take a snapshot whenever one is due while the block runs.

    It is written in another thread, which is waited for on leaving.
    """
    history, file, last = campaign.history, file_for(campaign.store.path), campaign.history.resumed

    def take() -> None:
        nonlocal last
        if history.length >= last + EVERY and history.in_step:
            last = history.length
            writer.submit(_write, history.snapshot(), file)

    with ThreadPoolExecutor(1) as writer:
        take()
        campaign.listeners.add(take)
        try:
            yield campaign
        finally:
            campaign.listeners.remove(take)


def _write(snapshot: Snapshot, file: Path) -> None:
    """Save a snapshot. If that fails, the last one stays. Nothing is flushed, as a torn one fails its checksum."""
    content, draft = encode(snapshot), file.with_name(f"{token_hex(8)}.draft")
    with suppress(OSError):
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if shutil.disk_usage(file.parent).free < SPARE_ROOM + len(content):
            return
        try:
            draft.write_bytes(content)
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
        for old in sorted(file.parent.iterdir(), key=lambda each: each.stat().st_mtime)[:-MOST_FILES]:
            old.unlink()
