"""The six rests, and which one a night counts as."""

from typing import Literal, get_args

from wending.engine.citation import Why
from wending.rulebooks.mastery.text import TEXT

RESTING = TEXT.rule("rest")

RestKind = Literal["none", "dungeon", "wilderness", "good_night", "civilized", "bed"]
RESTS: tuple[RestKind, ...] = get_args(RestKind)
"""Worst first."""

NAMES: dict[RestKind, str] = {
    "none": "No Rest",
    "dungeon": "Dungeon Rest",
    "wilderness": "Wilderness Rest",
    "good_night": "Good Night's Rest",
    "civilized": "Civilized Rest",
    "bed": "Bed Rest",
}


def counts_as(kind: RestKind, *, danger: bool, wild_kin: bool, interrupted: bool) -> tuple[RestKind, tuple[Why, ...]]:
    why = [RESTING.says(NAMES[kind])]
    if danger and RESTS.index(kind) >= RESTS.index("wilderness"):
        kind = "dungeon"
        why.append(RESTING.rules(f"In danger: {NAMES[kind]}"))
    if wild_kin and kind == "wilderness":
        kind = "good_night"
        why.append(RESTING.says(f"At home in the wild: {NAMES[kind]}"))
    if interrupted and kind != "none":
        kind = RESTS[RESTS.index(kind) - 1]
        why.append(RESTING.says(f"Disturbed: {NAMES[kind]}"))
    return kind, tuple(why)


def exhausted_after(kind: RestKind, tier: int) -> int:
    if kind == "wilderness":
        return max(min(tier, 1), tier - 1)
    return max(0, min(3, tier + {"none": 1, "dungeon": 0, "good_night": -1, "civilized": -2, "bed": -3}[kind]))
