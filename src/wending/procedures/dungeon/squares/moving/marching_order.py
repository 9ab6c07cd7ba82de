"""The order in which the group marches, and who has stepped out of it."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, arguments
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Display, Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Readout, Row, Widget
from wending.mapping.square.token import Token
from wending.naming import listing
from wending.procedures.dungeon.squares.fight_turns import turn_under_way
from wending.procedures.dungeon.squares.tokens import Doer, member_token
from wending.procedures.dungeon.squares.walking import walking


def in_order(scene: Scene) -> list[Token]:
    """Every member's token, in marching order. Newcomers go at the back."""
    ids = dict.fromkeys((*scene.mark(walking(scene).marks.order, scene.group), *scene.group.members))
    return [member_token(scene, scene.world.characters[id]) for id in ids if id in scene.group.members]


def in_file(scene: Scene) -> list[Token]:
    """The tokens that move when the group does: all but those who have stepped out of line or are left stuck.

    One who holds up the group is given as they walk if that is overruled.
    """
    book = walking(scene)
    in_line = (each for each in in_order(scene) if not scene.mark(book.marks.stepped_out, each.character(scene)))
    file = []
    for token in in_line:
        stuck = book.movement.stuck(scene, token)
        if stuck is None:
            file.append(token)
        elif stuck.holds_up_the_group:
            file.append(stuck.overruled(token))
    return file


class Rank(Struct, frozen=True):
    position: Annotated[int, about("Position", ge=1, le=99)]


class SetOrder(Struct, frozen=True):
    """New positions, by character's id. Those who are left out keep theirs."""

    rows: dict[str, Rank] = {}


@action("marching-order", "Set the marching order", "walk", SetOrder, access="leader", maps=("square",))
def set_order(table: Table, args: SetOrder) -> None:
    def rank(numbered: tuple[int, Token]) -> tuple[int, int]:
        was, token = numbered
        wanted = args.rows.get(token.id, Rank(was)).position
        # Of two who want a position, the one who was moved to it gets it, and the other closes the gap.
        direction = max(-1, min(1, wanted - was))
        return wanted, direction

    order = [token for _, token in sorted(enumerate(in_order(table), 1), key=rank)]
    table.set_mark(walking(table).marks.order, table.group, tuple(token.id for token in order))
    table.tell_group(f"The marching order is {listing(token.name for token in order)}.")


class StepOut(Doer, frozen=True, kw_only=True):
    out: Annotated[bool, about("Out of line")] = True


@action("step-out", "Step out of line", "walk", StepOut, access="player")
def step_out(table: Table, args: StepOut) -> None:
    member = table.character(args.who)
    table.set_mark(walking(table).marks.stepped_out, member, args.out)
    table.tell_group(f"{member.name} {'steps out of line' if args.out else 'falls back in'}.")


def _line_offer(scene: Scene, who: str) -> Iterator[Widget]:
    """The offer for a member to step out of the marching line, or to fall back in."""
    member = scene.world.characters[who]
    if who in scene.group.members and scene.acts_for(member):
        out = scene.mark(walking(scene).marks.stepped_out, member)
        yield offer(scene, step_out, {"who": who, "out": not out}, title="Fall back in" if out else "")


line_offer_on_sheet = Display("character", _line_offer)


@display("member")
def out_of_line(scene: Scene, who: str) -> Iterator[Widget]:
    if scene.mark(walking(scene).marks.stepped_out, scene.world.characters[who]):
        yield Readout("walk", "Marching", "Out of line")


@display("status")
def order_offer(scene: Scene, _: str) -> Iterator[Widget]:
    if turn_under_way(scene):
        return
    if scene.by:
        yield from _line_offer(scene, scene.by)
    if scene.by in (None, scene.group.leader):
        field = arguments(Rank)["position"].field
        rows = (
            Row(each.id, each.name, (replace(field, value=number),)) for number, each in enumerate(in_order(scene), 1)
        )
        yield offer(scene, set_order, rows=rows, title="Marching order", importance="folded")
