"""Listing, taking and restoring backups. A restored campaign is always a new file."""

from asyncio import to_thread
from pathlib import Path
from tempfile import TemporaryDirectory

from litestar import Response
from litestar.params import JSONBody
from msgspec import Struct

from wending.app.safekeeping import backups
from wending.app.safekeeping.backup_schedule import BackupSchedule
from wending.app.safekeeping.backups import Backup
from wending.app.safekeeping.soundness import copy_of
from wending.engine.rules.command import Denied
from wending.journal.storage.faults import Damaged, file_errors
from wending.server.campaign_folder import file_unless_named
from wending.server.guard import ApiRequest, caller_of, route
from wending.server.messages import AccessKeyReply, Named
from wending.server.open_campaigns import OpenCampaigns


class BackupEntry(Struct, frozen=True):
    """One backup in a list.

    `taken` is in seconds since 1970, `when` is the time in the game, and `latest` the last line of the log.
    """

    id: str
    taken: float
    when: str
    latest: str
    outdated: bool


class CampaignBackups(Struct, frozen=True):
    """One campaign's backups, newest first.

    `entry` is the campaign's id if it is in the user's folder, and one that is `gone` is not at its `path`.

    `file` is blank if it is named as the campaign is.
    """

    name: str
    file: str
    path: str
    entry: str | None
    gone: bool
    backups: list[BackupEntry]


class BackupStatus(Struct, frozen=True):
    """Where a campaign and its backups are kept, and which backups there are.

    `problem` says why the last backup failed, if it did.
    """

    path: str
    folder: str
    problem: str
    backups: list[BackupEntry]


def _entry(backup: Backup) -> BackupEntry:
    return BackupEntry(backup.id, backup.taken, backup.when, backup.latest, backup.outdated)


def _schedule_of(request: ApiRequest) -> BackupSchedule:
    return caller_of(request).served.backup_schedule


def _status(backup_schedule: BackupSchedule) -> BackupStatus:
    path, folder = map(
        backups.as_text, (backup_schedule.campaign.store.path, backups.folder() / backup_schedule.series)
    )
    return BackupStatus(path, folder, backup_schedule.problem, [*map(_entry, backups.listed(backup_schedule.series))])


@route("backups", ("owner",))
async def list_backups(request: ApiRequest) -> BackupStatus:
    return await to_thread(_status, _schedule_of(request))


@route("backups/take", ("owner",))
async def take_backup(request: ApiRequest) -> BackupStatus:
    backup_schedule = _schedule_of(request)
    await to_thread(backup_schedule.back_up)
    return await to_thread(_status, backup_schedule)


@route("backups/download", ("owner",))
async def download_copy(request: ApiRequest) -> Response[bytes]:
    content = await to_thread(_as_bytes, _schedule_of(request))
    return Response(content, media_type="application/octet-stream")


def _as_bytes(backup_schedule: BackupSchedule) -> bytes:
    with file_errors(backup_schedule.campaign.store.path, "copied"), TemporaryDirectory() as folder:
        out = Path(folder, "The copy")
        backup_schedule.write_copy(out)
        return out.read_bytes()


@route("backups/restore", ("owner",))
async def restore_own(request: ApiRequest, data: JSONBody[Named]) -> AccessKeyReply:
    return await _restored(request.app.state.campaigns, backups.listed(_schedule_of(request).series), data.id)


@route("campaigns/backups", ("host",))
async def all_backups(request: ApiRequest) -> list[CampaignBackups]:
    campaigns: OpenCampaigns = request.app.state.campaigns
    by_source: dict[Path, list[Backup]] = {}
    for backup in await to_thread(backups.listed):
        by_source.setdefault(Path(backup.source), []).append(backup)
    return [_campaign_backups(path, kept, campaigns.folder) for path, kept in by_source.items()]


def _campaign_backups(path: Path, kept: list[Backup], folder: Path | None) -> CampaignBackups:
    name = kept[0].name or path.stem
    entry = path.name if folder and path.parent == folder.resolve() else None
    return CampaignBackups(
        name, file_unless_named(path, name), str(path), entry, not path.exists(), [*map(_entry, kept)]
    )


@route("campaigns/restore", ("host",))
async def restore_any(request: ApiRequest, data: JSONBody[Named]) -> AccessKeyReply:
    return await _restored(request.app.state.campaigns, await to_thread(backups.listed), data.id)


async def _restored(campaigns: OpenCampaigns, allowed: list[Backup], id: str) -> AccessKeyReply:
    backup = next((each for each in allowed if each.id == id), None)
    if backup is None:
        raise Denied("That backup is no longer kept. Choose another.")
    path = campaigns.path_to_restore(backup)
    try:
        await to_thread(copy_of, backup.file, path)
    except Damaged:
        raise Denied("That backup is damaged. Choose another.") from None
    return AccessKeyReply(
        campaigns.open_chosen(path, None if path.name == Path(backup.source).name else backup.taken).gm
    )


ROUTES = (list_backups, take_backup, download_copy, restore_own, all_backups, restore_any)
