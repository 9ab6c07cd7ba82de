"""The plain camp, for a book with no rules of its own for one: three watches, no work, and nothing in the night."""

from typing import Annotated, Literal

from msgspec import Struct

from wending.engine.model.calendar import DAY, HOUR, duration
from wending.engine.model.character import Character
from wending.engine.rules.arguments import about
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.naming import listing
from wending.procedures.day.camp import Camp, CampForm, Choices, tell_of_the_camp
from wending.procedures.day.night import CAMPING, SLEEP_HOURS, Night, next_morning, nights_sleep

WATCHES = ("first", "second", "third")


class Evening(Struct, frozen=True):
    """How one member spends the night."""

    watch: Annotated[Literal["none", "first", "second", "third"], about("Watch")] = "none"
    meal: Annotated[bool, about("Eats")] = True


LAST_NIGHT = Mark("common.evening", Evening, Evening(), on=Character, seen_by="group")
"""Each member's last choices for the plain camp. A book that uses that camp lists this mark."""


def _rota(scene: Scene) -> dict[str, list[str]]:
    """The names of those who keep each watch."""
    rota: dict[str, list[str]] = {watch: [] for watch in WATCHES}
    for member in scene.members:
        watch = scene.mark(LAST_NIGHT, member).watch
        if watch != "none":
            rota[watch].append(member.name)
    return rota


def _set_the_watches(table: Table, choices: Choices[Evening]) -> Night:
    night, rota = Night(table.clock, next_morning(table)), _rota(table)
    seconds, hours = night.until - night.since, table.setting(SLEEP_HOURS)
    if seconds >= DAY:
        table.warn("The day has only just begun. Camping now spends all of it.")
    unwatched = [watch for watch, names in rota.items() if not names]
    if unwatched and choices.sent:
        table.warn(f"Nobody keeps the {listing(unwatched)} watch.")
    watches = [CAMPING.rules(f"{watch.capitalize()} watch: {listing(names)}") for watch, names in rota.items() if names]
    tell_of_the_camp(
        table,
        night,
        hours.why(f"Until dawn, and at least {nights_sleep(table) // HOUR} h: {duration(seconds)}"),
        *watches,
    )
    return night


PLAIN_CAMP = Camp(CampForm[Evening], LAST_NIGHT, CAMPING, _set_the_watches)

camp = PLAIN_CAMP.action
"""The plain camp's action, to be given to a book's `Overland`."""

camp_sheet = PLAIN_CAMP.sheet
"""Gives the plain camp's widgets, for a book's display in the "camp" slot."""
