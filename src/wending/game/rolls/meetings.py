"""The encounters that rolls bring: at once, at some hour of the night, or on the heels of another."""

from wending.dice.notation import parse
from wending.dice.readings import TOTAL
from wending.engine.model.calendar import HOUR, MINUTE
from wending.engine.model.character import Group
from wending.engine.model.citation import Why
from wending.engine.rules.happenings import TimePassed
from wending.engine.rules.mark import Mark
from wending.engine.rules.questions import Check
from wending.engine.rules.scene import Scene
from wending.engine.rules.sharing import INTENDED
from wending.engine.rules.table import Alarm, Table, reaction
from wending.game.rolls.occasion import Occasion
from wending.procedures.day.night import break_any_sleep
from wending.procedures.encounters.encounter import encounter, encounter_of, has_encountered

COMING = Mark("game.encounters_coming", tuple[int, ...], (), on=Group, shared=INTENDED)
"""The moments of the encounters that have been rolled and have yet to come, earliest first."""

_ON_ITS_HEELS = 10 * MINUTE


def bring_encounter(table: Table, occasion: Occasion, why: Why) -> None:
    """Bring an encounter. In camp it comes at its hour, and a second in one command waits for the first."""
    if occasion.in_camp:
        _expect(table, _hour_of_the_night(table, occasion.key, *occasion.in_camp, why))
    elif has_encountered(table):
        table.tell_gm("Another encounter follows, once this one is settled and time passes.", why)
        _expect(table, table.clock + _ON_ITS_HEELS)
    else:
        _meet(table)


def _hour_of_the_night(table: Table, key: str, since: int, until: int, why: Why) -> int:
    """The middle of a rolled hour between two moments. A forecast, which has no use for it, takes the middle one."""
    hours = (until - since) // HOUR
    if hours < 2 or table.sampling:
        return (since + until) // 2
    title = Why("The hour at which it comes", why.rule, "ruling")
    hour = table.roll(Check(table.numbered_key(f"{key}/hour"), title, parse(f"1d{hours}"), TOTAL, 1))
    return since + hour * HOUR - HOUR // 2


def _expect(table: Table, moment: int) -> None:
    table.set_mark(COMING, table.group, tuple(sorted((*table.mark(COMING, table.group), moment))))


def take_next(table: Table) -> int | None:
    """Stop keeping the earliest of the encounters that are to come, and give its moment."""
    coming = table.mark(COMING, table.group)
    table.set_mark(COMING, table.group, coming[1:])
    return coming[0] if coming else None


def _meet(table: Table) -> None:
    break_any_sleep(table)
    encounter(table)


def _moments(scene: Scene) -> list[int]:
    """When the next encounter is due. One that is overdue comes soon after there is no other to settle."""
    coming = scene.mark(COMING, scene.group)
    if not coming or encounter_of(scene):
        return []
    return [coming[0] if coming[0] > scene.clock else scene.clock + _ON_ITS_HEELS]


@reaction(TimePassed)
def meet_what_is_due(table: Table, passed: TimePassed) -> None:
    coming = table.mark(COMING, table.group)
    if coming and coming[0] <= passed.until and not (encounter_of(table) or has_encountered(table) or table.rehearsing):
        take_next(table)
        _meet(table)


PARTS = (COMING, Alarm(_moments), meet_what_is_due)
