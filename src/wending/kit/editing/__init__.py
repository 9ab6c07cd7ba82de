"""Editing maps, in prep or in play. Each gesture is one command, so each can be undone."""

from wending.kit.editing import (
    digging,
    fog,
    growing,
    hex_palette,
    land,
    maps,
    shrinking,
    square_palette,
    walls,
    zone_palette,
    zones,
)

PARTS = tuple(
    part
    for chapter in (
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
        maps,
    )
    for part in chapter.PARTS
)
