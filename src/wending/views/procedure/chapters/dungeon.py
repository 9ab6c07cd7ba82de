"""Dungeon turns, and the start of an encounter, in words."""

from collections.abc import Iterator

from wending.content.procedure.dungeon import Dungeon, Task
from wending.views.procedure.by_terrain import spread, terrain_cells
from wending.views.procedure.chapters.dice import dice_lines
from wending.views.procedure.chapters.effects import effect_list
from wending.views.procedure.shapes import Blank, FormLine
from wending.views.procedure.spot import Spot


def dungeon_chapter(at: Spot) -> FormLine:
    note = "Wandering monsters, or an event die for each turn, are under Rolls."
    dungeon = at.procedure.dungeon
    return at.chapter("Dungeons", note, (*_turns(at, dungeon), *_tasks(at, dungeon)))


def _turns(at: Spot, dungeon: Dungeon) -> Iterator[FormLine]:
    minutes = (at / "turn_minutes").number("Minutes in a turn")
    speeds, zones = (at / "speeds_a_turn").number("Speeds in a turn"), (at / "zones_a_turn").number("Zones in a turn")
    covered = "{} zone" if dungeon.zones_a_turn == 1 else "{} zones"
    wording = "A turn is {} minutes. On squares it covers a character's speed × {}, in feet, and on a zone map "
    yield (at / "turn_minutes").say(f"{wording}{covered}.", minutes, speeds, zones)
    every = (at / "rest_every").number("Turns between rests", empty="–", when_empty=0)
    yield (at / "rest_every").say("One turn in {} is a rest.", every, folded=not dungeon.rest_every)
    lead = (at / "without_rest").say("Missing that rest brings everyone:", folded=not dungeon.rest_every)
    yield effect_list(at / "without_rest", lead, dungeon.without_rest)


def _tasks(at: Spot, dungeon: Dungeon) -> Iterator[FormLine]:
    yield _task(at / "search", "Searching", dungeon.search)
    yield _task(at / "listen", "Listening", dungeon.listen)
    yield _task(at / "force", "Forcing a door", dungeon.force)
    yield _task(at / "pick", "Picking a lock", dungeon.pick)
    yield _task(at / "disarm", "Disarming a trap", dungeon.disarm)
    trap = dice_lines(
        at / "trap", dungeon.trap, lead="For a trap to go off, ", certain="no roll is needed", with_stats=False
    )
    save = dice_lines(at / "save", dungeon.save, lead="To escape it unhurt, ", certain="there is no save")
    yield FormLine((at / "trap").say("").id, "box", ["Traps"], [*trap, *save])


def _task(at: Spot, title: str, task: Task) -> FormLine:
    turns = (at / "turns").number("Turns", empty="no", when_empty=0)
    once = (at / "once").either("Tries", "may try again", "gets one try at each place")
    own_dc = (at / "own_dc").either("A thing's own DC", "is ignored", "is used instead")
    lines = [
        *dice_lines(at, task, certain="It always succeeds"),
        (at / "turns").say(
            "It takes {} {}, and each character {}.", turns, "turn" if task.turns == 1 else "turns", once
        ),
        (at / "own_dc").say("A door's or a trap's own DC {}.", own_dc, folded=not task.own_dc),
    ]
    return FormLine(at.say("").id, "box", [title], lines)


def encounters_chapter(at: Spot) -> FormLine:
    distance, given = at / "distance", at.procedure.encounters
    unit = (at / "distance_unit").choice("Unit of distance", {"feet": "feet", "yards": "yards"})
    where = spread(distance, "Distance", "2d6x10")
    if cells := terrain_cells(distance, "Distance", _distance):
        lines = [distance.say("In the open, one begins so many {} away, {}:", unit, where), *cells]
    else:
        dice = distance.word("Distance", empty="dice")
        lines = [distance.say("In the open, one begins {} {} away {}.", dice, unit, where, folded=not given.distance)]
    feet = (at / "dungeon_feet").word("Distance underground", empty="dice")
    lines.append((at / "dungeon_feet").say("Underground, it begins {} feet away.", feet, folded=not given.dungeon_feet))
    morale = (at / "morale").word("Morale", empty="dice")
    lines.append((at / "morale").say("Morale is rolled on {}.", morale, folded=not given.morale))
    return at.chapter("Encounters", "Your game may have its own dice for distance and for morale.", lines)


def _distance(at: Spot, terrain: str, empty: str) -> Blank:
    return at.placed(at.word(terrain, empty=empty), lambda edit: at.holding(edit.value.strip() or None))
