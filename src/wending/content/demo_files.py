"""Reading the TOML files of a rulebook's demo: its maps, and the GM's prep as a list of actions."""

from collections.abc import Mapping
from importlib.resources import files
from typing import Any

from msgspec import Struct, toml
from msgspec.structs import replace

from wending.content.maps.draft import FeatureDraft, HexMapDraft, SquareMapDraft
from wending.content.maps.hex_text import Sketch
from wending.content.maps.square_text import read_plan
from wending.engine.rules.rulebook import Script
from wending.maps.square.map import Wall


class Level(Struct, frozen=True, forbid_unknown_fields=True):
    """A square map, whose `plan` is as for `read_plan`. `doors` names them by square.

    Each `[[drop.action]]` holds the arguments of an action that is done on this map.
    """

    name: str
    plan: str
    walls: tuple[Wall, ...] = ()
    doors: dict[str, str] = {}
    features: tuple[FeatureDraft, ...] = ()
    drop: dict[str, tuple[dict[str, Any], ...]] = {}

    def draft(self) -> SquareMapDraft:
        bare = read_plan(self.plan, self.walls, name=self.name)
        doors = (replace(door, name=self.doors.get(door.at, door.name)) for door in bare.features)
        return replace(bare, features=(*doors, *self.features))

    def script(self) -> Script:
        yield "add-map", {"draft": self.draft()}
        yield from ((action, args | {"map": self.name}) for action, args in _steps(self.drop))


def _steps(actions: Mapping[str, tuple[dict[str, Any], ...]]) -> Script:
    return ((action, args) for action, uses in actions.items() for args in uses)


def read_sketch(package: str, name: str) -> HexMapDraft:
    return toml.decode(files(package).joinpath(name).read_bytes(), type=Sketch).draft()


def read_level(package: str, name: str) -> Level:
    return toml.decode(files(package).joinpath(name).read_bytes(), type=Level)


def read_script(package: str, name: str) -> Script:
    """Read a script, in which each `[[action]]` holds that action's arguments.

    All of one action are done together, where the first stands.
    """
    return _steps(toml.decode(files(package).joinpath(name).read_bytes(), type=dict[str, tuple[dict[str, Any], ...]]))
