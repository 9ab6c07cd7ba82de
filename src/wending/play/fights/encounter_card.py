"""The encounter card, which only the GM sees, and the actions on it."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.common.text import TEXT
from wending.dice.notation import parse
from wending.dice.readings import TOTAL, ByTotal
from wending.engine.model.events import FeatureSet
from wending.engine.model.feature import Feature
from wending.engine.model.roll_table import RollTable, TableRow
from wending.engine.rules.action import action
from wending.engine.rules.arguments import NoArguments, about, line
from wending.engine.rules.command import Denied, derived_id
from wending.engine.rules.happenings import Entered
from wending.engine.rules.offers import offer
from wending.engine.rules.questions import Check
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table, reaction
from wending.engine.widgets.vocabulary import Card, Offer, Option, Readout, Widget
from wending.procedures.encounters.draws import Draw, table_here
from wending.procedures.encounters.encounter import PENDING, Detail, Encounter
from wending.procedures.travel.itinerary import journey_is_next, resume

DISTANCE_DICE = TEXT.setting("distance_dice", str)
SURPRISED_ON = TEXT.setting("surprised_on", int)
SURPRISE_DIE = TEXT.setting("surprise_die", int)
REACTION_DICE = TEXT.setting("reaction_dice", str)
_FROM, _REACTIONS = TEXT.column("reactions", "least", int), TEXT.column("reactions", "reaction", str)


class Meet(Struct, frozen=True):
    """The row of the table to meet, if it is not to be rolled.

    With a `row`, counted from 1, that one is picked. `pick` names a row by its words, and so outlasts a new row.
    """

    row: Annotated[int, about("Row number", ge=1, le=1000)] | None = None
    pick: Annotated[str, line("Row")] = ""


@action("encounter", "Roll an encounter", "encounter", Meet, holds="group")
def meet(table: Table, args: Meet) -> None:
    source, draw = table_here(table, "encounters"), Draw(table, "encounter")
    what = ""
    if args.row or args.pick:
        what = draw.of(_picked(source, args))
    elif source:
        what = draw.on(source)
    counts = [f"{total} ({dice})" for dice, total in draw.numbers] or re.findall(r"^\d+", what)
    table.set_mark(PENDING, table.group.id, Encounter(what, ", ".join(counts), "\n".join(draw.notes)))
    table.tell_gm(
        f"Encounter at {table.place.label}: {what.rstrip('.') or 'no table applies, so it is yours to choose'}.",
        topic="encounter",
    )


def _picked(source: RollTable | None, args: Meet) -> TableRow:
    if source and args.row and args.row <= len(source.rows):
        return source.rows[args.row - 1]
    if source and (row := _rows_by_id(source).get(args.pick)):
        return row
    raise Denied(f"The table here has no row {args.row}." if args.row else "The table here no longer has that row.")


def _pending(scene: Scene) -> Encounter:
    if found := scene.mark(PENDING, scene.group.id):
        return found
    raise Denied("There is no encounter to settle.")


class RollDetail(Struct, frozen=True):
    detail: Detail


@action("encounter-detail", "Roll", "dice", RollDetail)
def roll_detail(table: Table, args: RollDetail) -> None:
    pending = _pending(table)
    result = rolled(table, args.detail)
    table.set_mark(PENDING, table.group.id, replace(pending, details=pending.details | {args.detail: result}))


def rolled(table: Table, detail: Detail) -> str:
    result = {"distance": _distance, "surprise": _surprise, "reaction": _reaction}[detail](table)
    table.tell_gm(f"{detail.capitalize()}: {result}.")
    return result


def _distance(table: Table) -> str:
    dice = table.setting(DISTANCE_DICE)
    return f"{table.roll(Check('distance', dice.why('Distance'), parse(dice.value), TOTAL, 0))} ft"


def _surprise(table: Table) -> str:
    most, die = table.setting(SURPRISED_ON), table.setting(SURPRISE_DIE)
    reading = ByTotal(lambda total: "surprised" if total <= most.value else "ready")
    sides = ("the group", "the other side")
    states = table.roll_all(
        [
            Check(side, most.why(f"Surprise for {side}", die), parse(f"1d{die.value}"), reading, "ready")
            for side in sides
        ]
    )
    return (
        " and ".join(side for side, state in zip(sides, states, strict=True) if state == "surprised") or "neither side"
    )


def _reaction(table: Table) -> str:
    """A total below every band is the lowest's."""
    dice = table.setting(REACTION_DICE)
    bands = [(table.setting(least), table.setting(_REACTIONS[band])) for band, least in _FROM.items()]
    rising = sorted(bands, key=lambda band: band[0].value)
    starts = [least.value for least, _ in rising[1:]]
    reading = ByTotal(lambda total: rising[bisect_right(starts, total)][1].value)
    why = dice.why("Reaction", *(cell for band in bands for cell in band))
    return table.roll(Check("reaction", why, parse(dice.value), reading, rising[len(rising) // 2][1].value))


@action("signs-only", "Signs only", "tracks", NoArguments)
def signs_only(table: Table, _: NoArguments) -> None:
    pending = _pending(table)
    table.set_mark(PENDING, table.group.id, replace(pending, signs=True))
    table.tell_gm(f"Only signs of {pending.what or 'something'}.", topic="encounter")


class Tell(Struct, frozen=True):
    what: Annotated[str, line("What they meet", "for their log and their recap", blank=False)]


@action("tell-encounter", "Tell them", "reveal", Tell)
def tell_them(table: Table, args: Tell) -> None:
    table.set_mark(PENDING, table.group.id, replace(_pending(table), told=args.what))
    table.tell_group(f"Met at {table.where}: {args.what.rstrip('.')}.", topic="encounter")


class Leave(Struct, frozen=True):
    name: Annotated[str, line("What it is")] = ""


@action("leave-encounter", "Leave it here", "lair", Leave)
def leave_here(table: Table, args: Leave) -> None:
    """Its name is the GM's until they tell it."""
    pending = _pending(table)
    what = (args.name or pending.what)[:200]
    notes = "\n".join(filter(None, (pending.notes, *(f"{name}: {text}" for name, text in pending.details.items()))))
    table.record(FeatureSet(Feature(table.new_id("lair"), table.place, "Creatures", "lair", "secret", "", what, notes)))
    table.set_mark(PENDING, table.group.id, None)
    table.tell_gm(f"Left at {table.place.label}: {what or 'an encounter'}.")


@action("end-encounter", "Travel on", "travel", NoArguments, holds="group")
def end_encounter(table: Table, _: NoArguments) -> None:
    _pending(table)
    table.set_mark(PENDING, table.group.id, None)
    table.tell_gm("The encounter is over.")
    resume(table)


@reaction(Entered)
def left_behind(table: Table, _: Entered) -> None:
    table.set_mark(PENDING, table.group.id, None)


@display("status")
def encounter_card(scene: Scene, _: str) -> Iterator[Widget]:
    """A book's readout takes the place of the common roll of the same name."""
    pending = scene.mark(PENDING, scene.group.id)
    if pending is None:
        return
    added = scene.widgets("encounter")
    readouts = [
        *([Readout("encounter", "How many", pending.how_many)] if pending.how_many else []),
        *(
            Readout("dice", "Surprised" if name == "surprise" else name.capitalize(), text)
            for name, text in pending.details.items()
        ),
        *(each for each in added if isinstance(each, Readout)),
    ]
    source, settled = table_here(scene, "encounters"), {each.label for each in added if isinstance(each, Readout)}
    offers = [
        offer(scene, end_encounter, title="Travel on" if journey_is_next(scene) else "Done"),
        *(each for each in added if isinstance(each, Offer)),
        offer(scene, tell_them),
        *(
            offer(scene, roll_detail, {"detail": name}, title=name.capitalize())
            for name in ("distance", "surprise", "reaction")
            if name.capitalize() not in settled
        ),
    ]
    if source:
        offers.append(offer(scene, meet, ask=[], title="Reroll", icon="dice"))
        offers.append(offer(scene, meet, ask=["pick"], options={"pick": _rows(source)}, title="Pick", icon="table"))
    if not pending.signs:
        offers.append(offer(scene, signs_only))
    offers.append(offer(scene, leave_here, ask=[] if pending.what else None))
    title = pending.what or "An encounter"
    notes = pending.notes if pending.what else "No table applies here. Write one in Prep, or make something up."
    badge = "signs only" if pending.signs else "encounter"
    yield Card(
        "encounter", title, "tracks" if pending.signs else "encounter", badge, "", notes, tuple(readouts), tuple(offers)
    )


@display("status")
def call_one_up(scene: Scene, _: str) -> Iterator[Widget]:
    if scene.group.place and scene.mark(PENDING, scene.group.id) is None:
        yield offer(scene, meet, ask=[])


def _rows(source: RollTable) -> list[Option]:
    return [Option(id, row.text) for id, row in _rows_by_id(source).items()]


def _rows_by_id(source: RollTable) -> dict[str, TableRow]:
    return {derived_id(row.text, row.notes): row for row in source.rows}


PARTS = (
    PENDING, meet, roll_detail, signs_only, tell_them, leave_here, end_encounter, left_behind, encounter_card,
    call_one_up,
)  # fmt: skip
