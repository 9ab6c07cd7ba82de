"""Each preset's demo: a generated region, and a party that suits the game."""

from functools import cache, partial
from importlib.resources import files

from msgspec import Struct, toml

from wending.content.creature import RegionClimate
from wending.engine.rules.rulebook import Demo, Script

_BRIEF = (
    "This region was generated, and so was all that is in it. The note “History and powers”, in the party's hex, "
    "tells its story. The rumour below leads to a dungeon."
)


class _Outline(Struct, frozen=True, forbid_unknown_fields=True):
    """A demo as `demos.toml` gives it. Each of the `party` is the arguments of `add-character`."""

    title: str
    climate: RegionClimate
    seed: str
    scene: str
    party: tuple[dict[str, str | int], ...]


@cache
def demos() -> dict[str, Demo]:
    """The demos, by their presets' ids."""
    outlines = toml.decode(files(__package__).joinpath("demos.toml").read_bytes(), type=dict[str, _Outline])
    return {id: Demo(each.title, partial(_script, each), each.scene, _BRIEF) for id, each in outlines.items()}


def _script(outline: _Outline) -> Script:
    yield from (("add-character", dict(member)) for member in outline.party)
    yield "generate-region", {"name": outline.title, "climate": outline.climate, "seed": outline.seed}
