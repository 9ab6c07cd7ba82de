"""Moving one token, and the highlights that show where it can go."""

from collections.abc import Iterator
from typing import Annotated

from wending.engine.model.events import Moved
from wending.engine.model.feature import Place
from wending.engine.rules.action import action
from wending.engine.rules.arguments import line
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import Walked
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Offer, Option, Reach, Widget
from wending.mapping.atlas import label_named, place_named
from wending.mapping.square.floor import square_cell
from wending.mapping.square.token import Token
from wending.maps.hex.grid import Cell
from wending.maps.square.map import square_label
from wending.procedures.dungeon.squares.fight_turns import on_their_turn, require_for_the_fight, turn_under_way
from wending.procedures.dungeon.squares.moving.footing import Footing, footing_for
from wending.procedures.dungeon.squares.moving.walk import Walk
from wending.procedures.dungeon.squares.moving.walker import Walker
from wending.procedures.dungeon.squares.tokens import (
    A_TASK,
    Doer,
    feet,
    floor_of,
    may_play,
    set_down,
    squares,
    tell_about,
    token_named,
    tokens,
)
from wending.procedures.dungeon.squares.walking import walking


class Move(Doer, frozen=True, kw_only=True):
    to: Annotated[str, line("Square")]


def plan(table: Table, token: Token, label: str) -> tuple[Footing, list[Cell] | None]:
    """A token's footing as the sender knows it, and the route that they have in mind.

    Having no route is refused, so the route is None only if the GM has overruled that.
    """
    land, movement = table.believed().land, walking(table).movement
    goal = square_cell(label_named(land, label) if table.by else place_named(land, label).label)
    footing = footing_for(table, token)
    if goal == token.corner:
        raise Denied(f"{token.name} is already there.")
    if land.ground(square_label(goal)) is None:
        raise Denied(f"{token.name} has not seen {square_label(goal)}.")
    if stuck := movement.stuck(table, token):
        table.require(False, stuck.reason, stuck.rule)
        footing = footing_for(table, stuck.overruled(token))
    route = footing.route(goal)
    if route is None:
        refusal = f"{token.name} has no way to {square_label(goal)}: {_hindrance(footing, goal)}."
        table.require(False, refusal, movement.rule)
    elif footing.meets_a_trap(route):
        table.warn("The only way lies through a trap.")
    return footing, route


def _hindrance(footing: Footing, goal: Cell) -> str:
    """Say why there is no route to a square."""
    ground = footing.ground(goal)
    if not footing.is_free(goal):
        return "someone is there"
    if footing.price((goal[0] - footing.token.size, goal[1]), goal) is not None:
        return "walls, shut doors or enemies are in the way"
    if ground == "floor":
        return "they cannot move"
    return f"it is a {ground}" if ground in ("pit", "whirlpool") else f"it is {ground}"


def require_room_to_stop(table: Table, footing: Footing, corner: Cell) -> None:
    """Refuse a move that would end on someone else's square."""
    refusal = f"{footing.token.name} cannot stop on someone else's square."
    table.require(footing.is_free(corner), refusal, walking(table).movement.rule)


@action("move", "Move", "walk", Move, previews=True, **A_TASK)
def move(table: Table, args: Move) -> None:
    token = token_named(table, args.who)
    turn = on_their_turn(table, token)
    footing, route = plan(table, token, args.to)
    if route is None:
        _put(table, token, args.to)
        return
    require_room_to_stop(table, footing, route[-1])
    if turn:
        cost, left = footing.feet_along(route), max(0, footing.speed_into(route[-1]) - turn.moved)
        require_for_the_fight(table, cost <= left, f"That is {cost} ft, and {token.name} has {left} ft left this turn.")
    walker = Walker(table, footing.token)
    walk = Walk(table, [walker])
    for cell in route[1:]:
        walk.step(walker, cell)
        walk.take_stock()
        if walk.halts(walker):
            break
    walk.finish(token.name, route[-1])
    _bring_the_group(table, token)


def _bring_the_group(table: Table, token: Token) -> None:
    """Record the group's place as that of the member who moved last."""
    if token.member and (place := token.character(table).place):
        table.record(Moved((table.group.id,), place))


@action("put", "Put a token here", "flag", Move, holds="character", maps=("square",))
def put(table: Table, args: Move) -> None:
    _put(table, token_named(table, args.who), args.to)


def _put(table: Table, token: Token, label: str) -> None:
    corner = square_cell(place_named(table.land, label).label)
    set_down(table, token, corner)
    tell_about(table, token, f"{token.name} is at {square_label(corner)}.")
    table.announce(Walked(token.id, (square_label(corner),)))
    if corner != token.corner:
        walking(table).movement.after_put(table, token, corner)
    _bring_the_group(table, token)


def _movable(scene: Scene) -> list[Token]:
    return [each for each in tokens(scene, floor_of(scene)) if may_play(scene, each)]


def _mover(scene: Scene) -> Token | None:
    """The token that a tap on the map moves: in a fight whoever's turn it is, and otherwise a player's own."""
    turn, mine = turn_under_way(scene), {token.id: token for token in _movable(scene)}
    if turn and turn.who in mine:
        return mine[turn.who]
    return mine.get(scene.by) if scene.by else None


def _choice_of_token(scene: Scene, place: Place) -> Iterator[Offer]:
    """The offers to pick a token to move, for the GM or for a player who has more than one."""
    who = [Option(token.id, token.name) for token in _movable(scene)]
    if len(who) > 1 or (who and scene.by is None):
        yield offer(
            scene,
            move,
            {"to": place.label},
            options={"who": who},
            title="Walk a token here",
            importance="folded" if place == scene.place else "ordinary",
        )
        yield offer(scene, put, {"to": place.label}, options={"who": who}, importance="folded")


@display("place")
def move_here(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    if place.map != scene.place.map:
        return
    token = _mover(scene)
    if token and square_label(token.corner) != place.label:
        title = "" if token.id == scene.by else f"Move {token.name}"
        yield offer(scene, move, {"who": token.id, "to": place.label}, title=title, style="open")
    if scene.world.ground_at(place):
        yield from _choice_of_token(scene, place)


@display("status")
def highlights(scene: Scene, _: str) -> Iterator[Widget]:
    """Highlight the squares within one move at the token's speed or, in a fight, within what is left of its turn."""
    token, turn = _mover(scene), turn_under_way(scene)
    if token is None or walking(scene).movement.stuck(scene, token) or (turn and turn.who != token.id):
        return
    footing, moved = footing_for(scene, token), turn.moved if turn else 0
    feet_left = max(0, max(token.speed, token.speeds.swim) - moved)
    costs, square = footing.paths(budget=squares(scene, feet_left), shun=footing.trapped).costs, feet(scene, 1)
    reached = {
        square_label(cell): f"{cost * square} ft"
        for cell, cost in sorted(costs.items())
        if 0 < cost * square <= footing.speed_into(cell) - moved and footing.is_free(cell)
    }
    yield Reach(token.id, reached)
