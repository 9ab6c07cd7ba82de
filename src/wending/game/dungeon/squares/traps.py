"""Traps on squares: those underfoot, those that guard a door or a lid, and disarming either."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from wending.common.wording import the
from wending.engine.model.events import Event, FeatureSet
from wending.engine.model.feature import Feature, Numbers
from wending.engine.model.world import Knowledge, World
from wending.engine.rules.action import action
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.game.dungeon.attempts import try_openly
from wending.game.dungeon.numbers import NUMBERS
from wending.game.dungeon.tasks import take_the_time
from wending.game.dungeon.traps import Sprung, goes_off, notices, trap_damage
from wending.mapping.finding import show_feature
from wending.mapping.square.floor import Floor, square_cell
from wending.mapping.square.token import Token
from wending.maps.hex.grid import Cell
from wending.procedures.dungeon.squares.arms_length import AtThing, at_hand, tell_of
from wending.procedures.dungeon.squares.tokens import A_TASK, floor_of
from wending.procedures.dungeon.squares.underfoot import guards
from wending.procedures.dungeon.squares.walking import Traps
from wending.procedures.dungeon.zones.traps import DAMAGE, is_armed


def _is_underfoot(scene: Scene, trap: Feature) -> bool:
    return not scene.mark(NUMBERS, trap).on_opening


def _trigger_area(scene: Scene, _: Floor, trap: Feature, __: Token) -> set[Cell]:
    return {square_cell(trap.place.label)} if is_armed(trap) and _is_underfoot(scene, trap) else set()


def _trigger_news(world: World, trap: Feature, known: Knowledge) -> Iterator[Event]:
    """News of what sets a found trap off, and of none of its other numbers."""
    yield from NUMBERS.changes(known, trap, Numbers(on_opening=NUMBERS.value_in(world, trap).on_opening))


def _spring(table: Table, trap: Feature, token: Token) -> None:
    """Set a trap off. Its damage is a follow-up, so that the group hears of it without waiting on anyone's dice."""
    sprung = replace(trap, state="sprung")
    table.record(FeatureSet(sprung))
    show_feature(table, table.minds, sprung)
    table.tell_group(f"{token.name} sets off a trap at {trap.place.label}: {trap.name}. {trap.text}".strip())
    if table.mark(DAMAGE, trap):
        table.then(trap_damage, Sprung(trap.id, token.id))


TRAPS = Traps(
    _trigger_area,
    _spring,
    would_fire=lambda _, trap, token: token.member and is_armed(trap),
    is_underfoot=_is_underfoot,
    news=_trigger_news,
    is_noticed=lambda table, trap, token: notices(table, trap, token.character(table)),
    goes_off=lambda table, trap, token: goes_off(table, trap, token.character(table)),
)


def _guarding(scene: Scene, thing: Feature) -> list[Feature]:
    floor = floor_of(scene)
    live = (trap for trap in floor.each("trap") if is_armed(trap) and not _is_underfoot(scene, trap))
    return [trap for trap in live if guards(floor, trap, thing)]


def is_warned_off(table: Table, thing: Feature, doer: Token) -> bool:
    """Whether a member who lays hands on a shut thing notices a trap on it, and so leaves it alone."""
    member = doer.character(table)
    return thing.state == "closed" and any(notices(table, trap, member) for trap in _guarding(table, thing))


def spring_guards(table: Table, thing: Feature, doer: Token) -> None:
    """Trigger the traps on a thing that has just been opened."""
    for trap in _guarding(table, thing):
        if goes_off(table, trap, doer.character(table)):
            _spring(table, trap, doer)


@action("disarm", "Disarm", "key", AtThing, previews=True, odds_only=True, **A_TASK)
def disarm(table: Table, args: AtThing) -> None:
    doer, trap = at_hand(table, args, "trap")
    if not is_armed(trap):
        raise Denied(f"{trap.name} is already {trap.state}.")
    member = doer.character(table)
    if try_openly(table, "disarm", member, trap, the(trap.name), partial(tell_of, table, trap, doer)):
        disarmed = replace(trap, state="disarmed")
        table.record(FeatureSet(disarmed))
        show_feature(table, table.minds, disarmed)
    take_the_time(table, "disarm", [member])


PARTS = (disarm,)
