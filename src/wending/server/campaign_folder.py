"""The folder of a user's campaigns: its files, what each holds, and names for new ones."""

import re
from collections.abc import Container
from contextlib import suppress
from pathlib import Path

from msgspec import DecodeError, Struct, json

from wending.app import files
from wending.app.home import home
from wending.app.safekeeping.caption import Caption, caption
from wending.journal.storage.disk import overwrite
from wending.journal.storage.faults import BadFile
from wending.naming import numbered
from wending.server.access_keys import AccessKeys
from wending.server.starters import Starter

_UNSAFE_IN_A_FILENAME = re.compile(
    r'[<>:"/\\|?*\x00-\x1f]|^[. ]+|[. ]+$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))', re.IGNORECASE
)
_LONGEST_STEM = 100
"""The most bytes in a file's name before its suffix, well inside what file systems allow."""


class CampaignEntry(Struct, frozen=True):
    """A campaign in the folder. `when` is the time in the game, and `file` is blank if it is named as the campaign is.

    One that was made from a backup or a copy has the time of that in `copied`. It and `changed` are seconds since 1970.
    """

    id: str
    name: str
    changed: float
    when: str
    file: str
    copied: float | None


class CampaignList(Struct, frozen=True):
    """What the Campaigns screen shows: the campaigns in the user's folder, and the ways to begin another."""

    folder: str
    campaigns: list[CampaignEntry]
    starters: list[Starter]


class NewCampaign(Struct, frozen=True):
    """A request to make a campaign from a `Starter`. A demo needs no name."""

    starter: str
    name: str = ""
    demo: bool = False


def campaigns_folder() -> Path:
    return home() / "campaigns"


def campaign_files(folder: Path) -> list[Path]:
    # macOS leaves a hidden `._NAME` beside each file that it copies to another kind of disk.
    return sorted(path for path in folder.glob(f"*{files.SUFFIX}") if path.is_file() and not path.name.startswith("."))


def stem_for(name: str) -> str:
    """A campaign's name, made safe as a file's on any system."""
    return _UNSAFE_IN_A_FILENAME.sub("_", name.encode(errors="ignore")[:_LONGEST_STEM].decode(errors="ignore"))


def file_unless_named(path: Path, name: str) -> str:
    """A file's name, or blank if it says no more than its campaign's does."""
    return "" if path.stem == stem_for(name) else path.name


def free_path(folder: Path, stem: str, taken: Container[Path] = (), suffix: str = files.SUFFIX) -> Path:
    """A path with this stem, numbered if need be, that is no file's and is not `taken`."""
    paths = (folder / f"{name}{suffix}" for name in numbered(stem))
    return next(path for path in paths if not (path.exists() or path.resolve() in taken))


def entries(folder: Path) -> list[CampaignEntry]:
    """The campaigns in a folder, the last played first.

    A name is found only by opening its campaign, so each caption is cached for as long as its file is unchanged.
    """
    cache, known = home() / "captions.json", dict[str, Caption]()
    with suppress(OSError, DecodeError):
        known = json.decode(cache.read_bytes(), type=dict[str, Caption])
    listed, captions = [], {}
    for path in campaign_files(folder):
        stat = path.stat()
        key = f"{stat.st_mtime_ns} {stat.st_size} {path.name}"
        if found := known.get(key) or caption_of(path):
            captions[key] = found
        name, when, _ = found or Caption(path.stem)
        file = file_unless_named(path, name)
        listed.append(CampaignEntry(path.name, name, stat.st_mtime, when, file, AccessKeys.load(path).copied))
    if captions != known:
        with suppress(OSError):
            overwrite(cache, json.encode(captions))
    return sorted(listed, key=lambda each: -each.changed)


def caption_of(path: Path) -> Caption | None:
    """The caption of the campaign in a file, or None if that cannot be read."""
    with suppress(BadFile), files.opened(path, {}, writing=False) as campaign:
        return caption(campaign)
    return None
