"""Experience for treasure that is brought to a settlement.

A find is `unclaimed` wherever it is carried. In a settlement its worth becomes each character's share, which waits for
the GM, so that spending it or parting there changes nothing.
"""

from collections.abc import Iterator
from fractions import Fraction
from math import floor
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.content.procedure.values import exact
from wending.content.sheet_value import AnySheetValue, SheetValue, SheetValues
from wending.engine.model.character import Character
from wending.engine.model.events import ItemSet
from wending.engine.model.item import Item, money
from wending.engine.rules.action import action
from wending.engine.rules.arguments import NoArguments, about, describe
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import Entered
from wending.engine.rules.mark import Mark
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display, named
from wending.engine.rules.table import Table, reaction
from wending.engine.widgets.vocabulary import Card, Field, Readout, Row, Widget
from wending.game.kept import rules_of
from wending.game.situation import in_figures
from wending.procedures.characters.people import people
from wending.procedures.supplies.loot import TreasureRule
from wending.procedures.supplies.packs import everyone
from wending.procedures.supplies.settlements import is_in_a_settlement

MOST_EXPERIENCE = 1_000_000_000
_Points = Annotated[int, about("Experience", ge=0, le=MOST_EXPERIENCE)]

EXPERIENCE = Mark("game.experience", int, 0, on=Character, seen_by="group")

BROUGHT_HOME = Mark("game.brought_home", str, "0", on=Character)
"""A character's share of the treasure whose experience waits for the GM: a fraction, in copper."""


def _rate(scene: Scene) -> Fraction:
    return exact(rules_of(scene).procedure.load.experience_per_gp)


def _sharers(scene: Scene) -> list[Character]:
    """Those who share the experience: the players' characters, or if there are none the followers."""
    return [each for each in scene.members if each.kind == "player"] or people(scene)


def _is_home(scene: Scene) -> bool:
    """Whether the group is in a settlement, with someone to earn by it."""
    return is_in_a_settlement(scene) and bool(people(scene))


def _unclaimed_worth(item: Item) -> int:
    """What is unclaimed of a stack, in copper. A thing of no stated worth waits until it is given one, or sold."""
    return item.unclaimed if item.kind == "coin" else round(item.unclaimed * item.worth)


def _credit(table: Table, copper: int) -> None:
    sharers = _sharers(table)
    for each in sharers:
        share = Fraction(table.mark(BROUGHT_HOME, each)) + Fraction(copper, len(sharers))
        table.set_mark(BROUGHT_HOME, each, str(share))
    table.tell_gm(f"Treasure worth {money(copper)} is brought home.")


def _found(table: Table, item: Item) -> Item:
    if not _rate(table) or item.kind not in ("coin", "gear"):
        return item
    treasure = replace(item, unclaimed=item.count)
    if _is_home(table) and (worth := _unclaimed_worth(treasure)):
        _credit(table, worth)
        return replace(item, unclaimed=0)
    return treasure


def bring_home_if_there(table: Table) -> None:
    """In a settlement, turn all the unclaimed treasure that the group carries into shares."""
    if not _rate(table) or not _is_home(table):
        return
    total = 0
    for holder in everyone(table):
        for item in table.world.pack(holder):
            if worth := _unclaimed_worth(item):
                table.record(ItemSet(holder, replace(item, unclaimed=0)))
                total += worth
    if total:
        _credit(table, total)


@reaction(Entered)
def come_home(table: Table, _: Entered) -> None:
    bring_home_if_there(table)


def _waiting(scene: Scene) -> list[Character]:
    """Those with a share that waits: the group's members, and any who have stayed at home since."""
    near = (each for each in scene.world.characters.values() if each.id in scene.group.members or each.fate == "home")
    return sorted((each for each in near if BROUGHT_HOME.is_set(scene.world, each)), key=lambda each: each.name)


def _share(scene: Scene, member: Character) -> Fraction:
    return Fraction(scene.mark(BROUGHT_HOME, member))


def _earned(scene: Scene, member: Character) -> int:
    return min(MOST_EXPERIENCE, floor(_share(scene, member) / 100 * _rate(scene)))


def _settle(table: Table) -> None:
    waiting = _waiting(table)
    if not waiting:
        raise Denied("No treasure is waiting for its experience.")
    for each in waiting:
        table.set_mark(BROUGHT_HOME, each, BROUGHT_HOME.default)


class Points(Struct, frozen=True):
    experience: _Points = 0


class Award(Struct, frozen=True):
    """The experience of each character who is not to have their even share, by id or name."""

    rows: dict[str, Points] = {}


@action("award-experience", "Award the experience", "star", Award)
def award(table: Table, args: Award) -> None:
    rules, characters = rules_of(table), table.world.characters
    even = {each.id: _earned(table, each) for each in _waiting(table)}
    given = even | {named(characters.values(), who, "character").id: row.experience for who, row in args.rows.items()}
    total = money(round(sum(_share(table, each) for each in _waiting(table))))
    text = f"{total} brought home, at {in_figures(_rate(table))} for each gp, shared among {len(even)}"
    why = [rules.why(text, "load", "experience_per_gp")]
    if any(points != even.get(who, 0) for who, points in given.items()):
        why.append(rules.why("The GM has changed the shares", "load", "experience_per_gp"))
    _settle(table)
    for who, points in given.items():
        had = table.mark(EXPERIENCE, characters[who])
        table.set_mark(EXPERIENCE, characters[who], min(MOST_EXPERIENCE, had + points))
    gains = ", ".join(f"{characters[who].name} {points:,}" for who, points in given.items() if points)
    table.tell_group(f"Experience: {gains or 'none'}.", *why, topic="earning")


@action("ignore-experience", "Ignore", "remove", NoArguments)
def ignore(table: Table, _: NoArguments) -> None:
    _settle(table)
    table.tell_gm("No experience is given for that treasure.")


@display("status")
def experience_card(scene: Scene, _: str) -> Iterator[Widget]:
    if not _rate(scene) or not (waiting := _waiting(scene)):
        return
    listed = [*waiting, *(each for each in people(scene) if each not in waiting)]
    rows = [
        Row(each.id, each.name, (Field("experience", "Experience", "number", _earned(scene, each), least=0),))
        for each in listed
    ]
    yield Card(
        "experience",
        f"Experience for {money(round(sum(_share(scene, each) for each in waiting)))}",
        "star",
        readouts=tuple(Readout("person", each.name, f"+{_earned(scene, each):,}") for each in waiting),
        offers=(
            offer(scene, award, ask=[], title="Apply", importance="main"),
            offer(scene, award, ask=[], rows=rows, title="Change", icon="edit"),
            offer(scene, ignore),
        ),
        importance="main",
    )


_ON_THE_SHEET = SheetValue(
    EXPERIENCE.name,
    describe("experience", _Points, 0),
    lambda scene, member: scene.mark(EXPERIENCE, member),
    lambda table, member, points: table.set_mark(EXPERIENCE, member, points),
)


def _sheet_values(scene: Scene) -> Iterator[AnySheetValue]:
    if _rate(scene):
        yield _ON_THE_SHEET


PARTS = (
    EXPERIENCE,
    BROUGHT_HOME,
    TreasureRule(_found),
    SheetValues(_sheet_values),
    come_home,
    award,
    ignore,
    experience_card,
)
