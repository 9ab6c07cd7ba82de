"""A level's doors: which are locked or secret, and where the keys lie."""

from wending.content.maps.draft import FeatureDraft
from wending.generation.dungeons.graph import Level, Way
from wending.generation.dungeons.rooms import Room
from wending.generation.roller import Roller


def hang_doors(roller: Roller, level: Level) -> None:
    """Give each way its kind, and each lock its key.

    The goal is locked, and any other way into it is secret. The first loop is never secret, and dead ends are secret,
    locked and plain by turns. Every key can be reached with no other key and no secret door, so their order never
    matters.
    """
    chance = roller.chance
    dead_ends = {room: index % 3 for index, room in enumerate(level.dead_ends, chance.randrange(2))}
    later_loops = set([way for way in level.ways if way.closes_a_loop][1:])
    for way in level.ways:
        if way in later_loops and (way.far is level.goal or chance.one_in(4)):
            _make_secret(roller, way)
        elif way.far is level.goal or dead_ends.get(way.far) == 1:
            way.kind = "locked"
        elif dead_ends.get(way.far) == 0:
            _make_secret(roller, way)
        elif "cave" not in way.near.traits | way.far.traits and not chance.one_in(3):
            way.kind, way.door = "door", roller.roll("Dungeon doors")
    open_to_all = level.reached(lambda way: way.kind in ("open", "door"))
    locks = [way for way in level.ways if way.kind == "locked"]
    # Keys go off the main way where they can, so that the loops are worth walking.
    places = sorted(chance.shuffled(open_to_all[1:]), key=lambda room: room in level.main_way)
    for way in locks:
        room = next((each for each in places if each is not way.near), open_to_all[-1])
        places = [*(each for each in places if each is not room), room]
        _fit_lock(roller, way, room)


def _make_secret(roller: Roller, way: Way) -> None:
    way.kind, way.note = "secret", roller.deal("Dungeon secret doors")
    way.near.notes.append(f"**Secret door** to {way.far.cited}. {way.note}")
    way.far.notes.append(f"**Secret door** to {way.near.cited}.")


def _fit_lock(roller: Roller, way: Way, key_room: Room) -> None:
    """Name a lock and its key for one emblem, so that players can match them, and leave the key in a room."""
    emblem = roller.fill("[Dungeon metals] [Dungeon emblems]")
    way.door = roller.fill("Door marked with a [emblem]", emblem=emblem)
    way.key = f"the {emblem} key"
    way.note = f"The {emblem} key is in {key_room.cited}."
    way.near.notes.append(f"**Locked door** to {way.far.cited}. {way.note}")
    place, opens = roller.entry("Dungeon key places"), f"It opens {way.far.cited}."
    key = FeatureDraft("", place.part(0), "chest", text=place.part(1), holds=f"{way.key} | {opens}")
    key_room.things.append(key)
    key_room.notes.append(f"**Key:** {way.key} is here ({key.name.lower()}). {opens}")
