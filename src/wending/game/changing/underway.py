"""Settling what a group is in the middle of as the rules change: a journey, a night, a fight or being lost."""

from msgspec.structs import replace

from wending.engine.rules.action import Action
from wending.engine.rules.arguments import arguments
from wending.engine.rules.table import Table
from wending.game.changing.report import leave_behind
from wending.procedures.day.interruptions import UNFINISHED
from wending.procedures.day.night import NIGHT, unfinished_sleep
from wending.procedures.encounters.encounter import encounter_of
from wending.procedures.encounters.fight import PAUSED, fight_of
from wending.procedures.travel.itinerary import HALT, HEADING, PLAN, plan_underway
from wending.procedures.travel.overland import Travel


def settle_group(table: Table) -> None:
    """Let the table's group go on under the new rules with whatever it was doing, and say so."""
    group = table.group
    _keep_journey(table)
    _drop_what_cannot_be_finished(table)
    if night := unfinished_sleep(table):
        table.set_mark(NIGHT, group, replace(night, heals=False))
        table.tell_gm(f"{group.name} can finish its {night.kind}, which heals by the new rules.")
    if fight_of(table):
        table.set_mark(PAUSED, group, True)
        table.tell_gm(f"{group.name} is still in a fight, which is played at the table until you end it.")
    if met := encounter_of(table):
        table.tell_gm(f"{group.name} still faces its encounter: {met.what or 'something'}.")
    if group.believes:
        table.tell_gm(f"{group.name} is still lost, and is not told so.")


def _keep_journey(table: Table) -> None:
    """Keep a journey's route, without the old rules' choices, such as its pace. A move through zones ends."""
    group = table.group
    for mark in (PLAN, HEADING):
        if plan := table.mark(mark, group):
            shared = {name: given for name, given in plan.args.items() if name in arguments(Travel)}
            table.set_mark(mark, group, replace(plan, args=shared))
    if halt := table.mark(HALT, group):
        table.set_mark(HALT, group, replace(halt, zone_step=None))
    if plan := plan_underway(table):
        table.tell_gm(f"{group.name} can travel on to {plan.route[-1]}, at the usual pace.")


def _drop_what_cannot_be_finished(table: Table) -> None:
    shared = {action.name for book in table.listed if book.always for action in book.each(Action)}
    acts = table.mark(UNFINISHED, table.group)
    table.set_mark(UNFINISHED, table.group, tuple(act for act in acts if act.action in shared))
    for act in acts:
        if act.action not in shared:
            leave_behind(table, f"What {table.group.name} had left unfinished: {act.title.lower()}.")
