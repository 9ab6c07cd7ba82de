"""The six rests, and which one a night counts as."""

from typing import Literal, get_args

from wending.rulebooks.mastery.text import TEXT
from wending.sdk import Scene, Sum, Why

RESTING = TEXT.rule("rest")
NO_REST_EXHAUSTED = TEXT.setting("no_rest_exhausted", int)
_EASES, _FLOORS = TEXT.column("rests", "eases", int), TEXT.column("rests", "floor", int)

RestKind = Literal["none", "dungeon", "wilderness", "good_night", "civilized", "bed"]
RESTS: tuple[RestKind, ...] = get_args(RestKind)
"""The kinds of rest, worst first."""

NAMES: dict[RestKind, str] = {
    "none": "No Rest",
    "dungeon": "Dungeon Rest",
    "wilderness": "Wilderness Rest",
    "good_night": "Good Night's Rest",
    "civilized": "Civilized Rest",
    "bed": "Bed Rest",
}


def rest_here(scene: Scene) -> RestKind:
    """The rest that a night without lodging gives where the group is."""
    return "wilderness" if scene.group.place == scene.group.outside else "dungeon"


def counts_as(kind: RestKind, *, danger: bool, wild_kin: bool, interrupted: bool) -> tuple[RestKind, tuple[Why, ...]]:
    """The rest that one of this kind comes to for a member, and the reason for each step."""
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


def exhausted_after(scene: Scene, kind: RestKind, tier: int) -> Sum[int]:
    """The tier of Exhausted that a member at this `tier` has after a rest."""
    if kind == "none":
        toll = scene.setting(NO_REST_EXHAUSTED)
        return Sum(min(3, tier + toll.value), toll.if_changed(f"Exhausted from No Rest: {toll.value}"))
    eases, floor = scene.setting(_EASES[kind]), scene.setting(_FLOORS[kind])
    why = eases.if_changed(f"It lowers Exhausted by {eases.value}, to no less than {floor.value}", floor)
    return Sum(max(min(tier, floor.value), tier - eases.value), why if tier else ())
