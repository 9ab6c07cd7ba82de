"""Playing a fight in turns on the map: setting its order, passing the turn on, and ending it."""

from typing import Annotated

from msgspec import Struct

from wending.procedures.dungeon.squares.tokens import Doer, floor_of, tell_about, tokens
from wending.procedures.encounters.aftermath import Aftermath, bring_back
from wending.procedures.encounters.fight import PAUSED, begin_fight, fight_of, forget_fight
from wending.rulebooks.grid.fights.attack import attack
from wending.rulebooks.grid.fights.turns import ROUND_SECONDS, TURN_ORDER, Turn, TurnOrder, current_turn, set_turn_order
from wending.rulebooks.grid.sheet import SPEED
from wending.sdk import Denied, Entered, NoArguments, Scene, Table, Token, about, action, named, reaction


class Initiative(Struct, frozen=True):
    fights: Annotated[bool, about("In")] = True
    initiative: Annotated[int, about("Initiative", ge=-20, le=99)] = 10


class StartFight(Struct, frozen=True):
    """Who is in a fight, by token. With no rows, it is the group and then the creatures that it can see."""

    rows: dict[str, Initiative] = {}


def in_view(scene: Scene, token: Token) -> bool:
    return token.member or token.id in scene.known.features


@action("fight", "Take turns here", "fight", StartFight, holds="group", maps=("square",))
def start_fight(table: Table, args: StartFight) -> None:
    """Start taking turns, in a new fight or one that was at the table. If they have begun, set the order again."""
    everyone = tokens(table, floor_of(table))
    rows = args.rows or {token.id: Initiative() for token in everyone if in_view(table, token)}
    fighters = [token.id for token in everyone if token.id in rows and rows[token.id].fights]
    order = tuple(sorted(fighters, key=lambda id: -rows[id].initiative))
    if not order:
        raise Denied("Nobody is in the fight.")
    turn = current_turn(table)
    if turn is None and fight_of(table) is None:
        begin_fight(table)
    table.set_mark(PAUSED, table.group, False)
    table.tell_gm(f"The order: {', '.join(named(everyone, id, 'token').name for id in order)}.")
    if turn and turn.who in order:
        set_turn_order(table, TurnOrder(order, turn))
    else:
        _begin_turn(table, TurnOrder(order, Turn(turn.round if turn else 1, order[0])))


def _begin_turn(table: Table, turns: TurnOrder) -> None:
    set_turn_order(table, turns)
    token = named(tokens(table, floor_of(table)), turns.turn.who, "token")
    tell_about(table, token, f"{token.name}'s turn.")
    if token.member and not SPEED.is_set(table.world, token.character(table)):
        table.then(ask_speed, Doer(who=token.id))


@action("speed", "Ask for a Speed", "walk", Doer, access="follow-up")
def ask_speed(table: Table, args: Doer) -> None:
    table.consult_sheet(args.who, SPEED)
    member = table.world.characters[args.who]
    table.tell_group(f"{member.name}'s Speed is {table.mark(SPEED, member)} ft.")


@action("end-turn", "End the turn", "clock", NoArguments, access="player", holds="group", maps=("square",))
def end_turn(table: Table, _: NoArguments) -> None:
    turn, turns = current_turn(table), table.mark(TURN_ORDER, table.group)
    if turn is None:
        raise Denied("There is no fight.")
    if table.by and not (turn.who and table.acts_for(table.world.characters[turn.who])):
        raise Denied("It is not your turn.")
    if turns is None:  # A player knows that their turn ends, and not who is next.
        return
    present = {token.id for token in tokens(table, floor_of(table))}
    order = tuple(id for id in turns.order if id in present)
    if not order:
        raise Denied("Nobody is left in the fight. End it.")
    still_to_act = [id for id in turns.order[turns.order.index(turn.who) + 1 :] if id in present]
    if still_to_act:
        _begin_turn(table, TurnOrder(order, Turn(turn.round, still_to_act[0])))
        return
    seconds = table.setting(ROUND_SECONDS)
    table.tell_group(f"Round {turn.round + 1}.", seconds.why(f"A round is {seconds.value} s"))
    table.pass_time(seconds.value)
    _begin_turn(table, TurnOrder(order, Turn(turn.round + 1, order[0])))


@action("end-fight", "End the fight", "stop", Aftermath, holds="group", maps=("square",))
def end_fight(table: Table, args: Aftermath) -> None:
    if current_turn(table) is None and fight_of(table) is None:
        raise Denied("There is no fight.")
    set_turn_order(table, None)
    bring_back(table, args)


@reaction(Entered)
def flee(table: Table, _: Entered) -> None:
    """End the fight when the whole group goes elsewhere."""
    if current_turn(table):
        set_turn_order(table, None)
        forget_fight(table)


PARTS = (start_fight, ask_speed, end_turn, end_fight, attack, flee)
