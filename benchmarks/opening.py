"""Opening a campaign of 100,000 entries, against reading and decoding its rows."""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import json

from benchmarks.country import campaign_at, lengthen
from benchmarks.measure import best_of, within
from wending.app import files
from wending.journal.loading import uncollected
from wending.journal.records import Record

ENTRIES = 100_000


def main() -> int:
    with TemporaryDirectory() as folder:
        with campaign_at(path := Path(folder, "opening"), "zones", hexes=10_000) as campaign:
            lengthen(campaign, ENTRIES)
        decoder = json.Decoder(Record)

        def read() -> list[Record]:
            with closing(sqlite3.connect(path)) as database, uncollected():
                return [decoder.decode(row) for (row,) in database.execute("SELECT record FROM journal")]

        def open_it() -> None:
            with files.opened(path, campaign.books, writing=False) as opened:
                if opened.history.entries != ENTRIES:
                    raise RuntimeError(f"It has {opened.history.entries:,} entries")

        print(f"{ENTRIES:,} entries, {path.stat().st_size / 1e6:.0f} MB")
        baseline, ours = best_of(1, read, open_it)
    return int(not within("Opening, with no snapshot", ours, baseline, 4))


if __name__ == "__main__":
    sys.exit(main())
