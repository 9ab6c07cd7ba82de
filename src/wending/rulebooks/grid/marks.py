"""The book's numbers for the things on a map. Players are told only the trigger of a trap that they know of."""

from typing import Annotated, Literal

from msgspec import Struct

from wending.procedures.dungeon.squares.marks import walking_marks
from wending.rulebooks.grid.text import TEXT
from wending.sdk import Feature, Mark, about, line

Trigger = Literal["step", "opening", "near", "failed_pick"]


def _dc(label: str, *, minor: bool = False) -> object:
    return about(label, ge=0, le=99, minor=minor)


class Creature(Struct, frozen=True, kw_only=True):
    hp: Annotated[int, about("Hit points", ge=0, le=9999, minor=True)] = 10
    speed: Annotated[int, about("Speed, in feet", ge=0, le=500, minor=True)] = 30
    swim: Annotated[int, about("Swim speed", ge=0, le=500, minor=True)] = 0
    fly: Annotated[int, about("Fly speed", ge=0, le=500, minor=True)] = 0
    save: Annotated[int, about("Saving throws", ge=-20, le=40, minor=True)] = 0
    at_home: Annotated[bool, about("In its own lair", "it sets off no traps", minor=True)] = True


class Thing(Struct, frozen=True, kw_only=True):
    """The numbers of a door or an object. `mimic` is the DC to find out that it is one, or 0 if it is none."""

    hp: Annotated[int, about("Hit points", ge=0, le=9999, minor=True)] = 15
    hardness: Annotated[int, about("Hardness", ge=0, le=99, minor=True)] = 0
    resists: Annotated[str, line("Resists", "kinds of damage, with commas", minor=True)] = ""
    vulnerable: Annotated[str, line("Vulnerable to", minor=True)] = ""
    immune: Annotated[str, line("Immune to", minor=True)] = "poison, psychic"
    search_dc: Annotated[int, _dc("DC to search it")] = 0
    private: Annotated[bool, about("The find is private", minor=True)] = False
    repeatable: Annotated[bool, about("Can be searched again", minor=True)] = False
    mimic: Annotated[int, about("A mimic, found out at DC", "0 if it is none", ge=0, le=99, minor=True)] = 0


class Lock(Struct, frozen=True):
    """A lock. One of a `grade` has that grade's DC. With no `step` of its own, each failure adds the usual amount."""

    dc: int = 15
    key: str = ""
    step: int | None = None
    one_try: bool = False
    failures: int = 0
    ruined: bool = False
    grade: str = ""


class Trap(Struct, frozen=True, kw_only=True):
    detect: Annotated[int, _dc("DC to find it")] = 15
    disarm: Annotated[int, _dc("DC to disarm it")] = 15
    save: Annotated[Literal["str", "dex", "con", "int", "wis", "cha"], about("Save")] = "dex"
    save_dc: Annotated[int, _dc("DC of the save")] = 13
    damage: Annotated[str, line("Damage", "dice such as 2d6")] = ""
    kind: Annotated[str, line("Kind of damage")] = ""
    pit: Annotated[int, about("Opens a pit this deep", "in feet; 0 for none", ge=0, le=1000)] = 0
    halves: Annotated[bool, about("A save only halves it")] = False
    touchy: Annotated[bool, about("Fires on a failed disarm")] = False


CREATURE = Mark("grid.creature", Creature, Creature(), on=Feature)
THING = Mark("grid.thing", Thing, Thing(), on=Feature)
LOCK = Mark("grid.lock", Lock, Lock(grade="average"), on=Feature)
TRAP = Mark("grid.trap", Trap, Trap(), on=Feature)

HOUSE_MADE = Mark("grid.house_made", bool, False, on=Feature)
"""Whether a trap was dropped from a row of ready-made traps that a house rule had changed."""
SEARCHED_BY = Mark("grid.searched_by", tuple[str, ...], (), on=Feature)
"""The members who have searched inside an object."""
SOUGHT_BY = Mark("grid.sought_by", tuple[str, ...], (), on=Feature)
"""The members whose search for traps has already had its chance at a feature."""
FIRED_AT = Mark("grid.fired_at", tuple[str, ...], (), on=Feature)
"""The tokens at which a trap has fired."""

TRIGGER = Mark("grid.trigger", Trigger, "step", on=Feature)
FRIENDLY = walking_marks(TEXT.id).friendly

PARTS = (CREATURE, THING, LOCK, TRAP, HOUSE_MADE, SEARCHED_BY, SOUGHT_BY, FIRED_AT, TRIGGER)
