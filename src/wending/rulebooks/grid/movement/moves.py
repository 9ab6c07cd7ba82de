"""Moving one token, and the highlights that show where it can go."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from wending.mapping.atlas import label_named, place_named
from wending.mapping.square.floor import square_cell
from wending.maps.hex.grid import Cell
from wending.maps.square.map import square_label
from wending.rulebooks.grid.fights.turns import FIGHTS, current_turn, on_their_turn
from wending.rulebooks.grid.movement.footing import Footing
from wending.rulebooks.grid.movement.hazards import HAZARDS, is_in_pit, meet_the_ground, stays_in_its_pit
from wending.rulebooks.grid.movement.measure import (
    Token,
    feet,
    floor_of,
    may_play,
    set_down,
    squares,
    tell_about,
    token_named,
    tokens,
)
from wending.rulebooks.grid.movement.walk import Walk, Walker, cost_of
from wending.rulebooks.grid.text import TEXT
from wending.rulebooks.grid.things.arms_length import A_TASK, Doer
from wending.rulebooks.grid.things.springing import spring_underfoot
from wending.sdk import (
    ON_SQUARES,
    Denied,
    Moved,
    Offer,
    Option,
    Place,
    Reach,
    Scene,
    Table,
    Walked,
    Widget,
    action,
    display,
    line,
    offer,
    only,
)

MOVING = TEXT.rule("move")


class Move(Doer, frozen=True, kw_only=True):
    to: Annotated[str, line("Square")]


def footing_for(scene: Scene, token: Token) -> Footing:
    """As the sender knows the floor. The GM's routes are true, but shun only traps that the group has found."""
    believed = scene.believed()
    return Footing(believed, token, (believed.world if scene.by else scene.known) if token.member else None)


def plan(table: Table, token: Token, label: str) -> tuple[Footing, list[Cell] | None]:
    """The route that the sender has in mind. None if there is none, and the GM has overruled that."""
    land = table.believed().land
    goal = square_cell(label_named(land, label) if table.by else place_named(land, label).label)
    footing = footing_for(table, token)
    if goal == token.corner:
        raise Denied(f"{token.name} is already there.")
    if land.ground(square_label(goal)) is None:
        raise Denied(f"{token.name} has not seen {square_label(goal)}.")
    table.require(not is_in_pit(table, token), f"{token.name} must first climb out of the pit.", HAZARDS)
    route = footing.route(goal)
    table.require(
        route is not None, f"{token.name} has no way to {square_label(goal)}: {_hindrance(footing, goal)}.", MOVING
    )
    if route and footing.meets_a_trap(route):
        table.warn("The only way lies through a trap.")
    return footing, route


def _hindrance(footing: Footing, goal: Cell) -> str:
    ground = footing.ground(goal)
    if not footing.is_free(goal):
        return "someone is there"
    if footing.price((goal[0] - footing.token.size, goal[1]), goal) is not None:
        return "walls, shut doors or enemies are in the way"
    if ground == "floor":
        return "they cannot move"
    return f"it is a {ground}" if ground in ("pit", "whirlpool") else f"it is {ground}"


def narrate(table: Table, name: str, walk: Walk, goal: Cell) -> None:
    first = walk.walkers[0]
    end, table.headline = first.trail[-1], f"{first.feet} ft"
    text = f"{name} moves {first.feet} ft to {square_label(end)}." if len(first.trail) > 1 else f"{name} stays put."
    tell_about(table, first.token, text, *first.sum(), first=True)
    sighted = walk.lookout.sighted
    if sighted or first.barred:
        table.interrupt("The move is cut short.")
        if end != goal and not first.bumped:
            tell_about(table, first.token, "Something has come into view." if sighted else "Something is in the way.")


@action("move", "Move", "walk", Move, previews=True, **A_TASK)
def move(table: Table, args: Move) -> None:
    token = token_named(table, args.who)
    turn = on_their_turn(table, token)
    footing, route = plan(table, token, args.to)
    if route is None:
        _put(table, token, args.to)
        return
    table.require(footing.is_free(route[-1]), f"{token.name} cannot stop on someone else's square.", MOVING)
    if turn:
        cost, left = cost_of(footing, route), max(0, footing.speed_into(route[-1]) - turn.moved)
        table.require(cost <= left, f"That is {cost} ft, and {token.name} has {left} ft left this turn.", FIGHTS)
    walk = Walk(table, [walker := Walker(table, token)])
    for cell in route[1:]:
        walk.step(walker, cell)
        walk.lookout.look()
        if walk.halts(walker):
            break
    walk.finish()
    narrate(table, token.name, walk, route[-1])
    _keep_up(table, token)


def _keep_up(table: Table, token: Token) -> None:
    """The group is taken to be wherever a member last went."""
    if token.member and (place := table.world.characters[token.id].place):
        table.record(Moved((table.group.id,), place))


@action("put", "Put a token here", "flag", Move, holds="character", maps=("square",))
def put(table: Table, args: Move) -> None:
    _put(table, token_named(table, args.who), args.to)


def _put(table: Table, token: Token, label: str) -> None:
    corner = square_cell(place_named(table.land, label).label)
    arrives = corner != token.corner and not stays_in_its_pit(table, token, corner)
    set_down(table, token, corner)
    tell_about(table, token, f"{token.name} is at {square_label(corner)}.")
    table.announce(Walked(token.id, (square_label(corner),)))
    if arrives:
        meet_the_ground(table, arrived := replace(token, corner=corner))
        spring_underfoot(table, [arrived])
    _keep_up(table, token)


def mover(scene: Scene) -> Token | None:
    """The token that a tap on the map moves: in a fight whoever's turn it is, and otherwise a player's own."""
    turn, mine = current_turn(scene), {token.id: token for token in _movable(scene)}
    return mine.get(turn.who if turn else "") or mine.get(scene.by or "")


def _movable(scene: Scene) -> list[Token]:
    return [each for each in tokens(scene, floor_of(scene)) if may_play(scene, each)]


def token_offers(scene: Scene, place: Place) -> Iterator[Offer]:
    options = {"who": [Option(token.id, token.name) for token in _movable(scene)]}
    if len(options["who"]) > (scene.by is not None):
        yield offer(scene, move, {"to": place.label}, options=options, title="Walk a token here")
        yield offer(scene, put, {"to": place.label}, options=options)


@display("place")
def move_here(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    if place.map == scene.place.map:
        if (token := mover(scene)) and square_label(token.corner) != place.label:
            title = "" if token.id == scene.by else f"Move {token.name}"
            yield offer(scene, move, {"who": token.id, "to": place.label}, title=title, style="open")
        if scene.world.ground_at(place):
            yield from token_offers(scene, place)


@display("status")
def highlights(scene: Scene, _: str) -> Iterator[Widget]:
    """One Speed's worth, or what is left of the turn."""
    token = mover(scene)
    if token is None or is_in_pit(scene, token):
        return
    turn, footing = current_turn(scene), footing_for(scene, token)
    if turn and turn.who != token.id:
        return
    moved = turn.moved if turn else 0
    costs = footing.paths(
        budget=squares(scene, max(0, max(token.speed, token.swim) - moved)), shun=footing.dreaded
    ).costs
    reached = {
        square_label(cell): f"{feet(scene, cost)} ft"
        for cell, cost in sorted(costs.items())
        if 0 < feet(scene, cost) <= footing.speed_into(cell) - moved and footing.is_free(cell)
    }
    yield Reach(token.id, reached)


PARTS = (move, put, *only(ON_SQUARES, move_here, highlights))
