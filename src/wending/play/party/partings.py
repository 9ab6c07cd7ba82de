"""Members who are left, dismissed, dead or at home. They stay where that happened, with their packs."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.knowledge.news import pack_news
from wending.engine.knowledge.other_groups import is_in_sight
from wending.engine.model.character import Character, Group
from wending.engine.model.events import CharacterSet, Event
from wending.engine.model.feature import Place
from wending.engine.model.world import SAME_TIME, Knowledge, World
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about
from wending.engine.rules.offers import offer
from wending.engine.rules.perception import Perception
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.stirring import stirred_groups
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Widget
from wending.procedures.characters.parting import as_found, part_with


class Parting(Struct, frozen=True):
    who: str
    fate: Annotated[Literal["left", "dismissed", "dead"], about("They are")] = "left"


@action("part", "Leave, dismiss or mark dead", "skull", Parting, holds="group")
def part(table: Table, args: Parting) -> None:
    part_with(table, table.character(args.who).id, args.fate)


def _left_behind(world: World) -> list[Character]:
    return [each for each in world.characters.values() if each.fate not in (None, "home")]


def lying_at(world: World, place: Place) -> list[Character]:
    """The characters who were left, dismissed or killed at this place."""
    return [each for each in _left_behind(world) if each.place == place]


def _news_of_the_left(world: World, group: Group, known: Knowledge) -> Iterator[Event]:
    """What a mind learns of those who were left where its group is, and of those who are no longer there."""

    def sees(place: Place | None) -> bool:
        return world.is_with(group, place) and is_in_sight(place, known)

    here = {
        each.id: as_found(world, group, each)
        for each in _left_behind(world)
        if sees(each.place) and each.clock <= world.clock(group) + SAME_TIME
    }
    for each in here.values():
        if known.characters.get(each.id) != each:
            yield CharacterSet(each)
        yield from pack_news(world, each.id, known)
    for each in known.characters.values():
        if each.fate and each.place and sees(world.truly(group, each.place)) and each.id not in here:
            yield CharacterSet(replace(each, place=None))


def _see_who_was_left(table: Table) -> None:
    for group in stirred_groups(table):
        table.teach(table.world.minds(group), partial(_news_of_the_left, table.world, group))


@display("character")
def parting_offer(scene: Scene, who: str) -> Iterator[Widget]:
    if who in scene.group.members:
        yield offer(scene, part, {"who": who})


PARTS = (part, Perception(_see_who_was_left, last=True), parting_offer)
