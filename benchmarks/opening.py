"""Opening a campaign of 100,000 entries, against reading and decoding its rows."""

import os
import sqlite3
import sys
import tracemalloc
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from msgspec import json

from benchmarks.support.country import campaign_at, lengthen
from benchmarks.support.measure import best_of, within
from wending.app import files
from wending.app.campaign import Campaign
from wending.app.safekeeping import snapshots
from wending.app.viewpoints import gm_viewpoint
from wending.journal.gc_pause import gc_paused
from wending.journal.records import Record
from wending.views.feed import Feed

ENTRIES = 100_000
MOST_BYTES = 1000
"""The most memory for each entry, which takes 4,000 bytes in the file."""


def main(entries: int = ENTRIES) -> int:
    with TemporaryDirectory() as folder, patch.dict(os.environ, WENDING_HOME=folder):
        with campaign_at(path := Path(folder, "opening"), "zones", hexes=10_000) as campaign:
            lengthen(campaign, entries)
        decoder, books = json.Decoder(Record), campaign.books

        def read() -> list[Record]:
            with closing(sqlite3.connect(path)) as database, gc_paused():
                return [decoder.decode(row) for (row,) in database.execute("SELECT record FROM journal")]

        def expect(opened: Campaign, resumed: int) -> None:
            found = (opened.history.entries, opened.history.resumed)
            if found != (entries, resumed):
                raise RuntimeError(f"It has {found[0]:,} entries, {found[1]:,} of them from a snapshot")

        def fold() -> None:
            snapshots.file_for(path).unlink(missing_ok=True)
            with files.opened(path, books, writing=False) as opened:
                expect(opened, 0)

        def resume() -> None:
            with files.opened(path, books, writing=False) as opened:
                expect(opened, entries)

        print(f"{entries:,} entries, {path.stat().st_size / 1e6:.0f} MB")
        baseline, folding, resuming = best_of(2, read, fold, resume)
        tracemalloc.start()
        with files.opened(path, books, writing=False) as opened:
            Feed().update(gm_viewpoint(opened))
            held, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    print(f"Memory: {held / 1e6:.0f} MB, or {held // entries} bytes an entry (at most {MOST_BYTES})")
    without = within("Opening with no snapshot, and taking one", folding, baseline, 3)
    with_one = within("Opening with a snapshot", resuming, baseline, 1 / 5)
    return int(not (without and with_one and held <= MOST_BYTES * entries))


if __name__ == "__main__":
    sys.exit(main())
