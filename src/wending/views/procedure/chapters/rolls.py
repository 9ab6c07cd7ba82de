"""Rolls and jobs in words."""

from collections.abc import Iterator

from msgspec.structs import replace

from wending.content.procedure.references import is_for_a_shortage
from wending.content.procedure.rolls import Job, Roll, Row
from wending.content.procedure.shape import Procedure
from wending.views.procedure.chapters.changes import change_list
from wending.views.procedure.chapters.dice import dice_lines
from wending.views.procedure.chapters.effects import effect_list, unit_of_time
from wending.views.procedure.shapes import Blank, BlankEdit, FormLine
from wending.views.procedure.spot import Spot, clause, joined
from wending.views.procedure.starting_points import starting_menu

_TIMES = {
    "day": "once a day",
    "hex": "for each hex",
    "watch": "for each watch of travel",
    "hours": "every so many hours of travel",
    "night": "once a night",
    "night_watch": "for each watch of the night",
    "forced_hour": "for each hour of a forced march",
    "forced_watch": "for each watch of a forced march",
    "search": "on searching a hex",
    "demand": "when asked for, in the open",
    "turns": "every so many dungeon turns",
    "area": "on entering a new room",
    "dungeon_demand": "when asked for, underground",
}
_COUNTED = {"hours": "hours of travel", "turns": "dungeon turns"}
_ASKED_FOR = {"demand", "dungeon_demand"}
_FORCED = {"forced_hour", "forced_watch"}

_SKIPS = {
    "road": "on a road",
    "path": "on a path",
    "river": "along a river",
    "boat": "in a boat",
    "visited": "in a hex that was visited before",
    "settlement": "at a settlement",
}


def rolls_chapter(at: Spot) -> FormLine:
    note = "Getting lost, encounters, foraging, an event die: each roll says when it is made, and what comes of it."
    rolls = [(at / index, each) for index, each in enumerate(at.procedure.rolls)]
    boxes = (place.box(place.name("roll"), _roll(place, roll)) for place, roll in rolls)
    return at.chapter("Rolls", note, boxes, starting_menu(at, "roll"))


def _roll(at: Spot, roll: Roll) -> Iterator[FormLine]:
    yield _timing(at, roll)
    if _ASKED_FOR.intersection(roll.when) or roll.cost or roll.hours:
        cost = (at / "cost").number("Time it takes")
        hours = clause(", and {} hours at any speed", (at / "hours").number("Hours it takes"), folded=not roll.hours)
        yield (at / "cost").say("It takes {} {}{}.", cost, unit_of_time(at, roll.cost), hours)
    yield from dice_lines(at, roll, certain="No dice are rolled", with_stats=roll.by != "gm")
    if _FORCED.intersection(roll.when) or is_for_a_shortage(at.procedure, roll) or roll.rises_by:
        rise = (at / "rises_by").number("Rise in the DC")
        yield (at / "rises_by").say("The DC rises by {} each time.", rise, folded=not roll.rises_by)
    yield from _outcomes(at, roll)
    first = (at / "before_moving").either("Before or after the step", "after the step", "before the step")
    wording = "It is made {}. One that can lose the way always comes before."
    yield (at / "before_moving").say(wording, first, folded=not roll.before_moving)
    skip = (at / "skip").many("Where it is skipped", _SKIPS, none="nowhere", last="or")
    yield (at / "skip").say("It is skipped {}.", skip, folded=not roll.skip)
    if at.procedure.switches or roll.only_while or roll.unless:
        only = (at / "only_while").many("Only while", _switch_states(at.procedure), none="…")
        yield (at / "only_while").say("It is made only while {}.", only, folded=not roll.only_while)
        unless = (at / "unless").many("Not while", _switch_states(at.procedure), none="…", last="or")
        yield (at / "unless").say("It is not made while {}.", unless, folded=not roll.unless)
    if roll.by != "gm" or roll.blind:
        blind = (at / "blind").either("Who sees the result", "is shown", "is not shown")
        yield (at / "blind").say("Whoever rolls {} how it went.", blind, folded=not roll.blind)


def _timing(at: Spot, roll: Roll) -> FormLine:
    def at_times(edit: BlankEdit) -> Procedure:
        when = set(edit.chosen)
        new = replace(roll, when=edit.chosen)
        if when.isdisjoint(_COUNTED):
            new = replace(new, every=1)
        if when.isdisjoint(_ASKED_FOR):
            new = replace(new, cost=0, hours=0)
        if when.isdisjoint(_FORCED) and not is_for_a_shortage(at.procedure, roll):
            new = replace(new, rises_by=0)
        return at.holding(new)

    when = (at / "when").many("When", _TIMES, none="only when an effect calls for it")
    (at / "when").placed(when, at_times)
    counted = [words for key, words in _COUNTED.items() if key in roll.when]
    if not counted and roll.every == 1:
        return (at / "when").say("{} rolls {}.", _roller(at, roll), when)
    when.words = joined([*(_TIMES[each] for each in when.chosen if each not in _COUNTED), "after every"])
    every = (at / "every").number("Every so many")
    return (at / "when").say("{} rolls {} {} {}.", _roller(at, roll), when, every, joined(counted, "or") or "times")


def _roller(at: Spot, roll: Roll) -> Blank:
    """Who rolls, as one choice for both `by` and `job`."""

    def write(edit: BlankEdit) -> Procedure:
        by, _, job = edit.value.partition(":")
        return at.holding(replace(roll, by=by, job=job))

    jobs = {f"job:{job.name}": f"The {job.name}" for job in at.procedure.jobs}
    rollers = {"gm": "The GM, in secret,", "everyone": "Everyone", **jobs}
    now = f"{roll.by}:{roll.job}" if roll.job else roll.by
    if now.casefold() not in map(str.casefold, rollers):
        rollers[now] = f"The {roll.job or '…'}"
    return (at / "job").choice("Who rolls", rollers, now, write)


def _switch_states(procedure: Procedure) -> dict[str, str]:
    states = {}
    for switch in procedure.switches:
        if not switch.positions:
            states[switch.name] = f"{switch.name} is on"
        for position in switch.positions:
            states[f"{switch.name}: {position.name}"] = f"{switch.name} is {position.name}"
    return states


def _outcomes(at: Spot, roll: Roll) -> Iterator[FormLine]:
    if roll.then or not roll.rows:
        passed = "If so:" if roll.by == "gm" else "On a success:"
        yield effect_list(at / "then", (at / "then").say(passed if roll.dice else "It brings:"), roll.then)
    if roll.otherwise or (roll.dice and not roll.rows):
        failed = "If not:" if roll.by == "gm" else "On a failure:"
        yield effect_list(at / "otherwise", (at / "otherwise").say(failed), roll.otherwise)
    if roll.rows:
        yield from (_row(at / "rows" / index, row, roll) for index, row in enumerate(roll.rows))
        more, highest = (at / "rows").say(""), max(row.high or row.low for row in roll.rows)
        more.buttons = [(at / "rows").adder("Add a row", Row(low=highest + 1))]
        yield more


def _row(at: Spot, row: Row, roll: Roll) -> FormLine:
    high = clause(
        " to {}", (at / "high").number("To", empty="…"), folded=row.high is None and bool(row.effects or row.text)
    )
    in_camp = (at / "in_camp").either("In camp", "except in camp", "in camp too")
    where = clause(", {}", in_camp, folded=row.in_camp and {"night", "night_watch"}.isdisjoint(roll.when))
    words = clause(" {}", (at / "text").text("Words", empty="what happens"), folded=bool(row.effects and not row.text))
    lead = at.say("On {}{}{}:{}", (at / "low").number("From"), high, where, words)
    line = effect_list(at / "effects", lead, row.effects)
    line.buttons.append(at.remover("Remove this row"))
    return line


def jobs_chapter(at: Spot) -> FormLine:
    note = "A player takes a job on their phone, and is then asked for its rolls. A roll says which job makes it."
    jobs = [(at / index, each) for index, each in enumerate(at.procedure.jobs)]
    boxes = (place.box(place.name("job"), _job(place, job)) for place, job in jobs)
    return at.chapter("Jobs", note, boxes, starting_menu(at, "job"))


def _job(at: Spot, job: Job) -> Iterator[FormLine]:
    yield (at / "text").say("{}", (at / "text").text("What it is", empty="What a player is told of it"))
    shared = (at / "shared").either("How many hold it", "One character holds it", "Several may hold it")
    always = (at / "always_done").either("With no holder", "it is left undone", "it falls to whoever is best at it")
    yield (at / "shared").say("{}, and if nobody does, {}.", shared, always)
    passive = (at / "passive").one_of("Passive score", "stat", none="score in nothing")
    wording = "The encounter card shows the holder's passive {}."
    yield (at / "passive").say(wording, passive, folded=not job.passive)
    yield change_list(at / "changes", (at / "changes").say("While someone has it:", folded=True), job.changes)
