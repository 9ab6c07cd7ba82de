"""Finding the play that a campaign's file lacks, when an older copy has taken its place while it was shut."""

from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from wending.app.campaign import Campaign
from wending.app.safekeeping.backups import Backup, BackupSource, listed
from wending.app.safekeeping.caption import caption
from wending.journal.storage.copying import copy_as_it_is
from wending.journal.storage.faults import file_errors
from wending.journal.storage.incremental import IncrementalBackup
from wending.journal.storage.manifest import Manifest
from wending.journal.storage.store import Store


def back_up_incremental(incremental: IncrementalBackup, store: Store, series: str) -> bool:
    """Make a full backup of the campaign as Wending left it, from an incremental one.

    Gives False if no file has its earlier part.
    """
    with file_errors(store.path, "backed up"), TemporaryDirectory() as folder:
        whole = Path(folder, store.path.name)
        if not incremental.write_whole([*(each.file for each in listed(series)), store.path], whole):
            return False
        with closing(Store(whole)) as left:
            source = BackupSource(store, series, caption(Campaign(left, {})), left.manifest())
        source.back_up(partial(copy_as_it_is, whole))
    return True


def missed_backup(series: str, manifest: Manifest) -> Backup | None:
    """The backup with play that a file lacks, if any. It is marked, so that later openings find it too."""
    backups = listed(series)
    candidates = [*backups[:1], *(each for each in backups if each.missed)]
    ahead = next((each for each in candidates if each.is_ahead_of(manifest)), None)
    if ahead and not ahead.missed:
        ahead.set_missed(True)
    return ahead
