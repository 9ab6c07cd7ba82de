"""The presets: a procedure file for each game, named by its id."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import get_args

from msgspec import toml

from wending.content.procedure.shape import PresetId, Procedure

PRESET_IDS: tuple[str, ...] = get_args(PresetId)

BARE = "own"


@cache
def presets() -> Mapping[str, Procedure]:
    """Every preset, by id."""
    folder = files(__package__)
    return {id: toml.decode(folder.joinpath(f"{id}.toml").read_bytes(), type=Procedure) for id in PRESET_IDS}
