"""Camp, with the rolls for the night, and a day of rest."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from wending.content.procedure.upkeep import Healing
from wending.engine.model.calendar import DAY, half_up, moment, seconds_at
from wending.engine.rules.action import action
from wending.engine.rules.arguments import NoArguments
from wending.engine.rules.daylight import DAWN, DUSK, is_night, next_dawn
from wending.engine.rules.offers import offer
from wending.engine.rules.rulebook import KEEPING_THE_DAY, only
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Widget
from wending.game.kept import rules_of
from wending.game.rolls.making import make_roll, rolls_for
from wending.game.rolls.meetings import COMING, take_next
from wending.game.rolls.occasion import Occasion
from wending.game.switches.in_force import ground_today
from wending.game.text import TEXT
from wending.game.travel.journey import Journey
from wending.game.travel.marching import rest_owed
from wending.game.travel.today import left_today, today, usual_day, watch_length
from wending.game.upkeep.rest_days import IDLE_SINCE
from wending.procedures.day.camp import CampForm, Choices, Intruder, camp_parts
from wending.procedures.day.interruptions import Unfinished, carry_on
from wending.procedures.day.night import LongestNight, Night, next_morning, nights_sleep, unfinished_night
from wending.procedures.day.plain_camp import PLAIN_CAMP, Evening
from wending.procedures.encounters.encounter import encounter

SPENT = "The day's travel is done."


def day_is_done(scene: Scene, journey: Journey | None) -> str | None:
    """The reason to stop for the night, if there is one. A day longer than the daylight goes on after dusk."""
    if not left_today(scene):
        return SPENT
    if today(scene).cut_short and (journey is None or journey.nights == "stop"):
        return "The next hex would take longer than is left of the day."
    if is_night(scene) and scene.clock - (next_dawn(scene) - DAY) >= usual_day(scene):
        return "Night has fallen."
    return None


def _night_proper(scene: Scene, night: Night) -> tuple[int, int]:
    """The first and last moments of the part of a camp that is night: dusk to dawn, or on to a full night's sleep."""
    dusk = night.until - (night.until - seconds_at(scene.setting(DUSK).value)) % DAY
    dawn = dusk + (seconds_at(scene.setting(DAWN).value) - dusk) % DAY
    since = max(night.since, dusk)
    return since, min(night.until, max(dawn, since + nights_sleep(scene)))


def _watches(scene: Scene, since: int, until: int) -> Iterator[tuple[int, int]]:
    """The first and last moments of as many watches as most nearly fill a night. The last takes what is left."""
    length = watch_length(scene)
    count = max(1, half_up(Fraction(until - since, length)))
    return pairwise([*(since + watch * length for watch in range(count)), until])


def _keep_watch(table: Table, night: Night) -> Intruder | None:
    """Make the rolls for the night and for each of its watches. The first encounter that they bring breaks it."""
    ground, (since, until) = ground_today(table), _night_proper(table, night)
    for roll in rolls_for(table, "night", "night_watch"):
        if "night" in roll.when:
            make_roll(table, roll, Occasion("night", ground, in_camp=(since, until)))
        if "night_watch" in roll.when:
            for watch in _watches(table, since, until):
                make_roll(table, roll, Occasion("night", ground, in_camp=watch))
    coming = table.mark(COMING, table.group)
    if coming and table.clock < coming[0] < night.until and not table.rehearsing:
        take_next(table)
        return Intruder(coming[0], encounter)
    return None


CAMP = replace(PLAIN_CAMP, keep_watch=_keep_watch, book=TEXT.id)


def _rest_all_day(table: Table, _: Choices[Evening]) -> Night:
    rested = (table.mark(IDLE_SINCE, table.group) or table.clock) + DAY
    night = Night(table.clock, max(next_morning(table), rested))
    owed = rest_owed(table)
    why = rules_of(table).why(
        f"A day of rest is owed {owed}" if owed else "A day of rest is 24 h", "travel", "rest_every"
    )
    table.tell_group(f"{table.group.name} takes a day of rest at {table.where}, until {moment(night.until)}.", why)
    return night


_RESTING = replace(CAMP, spend_evening=_rest_all_day)


@action("rest-day", "Take a day of rest", "rest", NoArguments, access="leader", holds="group", previews=True)
def rest_day(table: Table, _: NoArguments) -> None:
    """Stay in camp for a whole day. A group that has travelled today first has its night."""
    if unfinished_night(table) or today(table).begun or is_night(table):
        make_camp(table)
        carry_on(table, Unfinished.of("The day of rest", "It has yet to begin.", rest_day, NoArguments()))
    else:
        _RESTING.action.rule(table, CampForm())


def make_camp(table: Table) -> None:
    """Camp as last night, or sleep out a night that was interrupted."""
    CAMP.action.rule(table, CampForm())


@display("camp")
def rest_day_offer(scene: Scene, _: str) -> Iterator[Widget]:
    procedure = rules_of(scene).procedure
    is_owed_ever = procedure.travel.rest_every or procedure.travel.forced_march.rest_after
    mends = procedure.rest.day != Healing() or any(each.removed_by == "rest_day" for each in procedure.conditions)
    if scene.group.place and (is_owed_ever or mends):
        yield offer(scene, rest_day)


def _longest_night(scene: Scene) -> int:
    """What the day's travel leaves of 24 hours, so that no day starts later than the last. It is at least a watch."""
    return max(watch_length(scene), DAY - usual_day(scene)) if scene.keeps_the_day(TEXT.id) else DAY


PARTS = (LongestNight(_longest_night), *camp_parts(CAMP), rest_day, *only(KEEPING_THE_DAY, rest_day_offer))
