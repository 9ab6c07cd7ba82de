"""A faction, how far it has got, and the marks that keep both. All of it is the GM's alone."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from wending.content.living.factions.steps import FactionStep, Hexes, Line, Name
from wending.engine.model.world import World
from wending.engine.rules.mark import Mark, OwnId
from wending.engine.rules.mark_places import PlaceIfAny

MOST_FACTIONS = 50
FEWEST_STEPS, MOST_STEPS = 2, 6
MOST_RESOURCES = 3


class Faction(Struct, frozen=True):
    """A faction as the GM wrote it. Its `territory` grows as steps take hexes, and `rival` is another's id."""

    id: str
    name: Name
    goal: Line
    steps: tuple[FactionStep, ...]
    resources: Annotated[int, Meta(ge=0, le=MOST_RESOURCES)] = 1
    seat: PlaceIfAny = None
    territory: Hexes = ()
    rival: str = ""


class Turn(Struct, frozen=True, array_like=True):
    """A turn that a faction has taken: the number of its day, and the marks that it made."""

    day: int
    marks: int


class Completed(Struct, frozen=True):
    """A step that has all its marks: the moment `at` which it got them, and what the GM has made of it."""

    at: int
    ruling: Literal["proposed", "applied", "ignored"] = "proposed"


class Progress(Struct, frozen=True):
    """How far a faction has got. `done` has an item for each of its first steps, and `marks` are towards the next."""

    turns: tuple[Turn, ...] = ()
    marks: int = 0
    done: tuple[Completed, ...] = ()


FACTIONS: Mark[tuple[str, ...], World] = Mark("common.factions", tuple[str, ...], (), on=World)
"""The ids of the factions, oldest first."""
FACTION: Mark[Faction | None, OwnId] = Mark("common.faction", Faction | None, None, on=OwnId)
PROGRESS: Mark[Progress, OwnId] = Mark("common.faction_progress", Progress, Progress(), on=OwnId)
NEXT_TURNS: Mark[dict[str, int], World] = Mark("common.faction_turns", dict[str, int], {}, on=World)
"""The number of the day on which each faction next takes a turn, by its id. One that has no step left is absent."""


def faction_with_id(world: World, id: str) -> Faction | None:
    return FACTION.value_in(world, OwnId(id)) if id else None


def factions_of(world: World) -> list[Faction]:
    """Every faction, oldest first."""
    return [faction for id in FACTIONS.value_in(world, world) if (faction := faction_with_id(world, id))]


def progress_of(world: World, faction: Faction) -> Progress:
    return PROGRESS.value_in(world, OwnId(faction.id))


def next_turn_of(world: World, faction: Faction) -> int | None:
    """The number of the day at whose dawn a faction next rolls, or None if it has no step left."""
    return NEXT_TURNS.value_in(world, world).get(faction.id)
