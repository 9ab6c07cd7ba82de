"""The night's four shifts, and an intruder in one of them."""

from typing import Annotated, Literal, get_args

from msgspec import Struct

from wending.procedures.characters.people import people
from wending.procedures.day.night import unfinished_night
from wending.rulebooks.mastery.encounters.check import meet, something_comes
from wending.rulebooks.mastery.encounters.meeting import MEETING, Meeting
from wending.rulebooks.mastery.roles import post_of, those_as
from wending.rulebooks.mastery.text import TEXT
from wending.sdk import (
    TOTAL,
    Character,
    Check,
    Intruded,
    Intruder,
    Mark,
    Night,
    Scene,
    Table,
    about,
    line,
    parse,
    reaction,
)

CAMPING = TEXT.rule("camp")
SIDES = ("north", "east", "south", "west")

Shift = Literal["none", "first", "second", "third", "fourth", "all_night"]
SHIFTS: tuple[Shift, ...] = get_args(Shift)[1:5]


class Evening(Struct, frozen=True):
    """How one member spends the evening and the night."""

    role: Annotated[str, line("Role")] = "none"
    shift: Annotated[Shift, about("Watch")] = "none"
    meal: Annotated[bool, about("Eats")] = True


LAST_NIGHT = Mark("mastery.evening", Evening, Evening(), on=Character, seen_by="group")


def rota(scene: Scene) -> dict[Shift, list[str]]:
    """The ids of those awake in each shift. A Watchman who has named none takes the first of the least watched."""
    awake: dict[Shift, list[str]] = {shift: [] for shift in SHIFTS}
    named = {member.id: scene.mark(LAST_NIGHT, member).shift for member in people(scene)}
    for who, shift in named.items():
        if shift in SHIFTS:
            awake[shift].append(who)
        elif shift == "all_night" and post_of(scene, who, "camping").role == "rest":
            awake = {each: [*others, who] for each, others in awake.items()}
    for watchman in those_as(scene, "camping", "watchman"):
        if named[watchman.id] not in SHIFTS:
            min(awake.values(), key=len).append(watchman.id)
    return awake


def unwatched(scene: Scene) -> list[Shift]:
    """The shifts in which nobody is awake."""
    return [shift for shift, awake in rota(scene).items() if not awake]


def _which(what: str, key: str = "") -> Check[int]:
    """The d4 that picks a shift or a side."""
    return Check(key or what, CAMPING.rules(f"Which {what}"), parse("1d4"), TOTAL, 1)


def intruder_in(table: Table, night: Night) -> Intruder | None:
    """Roll the night's encounter die. What it brings comes halfway through a random shift, from a random side."""
    if not something_comes(table, "night", "The night's encounter die"):
        return None
    shift, side = (face - 1 for face in table.roll_all([_which("shift"), _which("side")]))

    def meet_the_watch(table: Table) -> None:
        meet(table, Meeting(table.clock, "camping", SIDES[side], tuple(rota(table)[SHIFTS[shift]])))

    return Intruder(night.since + (2 * shift + 1) * (night.until - night.since) // 8, meet_the_watch)


@reaction(Intruded)
def note_the_shift(table: Table, _: Intruded) -> None:
    """Note who is awake when something walks into camp, and roll for its side. In the evening, everyone is."""
    night = unfinished_night(table)
    if night is None or not table.keeps_the_day(TEXT.id):
        return
    if table.clock < night.since:
        awake = [each.id for each in people(table)]
    else:
        shift = len(SHIFTS) * (table.clock - night.since) // (night.until - night.since)
        awake = rota(table)[SHIFTS[min(shift, len(SHIFTS) - 1)]]
    side = SIDES[table.roll(_which("side", "intruder's side")) - 1]
    table.set_mark(MEETING, table.group, Meeting(table.clock, "camping", side, tuple(awake)))
