"""What is known at home, and those who wait there between outings.

They are met as one notional group, which is in no true world. Its mind holds only what has been brought home.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from msgspec import Struct, convert
from msgspec.structs import replace

from wending.engine.knowledge.state import State
from wending.engine.model.calendar import DAY, FIRST_MORNING
from wending.engine.model.character import Character, Group
from wending.engine.model.item import Item
from wending.engine.model.world import Knowledge, World
from wending.maps.identity_cache import Same

HOME_GROUP = "home"
"""The id of the notional group of those at home, and of its mind."""

HOME_TOWN = "common.home"
"""The name of the world's mark that holds the id of home's settlement."""

OUTINGS = "common.outing"
"""The name of an `Outing`'s mark, and the id of the mind in which they are filed."""


class Outing(Struct, frozen=True):
    """A group's time away, from which it has come home.

    - `group`, `name`: the group's id and name. `members` are the names of its players' characters.
    - `left`, `back`: the moments at which it set out and came home.
    - `after`, `until`: the keys of the commands by which it last came home, if it ever had, and came home this time.
      For an outing from before these were filed, `until` is instead the id of the map that it left.
    """

    id: str
    group: str
    name: str
    members: tuple[str, ...]
    left: int
    back: int
    after: str
    until: str


def known_at_home(state: State) -> Knowledge:
    """All that has been brought home. It is the same object until more is, and is empty until a home is named."""
    return state.knows(HOME_GROUP)


def outings(state: State) -> tuple[Outing, ...]:
    """Every outing that has come home, the latest first."""
    return () if state.partial else _outings(Same(state.knows(OUTINGS)))


@lru_cache(maxsize=4)
def _outings(filed: Same[Knowledge]) -> tuple[Outing, ...]:
    found = (convert(marks[OUTINGS], Outing) for marks in filed.value.marks.values())
    return tuple(sorted(found, key=lambda each: (-each.back, each.name, each.id)))


def has_a_home(world: World) -> bool:
    return world.marks.get("", {}).get(HOME_TOWN) in world.features


def waits_at_home(world: World, who: str) -> bool:
    """Whether the character with this id is at home, in no group."""
    return who in world.characters and world.characters[who].fate == "home"


def home_group(known: World, member: Character | None) -> Group:
    """The notional group of one who waits at home, or with None of nobody.

    It stands at home, on the first morning by which both they and the latest news have come back.
    """
    group = known.groups.get(HOME_GROUP) or Group(HOME_GROUP, "Home")
    latest = max(group.clock, member.clock) if member else group.clock
    group = replace(group, clock=latest + (FIRST_MORNING - latest) % DAY)
    if member is None:
        return group
    return replace(group, name=f"{member.name}'s party", members=(member.id,), leader=member.id)


def known_from_home(state: State, who: str, seen_marks: frozenset[str]) -> Knowledge:
    """What is known at home, with one character's own sheet and pack. It is the same object until any of those changes.

    `seen_marks` are the names of the marks that a player may see.
    """
    # A campaign from before home had a mind of its own gets one with its next command.
    pooled = state.knows(HOME_GROUP if HOME_GROUP in state.minds else who)
    world = state.world
    return _with_member(Same(pooled), world.characters[who], Same(world.marks.get(who)), world.pack(who), seen_marks)


@lru_cache(maxsize=256)
def _with_member(
    pooled: Same[Knowledge],
    character: Character,
    marks: Same[Mapping[str, Any] | None],
    pack: tuple[Item, ...],
    seen_marks: frozenset[str],
) -> Knowledge:
    known, group = pooled.value, home_group(pooled.value, character)
    sheet = {name: value for name, value in (marks.value or {}).items() if name in seen_marks}
    return Knowledge(
        replace(
            known,
            characters={
                character.id: replace(character, fate=None, absent=False, place=group.place, clock=group.clock)
            },
            groups={group.id: group},
            packs=known.packs.set(character.id, tuple(item.as_found() for item in pack)),
            marks=known.marks.set(character.id, sheet),
        )
    )
