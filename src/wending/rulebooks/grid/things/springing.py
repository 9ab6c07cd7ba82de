"""A trap going off. What led up to it is committed first, and a follow-up asks for the save."""

from msgspec import Struct
from msgspec.structs import replace

from wending.mapping.finding import show_feature
from wending.mapping.square.floor import square_cell
from wending.maps.square.map import Square, square_label
from wending.procedures.dungeon.squares.moving.footing import Footing
from wending.procedures.dungeon.squares.tokens import floor_of, set_down, squares, tell_about, tokens
from wending.procedures.dungeon.squares.underfoot import guards, spring_underfoot
from wending.rulebooks.grid.checks import TRAPS, meets, modifier
from wending.rulebooks.grid.ground.hazards import hurt, meet_the_ground, roll_damage
from wending.rulebooks.grid.marks import CREATURE, FIRED_AT, HOUSE_MADE, TRAP, TRIGGER, Trap, Trigger
from wending.rulebooks.grid.sheet import ABILITIES, SAVES
from wending.rulebooks.grid.text import TEXT
from wending.sdk import Cell, Feature, FeatureSet, Floor, Scene, SquaresSet, Table, Token, Why, action, named

NEAR_FEET = TEXT.setting("near_feet", int)


def of_the_trap(scene: Scene, trap: Feature, text: str) -> Why:
    """A line of a sum that rests on a trap's numbers, cited as a house rule if one made them."""
    return TRAPS.overruled(text) if scene.mark(HOUSE_MADE, trap) else TRAPS.rules(text)


def trigger_area(scene: Scene, floor: Floor, trap: Feature, token: Token) -> set[Cell]:
    """The squares on which a token would set a trap off."""
    trigger, cell = scene.mark(TRIGGER, trap), square_cell(trap.place.label)
    if trap.state:
        return set()
    if trigger == "step" and not token.speeds.fly:
        return {cell}
    if trigger == "near":
        return set(floor.in_sight(cell, max(1, squares(scene, scene.setting(NEAR_FEET).value))))
    return set()


def would_fire(scene: Scene, trap: Feature, token: Token) -> bool:
    """Whether a trap is live for a token. It fires once at each, and never at a creature in its own lair."""
    at_home = not token.member and scene.mark(CREATURE, token.creature(scene)).at_home
    return not (trap.state or at_home or token.id in scene.mark(FIRED_AT, trap))


def spring(table: Table, trap: Feature, token: Token) -> None:
    """Set a trap off. `token` is the victim as they stood before the step or the touch that did it."""
    table.interrupt(f"{token.name} would set off the {trap.name} at {trap.place.label}.")
    if table.rehearsing:
        return
    table.set_mark(FIRED_AT, trap, (*table.mark(FIRED_AT, trap), token.id))
    if token.member:
        show_feature(table, table.minds, trap)
    tell_about(table, token, f"{token.name} sets off a trap at {trap.place.label}: {trap.name}!")
    table.then(save, Save(trap.id, token.id, before=square_label(token.corner)))


def spring_guards(table: Table, thing: Feature, token: Token, trigger: Trigger) -> None:
    """Spring the traps that guard a door or a lid, and fire on this trigger."""
    floor = floor_of(table)
    for trap in floor.each("trap"):
        if table.mark(TRIGGER, trap) == trigger and guards(floor, trap, thing) and would_fire(table, trap, token):
            spring(table, trap, token)


class Save(Struct, frozen=True):
    trap: str
    who: str
    before: str


@action("save", "Save against a trap", "trap", Save, access="follow-up", holds="character", maps=("square",))
def save(table: Table, args: Save) -> None:
    feature = named(table.world.features.values(), args.trap, "trap")
    trap = table.mark(TRAP, feature)
    victim = named(tokens(table, floor_of(table)), args.who, "token")
    saved = _saves(table, victim, trap)
    table.tell_gm("", of_the_trap(table, feature, f"DC {trap.save_dc}"))
    if trap.pit:
        _open_pit(table, feature, trap.pit, victim, args.before if saved else None)
    elif trap.damage and (trap.halves or not saved):
        source = f"the {feature.name} ({trap.kind})" if trap.kind else f"the {feature.name}"
        rolled = roll_damage(table, victim, trap.damage, of_the_trap(table, feature, f"Damage from {source}"))
        if saved:
            hurt(table, victim, rolled // 2, source, TRAPS.says("Halved by the save"), saved=True)
        else:
            hurt(table, victim, rolled, source, saved=False)


def _saves(table: Table, victim: Token, trap: Trap) -> bool:
    if victim.member:
        table.consult_sheet(victim.id, SAVES[trap.save])
        save_bonus = table.mark(SAVES[trap.save], victim.character(table))
    else:
        save_bonus = table.mark(CREATURE, victim.creature(table)).save
    title = f"{ABILITIES[trap.save]} save"
    bonus = modifier(title, save_bonus, TRAPS)
    saved = meets(table, TRAPS.says(title), victim.id if victim.member else None, bonus, trap.save_dc)
    tell_about(table, victim, f"{victim.name} {'makes' if saved else 'fails'} the save.", *bonus.why)
    return saved


def _open_pit(table: Table, trap: Feature, depth: int, victim: Token, back: str | None) -> None:
    """Turn a trap's square into a pit. The victim falls in, unless they have a square to jump `back` to."""
    cell, damage = square_cell(trap.place.label), table.mark(TRAP, trap).damage
    table.record(SquaresSet(trap.place.map, ((cell, Square("pit", depth=depth, damage=damage)),)))
    table.record(FeatureSet(replace(trap, state="open")))
    if back is None:
        meet_the_ground(table, victim, saved=False)
    elif cell in victim.squares():
        set_down(table, victim, square_cell(back))
        moved = named(tokens(table, floor_of(table)), victim.id, "token")
        aside = Footing(table, moved, table.known).nearest_free(avoiding=cell)
        if aside != moved.corner:
            set_down(table, moved, aside)
            spring_underfoot(table, [named(tokens(table, floor_of(table)), victim.id, "token")])


PARTS = (save,)
