"""The procedure that a campaign keeps, and the citing of its numbers."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Protocol, TypeVar

from msgspec import Struct, convert

from wending.content.procedure.renaming import Renamed
from wending.content.procedure.shape import Procedure
from wending.content.procedure.terrains import closest_key, counted_as, lookups
from wending.engine.model.citation import Origin, Why
from wending.engine.model.world import World
from wending.engine.rules.mark import Mark
from wending.engine.rules.remembering import remembered
from wending.engine.rules.rulebook import BasePart
from wending.engine.rules.scene import Scene
from wending.engine.rules.setting import Cited
from wending.engine.rules.table import Table
from wending.game.presets import BARE, presets
from wending.game.text import TEXT
from wending.maps.identity_cache import Same
from wending.maps.terrain import Terrain

T = TypeVar("T")

PROCEDURE: Mark[Procedure | None, World] = Mark("game.procedure", Procedure | None, None, on=World, seen_by="group")
"""The campaign's whole procedure, so that a change to a preset changes no campaign. Read it with `rules_of`."""


@dataclass(frozen=True)
class AfterRenaming(BasePart):
    """A part that moves what play keeps by name, for every character and group, when the procedure renames things."""

    rule: Callable[[Table, Renamed], None]


class _Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=_Named)


def called(things: Iterable[N], name: str) -> N | None:
    """The roll, switch or other part of a procedure that has this name, in any letter case."""
    wanted = name.casefold()
    for each in things:
        if each.name.casefold() == wanted:
            return each
    return None


class Rules:
    """A procedure, with the means to look up its numbers and to cite them."""

    def __init__(self, procedure: Procedure) -> None:
        self.procedure = procedure
        self._origins: dict[tuple[str, ...], Origin] = {}

    def why(self, text: str, *path: str) -> Why:
        """A line that rests on the value at a path of keys and names, such as `"rolls", "Forage"`."""
        if path not in self._origins:
            self._origins[path] = self._origin(path)
        return Why(text, f"{TEXT.id}.{path[0]}", self._origins[path])

    def cited(self, value: T, *path: str) -> Cited[T]:
        """A value that rests on the one at a path, for shared rules that take a setting."""
        why = self.why("", *path)
        return Cited(value, why.rule, why.origin)

    def names_for(self, terrain: Terrain) -> tuple[str, ...]:
        """The names under which a terrain is looked up, the closest first."""
        return lookups(self._counts_as, terrain.name, terrain.look)

    def key_for(self, table: Mapping[str, object], terrain: Terrain) -> str | None:
        """The key of a terrain's entry in a table by terrain, or None if it has none."""
        return closest_key(table, self.names_for(terrain))

    def for_terrain(self, value: T | dict[str, T], terrain: Terrain) -> T | None:
        """A value that may differ by terrain, as it is for this one. None if its table has no entry for it."""
        if not isinstance(value, dict):
            return value
        key = self.key_for(value, terrain)
        return None if key is None else value[key]

    def step_for(self, value: object, terrain: Terrain) -> tuple[str, ...]:
        """The last step of the path to a terrain's entry in a value, or no step if it has no entry of its own."""
        key = self.key_for(value, terrain) if isinstance(value, dict) else None
        return () if key is None else (key,)

    @cached_property
    def _counts_as(self) -> dict[str, str]:
        return counted_as(self.procedure.travel)

    def _origin(self, path: tuple[str, ...]) -> Origin:
        preset = presets().get(self.procedure.based_on)
        if preset is None or _value_at(preset, path) != _value_at(self.procedure, path):
            return "house"
        ours = (tuple(ruling.split(".")) for ruling in preset.rulings)
        return "ruling" if any(path[: len(ruling)] == ruling for ruling in ours) else "rules"


def _value_at(value: object, path: tuple[str, ...]) -> object:
    """What a procedure has at a path. A value that does not differ by terrain is also its value for each."""
    for step in path:
        if isinstance(value, Struct):
            value = getattr(value, step)
        elif isinstance(value, dict):
            value = value.get(step)
        elif isinstance(value, tuple):
            value = _entry(value, step)
    return value


def _entry(entries: tuple[object, ...], step: str) -> object:
    """The entry of a list that has this name or, if it has no name, this number, counted from 1."""
    for number, each in enumerate(entries, 1):
        if str(getattr(each, "name", number)).casefold() == step.casefold():
            return each
    return None


@remembered
def rules_of(scene: Scene) -> Rules:
    """The campaign's procedure, or the bare preset if it has kept none."""
    return _read(Same(PROCEDURE.stored_in(scene.world, scene.world)))


@lru_cache(maxsize=64)
def _read(stored: Same[object]) -> Rules:
    return Rules(presets()[BARE] if stored.value is None else convert(stored.value, Procedure))
