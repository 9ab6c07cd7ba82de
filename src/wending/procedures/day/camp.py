"""A plain night's camp, for an overland book that has none of its own."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from wending.common.wording import listing
from wending.engine.model.calendar import DAY, HOUR, duration, moment
from wending.engine.model.character import Character
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, arguments
from wending.engine.rules.command import Denied
from wending.engine.rules.daylight import next_dawn
from wending.engine.rules.mark import Mark
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Readout, Row, Widget
from wending.procedures.day.food import fast_tonight
from wending.procedures.day.night import CAMP, SLEEP_HOURS, SLEEP_ON, sleep, sleep_on, unfinished_night

WATCHES = ("first", "second", "third")


class Evening(Struct, frozen=True):
    """How one member spends the night."""

    watch: Annotated[Literal["none", "first", "second", "third"], about("Watch")] = "none"
    meal: Annotated[bool, about("Eats")] = True


LAST_NIGHT = Mark("common.evening", Evening, Evening(), on=Character, seen_by="group")


def require_present(rows: Iterable[str], campers: Iterable[str]) -> None:
    """The Camp screen may have been filled in before someone left."""
    if set(rows) - set(campers):
        raise Denied("Someone in this camp is no longer with the group.")


class Camp(Struct, frozen=True):
    """Who does what tonight. `rows` are by character. Whoever is left out keeps last night's watch, and eats."""

    rows: dict[str, Evening] = {}


@action("camp", "Make camp", "camp", Camp, access="leader", holds="group", previews=True)
def camp(table: Table, args: Camp) -> None:
    if unfinished_night(table):
        sleep_on(table)
        return
    require_present(args.rows, table.group.members)
    for who, evening in args.rows.items():
        table.set_mark(LAST_NIGHT, table.world.characters[who], evening)
    fast_tonight(table, [who for who, evening in args.rows.items() if not evening.meal])
    hours = table.setting(SLEEP_HOURS)
    seconds = max(next_dawn(table) - table.clock, hours.value * HOUR)
    if seconds >= DAY:
        table.warn("The day has only just begun. Camping now spends all of it.")
    unwatched = [watch for watch, names in _rota(table).items() if not names]
    if unwatched and args.rows:
        table.warn(f"Nobody keeps the {listing(unwatched)} watch.")
    table.tell_group(
        f"{table.group.name} camps at {table.where} until {moment(table.clock + seconds)}.",
        hours.why(f"Until dawn, and at least {hours.value} h: {duration(seconds)}"),
        *(
            CAMP.rules(f"{watch.capitalize()} watch: {listing(names)}")
            for watch, names in _rota(table).items()
            if names
        ),
    )
    sleep(table, seconds, kind="night")


def _rota(scene: Scene) -> dict[str, list[str]]:
    return {
        watch: [each.name for each in scene.members if scene.mark(LAST_NIGHT, each).watch == watch] for watch in WATCHES
    }


def makes_camp(scene: Scene) -> bool:
    """Whether a night here is the overland book's to offer. On a square map it is a rest under that map's book."""
    return scene.group.place is None or scene.land.kind != "square"


def camp_sheet(scene: Scene) -> Iterator[Widget]:
    if not makes_camp(scene):
        return
    if unfinished_night(scene):
        yield offer(scene, camp, title=SLEEP_ON, style="open")
        return
    rows = (camp_row(scene, member.id, scene.mark(LAST_NIGHT, member)) for member in scene.members)
    yield offer(scene, camp, rows=rows, style="open")


def camp_row(scene: Scene, who: str, last_night: Struct) -> Row:
    """One member's line of the Camp screen, with what they can expect to recover. Going without food is not kept."""
    values = asdict(last_night) | {"meal": True}
    fields = (replace(each.field, value=values[name]) for name, each in arguments(type(last_night)).items())
    recovery = [each.text for each in scene.widgets("recovery", who) if isinstance(each, Readout)]
    return Row(who, scene.world.characters[who].name, tuple(fields), ", ".join(recovery))
