"""This book's numbers and rules, as the shared walking of square maps takes them."""

from dataclasses import replace

from wending.procedures.dungeon.squares.moving.footprints import leave_footprints
from wending.procedures.dungeon.squares.underfoot import spring_underfoot
from wending.rulebooks.grid.editor.palette import palette
from wending.rulebooks.grid.fights.turns import FIGHTS, ROUND_SECONDS, current_turn, use_movement
from wending.rulebooks.grid.ground.hazards import meet_the_ground, stays_in_its_pit, stuck_in_a_pit
from wending.rulebooks.grid.ground.terrain import speeds_of, step_cost
from wending.rulebooks.grid.light import darkvision_feet, flame
from wending.rulebooks.grid.marks import TRIGGER
from wending.rulebooks.grid.text import TEXT
from wending.rulebooks.grid.things.cards import thing_widgets
from wending.rulebooks.grid.things.locks import has_key
from wending.rulebooks.grid.things.mimics import bites
from wending.rulebooks.grid.things.objects import OBJECTS, mend
from wending.rulebooks.grid.things.springing import spring, spring_guards, trigger_area, would_fire
from wending.sdk import Cell, Doors, FightTurns, Movement, Sight, Table, Token, Traps, Walking, walking_parts


def _land(table: Table, token: Token, corner: Cell) -> None:
    """Have a token that was put on a square meet its ground and traps, unless it has not left its pit."""
    if not stays_in_its_pit(table, token, corner):
        arrived = replace(token, corner=corner)
        meet_the_ground(table, arrived)
        spring_underfoot(table, [arrived])


WALKING = Walking(
    TEXT.id,
    Movement(
        TEXT.rule("move"),
        square_feet=TEXT.setting("square_feet", int),
        difficult_factor=TEXT.setting("difficult_factor", int),
        speeds=speeds_of,
        step_cost=step_cost,
        seconds=lambda scene: scene.setting(ROUND_SECONDS),
        stuck=stuck_in_a_pit,
        after_walk=leave_footprints,
        after_put=_land,
    ),
    Sight(TEXT.setting("sight_squares", int), flame, darkvision_feet),
    Doors(
        OBJECTS,
        reach_feet=TEXT.setting("reach_feet", int),
        has_key=has_key,
        intercepts=bites,
        after_opening=lambda table, thing, doer: spring_guards(table, thing, doer, "opening"),
        mend=mend,
        widgets=thing_widgets,
    ),
    Traps(
        trigger_area,
        spring,
        would_fire,
        is_underfoot=lambda scene, trap: scene.mark(TRIGGER, trap) == "step",
        news=TRIGGER.news,
    ),
    FightTurns(FIGHTS, current_turn, use_movement),
    palette,
)

PARTS = walking_parts(WALKING)
