"""An exported actor and its items, with the fields of every version of the system under one set of paths."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from math import isfinite

from msgspec import Struct, field

from wending.formats.json_files import decoded
from wending.formats.left_out import as_name
from wending.formats.limits import check_count
from wending.formats.source import Source

MOST_ITEMS = 2000
_DEEPEST = 6
_LARGEST = 10**9

Tree = dict[str, object]

_MOVED = (
    (r"^(system|data)\.", ""),
    (r"\b(senses|movement)\.(ranges|speeds)\.", r"\1."),
    (r"^rolls\.ability\.(\w+)\.bonus$", r"bonuses.abilities.\1"),
    (r"^(abilities\.\w+)\.(check|save)\.roll\.bonus$", r"\1.bonuses.\2"),
    (r"^(skills\.\w+)\.roll\.bonus$", r"\1.bonuses.check"),
    (r"^hitDice$", "hd.denomination"),
    (r"^weight$", "weight.value"),
    (r"^weaponType$", "type.value"),
)
"""Paths that the system has moved, each with the one that stands for both the old and the new."""


def usual_path(path: str) -> str:
    """The one path for a field, whichever version of the system names it."""
    for pattern, usual in _MOVED:
        path = re.sub(pattern, usual, path)
    return path


class Change(Struct, frozen=True):
    """What an effect does to one field. Foundry 14 has a word for its `type`, and earlier ones a number, the `mode`."""

    key: str | None = ""
    value: object = ""
    mode: int | None = None
    type: str | None = None
    priority: float | None = None


class _EffectSystem(Struct, frozen=True):
    changes: list[Change] = []


class Effect(Struct, frozen=True):
    """An active effect. One on an item reaches its owner only if it is to `transfer`."""

    name: str | None = None
    label: str | None = None
    type: str | None = None
    disabled: bool = False
    transfer: bool = True
    origin: str | None = None
    duration: Tree | None = None
    statuses: list[str] = []
    changes: list[Change] = []
    system: _EffectSystem = _EffectSystem()

    @property
    def title(self) -> str:
        return self.name or self.label or "An effect"


class _Exported(Struct, frozen=True):
    id: str | None = field(name="_id", default=None)
    name: str | None = None
    type: str = ""
    system: Tree | None = None
    data: Tree | None = None
    flags: Tree | None = None
    stats: Tree | None = field(name="_stats", default=None)
    items: list["_Exported"] = []
    effects: list[Effect] = []


class _Heading(Struct, frozen=True):
    type: object = None


@dataclass(frozen=True)
class Document:
    """An actor or one of its items. Its `fields` are by their usual paths, and none of them is blank."""

    id: str
    name: str
    type: str
    fields: Mapping[str, object]
    items: tuple["Document", ...]
    effects: tuple[Effect, ...]

    def get(self, path: str) -> object:
        return self.fields.get(path)

    def text(self, path: str) -> str:
        value = self.get(path)
        return value if isinstance(value, str) else ""

    def number(self, path: str) -> float | None:
        """A field that is a plain number, or one written as text. None if it is anything else."""
        value = self.get(path)
        if isinstance(value, int | float | str):
            with suppress(ValueError, OverflowError):
                if isfinite(number := float(value)) and abs(number) < _LARGEST:
                    return number
        return None

    def of_type(self, *types: str) -> list["Document"]:
        return [item for item in self.items if item.type in types]

    @property
    def system_id(self) -> str:
        """The id of the game system that exported it, or blank if the file does not say."""
        return self.text("stats.systemId") or self.text("flags.exportSource.system")

    @property
    def identifier(self) -> str:
        """The name by which formulas refer to an item."""
        return self.text("identifier") or self.name.casefold().replace(" ", "-")

    def advancements(self, kind: str) -> list[Mapping[str, object]]:
        """The fields of each of an item's advancements of one kind."""
        stored = self.get("advancement")
        listed = list(stored.values()) if isinstance(stored, dict) else stored
        if not isinstance(listed, list):
            return []
        return [dict(_flattened(each)) for each in listed if isinstance(each, dict) and each.get("type") == kind]


def documents_in(source: Source) -> Document | None:
    """The actor in a JSON file, with its items, or None if the file as a whole is no actor. Raises `Unreadable`."""
    if decoded(source, _Heading, {}).type not in ("character", "npc", "vehicle"):
        return None
    exported = decoded(source, _Exported, {"items": "item", "effects": "effect"})
    check_count(source, len(exported.items), "items", MOST_ITEMS)
    effects = len(exported.effects) + sum(len(item.effects) for item in exported.items)
    check_count(source, effects, "effects", MOST_ITEMS)
    return _document(exported, tuple(_document(item, ()) for item in exported.items))


def _document(exported: _Exported, items: tuple[Document, ...]) -> Document:
    tree = (exported.system or exported.data or {}) | {"flags": exported.flags, "stats": exported.stats}
    fields = {usual_path(path): value for path, value in _flattened(tree)}
    name = as_name(exported.name or "")
    return Document(exported.id or "", name, exported.type, fields, items, tuple(exported.effects))


def _flattened(tree: Tree, above: str = "", depth: int = _DEEPEST) -> Iterator[tuple[str, object]]:
    """Each value that is not blank, with its dotted path. Advancements stay whole, as they may be a list."""
    for key, value in tree.items():
        if isinstance(value, dict) and depth and key != "advancement":
            yield from _flattened(value, f"{above}{key}.", depth - 1)
        elif value not in (None, ""):
            yield f"{above}{key}", value
