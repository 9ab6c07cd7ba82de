"""Harm from the ground: pits and the climb out, lava, whirlpools, and ice that breaks."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from wending.dice.readings import TOTAL
from wending.engine.arguments import about, line
from wending.engine.citation import Why
from wending.engine.command import Denied
from wending.engine.events import SquaresSet
from wending.engine.feature import Place
from wending.engine.offers import offer
from wending.engine.questions import Check
from wending.engine.rulebook import action, display
from wending.engine.scene import Scene
from wending.engine.table import Table
from wending.engine.widgets import Offer, Widget
from wending.kit.atlas import MapName, map_named, place_named
from wending.kit.conditions import heal, set_condition
from wending.kit.floor import Floor, square_cell
from wending.kit.packs import everyone
from wending.kit.rolls import dice_named
from wending.maps.squares import Ground, Square
from wending.rulebooks.grid.checks import Bonus, meets
from wending.rulebooks.grid.footing import DEEP, Footing
from wending.rulebooks.grid.marks import CREATURE
from wending.rulebooks.grid.measure import Token, floor_of, in_a_site, set_down, tokens
from wending.rulebooks.grid.reach import A_TASK, Doer, member_named
from wending.rulebooks.grid.sheet import ATHLETICS
from wending.rulebooks.grid.text import TEXT
from wending.rulebooks.grid.turns import on_their_turn

HAZARDS = TEXT.rule("hazards")
CLIMB_DC = TEXT.setting("climb_dc", int)
IN_PIT = "In Pit"
MOST_PIT_DICE = 100


def pit_damage(depth: int) -> tuple[str, Why]:
    dice = f"{min(MOST_PIT_DICE, max(1, depth // 10))}d6"
    return dice, HAZARDS.says(f"A fall of {depth} ft: {dice}")


def roll_damage(table: Table, dice: str, why: Why) -> int:
    return max(0, table.roll(Check("damage", why, dice_named(dice), TOTAL, 0)))


def hurt(table: Table, token: Token, amount: int, source: str, *why: Why) -> None:
    """Offer damage to the GM, and deal what they leave of it."""
    damage = table.propose(f"harm/{token.id}", f"{token.name} takes damage from {source}.", amount)
    if not damage:
        table.tell_gm(f"{token.name} takes no damage from {source}.", *why)
    elif token.member:
        heal(table, token.id, -damage)
        table.tell_group(f"{token.name} takes {damage} damage from {source}.", *why)
    else:
        creature = table.mark(CREATURE, token.id)
        table.set_mark(CREATURE, token.id, replace(creature, hp=max(0, creature.hp - damage)))
        table.tell_gm(f"{token.name} takes {damage} damage from {source}.", *why)


def meet_the_ground(table: Table, token: Token) -> None:
    """For a token that has been put somewhere, or whose footing has changed under it."""
    land = floor_of(table).land
    found = [each for cell in token.squares() if (each := land.squares.get(cell)) and not each.bridge and not token.fly]
    grounds = [square.ground for square in found]
    fallen = grounds.count("pit") == token.size**2
    if token.member:
        set_condition(table, token.id, IN_PIT, fallen)
    if fallen:
        dice, why = (
            (found[0].damage, HAZARDS.says("This pit's own damage")) if found[0].damage else pit_damage(found[0].depth)
        )
        (table.tell_group if token.member else table.tell_gm)(f"{token.name} falls into the pit.")
        hurt(table, token, roll_damage(table, dice, why), "the fall")
    elif danger := next(
        (each for each in grounds if each in ("lava", "whirlpool") or (each in DEEP and not token.swim)), None
    ):
        hurt(table, token, 0, f"the {danger}", HAZARDS.says("The GM decides what it does"))


def is_in_pit(scene: Scene, token: Token) -> bool:
    return token.member and IN_PIT in scene.world.characters[token.id].conditions


@action("climb", "Climb out", "walk", Doer, **A_TASK)
def climb(table: Table, args: Doer) -> None:
    climber = member_named(table, args.who)
    if not is_in_pit(table, climber):
        raise Denied(f"{climber.name} is not in a pit.")
    on_their_turn(table, climber)
    footing = Footing(table, climber)
    footing.taken |= set(climber.squares())
    if (ledge := footing.nearest_free()) == climber.corner:
        raise Denied("There is nowhere beside the pit to stand.")
    why = [HAZARDS.rules("A rope needs no check")]
    if not any(
        "rope" in item.name.lower() and not item.private for who in everyone(table) for item in table.world.pack(who)
    ):
        table.consult_sheet(climber.id, ATHLETICS)
        dc, bonus = table.setting(CLIMB_DC), Bonus().plus("Athletics", table.mark(ATHLETICS, climber.id), HAZARDS)
        why = [*bonus.why, dc.why(f"DC {dc.value}")]
        if not meets(table, HAZARDS.rules("Climb"), climber.id, bonus, dc.value):
            table.tell_group(f"{climber.name} slips back into the pit.", *why)
            return
    set_condition(table, climber.id, IN_PIT, False)
    set_down(table, climber, ledge)
    table.tell_group(f"{climber.name} climbs out.", *why)


class EditSquare(Struct, frozen=True):
    """What is left out stays as it was."""

    at: Annotated[str, line("Square")]
    map: MapName = ""
    ground: Ground | None = None
    bridge: bool | None = None
    footprints: bool | None = None
    under: Annotated[Literal["shallow water", "deep water"], about("Under the ice", minor=True)] | None = None
    depth: Annotated[int, about("A pit's depth, in feet", ge=0, le=1000, minor=True)] | None = None
    damage: Annotated[str, line("A pit's own damage", "dice, in place of those for its depth", minor=True)] | None = (
        None
    )


@action("edit-square", "Edit the square", "edit", EditSquare)
def edit_square(table: Table, args: EditSquare) -> None:
    place = place_named(map_named(table, args.map), args.at)
    cell, changes = square_cell(place.label), {name: given for name, given in asdict(args).items() if given is not None}
    old = Floor(table.world, place.map).land.squares.get(cell) or Square()
    if args.damage:
        dice_named(args.damage)
    new = replace(old, **{name: given for name, given in changes.items() if name not in ("at", "map")})
    table.record(SquaresSet(place.map, ((cell, new),)))
    table.tell_gm(f"{place.label} is now {table.world.ground_at(place)}.")
    if (new.ground, new.bridge) != (old.ground, old.bridge) and in_a_site(table) and table.place.map == place.map:
        for token in tokens(table, floor_of(table)):
            if cell in token.squares():
                meet_the_ground(table, token)


def square_offers(scene: Scene, place: Place, square: Square) -> Iterator[Offer]:
    where = {"at": place.label, "map": place.map}
    if square.ground == "ice":
        yield offer(scene, edit_square, where | {"ground": square.under}, ask=[], title="Break the ice", icon="weather")
    if square.footprints:
        yield offer(
            scene, edit_square, {**where, "footprints": False}, ask=[], title="Clear the footprints", icon="tracks"
        )
    values = asdict(square) | {"bridge": str(square.bridge).lower()}
    yield offer(scene, edit_square, where, ask=["ground", "bridge", "under", "depth", "damage"], values=values)


@display("status")
def ways_out(scene: Scene, _: str) -> Iterator[Widget]:
    for member in scene.members if in_a_site(scene) else ():
        if IN_PIT in member.conditions and scene.acts_for(member):
            yield offer(
                scene, climb, {"who": member.id}, title="" if member.id == scene.by else f"{member.name} climbs out"
            )


PARTS = (climb, edit_square, ways_out)
