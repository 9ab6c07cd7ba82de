"""The presets: a procedure file for each game, named by its id."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from msgspec import toml

from wending.content.procedure.shape import Procedure

PRESET_IDS = ("5e", "5e2014", "bx", "pf2e", "cairn", "points", "own")
"""In the order in which they are offered: the best known first."""

BARE = "own"


@cache
def presets() -> Mapping[str, Procedure]:
    """Every preset, by id."""
    folder = files(__package__)
    return {id: toml.decode(folder.joinpath(f"{id}.toml").read_bytes(), type=Procedure) for id in PRESET_IDS}
