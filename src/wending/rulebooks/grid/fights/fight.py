"""A fight: its order and its turns."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.common.wording import listing
from wending.maps.square.map import steps_between
from wending.procedures.encounters.aftermath import Aftermath, aftermath_offer, bring_back
from wending.procedures.encounters.fight import DISTANCE, LIGHT, PAUSED, UNDERWAY, begin_fight, fight_of
from wending.rulebooks.grid.fights.attack import DARKNESS_PENALTY, attack, attack_offers
from wending.rulebooks.grid.fights.turns import FIGHT, ROUND_SECONDS, Fight, Turn, current_turn, set_fight
from wending.rulebooks.grid.movement.measure import Token, feet, floor_of, may_play, tell_about, tokens
from wending.rulebooks.grid.seeing.light import Lighting
from wending.rulebooks.grid.sheet import SPEED
from wending.rulebooks.grid.things.within_reach import Doer
from wending.sdk import (
    ON_SQUARES,
    Card,
    Denied,
    Entered,
    NoArguments,
    Offer,
    Readout,
    Row,
    Scene,
    Table,
    Widget,
    about,
    action,
    arguments,
    display,
    named,
    offer,
    only,
    reaction,
)


class Initiative(Struct, frozen=True):
    fights: Annotated[bool, about("In")] = True
    initiative: Annotated[int, about("Initiative", ge=-20, le=99)] = 10


class StartFight(Struct, frozen=True):
    """By token. With no rows, it is the group and then the creatures that it can see."""

    rows: dict[str, Initiative] = {}


def _in_view(scene: Scene, token: Token) -> bool:
    return token.member or token.id in scene.known.features


@action("fight", "Take turns here", "fight", StartFight, holds="group", maps=("square",))
def start_fight(table: Table, args: StartFight) -> None:
    """In a fight that is underway, this only sets the order again."""
    everyone = tokens(table, floor_of(table))
    rows = {
        token.id: args.rows.get(token.id) or Initiative(not args.rows and _in_view(table, token)) for token in everyone
    }
    order = tuple(sorted((id for id, row in rows.items() if row.fights), key=lambda id: -rows[id].initiative))
    if not order:
        raise Denied("Nobody is in the fight.")
    turn = current_turn(table)
    if turn is None and fight_of(table) is None:
        begin_fight(table)
    table.set_mark(PAUSED, table.group.id, False)
    table.tell_gm(f"The order: {', '.join(named(everyone, id, 'token').name for id in order)}.")
    if turn and turn.who in order:
        set_fight(table, Fight(order, turn))
    else:
        _begin_turn(table, Fight(order, Turn(turn.round if turn else 1, order[0])))


def _begin_turn(table: Table, fight: Fight) -> None:
    set_fight(table, fight)
    token = named(tokens(table, floor_of(table)), fight.turn.who, "token")
    tell_about(table, token, f"{token.name}'s turn.")
    if token.member and SPEED.name not in table.world.marks.get(token.id, {}):
        table.then("grid.speed", who=token.id)


@action("speed", "Ask for a Speed", "walk", Doer, access="follow-up")
def ask_speed(table: Table, args: Doer) -> None:
    table.consult_sheet(args.who, SPEED)
    table.tell_group(f"{table.world.characters[args.who].name}'s Speed is {table.mark(SPEED, args.who)} ft.")


@action("end-turn", "End the turn", "clock", NoArguments, access="player", holds="group", maps=("square",))
def end_turn(table: Table, _: NoArguments) -> None:
    turn, fight = current_turn(table), table.mark(FIGHT, table.group.id)
    if turn is None:
        raise Denied("There is no fight.")
    if table.by and not (turn.who and table.acts_for(table.world.characters[turn.who])):
        raise Denied("It is not your turn.")
    if fight is None:  # A player knows that their turn ends, and not who is next.
        return
    present, after = {token.id for token in tokens(table, floor_of(table))}, fight.order.index(turn.who) + 1
    later = [id for id in fight.order[after:] if id in present]
    order = tuple(id for id in fight.order if id in present)
    if not order:
        raise Denied("Nobody is left in the fight. End it.")
    if not later:
        seconds = table.setting(ROUND_SECONDS)
        table.tell_group(f"Round {turn.round + 1}.", seconds.why(f"A round is {seconds.value} s"))
        table.pass_time(seconds.value)
    _begin_turn(table, Fight(order, Turn(turn.round + (not later), (later or order)[0])))


@action("end-fight", "End the fight", "stop", Aftermath, holds="group", maps=("square",))
def end_fight(table: Table, args: Aftermath) -> None:
    if current_turn(table) is None and fight_of(table) is None:
        raise Denied("There is no fight.")
    set_fight(table, None)
    bring_back(table, args)


@reaction(Entered)
def flee(table: Table, _: Entered) -> None:
    if current_turn(table):
        set_fight(table, None)
        table.set_mark(UNDERWAY, table.group.id, None)


@display("tools")
def order_tool(scene: Scene, _: str) -> Iterator[Widget]:
    if current_turn(scene):
        yield _order_offer(scene)


@display("fight")
def at_the_outset(scene: Scene, _: str) -> Iterator[Widget]:
    """Distance is to each enemy in sight from the member nearest to it, as the crow flies."""
    floor = floor_of(scene)
    everyone, lighting = tokens(scene, floor), Lighting(scene, floor)
    ours = [cell for token in everyone if token.member for cell in token.squares()]
    enemies = [token for token in everyone if token.hostile and _in_view(scene, token)]
    if ours and enemies:
        steps = [min(steps_between(one, other) for one in ours for other in each.squares()) for each in enemies]
        apart = (f"{each.name} {feet(scene, count)} ft" for each, count in zip(enemies, steps, strict=True))
        yield Readout("walk", DISTANCE, ", ".join(apart))
    standing = {light: list[str]() for light in ("bright", "dim", "dark")}
    for token in (*(each for each in everyone if each.member), *enemies):
        standing[lighting.at(token.corner)].append(token.name)
    lights = (f"{light} for {listing(names)}" for light, names in standing.items() if names)
    yield Readout("light", LIGHT, "; ".join(lights), warn=bool(standing["dark"]))
    if standing["dark"]:
        yield Readout("dice", "Attacks into darkness", f"{scene.setting(DARKNESS_PENALTY).value:+}")
    yield _order_offer(scene)


def _order_offer(scene: Scene) -> Offer:
    fight = scene.mark(FIGHT, scene.group.id)
    fields = {name: each.field for name, each in arguments(Initiative).items()}
    order = fight.order if fight else ()

    def row(token: Token) -> Row:
        fights = token.id in order or _in_view(scene, token)
        initiative = len(order) - order.index(token.id) if token.id in order else 10
        values = replace(fields["fights"], value=fights), replace(fields["initiative"], value=initiative)
        return Row(token.id, token.name, values, "" if _in_view(scene, token) else "not in sight")

    everyone = sorted(tokens(scene, floor_of(scene)), key=lambda token: not _in_view(scene, token))
    return offer(scene, start_fight, rows=map(row, everyone), title="Fight's order" if fight else "")


@display("status")
def turn_card(scene: Scene, _: str) -> Iterator[Widget]:
    turn = current_turn(scene)
    if turn is None:
        return
    title, readouts, attacks = "The other side's turn", list[Readout](), list[Offer]()
    if token := next((each for each in tokens(scene, floor_of(scene)) if each.id == turn.who), None):
        title, attacks = f"{token.name}'s turn", [*attack_offers(scene, token)]
        readouts = [
            Readout("walk", "Movement", f"{max(0, token.speed - turn.moved)} ft left"),
            Readout("fight", "Action", "taken" if turn.acted else "ready"),
        ]
    ending = [offer(scene, end_turn)] if scene.by is None or (token and may_play(scene, token)) else []
    offers = *ending, *attacks, aftermath_offer(scene, end_fight, 0)
    yield Card("fight", title, "fight", f"round {turn.round}", readouts=tuple(readouts), offers=offers)


PARTS = (
    start_fight,
    ask_speed,
    end_turn,
    end_fight,
    attack,
    flee,
    *only(ON_SQUARES, turn_card, order_tool, at_the_outset),
)
