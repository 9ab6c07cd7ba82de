"""The group moving as one, in single file."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from wending.engine.model.events import Moved
from wending.engine.model.feature import Place
from wending.engine.rules.action import action
from wending.engine.rules.arguments import line
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import Entered, Joined
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table, reaction
from wending.engine.widgets.vocabulary import Widget
from wending.mapping.atlas import place_named, put_group
from wending.mapping.square.token import Token
from wending.maps.square.map import square_label, steps_between
from wending.procedures.dungeon.squares.fight_turns import require_for_the_fight, turn_under_way
from wending.procedures.dungeon.squares.moving.following import tread, ways_for
from wending.procedures.dungeon.squares.moving.footing import Footing
from wending.procedures.dungeon.squares.moving.marching_order import in_file, in_order
from wending.procedures.dungeon.squares.moving.moves import plan, require_room_to_stop
from wending.procedures.dungeon.squares.moving.walk import Walk
from wending.procedures.dungeon.squares.moving.walker import Walker
from wending.procedures.dungeon.squares.tokens import floor_of, member_token, set_down
from wending.procedures.dungeon.squares.underfoot import spring_underfoot
from wending.procedures.dungeon.squares.walking import Stuck, walking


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
    require_for_the_fight(table, not turn_under_way(table), "In a fight, everyone moves on their own turn.")
    if stuck := _held_up(table):
        table.require(False, stuck.reason, stuck.rule)
    file = in_file(table)
    if not file:
        raise Denied("Nobody is in the marching order.")
    footing, route = plan(table, file[0], args.to)
    if route is None:
        put_group(table, place_named(table.land, args.to))
        return
    footing.taken -= {cell for each in file for cell in each.squares()}
    require_room_to_stop(table, footing, route[-1])
    ways = ways_for(table, file, route)
    walk = Walk(table, [Walker(table, each) for each in file])
    tread(walk, ways)
    walk.finish(table.group.name, route[-1])
    table.record(Moved((table.group.id,), floor_of(table).place(walk.leader.trail[-1])))


def _held_up(scene: Scene) -> Stuck | None:
    """Why the group cannot march, if someone in its line holds it up."""
    book = walking(scene)
    in_line = (each for each in in_order(scene) if not scene.mark(book.marks.stepped_out, each.character(scene)))
    reasons = (book.movement.stuck(scene, each) for each in in_line)
    return next((each for each in reasons if each and each.holds_up_the_group), None)


@reaction(Entered)
def file_in(table: Table, _: Entered) -> None:
    """Spread out a group that has just been put on one square."""
    for token in in_order(table)[1:]:
        set_down(table, token, Footing(table, token, table.known).nearest_free())
    spring_underfoot(table, in_order(table))


@reaction(Joined)
def find_room(table: Table, joined: Joined) -> None:
    """Move a newcomer off a square that is taken."""
    token = member_token(table, table.world.characters[joined.who])
    corner = Footing(table, token, table.known).nearest_free()
    if corner != token.corner:
        set_down(table, token, corner)
        spring_underfoot(table, [member_token(table, token.character(table))])


@display("place")
def march_here(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    if place.map != scene.place.map or turn_under_way(scene) or not scene.world.ground_at(place):
        return
    file = in_file(scene)
    if (scene.by and place == scene.here) or (file and square_label(file[0].corner) == place.label):
        return
    if scene.by and _needs_a_look(scene, file):
        yield offer(scene, march, ask=["to"], values={"to": place.label})
    else:
        yield offer(scene, march, {"to": place.label}, style="button" if scene.by else "open")


def _needs_a_look(scene: Scene, file: list[Token]) -> bool:
    """Whether a leader should see the preview before moving the group: it is scattered, or someone has no health."""
    length = sum(each.size for each in file)
    return any(steps_between(each.corner, file[0].corner) >= length or each.character(scene).hp == 0 for each in file)
