"""Who is in a dungeon's occupied rooms: those who hold the place, their neighbours, and the odd stray."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from msgspec.structs import replace

from wending.content.creature import Creature
from wending.content.maps.draft import FeatureDraft
from wending.engine.model.feature import Numbers
from wending.generation.dungeons.rooms import Band, Room
from wending.generation.dungeons.story import Story
from wending.generation.roller import Roller
from wending.naming import capitalised

SOMEONE = FeatureDraft("", "", "creature", kind="creature", numbers=Numbers(friendly=True))
"""A creature that means no harm, unless it is given other numbers."""

_MOST_IN_THE_LAIR, _MOST_ELSEWHERE = 6, 3


def occupy(roller: Roller, story: Story, facts: dict[str, str], lair: Room, others: Sequence[Room]) -> None:
    """Put the occupants in their lair and, unless they are solitary, in half of the other rooms. Fill the rest."""
    doings = _doings(roller, story.occupants)
    _hold(roller, story.occupants, lair, _MOST_IN_THE_LAIR, next(doings))
    if story.occupants.wants:
        lair.notes.append(f"**Wants:** {story.occupants.wants}.")
    neighbours = cycle(story.neighbours)
    for index, room in enumerate(others):
        if index % 2 == 0 and story.occupants.number != "1":
            _hold(roller, story.occupants, room, _MOST_ELSEWHERE, next(doings))
        elif not story.neighbours or (index % 4 == 1 and roller.chance.one_in(2)):
            _add_stray(roller, facts, room)
        else:
            neighbour = next(neighbours)
            standing = roller.deal("Dungeon neighbours", **facts)
            _add_band(roller, neighbour, room, _MOST_ELSEWHERE, next(_doings(roller, neighbour)), standing)


def _doings(roller: Roller, creature: Creature) -> Iterator[str]:
    """What a creature may be doing, without end. One that also lives outdoors has doings that would not fit a room."""
    if creature.habitats == ("underground",):
        yield from roller.chance.shuffled(creature.doing)
    while True:
        yield roller.deal("Dungeon doings")


def _hold(roller: Roller, creature: Creature, room: Room, most: int, doing: str) -> None:
    """Put some of the occupants in a room, which shows what they have made of it."""
    own_table = f"Dungeon traces of {creature.sort}"
    room.text.append(roller.deal(own_table if roller.words.get(own_table) else "Dungeon traces"))
    _add_band(roller, creature, room, most, doing)


def _add_band(roller: Roller, creature: Creature, room: Room, most: int, doing: str, more: str = "") -> None:
    rolled = roller.fill(f"[{creature.number}]")
    count = max(1, min(int(rolled), most)) if rolled.isdecimal() else 1
    name = capitalised(creature.name) if count == 1 else f"{count} {creature.plural or creature.name}"
    numbers = Numbers(hp=creature.hit_points)
    one = replace(SOMEONE, name=capitalised(creature.name), gm_text=f"{capitalised(doing)}.", numbers=numbers)
    room.bands.append(Band(name, count, one))
    room.notes.append(f"**{name},** {doing}. {more}".strip())


def _add_stray(roller: Roller, facts: dict[str, str], room: Room) -> None:
    stray = roller.entry("Dungeon strays", **facts)
    name = stray.part(0)
    room.bands.append(Band(name, 1, replace(SOMEONE, name=name, text=stray.part(1), gm_text=stray.part(2))))
    room.notes.append(f"**{name}** is here.")
