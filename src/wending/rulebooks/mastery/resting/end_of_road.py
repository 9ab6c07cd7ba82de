"""The end of a day on the road: the travelling roles' work, the animals, and the toll of the pace."""

from wending.procedures.characters.people import people
from wending.rulebooks.mastery.jobs import do_jobs, report, tries
from wending.rulebooks.mastery.resting.projects import work_on_project
from wending.rulebooks.mastery.roles import ROLES, is_active, post_of, those_as
from wending.rulebooks.mastery.sheet import exhaust
from wending.rulebooks.mastery.travel.pace import ROAD, Road, days_march
from wending.rulebooks.mastery.travel.push import push_the_pace
from wending.sdk import KEEPING_THE_DAY, BeddedDown, Dawned, Table, nights_sleep, only, reaction


def leave_the_road(table: Table, *, in_camp: bool = False) -> None:
    """Settle the travelling roles' work at the day's worst pace, and then the pace itself, if the group travelled."""
    road = table.mark(ROAD, table.group)
    if not road.total:
        return
    do_jobs(table, "travelling")
    for scout in those_as(table, "travelling", "scout"):
        report(table, scout, "travelling", "Stalking", "Orienteering", "Weather Sense")
    for member in people(table):
        if post_of(table, member.id, "travelling").role == "sage" or not is_active(table, member.id, "travelling"):
            work_on_project(table, member, bench=False)
    _tend_the_animals(table, road, in_camp=in_camp)
    push_the_pace(table, road)
    table.set_mark(ROAD, table.group, Road())


def _tend_the_animals(table: Table, road: Road, *, in_camp: bool) -> None:
    """Have each Teamster, and in camp each Animal Handler, try. A long day exhausts animals that nobody tends."""
    animals = [member for member in table.members if member.kind == "animal"]
    if not animals:
        return
    teamsters = those_as(table, "travelling", "teamster")
    for teamster in teamsters:
        report(table, teamster, "travelling", "Riding")
    tended = [tries(table, each, "travelling", "Beast Lore", "tend the animals") for each in teamsters]
    if in_camp:
        handlers = those_as(table, "camping", "animal_handler")
        tended += [tries(table, each, "camping", "Beast Lore", "tend the animals") for each in handlers]
    if road.total > days_march(table) and not any(tended):
        for animal in animals:
            tier = exhaust(table, animal.id, 1)
            table.tell_group(f"{animal.name} is Exhausted {tier}.", ROLES.rules("A long day, and untended"))


@reaction(BeddedDown)
def leave_it_for_the_night(table: Table, planned: BeddedDown) -> None:
    if planned.seconds >= nights_sleep(table):
        leave_the_road(table)


@reaction(Dawned)
def leave_it_at_dawn(table: Table, _: Dawned) -> None:
    leave_the_road(table)


PARTS = only(KEEPING_THE_DAY, leave_it_for_the_night, leave_it_at_dawn)
