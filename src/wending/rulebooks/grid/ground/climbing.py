"""Climbing out of a pit."""

from collections.abc import Iterator
from dataclasses import replace

from wending.procedures.characters.conditions import set_condition
from wending.procedures.dungeon.squares.fight_turns import on_their_turn
from wending.procedures.dungeon.squares.moving.footing import Footing
from wending.procedures.dungeon.squares.tokens import A_TASK, Doer, member_named, set_down
from wending.procedures.dungeon.squares.underfoot import spring_underfoot
from wending.procedures.supplies.packs import has_gear
from wending.rulebooks.grid.checks import meets, modifier
from wending.rulebooks.grid.ground.hazards import HAZARDS, IN_PIT, is_in_pit
from wending.rulebooks.grid.sheet import ATHLETICS
from wending.rulebooks.grid.text import TEXT
from wending.sdk import ON_SQUARES, Cell, Denied, Scene, Speeds, Table, Token, Widget, action, display, offer, only

CLIMB_DC = TEXT.setting("climb_dc", int)
WIDEST_PIT = 20


def _ledge(scene: Scene, climber: Token) -> Cell | None:
    """The nearest square to climb out onto, clear of known traps if any is. The pit is crossed as a flier would."""
    walking = Footing(scene, climber, scene.known)
    across = Footing(scene, replace(climber, speeds=Speeds(walk=0, fly=1))).paths(budget=WIDEST_PIT).costs
    ledges = (
        cell
        for cell in across
        if walking.is_free(cell) and all(walking.cost_of(each) for each in climber.squares(cell))
    )
    return min(ledges, key=lambda cell: (cell in walking.trapped, across[cell], cell), default=None)


@action("climb", "Climb out", "walk", Doer, previews=True, odds_only=True, **A_TASK)
def climb(table: Table, args: Doer) -> None:
    climber = member_named(table, args.who)
    if not is_in_pit(table, climber):
        raise Denied(f"{climber.name} is not in a pit.")
    on_their_turn(table, climber)
    if (ledge := _ledge(table, climber)) is None:
        raise Denied("There is nowhere beside the pit to stand.")
    why = [HAZARDS.rules("A rope needs no check")]
    if not has_gear(table, climber.id, "rope"):
        table.consult_sheet(climber.id, ATHLETICS)
        dc = table.setting(CLIMB_DC)
        bonus = modifier("Athletics", table.mark(ATHLETICS, climber.character(table)), HAZARDS)
        why = [*bonus.why, dc.why(f"DC {dc.value}")]
        if not meets(table, HAZARDS.rules("Climb"), climber.id, bonus, dc.value, known=True):
            table.tell_group(f"{climber.name} slips back into the pit.", *why)
            return
    set_condition(table, climber.id, IN_PIT, False)
    set_down(table, climber, ledge)
    table.tell_group(f"{climber.name} climbs out.", *why)
    spring_underfoot(table, [replace(climber, corner=ledge)])


@display("status")
def ways_out(scene: Scene, _: str) -> Iterator[Widget]:
    for member in scene.members:
        if IN_PIT in member.conditions and scene.acts_for(member):
            title = "" if member.id == scene.by else f"{member.name} climbs out"
            yield offer(scene, climb, {"who": member.id}, title=title)


PARTS = (climb, *only(ON_SQUARES, ways_out))
