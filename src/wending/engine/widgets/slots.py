"""Slots: the places on a screen that rulebooks fill with widgets."""

from typing import Literal

Slot = Literal[
    "status",
    "tools",
    "member",
    "character",
    "recovery",
    "place",
    "feature",
    "item",
    "link",
    "encounter",
    "fight",
    "packs",
    "camp",
    "prep",
    "tables",
    "encounter-tables",
    "reach",
    "world",
    "fog",
    "editor",
]
"""Where widgets appear. The target is the id of the character or feature, or for `place` a `Place` as text.

For `link` it is a `Place`, a line break, and the link's key. For `fog` and `editor` it is the id of a map.
For `prep`, `tables` and `encounter-tables` it is words to search for.
"""
