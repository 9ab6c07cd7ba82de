"""Making a whole dungeon, from its story to its drafts."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from wending.content.creature import Creature
from wending.content.generated.requests import DungeonKind
from wending.content.maps.draft import FeatureDraft, LevelDraft
from wending.content.maps.dungeon import DungeonDraft, Stairs
from wending.engine.model.icons import PlaceIcon
from wending.engine.model.roll_table import TableRow
from wending.generation.bestiary import bestiary
from wending.generation.chance import Chance
from wending.generation.dungeons.contents import add_hoard, stock_rooms
from wending.generation.dungeons.graph import Level, join_rooms
from wending.generation.dungeons.locks import hang_doors
from wending.generation.dungeons.on_squares import on_squares
from wending.generation.dungeons.on_zones import on_zones
from wending.generation.dungeons.request import ICONS, DungeonRequest
from wending.generation.dungeons.rooms import Room, deal_rooms
from wending.generation.dungeons.story import Story, roll_story
from wending.generation.roller import Roller
from wending.generation.word_tables import shipped_words
from wending.naming import capitalised

_WANDERING_ROWS = 6

_WRITERS: Mapping[DungeonKind, Callable[[Chance, str, Level], LevelDraft]] = {
    "square": lambda chance, name, level: on_squares(chance.split("squares", name), name, level),
    "zone": lambda _, name, level: on_zones(name, level),
}
"""What writes a level out as each kind of map."""


class Dungeon(Struct, frozen=True):
    """A dungeon's maps, and what the land above needs to know of it.

    - `icon`, `text`, `gm_text`: for its entry in a hex's key. `text` describes the way in, from outside.
    - `rumour`: something that is said of it, which names it.
    - `prize_room`: the name of its goal.
    - `creatures`: every kind that its rooms and tables name, with the `occupants` first, for the campaign to keep.
    """

    name: str
    purpose: str
    builder: str
    occupants: Creature
    icon: PlaceIcon
    text: str
    gm_text: str
    rumour: str
    prize_room: str
    creatures: tuple[Creature, ...]
    draft: DungeonDraft


def make_dungeon(seed: int | str, request: DungeonRequest | None = None) -> Dungeon:
    """The dungeon of this seed, from the words and creatures that come with Wending. Raises `Denied` past a limit."""
    request = request or DungeonRequest()
    return deal_dungeon(Roller(shipped_words().in_climate(request.climate), Chance(seed)), request)


def deal_dungeon(roller: Roller, request: DungeonRequest, creatures: Sequence[Creature] | None = None) -> Dungeon:
    """A dungeon from a roller's words. Dungeons from one roller repeat no room or trap until its tables run out."""
    counts = request.rooms_by_level()
    story = roll_story(roller, request, bestiary() if creatures is None else creatures)
    levels = [join_rooms(roller.chance, rooms) for rooms in deal_rooms(roller, story, counts)]
    for number, room in enumerate((room for level in levels for room in _in_key_order(level)), 1):
        room.number = number
    first, goal = levels[0].first, levels[-1].goal
    facts = story.facts | {"heart": goal.in_a_sentence}
    for level in levels:
        hang_doors(roller, level)
    stock_rooms(roller, story, facts, levels)
    add_hoard(roller, story, goal, len(levels) - 1, request.prize)
    stairs = _add_stairs(roller, levels)
    history = _history(roller, story, facts, goal, request)
    first.text.append(story.habit.part(0))
    first.notes += [f"**The story:** {history}", f"**Everywhere:** {story.habit.part(0)} {story.habit.part(1)}"]
    drafts = [_draft(roller, story, request, level, depth) for depth, level in enumerate(levels)]
    return Dungeon(
        story.name,
        story.purpose,
        story.builder,
        story.occupants,
        ICONS[story.purpose],
        _front(roller, story),
        history,
        roller.deal("Dungeon rumours", **facts),
        goal.name,
        (story.occupants, *story.neighbours),
        DungeonDraft(tuple(drafts), tuple(_placed(drafts, *each) for each in stairs)),
    )


def _in_key_order(level: Level) -> list[Room]:
    """The rooms by their distance from the way in, with the goal last."""
    return sorted(level.reached(), key=lambda room: room is level.goal)


def _add_stairs(roller: Roller, levels: Sequence[Level]) -> list[tuple[int, str, str]]:
    """Join each level's goal to the next level, and every other pair of levels by a shaft as well.

    Returns the upper level of each way, and the names of the features at its top and bottom.
    """
    ways = []
    for depth, (upper, lower) in enumerate(pairwise(levels)):
        lower.first.way_up = _add_way(lower.first, "Stairs up", upper.goal)
        ways.append((depth, _add_way(upper.goal, "Stairs down", lower.first).name, lower.first.way_up.name))
        if depth % 2 == 0:
            name = roller.deal("Dungeon shafts")
            top, bottom = roller.chance.choice(upper.loop_rooms), roller.chance.choice(lower.loop_rooms)
            ways.append((depth, _add_way(top, f"{name} down", bottom).name, _add_way(bottom, f"{name} up", top).name))
    return ways


def _add_way(room: Room, name: str, to: Room) -> FeatureDraft:
    way = FeatureDraft("", name, "stairs")
    room.things.append(way)
    room.notes.append(f"{name} to {to.cited}.")
    return way


def _placed(drafts: Sequence[LevelDraft], depth: int, top: str, bottom: str) -> Stairs:
    def place_of(draft: LevelDraft, name: str) -> str:
        return next(each.at for each in draft.features if each.name == name)

    return Stairs(depth, place_of(drafts[depth], top), place_of(drafts[depth + 1], bottom))


def _draft(roller: Roller, story: Story, request: DungeonRequest, level: Level, depth: int) -> LevelDraft:
    name = f"{story.name}, level {depth + 1}" if depth else story.name
    wandering = _wandering(roller, story)
    return replace(_WRITERS[request.kind](roller.chance, name, level), wandering=wandering)


def _wandering(roller: Roller, story: Story) -> tuple[TableRow, ...]:
    """A level's encounters: the occupants, their neighbours, and things that are only heard or felt."""
    rows = [TableRow(1, 1, story.occupants.appearing, "Take any losses from those in the rooms.")]
    rows += [TableRow(face, face, each.appearing) for face, each in enumerate(story.neighbours, 2)]
    for face in range(len(rows) + 1, _WANDERING_ROWS + 1):
        entry = roller.entry("Dungeon wandering")
        rows.append(TableRow(face, face, entry.part(0), entry.part(1), signs=True))
    return tuple(rows)


def _front(roller: Roller, story: Story) -> str:
    front = roller.deal(f"Dungeon {story.purpose} fronts")
    return f"{front} You notice {story.occupants.sign}." if story.occupants.sign else front


def _history(roller: Roller, story: Story, facts: dict[str, str], goal: Room, request: DungeonRequest) -> str:
    built = roller.deal(f"Dungeon {story.purpose} histories", **facts)
    held = f"The {facts['occupants']} {roller.deal('Dungeon arrivals')}."
    if request.prize:
        return f"{built} {held} {capitalised(request.prize.name)} is in {goal.cited}."
    return f"{built} {held} The best of what is left is in {goal.cited}."
