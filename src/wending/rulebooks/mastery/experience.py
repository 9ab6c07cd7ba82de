"""Experience: banked as things are found, and awarded by the GM."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct

from wending.rulebooks.mastery.sheet import XP
from wending.rulebooks.mastery.text import TEXT
from wending.sdk import (
    KNOWN,
    Card,
    Denied,
    Group,
    Mark,
    NoArguments,
    Option,
    PlaceText,
    Readout,
    Scene,
    Table,
    Why,
    Widget,
    about,
    action,
    display,
    line,
    offer,
    owed,
    paragraph,
)

HOARD_ITEMS = TEXT.setting("hoard_items", int)

Room = Literal["none", "empty", "occupied", "secret"]
Location = Literal["none", "new", "hidden", "lost", "plane"]


class Line(Struct, frozen=True):
    """One item of banked experience."""

    xp: int
    why: Why


BANK = Mark("mastery.bank", tuple[Line, ...], (), on=Group, shared=owed("has experience to be awarded"))
"""The experience that a group has earned and the GM has yet to award."""

EARNED = Mark("mastery.earned", tuple[PlaceText, ...], (), on=Group, shared=KNOWN)
"""The keys of everything that a group has ever banked, so that each pays once."""


def lines_for(scene: Scene, kinds: list[str], where: str = "") -> list[Line]:
    """The line of experience for each kind, which is a row of the book's table or "none"."""
    settings = [TEXT.setting(f"xp_{kind}", int) for kind in kinds if kind != "none"]
    cited = ((each.argument.field.label, scene.setting(each)) for each in settings)
    suffix = f" ({where})" if where else ""
    return [Line(worth.value, worth.why(f"{label}{suffix}: {worth.value}")) for label, worth in cited]


def find_kinds(scene: Scene, magic_items: int, *, treasure: bool, hidden: bool) -> list[str]:
    """The kinds of experience that a find pays: one hoard, or else its treasure and each magic item."""
    prefix = "hidden_" if hidden else ""
    if treasure and magic_items >= scene.setting(HOARD_ITEMS).value:
        return [f"{prefix}hoard"]
    kinds = [f"{prefix}treasure"] if treasure else []
    return kinds + ["magic"] * magic_items


def bank(table: Table, key: str, kinds: list[str], where: str) -> None:
    """Bank experience of these kinds, unless `key` has paid before."""
    group = table.group
    earned = table.mark(EARNED, table.group)
    if key in earned or not (new := lines_for(table, kinds, where)):
        return
    table.set_mark(EARNED, group, (*earned, key))
    table.set_mark(BANK, group, (*table.mark(BANK, group), *new))
    table.tell_gm(f"Banked {sum(each.xp for each in new)} experience.", *(each.why for each in new))


class Bank(Struct, frozen=True):
    what: Annotated[str, line("For", "such as a puzzle solved; the players read it once it is awarded", blank=False)]
    kind: Annotated[
        Literal[
            "obstacle",
            "treasure",
            "hidden_treasure",
            "magic",
            "hoard",
            "hidden_hoard",
            "empty",
            "occupied",
            "secret",
            "new",
            "hidden",
            "lost",
            "plane",
        ],
        about("It counts as"),
    ] = "obstacle"


@action("bank", "Bank experience", "star", Bank)
def bank_by_hand(table: Table, args: Bank) -> None:
    bank(table, table.new_id("xp"), [args.kind], args.what)


class Strike(Struct, frozen=True):
    """The line to strike from the bank.

    `pick` names it by its words, and so outlasts an amendment to the others. Otherwise `line` counts from 1.
    """

    line: Annotated[int, about("Line number", ge=1, le=100_000)] = 1
    pick: Annotated[str, paragraph("Line")] = ""


@action("strike", "Strike a line", "remove", Strike)
def strike(table: Table, args: Strike) -> None:
    banked = list(table.mark(BANK, table.group))
    if args.pick:
        struck = next((each for each in banked if each.why.text == args.pick), None)
    else:
        struck = banked[args.line - 1] if args.line <= len(banked) else None
    if struck is None:
        wanted = f"“{args.pick}”" if args.pick else args.line
        raise Denied(f"The bank has no line {wanted}.")
    banked.remove(struck)
    table.tell_gm("Struck from the bank.", struck.why)
    table.set_mark(BANK, table.group, tuple(banked))


@action("award", "Award it", "star", NoArguments)
def award(table: Table, _: NoArguments) -> None:
    banked = table.mark(BANK, table.group)
    if not banked:
        raise Denied("Nothing is banked.")
    total = sum(each.xp for each in banked)
    for character in (member for member in table.members if member.kind == "player"):
        table.set_mark(XP, character, table.mark(XP, character) + total)
    table.set_mark(BANK, table.group, ())
    table.tell_group(f"Everyone gains {total} experience.", *(each.why for each in banked))


@display("status")
def the_bank(scene: Scene, _: str) -> Iterator[Widget]:
    yield offer(scene, bank_by_hand, importance="folded")
    if banked := scene.mark(BANK, scene.group):
        itemised = "\n".join(each.why.text for each in banked)
        choices = [Option(text, text) for text in dict.fromkeys(each.why.text for each in banked)]
        yield Card(
            "xp",
            f"{sum(each.xp for each in banked)} experience banked",
            "star",
            secret=itemised,
            offers=(offer(scene, award), offer(scene, strike, ask=["pick"], options={"pick": choices})),
            importance="folded",
        )


@display("character")
def experience(scene: Scene, who: str) -> Iterator[Widget]:
    member = scene.world.characters[who]
    if member.kind == "player":
        yield Readout("star", "Experience", str(scene.mark(XP, member)))


PARTS = (BANK, EARNED, bank_by_hand, strike, award, the_bank, experience)
