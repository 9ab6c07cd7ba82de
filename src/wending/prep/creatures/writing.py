"""The form in which the GM writes a creature, or changes one."""

from typing import Annotated, get_args

from msgspec import Struct
from msgspec.structs import asdict, replace

from wending.content.creature import MOST_DOINGS, Creature, Danger, Morale, RegionClimate, Sort
from wending.content.roster import creature_called, creature_id
from wending.engine.rules.action import action
from wending.engine.rules.arguments import LONGEST_LINE, about, line, paragraph
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Offer, Option
from wending.maps.terrain import Look
from wending.prep.creatures.keeping import drop_creature, keep_creatures, require_creature

_CHOICES: dict[str, tuple[str, ...]] = {
    "habitats": (*get_args(Look), "underground"),
    "climates": get_args(RegionClimate),
}


class WriteCreature(Struct, frozen=True):
    """A creature's form. Whatever is left out stays as it is. `was` is its name so far, if it may be renamed."""

    name: Annotated[str, line("Name", "of one, as your tables and notes spell it", blank=False)]
    stats: Annotated[str, line("Stat line", "such as HD 2, AC 12, bite 1d6")] | None = None
    morale: Morale | None = None
    plural: Annotated[str, line("Plural", "if it is an odd one", minor=True)] | None = None
    number: Annotated[str, line("How many", "a number, or dice such as 2d4", minor=True)] | None = None
    description: Annotated[str, paragraph("Description", minor=True)] | None = None
    wants: Annotated[str, line("Wants", minor=True)] | None = None
    doing: Annotated[str, paragraph("May be doing", "one thing to a line", minor=True)] | None = None
    sign: Annotated[str, line("A sign of it", minor=True)] | None = None
    lair: Annotated[str, line("Lair", minor=True)] | None = None
    treasure: Annotated[str, line("Treasure", minor=True)] | None = None
    habitats: Annotated[tuple[str, ...], about("Lives in", "for stocking a map", minor=True)] | None = None
    climates: Annotated[tuple[str, ...], about("Climates", "none means any", minor=True)] | None = None
    sort: Annotated[Sort, about("Sort", minor=True)] | None = None
    danger: Annotated[Danger, about("Danger", minor=True)] | None = None
    was: Annotated[str, line("Name so far")] = ""


@action("write-creature", "Write a creature", "edit", WriteCreature)
def write_creature(table: Table, args: WriteCreature) -> None:
    """Write a new creature, or change the one with this name."""
    namesake = creature_called(table.world, args.name)
    old = require_creature(table, args.was) if args.was else namesake
    if old and creature_id(old.name) != creature_id(args.name):
        if namesake:
            raise Denied(f"There is already a creature called {namesake.name}.", argument="name")
        drop_creature(table, old)
    keep_creatures(table, [_written(old or Creature(args.name), args)])
    table.tell_gm(f"Creature {'changed' if old else 'added'}: {args.name}.")


def _written(creature: Creature, args: WriteCreature) -> Creature:
    given = {field: value for field, value in asdict(args).items() if value is not None and field != "was"}
    for field, choices in _CHOICES.items():
        if odd := [each for each in given.get(field, ()) if each not in choices]:
            raise Denied(f"“{odd[0][:40]}” is not one of {', '.join(choices)}.", argument=field)
    if args.doing is not None:
        given["doing"] = _doings(args.doing)
    if args.number == "":
        given["number"] = "1"
    return replace(creature, **given)


def _doings(text: str) -> tuple[str, ...]:
    doings = tuple(each.strip() for each in text.splitlines() if each.strip())
    if len(doings) > MOST_DOINGS or any(len(each) > LONGEST_LINE for each in doings):
        limit = f"up to {MOST_DOINGS} lines, each of up to {LONGEST_LINE} characters"
        raise Denied(f"What a creature may be doing takes {limit}.", argument="doing")
    return doings


def creature_form(scene: Scene, creature: Creature, title: str) -> Offer:
    """The form for a creature. For one that the campaign lacks, only the name and plural are filled in."""
    options = {field: [Option(each, each.capitalize()) for each in choices] for field, choices in _CHOICES.items()}
    if creature_called(scene.world, creature.name):
        was, values = creature.name, asdict(creature) | {"doing": "\n".join(creature.doing)}
    else:
        # Blanks would wipe the rest of a creature whose name the GM goes on to type.
        was, values = "", {"name": creature.name, "plural": creature.plural or None}
    return offer(scene, write_creature, {"was": was}, values=values, options=options, title=title)


PARTS = (write_creature,)
