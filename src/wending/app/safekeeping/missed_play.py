"""Finding the play that a campaign's file lacks, when an older copy has taken its place while it was shut."""

from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from wending.app.campaign import Campaign
from wending.app.safekeeping.backups import Backup, Sighting, caption, listed
from wending.journal.storage.copying import copy_as_it_is
from wending.journal.storage.faults import plainly
from wending.journal.storage.ledger import Ledger
from wending.journal.storage.store import Store
from wending.journal.storage.tail import Tail


def back_up_tail(tail: Tail, store: Store, line: str) -> bool:
    """Take the backup that was not taken: of the campaign as Wending left it. False if its earlier part is nowhere."""
    with plainly(store.path, "backed up"), TemporaryDirectory() as folder:
        whole = Path(folder, store.path.name)
        if not tail.write_whole([*(each.file for each in listed(line)), store.path], whole):
            return False
        with closing(Store(whole)) as left:
            seen = Sighting(store, line, caption(Campaign(left, {})), left.ledger())
        seen.back_up(partial(copy_as_it_is, whole))
    return True


def missed_backup(line: str, ledger: Ledger) -> Backup | None:
    """The backup with play that a file lacks, if any. It is marked, so that later openings find it too."""
    backups = listed(line)
    candidates = [*backups[:1], *(each for each in backups if each.missed)]
    ahead = next((each for each in candidates if each.is_ahead_of(ledger)), None)
    if ahead and not ahead.missed:
        ahead.set_missed(True)
    return ahead
