"""Moving from zone to zone: the time that it takes, the traps that wait there, and the rolls for a new area."""

from fractions import Fraction

from wending.common.wording import counted
from wending.engine.model.calendar import duration, half_up
from wending.engine.model.character import Character
from wending.engine.model.citation import Sum
from wending.engine.model.feature import Place
from wending.engine.rules.happenings import Entered, TakingAWay
from wending.engine.rules.rulebook import ON_ZONES, only
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table, reaction
from wending.game.dungeon.speed import speed_here
from wending.game.dungeon.tasks import DUNGEON
from wending.game.dungeon.traps import goes_off, notices
from wending.game.dungeon.turns import TURN
from wending.game.kept import rules_of
from wending.game.load.burden import overload_of
from wending.game.rolls.making import make_rolls
from wending.game.sheet.stats import unburdened_speed
from wending.game.situation import in_figures
from wending.game.text import TEXT
from wending.mapping.zone.sight import their_map
from wending.procedures.characters.people import people
from wending.procedures.dungeon.zones.delving import Delve, Delving, Threshold, delving_parts, go_through
from wending.procedures.dungeon.zones.traps import spring, unknown_traps


def _enter(table: Table, threshold: Threshold, _: Delve) -> bool:
    """Take the group into the next zone. Only an interruption keeps it from walking on."""
    for member in table.members:
        if not speed_here(table, member).total:
            table.require(False, overload_of(table, member) or f"{member.name} cannot move.", DUNGEON)
    time = _time_to_cross(table)
    table.tell_group(f"Into {threshold.to.label}.", *time.why)
    go_through(table, threshold)
    _meet_traps(table, threshold.to)
    if not threshold.been:
        make_rolls(table, "area", key="area")
    table.pass_time(time.total)
    return True


def _time_to_cross(scene: Scene) -> Sum[int]:
    """The seconds that one zone takes: its share of a turn, drawn out for whoever is slowed the most."""
    rules = rules_of(scene)
    zones = rules.procedure.dungeon.zones_a_turn
    seconds = Fraction(TURN.seconds(scene), zones)
    why = [rules.why(f"A turn covers {counted(zones, 'zone')}", "dungeon", "zones_a_turn")]
    moving = [member for member in scene.members if speed_here(scene, member).total and unburdened_speed(scene, member)]
    slowest = min(moving, key=lambda member: _share_of_speed(scene, member), default=None)
    if slowest and (share := _share_of_speed(scene, slowest)) != 1:
        seconds /= share
        why += *speed_here(scene, slowest).why, DUNGEON.rules(f"They go at {in_figures(share)} of their speed")
    total = max(1, half_up(seconds))
    return Sum(total, (*why, DUNGEON.rules(f"It takes {duration(total)}")))


def _share_of_speed(scene: Scene, member: Character) -> Fraction:
    return speed_here(scene, member).total / unburdened_speed(scene, member)


def _meet_traps(table: Table, place: Place) -> None:
    """Bring the group upon the hidden traps in a zone, its leader first."""
    first = min(people(table), key=lambda member: member.id != table.group.leader, default=None)
    for trap in (each for each in unknown_traps(table, place) if each.visibility != "obvious"):
        is_noticed = first is not None and notices(table, trap, first)
        if not is_noticed and goes_off(table, trap, first):
            spring(table, trap, DUNGEON.rules("They did not know of it"))


@reaction(Entered)
def arrive_by_a_way(table: Table, entered: Entered) -> None:
    """Roll for a new zone that the group comes to by an entrance or by stairs."""
    zone = their_map(table, entered.place.map).zone(entered.place.label)
    if TakingAWay() in table.happenings and (zone is None or zone.fog != "visited"):
        make_rolls(table, "area", key="area")


PARTS = (*delving_parts(Delving(TEXT.id, Delve, _enter)), *only(ON_ZONES, arrive_by_a_way))
