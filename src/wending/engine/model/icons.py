"""The pictures that a rulebook may ask the browser for."""

from typing import Literal

PlaceIcon = Literal[
    "village", "town", "city", "castle", "tower", "ruin", "cave", "shrine", "camp", "mine", "stones", "tree", "tomb",
    "lair", "mill", "inn", "cache", "boat", "pin", "landmark", "door", "stairs", "chest", "barrel", "statue", "chair",
    "furniture", "trap", "creature", "fire", "lamp", "magic",
]  # fmt: skip

Icon = PlaceIcon | Literal[
    "add", "animal", "calendar", "clock", "coins", "condition", "dice", "edit", "encounter", "flag", "food", "give",
    "health", "hide", "leader", "light", "moon", "note", "pack", "person", "remove", "rest", "reveal", "search",
    "skull", "stop", "sun", "table", "tired", "tracks", "travel", "weather", "lock", "key", "fight", "walk",
    "cart", "shield", "compass", "book", "sound", "star", "lead",
    "brush", "eraser", "wall", "room", "bridge", "link", "river",
]  # fmt: skip
