"""Listing, taking and restoring backups. A restored campaign is always a new file."""

from asyncio import to_thread
from pathlib import Path
from tempfile import TemporaryDirectory

from litestar import Response
from litestar.params import JSONBody
from msgspec import Struct

from wending.app.safekeeping import backups
from wending.app.safekeeping.backup_schedule import Keeper
from wending.app.safekeeping.backups import Backup
from wending.app.safekeeping.soundness import copy_of
from wending.engine.rules.command import Denied
from wending.journal.storage.faults import Damaged, plainly
from wending.server.guard import Call, guest_of, route
from wending.server.messages import Key, Named
from wending.server.open_campaigns import Hall
from wending.server.shelf import file_unless_named


class BackupEntry(Struct, frozen=True):
    """`taken` is in seconds since 1970, `when` is the time in the game, and `latest` the last line of the log."""

    id: str
    taken: float
    when: str
    latest: str
    outdated: bool


class CampaignBackups(Struct, frozen=True):
    """Newest first. `entry` is the campaign's id if it is on the shelf, and one that is `gone` is not at its `path`.

    `file` is blank if it is named as the campaign is.
    """

    name: str
    file: str
    path: str
    entry: str | None
    gone: bool
    backups: list[BackupEntry]


class Keeping(Struct, frozen=True):
    """`problem` says why the last backup failed, if it did."""

    path: str
    folder: str
    problem: str
    backups: list[BackupEntry]


def _entry(backup: Backup) -> BackupEntry:
    return BackupEntry(backup.id, backup.taken, backup.when, backup.latest, backup.outdated)


def _keeper(request: Call) -> Keeper:
    return guest_of(request).room.keeper


def _keeping(keeper: Keeper) -> Keeping:
    path, folder = map(backups.as_text, (keeper.campaign.store.path, backups.folder() / keeper.line))
    return Keeping(path, folder, keeper.problem, [*map(_entry, backups.listed(keeper.line))])


@route("backups", ("owner",))
async def list_backups(request: Call) -> Keeping:
    return await to_thread(_keeping, _keeper(request))


@route("backups/take", ("owner",))
async def take_backup(request: Call) -> Keeping:
    await to_thread((keeper := _keeper(request)).back_up)
    return await to_thread(_keeping, keeper)


@route("backups/download", ("owner",))
async def download_copy(request: Call) -> Response[bytes]:
    content = await to_thread(_as_bytes, _keeper(request))
    return Response(content, media_type="application/octet-stream")


def _as_bytes(keeper: Keeper) -> bytes:
    with plainly(keeper.campaign.store.path, "copied"), TemporaryDirectory() as folder:
        keeper.write_copy(out := Path(folder, "The copy"))
        return out.read_bytes()


@route("backups/restore", ("owner",))
async def restore_own(request: Call, data: JSONBody[Named]) -> Key:
    return await _restored(request.app.state.hall, backups.listed(_keeper(request).line), data.id)


@route("campaigns/backups", ("host",))
async def all_backups(request: Call) -> list[CampaignBackups]:
    hall: Hall = request.app.state.hall
    by_source: dict[Path, list[Backup]] = {}
    for backup in await to_thread(backups.listed):
        by_source.setdefault(Path(backup.source), []).append(backup)
    return [_campaign_backups(path, kept, hall.folder) for path, kept in by_source.items()]


def _campaign_backups(path: Path, kept: list[Backup], shelf: Path | None) -> CampaignBackups:
    name = kept[0].name or path.stem
    entry = path.name if shelf and path.parent == shelf.resolve() else None
    return CampaignBackups(
        name, file_unless_named(path, name), str(path), entry, not path.exists(), [*map(_entry, kept)]
    )


@route("campaigns/restore", ("host",))
async def restore_any(request: Call, data: JSONBody[Named]) -> Key:
    return await _restored(request.app.state.hall, await to_thread(backups.listed), data.id)


async def _restored(hall: Hall, allowed: list[Backup], id: str) -> Key:
    backup = next((each for each in allowed if each.id == id), None)
    if backup is None:
        raise Denied("That backup is no longer kept. Choose another.")
    try:
        await to_thread(copy_of, backup.file, path := hall.path_to_restore(backup))
    except Damaged:
        raise Denied("That backup is damaged. Choose another.") from None
    return Key(hall.open_chosen(path, None if path.name == Path(backup.source).name else backup.taken).gm)


ROUTES = (list_backups, take_backup, download_copy, restore_own, all_backups, restore_any)
