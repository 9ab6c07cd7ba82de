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
    """A demo's square map, as its TOML file gives it.

    - `plan`: the map drawn as text, as for `read_plan`.
    - `doors`: the doors' names, by square.
    - `drop`: the actions to do on this map. Each `[[drop.action]]` in the file holds the arguments of one.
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
    """Read a hex map from a TOML file in a package. The file holds the fields of a `Sketch`."""
    return toml.decode(files(package).joinpath(name).read_bytes(), type=Sketch).draft()


def read_level(package: str, name: str) -> Level:
    """Read a square map from a TOML file in a package. The file holds the fields of a `Level`."""
    return toml.decode(files(package).joinpath(name).read_bytes(), type=Level)


def read_script(package: str, name: str) -> Script:
    """Read a script from a TOML file in a package, in which each `[[action]]` holds that action's arguments.

    TOML groups tables by name, so all the uses of one action are done together, at the position of the first.
    """
    return _steps(toml.decode(files(package).joinpath(name).read_bytes(), type=dict[str, tuple[dict[str, Any], ...]]))
