"""The group moving as one, in single file."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.common.wording import listing
from wending.mapping.atlas import place_named, put_group
from wending.maps.square.map import square_label, steps_between
from wending.procedures.characters.conditions import set_condition
from wending.rulebooks.grid.fights.turns import FIGHTS, current_turn
from wending.rulebooks.grid.movement.following import tread, ways_for
from wending.rulebooks.grid.movement.footing import Footing
from wending.rulebooks.grid.movement.hazards import IN_PIT, is_in_pit
from wending.rulebooks.grid.movement.measure import Token, floor_of, member_token, set_down
from wending.rulebooks.grid.movement.moves import MOVING, narrate, plan
from wending.rulebooks.grid.movement.walk import Walk, Walker
from wending.rulebooks.grid.things.arms_length import Doer
from wending.rulebooks.grid.things.springing import spring_underfoot
from wending.sdk import (
    KNOWN,
    ON_SQUARES,
    Character,
    Denied,
    Display,
    Entered,
    Group,
    Joined,
    Mark,
    Moved,
    Place,
    Readout,
    Row,
    Scene,
    Table,
    Widget,
    about,
    action,
    arguments,
    display,
    line,
    offer,
    only,
    reaction,
)

ORDER = Mark("grid.order", tuple[str, ...], (), on=Group, seen_by="group", shared=KNOWN)
STEPPED_OUT = Mark("grid.stepped_out", bool, False, on=Character, seen_by="group")


def in_order(scene: Scene) -> list[Token]:
    """Newcomers go at the back."""
    ids = dict.fromkeys((*scene.mark(ORDER, scene.group), *scene.group.members))
    return [member_token(scene, scene.world.characters[id]) for id in ids if id in scene.group.members]


def _file(scene: Scene) -> list[Token]:
    in_line = (each for each in in_order(scene) if not scene.mark(STEPPED_OUT, each.character(scene)))
    return [each for each in in_line if not is_in_pit(scene, each)]


class March(Struct, frozen=True):
    to: Annotated[str, line("Square")]


@action(
    "travel",
    "Move the group",
    "travel",
    March,
    access="leader",
    holds="group",
    maps=("square",),
    previews=True,
    summary=lambda march: f"move the group to {march.to}",
)
def march(table: Table, args: March) -> None:
    table.require(not current_turn(table), "In a fight, everyone moves on their own turn.", FIGHTS)
    if not (file := _file(table)):
        raise Denied("Nobody is in the marching order.")
    footing, route = plan(table, file[0], args.to)
    if route is None:
        put_group(table, place_named(table.land, args.to))
        return
    footing.taken -= {cell for each in file for cell in each.squares()}
    table.require(footing.is_free(route[-1]), f"{file[0].name} cannot stop on someone else's square.", MOVING)
    ways = ways_for(table, file, route)
    walk = Walk(table, [Walker(table, each) for each in file])
    tread(walk, ways)
    walk.finish()
    narrate(table, table.group.name, walk, route[-1])
    table.record(Moved((table.group.id,), floor_of(table).place(walk.walkers[0].trail[-1])))


@reaction(Entered)
def leave_any_pit(table: Table, _: Entered) -> None:
    for who in table.group.members:
        set_condition(table, who, IN_PIT, False)


@reaction(Entered)
def file_in(table: Table, _: Entered) -> None:
    """Spread out the members, who have all been put on the one square."""
    for token in in_order(table)[1:]:
        set_down(table, token, Footing(table, token, table.known).nearest_free())
    spring_underfoot(table, in_order(table))


@reaction(Joined)
def find_room(table: Table, joined: Joined) -> None:
    token = member_token(table, table.world.characters[joined.who])
    if (corner := Footing(table, token, table.known).nearest_free()) != token.corner:
        set_down(table, token, corner)
        spring_underfoot(table, [member_token(table, table.world.characters[joined.who])])


class Rank(Struct, frozen=True):
    position: Annotated[int, about("Position", ge=1, le=99)]


class SetOrder(Struct, frozen=True):
    """By character. Those left out keep their position."""

    rows: dict[str, Rank] = {}


@action("marching-order", "Set the marching order", "walk", SetOrder, access="leader", maps=("square",))
def set_order(table: Table, args: SetOrder) -> None:
    def place(each: tuple[int, Token]) -> tuple[int, int]:
        was, wanted = each[0], args.rows.get(each[1].id, Rank(each[0])).position
        return wanted, (wanted > was) - (wanted < was)  # Whoever was moved to a position gets it.

    order = [token for _, token in sorted(enumerate(in_order(table), 1), key=place)]
    table.set_mark(ORDER, table.group, tuple(token.id for token in order))
    table.tell_group(f"The marching order is {listing(token.name for token in order)}.")


class StepOut(Doer, frozen=True, kw_only=True):
    out: Annotated[bool, about("Out of line")] = True


@action("step-out", "Step out of line", "walk", StepOut, access="player")
def step_out(table: Table, args: StepOut) -> None:
    member = table.character(args.who)
    table.set_mark(STEPPED_OUT, member, args.out)
    table.tell_group(f"{member.name} {'steps out of line' if args.out else 'falls back in'}.")


@display("place")
def march_here(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    if place.map != scene.place.map or current_turn(scene) or (scene.by and place == scene.here):
        return
    if scene.world.ground_at(place) and not any(
        square_label(first.corner) == place.label for first in _file(scene)[:1]
    ):
        if scene.by and _needs_a_look(scene):
            yield offer(scene, march, ask=["to"], values={"to": place.label})
        else:
            yield offer(scene, march, {"to": place.label}, style="button" if scene.by else "open")


def _needs_a_look(scene: Scene) -> bool:
    """Whether a leader should see the preview before moving the group: it is scattered, or someone has no health."""
    file = _file(scene)
    length = sum(each.size for each in file)
    return any(
        steps_between(each.corner, file[0].corner) >= length or scene.world.characters[each.id].hp == 0 for each in file
    )


def line_offer(scene: Scene, who: str) -> Iterator[Widget]:
    """The offer for a member to step out of the marching line, or to fall back in."""
    member = scene.world.characters[who]
    if who in scene.group.members and scene.acts_for(member):
        out = scene.mark(STEPPED_OUT, member)
        yield offer(scene, step_out, {"who": who, "out": not out}, title="Fall back in" if out else "")


@display("member")
def out_of_line(scene: Scene, who: str) -> Iterator[Widget]:
    if scene.mark(STEPPED_OUT, scene.world.characters[who]):
        yield Readout("walk", "Marching", "Out of line")


@display("status")
def order_offer(scene: Scene, _: str) -> Iterator[Widget]:
    if not current_turn(scene):
        if scene.by:
            yield from line_offer(scene, scene.by)
        if scene.by in (None, scene.group.leader):
            field = arguments(Rank)["position"].field
            rows = (
                Row(each.id, each.name, (replace(field, value=number),))
                for number, each in enumerate(in_order(scene), 1)
            )
            yield offer(scene, set_order, rows=rows, title="Marching order")


PARTS = (
    ORDER,
    STEPPED_OUT,
    march,
    set_order,
    step_out,
    leave_any_pit,
    *only(ON_SQUARES, file_in, find_room, march_here, Display("character", line_offer), out_of_line, order_offer),
)
