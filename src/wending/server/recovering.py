"""Putting a recovered campaign in the place of its file, so that every link and seat goes on working."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from wending.app import files
from wending.app.safekeeping import backups
from wending.app.safekeeping.recovery import InMemoryCampaign, Losses
from wending.app.safekeeping.salvaging import salvage
from wending.app.safekeeping.soundness import copy_of, verify
from wending.engine.rules.command import Denied
from wending.journal.storage.disk import make_folder, rename
from wending.journal.storage.faults import BadFile, Damaged, Unreadable, file_errors
from wending.server.access_keys import AccessKeys
from wending.server.campaign_folder import campaigns_folder, free_path
from wending.server.open_campaigns import OpenCampaigns
from wending.views.trouble import FileTrouble


def trouble_at(campaigns: OpenCampaigns, path: Path) -> FileTrouble | None:
    """What is wrong with a campaign's file, whether or not it will open."""
    try:
        return campaigns.open(path).backup_schedule.trouble
    except Damaged as error:
        return FileTrouble("unreadable", error.cause)
    except Unreadable:
        return FileTrouble("unreadable", f"{path.name} {'is damaged' if path.exists() else 'was moved or deleted'}.")
    except BadFile as error:
        return FileTrouble("unavailable", str(error))


def recover(campaigns: OpenCampaigns, path: Path) -> tuple[AccessKeys, str]:
    """Make a campaign whole, and give its keys and a report for the GM. The file that was there is set aside.

    It runs in the thread that plays, so that no act can come between the copy and the change of files.
    """
    access = campaigns.access_by_path.setdefault(path, AccessKeys.load(path))
    write, file = _writer(campaigns, path), path.resolve()
    report = []
    with file_errors(path, "recovered"):
        if moves := not file.parent.is_dir():
            make_folder(campaigns_folder())
            file = campaigns.free_path(campaigns_folder(), file.stem)
            report.append(f"Its folder is gone, so it is now {backups.as_text(file)}.")
        whole = campaigns.free_path(file.parent, f"{file.stem} (recovered)")
        losses = write(whole) or Losses()
        campaigns.shut(path)
        with files.sole_writer(file):
            if file.exists():
                report.append(f"The file that was in its place is beside it, as {_set_aside(file).name}.")
            rename(whole, file)
    if moves:
        with access.changing():
            access.path = str(file.resolve())
        campaigns.access_by_path[file], path = campaigns.access_by_path.pop(path), file
    return campaigns.open_chosen(path), " ".join([_outcome(losses), *report])


def _writer(campaigns: OpenCampaigns, path: Path) -> Callable[[Path], Losses | None]:
    """The way to write the campaign whole that suits its trouble."""
    trouble = trouble_at(campaigns, path)
    if trouble and trouble.kind == "unreadable":
        return partial(salvage, path, backups.series_at(path, campaigns.access_by_path[path].campaign))
    backup_schedule = campaigns.open(path).backup_schedule
    if backup_schedule.campaign.store.fault:
        return InMemoryCampaign.of(backup_schedule.campaign).write
    if backup_schedule.ahead:
        return partial(copy_of, backup_schedule.ahead.file)
    raise Denied("The campaign is whole, and needs no recovering.")


def _set_aside(file: Path) -> Path:
    """Rename a file. A damaged one gets a suffix that keeps it off the Campaigns screen."""
    suffix = ".damaged" if _is_damaged(file) else files.SUFFIX
    aside = free_path(file.parent, f"{file.stem} (set aside {datetime.now():%Y-%m-%d %H.%M})", suffix=suffix)
    rename(file, aside)
    return aside


def _is_damaged(file: Path) -> bool:
    try:
        with files.refolded(file, {}) as campaign:
            verify(campaign)
    except BadFile as error:
        return isinstance(error, Unreadable)
    return False


def _outcome(losses: Losses) -> str:
    if losses.acts:
        outcome = "The campaign is recovered as far as it could be read. Some acts may be missing: check the log."
    elif losses.lines:
        outcome = (
            "The game stands just as it did. No backup had the damaged part of its history, so the log has a gap, "
            "and earlier acts can no longer be undone or amended."
        )
    else:
        outcome = "The campaign is recovered, with every act."
    return f"{outcome} A damaged picture is partly blank: import it again." if losses.pictures else outcome
