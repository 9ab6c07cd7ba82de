"""Harm from the ground: pits, lava, whirlpools and deep water."""

from msgspec.structs import replace

from wending.mapping.square.floor import square_cell
from wending.maps.square.map import Square
from wending.maps.square.outline import SIDES
from wending.procedures.characters.conditions import harm_prompt, heal, set_condition
from wending.procedures.checks.called_rolls import dice_named
from wending.procedures.dungeon.squares.moving.footing import Footing
from wending.procedures.dungeon.squares.tokens import floor_of, tell_about, tokens
from wending.rulebooks.grid.marks import CREATURE
from wending.rulebooks.grid.text import TEXT
from wending.sdk import (
    ON_SQUARES,
    TOTAL,
    Cell,
    Check,
    Entered,
    GroundChanged,
    Scene,
    Stuck,
    Table,
    Token,
    Why,
    only,
    reaction,
)

HAZARDS = TEXT.rule("hazards")
PIT_FEET = TEXT.setting("pit_feet", int)
PIT_DIE = TEXT.setting("pit_die", int)
IN_PIT = "In Pit"
MOST_PIT_DICE = 100


def pit_damage(scene: Scene, depth: int) -> tuple[str, Why]:
    """The dice for a fall of this many feet, and the line that explains them."""
    each, die = scene.setting(PIT_FEET), scene.setting(PIT_DIE)
    dice = f"{min(MOST_PIT_DICE, max(1, depth // each.value))}d{die.value}"
    return dice, each.why(f"A fall of {depth} ft: {dice}", die)


def roll_damage(table: Table, victim: Token, dice: str, why: Why) -> int:
    return max(0, table.roll(Check(f"damage/{victim.id}", why, dice_named(dice), TOTAL, 0)))


def hurt(table: Table, token: Token, amount: int, source: str, *why: Why, saved: bool | None = None) -> None:
    """Offer damage to the GM, and deal what they leave of it. `saved` is how the save went, if there was one."""
    damage = table.propose(f"harm/{token.id}", harm_prompt(token.name, source, saved=saved), amount)
    if not damage:
        table.tell_gm(f"{token.name} takes no damage from {source}.", *why)
        return
    if token.member:
        heal(table, token.id, -damage)
    else:
        creature = table.mark(CREATURE, token.creature(table))
        table.set_mark(CREATURE, token.creature(table), replace(creature, hp=max(0, creature.hp - damage)))
    tell_about(table, token, f"{token.name} takes {damage} damage from {source}.", *why)


def meet_the_ground(table: Table, token: Token, *, saved: bool | None = None) -> None:
    """Drop or hurt a token that has been put somewhere, or whose ground has changed under it."""
    footing = Footing(table, token)
    grounds = set() if token.speeds.fly else {footing.ground(cell) for cell in token.squares()}
    dangers = grounds & {"lava", "whirlpool"}
    if "deep water" in grounds and not token.speeds.swim:
        dangers.add("deep water")
    if token.member:
        set_condition(table, token.id, IN_PIT, grounds == {"pit"})
    if grounds == {"pit"}:
        _fall(table, token, footing.floor.land.squares.get(token.corner) or Square(), saved=saved)
    elif dangers:
        hurt(table, token, 0, f"the {max(dangers)}", HAZARDS.says("The GM decides what it does"))


def _fall(table: Table, token: Token, pit: Square, *, saved: bool | None) -> None:
    dice, why = (pit.damage, HAZARDS.says("This pit's own damage")) if pit.damage else pit_damage(table, pit.depth)
    tell_about(table, token, f"{token.name} falls into the pit.")
    hurt(table, token, roll_damage(table, token, dice, why), "the fall", saved=saved)


@reaction(GroundChanged)
def lose_footing(table: Table, changed: GroundChanged) -> None:
    if table.place.map == changed.map:
        cells = set(map(square_cell, changed.labels))
        for token in tokens(table, floor_of(table)):
            if cells.intersection(token.squares()):
                meet_the_ground(table, token)


def stays_in_its_pit(scene: Scene, token: Token, corner: Cell) -> bool:
    """Whether a token is in a pit, and would be at the bottom of the same one with its corner there."""
    footing = Footing(scene, token)
    if token.speeds.fly or any(footing.ground(cell) != "pit" for cell in (*token.squares(), *token.squares(corner))):
        return False
    pit, rim = {token.corner}, [token.corner]
    while rim and corner not in pit:
        x, y = rim.pop()
        beside = {(x + right, y + down) for right, down in SIDES} - pit
        more = [cell for cell in beside if footing.ground(cell) == "pit"]
        rim += more
        pit.update(more)
    return corner in pit


def is_in_pit(scene: Scene, token: Token) -> bool:
    return token.member and IN_PIT in token.character(scene).conditions


def stuck_in_a_pit(scene: Scene, token: Token) -> Stuck | None:
    return Stuck(f"{token.name} must first climb out of the pit.", HAZARDS) if is_in_pit(scene, token) else None


@reaction(Entered)
def leave_any_pit(table: Table, _: Entered) -> None:
    for who in table.group.members:
        set_condition(table, who, IN_PIT, False)


PARTS = (leave_any_pit, *only(ON_SQUARES, lose_footing))
