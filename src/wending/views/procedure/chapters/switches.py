"""Switches in words."""

from collections.abc import Iterator

from msgspec.structs import replace

from wending.content.procedure.shape import Procedure
from wending.content.procedure.switches import Position, Switch
from wending.naming import FreeNames
from wending.views.procedure.by_terrain import terrain_cells
from wending.views.procedure.chapters.changes import change_list
from wending.views.procedure.shapes import Blank, BlankEdit, FormLine
from wending.views.procedure.spot import Spot
from wending.views.procedure.starting_points import starting_menu

_BY_HAND = {
    "group": "is set by the group",
    "gm": "is set by the GM, or by a roll",
    "region": "is set by the GM for each region of the map",
}

_ON_BY_HAND = {
    "group": "While the group has it on",
    "gm": "While the GM or a roll has it on",
    "region": "In the regions where the GM has it on",
}

_BY_ITSELF = {
    "road": "By road",
    "path": "By path",
    "river": "Along a river",
    "boat": "In a boat",
    "mounts": "While everyone has a mount",
    "night": "At night",
    "forced_march": "On a forced march",
    "lost": "While the group is lost",
    "poor_weather": "In poor weather",
    "severe_weather": "In severe weather",
    "poor_visibility": "In poor visibility",
    "heat": "In heat",
    "cold": "In cold",
}


def chapter(at: Spot) -> FormLine:
    note = "A switch is anything that changes the numbers while it holds: a road, a pace, the weather, a mount."
    boxes = (_box(at / index, each) for index, each in enumerate(at.procedure.switches))
    return at.chapter("Switches", note, boxes, starting_menu(at, "switch"))


def _box(at: Spot, switch: Switch) -> FormLine:
    return at.box(at.name("switch"), _lines(at, switch))


def _lines(at: Spot, switch: Switch) -> Iterator[FormLine]:
    def set_by(edit: BlankEdit) -> Procedure:
        by_hand = replace(switch, set_by=edit.value)
        return at.holding(by_hand if edit.value in _BY_HAND else replace(by_hand, usual="", resets=False))

    ways = _BY_HAND if switch.positions else _ON_BY_HAND | _BY_ITSELF
    setter = (at / "set_by").choice("What sets it", ways, write=set_by)
    if switch.changes or not switch.positions:
        yield change_list(at / "changes", (at / "changes").say("{}:", setter), switch.changes)
    else:
        yield (at / "set_by").say("It {}.", setter)
    for index, position in enumerate(switch.positions):
        place = at / "positions" / index
        line = change_list(
            place / "changes", place.say("At {}:", place.name("position", switch.name)), position.changes
        )
        line.buttons.append(place.remover(f"Remove {position.name}"))
        yield line
    if switch.set_by in _BY_HAND or switch.positions:
        more = (at / "positions").say("", folded=not switch.positions)
        more.buttons = [_position_adder(at, switch)]
        yield more
        yield from _usual(at, switch)
    if switch.set_by == "gm" or switch.secret:
        secret = (at / "secret").either("Whether it is secret", "are told", "are not told")
        yield (at / "secret").say("The players {} how it is set.", secret, folded=not switch.secret)
    if switch.positions or switch.cap or switch.first_when_slowed:
        yield from _limits(at, switch)


def _position_adder(at: Spot, switch: Switch) -> Blank:
    if switch.positions:
        name = FreeNames(each.name for each in switch.positions).take("another")
        return (at / "positions").adder("Add a position", Position(name=name))
    return at.menu("Add a position", (), lambda _: at.holding(replace(switch, changes=(), positions=switch.choices)))


def _usual(at: Spot, switch: Switch) -> Iterator[FormLine]:
    positions = {each.name: each.name for each in switch.choices}
    usual = (at / "usual").choice("Usual position", positions, switch.usual or switch.choices[0].name)
    resets = (at / "resets").either("At dawn", "stays as it is set", "goes back to that at dawn")
    is_plain = not (switch.positions or switch.usual or switch.resets)
    yield (at / "usual").say("It starts at {}, and {}.", usual, resets, folded=is_plain)


def _limits(at: Spot, switch: Switch) -> Iterator[FormLine]:
    def highest(cell: Spot, terrain: str, empty: str) -> Blank:
        blank = cell.one_of(terrain, "position", none=empty, switch=switch.name)
        return cell.placed(blank, lambda edit: cell.holding(edit.value or None))

    yield (at / "cap").say("Its highest position is limited by terrain:", folded=not switch.cap)
    for cells in terrain_cells(at / "cap", "Highest position", highest):
        cells.folded = not switch.cap
        yield cells
    first = f"holds it at {switch.choices[0].name}"
    slowed = (at / "first_when_slowed").either("When someone is slowed", "makes no difference to it", first)
    yield (at / "first_when_slowed").say(
        "Anyone at half speed or less {}.", slowed, folded=not switch.first_when_slowed
    )
