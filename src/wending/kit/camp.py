"""Resting, and a plain night's camp for an overland book that has none of its own."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.arguments import about, arguments
from wending.engine.calendar import DAY, HOUR, duration, moment
from wending.engine.command import Denied
from wending.engine.daylight import next_dawn
from wending.engine.happenings import BeddedDown, Shelter, Slept
from wending.engine.offers import offer
from wending.engine.rulebook import action
from wending.engine.scene import Scene
from wending.engine.setting import Mark
from wending.engine.table import Table
from wending.engine.widgets import Readout, Row, Widget
from wending.kit.food import FASTING
from wending.kit.text import TEXT
from wending.kit.wording import listing

CAMP = TEXT.rule("camp")
SLEEP_HOURS = TEXT.setting("sleep_hours", int)
WATCHES = ("first", "second", "third")


class Evening(Struct, frozen=True):
    """How one member spends the night."""

    watch: Annotated[Literal["none", "first", "second", "third"], about("Watch")] = "none"
    meal: Annotated[bool, about("Eats")] = True


LAST_NIGHT = Mark("common.evening", Evening, Evening(), seen_by="group")


def sleep(table: Table, seconds: int, shelter: Shelter = "rough") -> int:
    """Rest, and let the books make of it what they will. Gives the seconds that the group really had."""
    table.announce(BeddedDown(seconds))
    slept = table.pass_time(seconds, interruptible=True)
    table.announce(Slept(slept, shelter))
    return slept


def require_present(rows: Iterable[str], campers: Iterable[str]) -> None:
    """The Camp screen may have been filled in before someone left."""
    if set(rows) - set(campers):
        raise Denied("Someone in this camp is no longer with the group.")


class Camp(Struct, frozen=True):
    """`rows` are by character. Whoever is left out does as last night."""

    rows: dict[str, Evening] = {}


@action("camp", "Make camp", "camp", Camp, access="leader", holds="group", previews=True)
def camp(table: Table, args: Camp) -> None:
    require_present(args.rows, table.group.members)
    for who, evening in args.rows.items():
        table.set_mark(LAST_NIGHT, who, evening)
    for who in table.group.members:
        table.set_mark(FASTING, who, not table.mark(LAST_NIGHT, who).meal)
    hours = table.setting(SLEEP_HOURS)
    seconds = max(next_dawn(table) - table.clock, hours.value * HOUR)
    if seconds >= DAY:
        table.warn("The day has only just begun. Camping now spends all of it.")
    table.tell_group(
        f"{table.group.name} camps at {table.where} until {moment(table.clock + seconds)}.",
        hours.why(f"Until dawn, and at least {hours.value} h: {duration(seconds)}"),
        *(
            CAMP.rules(f"{watch.capitalize()} watch: {listing(names)}")
            for watch, names in _rota(table).items()
            if names
        ),
    )
    sleep(table, seconds)


def _rota(scene: Scene) -> dict[str, list[str]]:
    return {
        watch: [each.name for each in scene.members if scene.mark(LAST_NIGHT, each.id).watch == watch]
        for watch in WATCHES
    }


def camp_sheet(scene: Scene) -> Iterator[Widget]:
    for watch, names in _rota(scene).items():
        yield Readout("moon", f"{watch.capitalize()} watch", listing(names), warn=not names)
    rows = (camp_row(scene, member.id, scene.mark(LAST_NIGHT, member.id)) for member in scene.members)
    yield offer(scene, camp, rows=rows, style="open")


def camp_row(scene: Scene, who: str, last_night: Struct) -> Row:
    """One member's line of the Camp screen, with what they can expect to recover."""
    fields = (
        replace(each.field, value=getattr(last_night, name)) for name, each in arguments(type(last_night)).items()
    )
    recovery = [each.text for each in scene.widgets("recovery", who) if isinstance(each, Readout)]
    return Row(who, scene.world.characters[who].name, tuple(fields), ", ".join(recovery))
