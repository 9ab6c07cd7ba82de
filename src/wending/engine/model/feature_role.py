"""What a feature is to the rules, which follows from the symbol that the GM picked for it."""

from typing import Literal

from wending.engine.model.icons import PlaceIcon

FeatureRole = Literal[
    "plain", "note", "cache", "boat", "chest", "stairs", "entrance", "fire", "movable", "city", "lair"
]  # fmt: skip
"""What the rules do with a feature, besides what its `kind` says.

- `plain`: nothing more.
- `note`: it is only words on the map, the GM's note or a group's pin. Nothing stands there.
- `cache`: a group stores things in it.
- `boat`: a group can board it.
- `chest`: it may hold treasure.
- `stairs`: it is there only to lead to another map.
- `entrance`: it is a place in its own right that can lead to another map, such as a cave.
- `fire`: it gives warmth while it glows, and can be cooked on.
- `movable`: it is light enough to push aside.
- `city`: as a settlement, it is of the largest sort.
- `lair`: it is there only because something lives in it.
"""

_ROLES: dict[PlaceIcon, FeatureRole] = {
    "pin": "note",
    "cache": "cache",
    "boat": "boat",
    "chest": "chest",
    "stairs": "stairs",
    "cave": "entrance",
    "tomb": "entrance",
    "mine": "entrance",
    "fire": "fire",
    "chair": "movable",
    "city": "city",
    "lair": "lair",
}


def role_for(icon: PlaceIcon) -> FeatureRole:
    """The role that a symbol gives. Campaigns store only the symbol, so changing a role here changes saved ones too."""
    return _ROLES.get(icon, "plain")
