"""Editing maps, in prep or in play. Each gesture is one command, so each can be undone."""

from wending.kit.editing import (
    digging,
    fog,
    growing,
    hex_tools,
    land,
    maps,
    shrinking,
    square_tools,
    walls,
    zone_tools,
    zones,
)

PARTS = tuple(
    part
    for chapter in (fog, land, growing, shrinking, hex_tools, digging, walls, square_tools, zones, zone_tools, maps)
    for part in chapter.PARTS
)
