"""What is in a dungeon's rooms. A third are occupied, a sixth trapped, a sixth strange, and the rest quiet."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from wending.content.maps.draft import FeatureDraft
from wending.engine.model.feature import Numbers
from wending.generation.dungeons.graph import Level
from wending.generation.dungeons.occupants import SOMEONE, occupy
from wending.generation.dungeons.request import Prize
from wending.generation.dungeons.rooms import Band, Room
from wending.generation.dungeons.story import Story
from wending.generation.hoards import worth_of_treasure
from wending.generation.roller import Roller
from wending.naming import capitalised

_DAMAGE = re.compile(r"(?P<dice>[1-9]d[1-9]\d?)(?: (?P<kind>\w+))?")
_ENDS_A_NAME = re.compile(r"[,;|\n]")
_EASIEST_DC = 11


def stock_rooms(roller: Roller, story: Story, facts: dict[str, str], levels: Sequence[Level]) -> None:
    """Stock every room. Nothing waits where a group arrives on a level, and deeper levels are harder and richer."""
    lair, total = levels[-1].goal, sum(len(level.rooms) for level in levels)
    depths = {room: depth for depth, level in enumerate(levels) for room in level.rooms[1:] if room is not lair}
    free = roller.chance.shuffled(depths)
    occupied, sixth = round(total / 3) - 1, round(total / 6)
    occupy(roller, story, facts, lair, free[:occupied])
    for room in free[occupied : occupied + sixth]:
        _add_trap(roller, room, depths[room])
    for room in free[occupied + sixth : occupied + 2 * sixth]:
        _add_oddity(roller, facts, room)
    dead_ends = {room for level in levels for room in level.dead_ends}
    for room in free:
        if room in dead_ends:
            _add_treasure(roller, room, depths[room])
        elif roller.chance.one_in(6):
            _hide_treasure(roller, room, depths[room])


def add_hoard(roller: Roller, story: Story, goal: Room, depth: int, prize: Prize | None) -> None:
    """Put the chief treasure at the goal, with whatever the dungeon was asked to hide."""
    loot = [_coins(roller, depth, 40), _loot(roller, "Dungeon valuables"), _loot(roller, "Dungeon wonders")]
    if story.occupants.treasure:
        loot.append(_one_item(story.occupants.treasure, f"{worth_of_treasure(story.occupants, roller.chance)}."))
    if prize and prize.kind == "relic":
        loot.append(_one_item(prize.name, prize.gm_text))
    if prize and prize.kind == "captive":
        note = f"{roller.deal('Dungeon captives')} {prize.gm_text}".strip()
        name = capitalised(prize.name)
        goal.bands.append(Band(name, 1, replace(SOMEONE, name="A captive", gm_name=name, gm_text=note)))
        goal.notes.append(f"**Captive:** {prize.name}.")
    chest = roller.entry("Dungeon chests")
    holds = "\n".join(loot)
    goal.things.append(
        FeatureDraft("", chest.part(0), "chest", text=chest.part(1), kind="object", state="closed", holds=holds)
    )


def _add_trap(roller: Roller, room: Room, depth: int) -> None:
    """Add a trap from a row that reads `name | sign | text as it goes off | note | damage`. The room shows its sign."""
    row, dc = roller.entry("Dungeon traps"), _EASIEST_DC + depth
    name, sign = row.part(0), row.part(1)
    numbers = Numbers(find=dc, disarm=dc + 2, save=dc + 1)
    if damage := _DAMAGE.fullmatch(row.part(4)):
        numbers = replace(numbers, damage=damage["dice"], damage_kind=damage["kind"] or "")
    room.things.append(
        FeatureDraft(
            "", name, "trap", "hidden", row.part(2), gm_text=row.part(3), kind="trap", numbers=numbers, sign=sign
        )
    )
    room.text.append(sign)
    room.notes.append(f"**Trap:** {name.lower()}, {row.part(4) or 'no damage'}.")


def _add_oddity(roller: Roller, facts: dict[str, str], room: Room) -> None:
    row = roller.entry("Dungeon oddities", **facts)
    room.things.append(FeatureDraft("", row.part(0), "magic", text=row.part(1), gm_text=row.part(2)))


def _add_treasure(roller: Roller, room: Room, depth: int) -> None:
    container = roller.entry("Dungeon containers")
    best = _loot(roller, "Dungeon wonders" if roller.chance.one_in(3) else "Dungeon valuables")
    holds = f"{_coins(roller, depth, 10)}\n{best}"
    room.things.append(FeatureDraft("", container.part(0), "chest", text=container.part(1), holds=holds))


def _hide_treasure(roller: Roller, room: Room, depth: int) -> None:
    place, valuable = roller.entry("Dungeon hiding places"), roller.entry("Dungeon valuables")
    holds = _one_item(valuable.part(0), valuable.part(1))
    numbers = Numbers(find=_EASIEST_DC + depth)
    room.things.append(FeatureDraft("", place.part(0), "chest", "hidden", place.part(1), holds=holds, numbers=numbers))
    room.notes.append(f"**Hidden:** {place.part(0).lower()}, with {valuable.part(0)}.")


def _coins(roller: Roller, depth: int, scale: int) -> str:
    return f"{roller.chance.randint(2 * scale, 6 * scale) * (depth + 1)} gp"


def _loot(roller: Roller, table: str) -> str:
    row = roller.entry(table)
    return _one_item(row.part(0), row.part(1))


def _one_item(words: str, note: str = "") -> str:
    """A line of loot for a single item. Whatever follows a comma, which would make two of it, goes into its note."""
    name, *rest = _ENDS_A_NAME.split(words, maxsplit=1)
    note = " ".join(" ".join([*rest, note]).split())
    return f"{name} | {note}" if note else name
