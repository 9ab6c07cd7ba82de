"""Falls and drops."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Struct

from wending.procedures.characters.conditions import heal, set_condition
from wending.procedures.characters.parting import part_with
from wending.rulebooks.mastery.sheet import Attribute
from wending.rulebooks.mastery.text import TEXT
from wending.rulebooks.mastery.trials import Trial, attribute_trial, mastery_trial
from wending.sdk import (
    TOTAL,
    Character,
    Check,
    Denied,
    Option,
    Scene,
    Table,
    Why,
    Widget,
    about,
    action,
    display,
    offer,
    parse,
    resting_on,
)

FALLS = TEXT.rule("fall")
SOFT_GROUND = TEXT.setting("soft_ground", int)
_MISSES = [TEXT.setting(name, int) for name in ("trauma_miss", "death_miss", "drop_allowance")]
_ROWS = [*zip(TEXT.column("falls", "dc", int).values(), TEXT.column("falls", "damage", str).values(), strict=True)]
_FEET_A_ROW = Fraction(5, 2)
_TRAUMAS = TEXT.column("traumas", "trauma", str)

Outcome = Literal["unhurt", "damage", "trauma", "death"]
_RISKS: dict[Outcome, tuple[str, ...]] = {
    "unhurt": (),
    "damage": ("Being hurt",),
    "trauma": ("Being hurt", "A trauma"),
    "death": ("Being hurt", "Death"),
}


class Height(Struct, frozen=True, kw_only=True):
    """How far someone falls, onto what, and whether by choice."""

    height_ft: Annotated[float, about("Height, in feet", ge=0, le=100_000)]
    ground: Literal["hard", "soft"] = "hard"
    drop: Annotated[bool, about("A chosen drop")] = False


@dataclass(frozen=True)
class Row:
    """A row of the table of falls: the DC to land unhurt, and the dice of damage otherwise."""

    dc: int
    damage: str
    why: Why


def row_for(scene: Scene, fall: Height) -> Row | None:
    """The table's row for a fall, or None if it is too low. Past the last row, the DC goes on rising."""
    soft = [scene.setting(SOFT_GROUND)] if fall.ground == "soft" else []
    rows = Fraction(str(fall.height_ft)) // (_FEET_A_ROW * (soft[0].value if soft else 1))
    if not rows:
        return None
    last = min(rows, len(_ROWS))
    listed = scene.setting(_ROWS[last - 1][0])
    damage = scene.setting(_ROWS[last - 1][1])
    dc = listed.value + rows - last
    why = listed.why(f"{fall.height_ft:g} ft onto {fall.ground} ground: DC {dc}, damage {damage.value}", damage, *soft)
    return Row(dc, damage.value, why)


def landing(scene: Scene, trial: Trial, who: str | None, row: Row, *, drop: bool) -> Check[Outcome]:
    """The check for landing, which reads as an outcome by how far it misses the DC."""
    trauma, death, allowance = map(scene.setting, _MISSES)

    def outcome(total: int) -> Outcome:
        if trial.passes(total, row.dc):
            return "unhurt"
        miss = row.dc - total
        if drop:
            miss -= allowance.value
        if miss >= death.value:
            return "death"
        return "trauma" if miss >= trauma.value else "damage"

    check: Check[Outcome] = trial.check("landing", who, outcome, "unhurt")
    settings = (trauma, death, allowance) if drop else (trauma, death)
    return replace(check, risk=_RISKS.__getitem__, why=resting_on(check.why, *settings))


class Fall(Height, frozen=True, kw_only=True):
    who: str = ""
    attribute: Annotated[Attribute, about("Attribute", gm=True, minor=True)] = "physique"


@action("fall", "Fall or drop", "skull", Fall, access="player", holds="character", previews=True)
def fall(table: Table, args: Fall) -> None:
    member = table.character(args.who)
    row = row_for(table, args)
    if member not in table.members:
        raise Denied(f"{member.name} is not with the group.")
    if row is None:
        table.tell_group(f"{member.name} is unhurt.", FALLS.rules("Too low for the table"))
        return
    if args.drop:
        trial = mastery_trial(table, member, "Jumping", args.attribute)
    else:
        trial = attribute_trial(table, member, args.attribute)
    outcome = table.roll(landing(table, trial, member.id, row, drop=args.drop))
    table.headline = f"DC {row.dc}, damage {row.damage}"
    verb = "drops" if args.drop else "falls"
    unhurt = ", unhurt" if outcome == "unhurt" else ""
    table.tell_group(f"{member.name} {verb} {args.height_ft:g} ft{unhurt}.", row.why, *trial.why)
    options = Option("not yet", "Not yet"), Option("dead", "They die")
    if outcome == "death" and table.choose("death", f"The fall kills {member.name}.", options) == "dead":
        part_with(table, member.id, "dead")
    elif outcome != "unhurt":
        _injure(table, member, row, trauma=outcome != "damage")


def _exploding(die: re.Match[str]) -> str:
    """A die's notation, marked as exploding if it has more than two faces."""
    if die[1] == "%" or int(die[1]) > 2:
        return f"{die[0]}!"
    return die[0]


def _trauma(table: Table) -> tuple[str, tuple[Why, ...]]:
    face = table.roll(Check("trauma", FALLS.says("Trauma"), parse("1d20"), TOTAL, 20, shown="open"))
    injury = table.setting(_TRAUMAS[str(face)])
    return injury.value, injury.if_changed(f"Trauma {face}: {injury.value}")


def _injure(table: Table, member: Character, row: Row, *, trauma: bool) -> None:
    dice = parse(re.sub(r"d(\d+|%)", _exploding, row.damage))
    rolled = table.roll(Check("damage", FALLS.says("Damage"), dice, TOTAL, 1, shown="open"))
    injury, why = _trauma(table) if trauma else ("", ())
    and_trauma = f", and a trauma: {injury}" if injury else ""
    prompt = f"{member.name} takes damage from the fall{and_trauma}."
    if not (damage := table.propose("harm", prompt, rolled)):
        table.tell_group(f"{member.name} is unhurt after all.")
        return
    left = member.hp + heal(table, member.id, -damage)
    table.tell_group(f"{member.name} takes {damage} damage, and has {left} health.", FALLS.says("Armour does not help"))
    if injury:
        set_condition(table, member.id, injury, True)
        table.tell_group(f"{member.name} has a trauma: {injury}.", *why)


@display("character")
def fall_offer(scene: Scene, who: str) -> Iterator[Widget]:
    if who in scene.group.members and scene.acts_for(scene.world.characters[who]):
        yield offer(scene, fall, {"who": who}, values={"height_ft": 10.0})


PARTS = (fall, fall_offer)
