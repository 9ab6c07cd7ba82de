"""The list of the actions and palettes that edit maps. Each gesture is one command, so each can be undone."""

from wending.mapping import fog
from wending.mapping.hex import growing, land, shrinking
from wending.mapping.hex import palette as hex_palette
from wending.mapping.square import digging, walls
from wending.mapping.square import palette as square_palette
from wending.mapping.zone import palette as zone_palette
from wending.mapping.zone import zones

_MODULES = (
    fog,
    land,
    growing,
    shrinking,
    hex_palette,
    digging,
    walls,
    square_palette,
    zones,
    zone_palette,
)

PARTS = tuple(part for module in _MODULES for part in module.PARTS)
