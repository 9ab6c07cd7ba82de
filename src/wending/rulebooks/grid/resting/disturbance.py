"""An encounter during a rest: it is rolled at its own time, and the GM then says whether the rest is spoiled."""

from wending.procedures.day.night import disturb, is_asleep, spoil, unfinished_sleep
from wending.rulebooks.grid.things.fires import RESTING, at_peace
from wending.sdk import (
    EITHER,
    ActionSignature,
    Group,
    LayDownAgain,
    Mark,
    NoArguments,
    Option,
    Slept,
    Table,
    action,
    reaction,
)

DISTURBED = Mark("grid.disturbed", bool, False, on=Group, shared=EITHER)
"""Whether a group's present sleep has had an encounter, and so brings no more."""

TO_RULE = Mark("grid.to_rule", bool, False, on=Group, shared=EITHER)
"""Whether an encounter could spoil a group's present rest, and the GM has not yet said if one does."""

_RULINGS = Option("yes", "It was interrupted"), Option("no", "They rest on")
_LATER = Option("later", "Play it out first")
_SLEEP_ON = ActionSignature("sleep-on", NoArguments)


def is_left_in_peace(table: Table) -> bool:
    """Whether the group is asleep, and has already had this sleep's encounter."""
    return table.mark(DISTURBED, table.group) and is_asleep(table)


def disturb_the_sleep(table: Table) -> None:
    """Break any sleep for the encounter that has just been queued, and queue the ruling behind it."""
    if is_asleep(table):
        disturb(table)
        table.set_mark(DISTURBED, table.group, True)
        table.then(rest_disturbed)


@action("rest-disturbed", "Rule on a disturbed rest", "rest", NoArguments, access="follow-up", holds="group")
def rest_disturbed(table: Table, _: NoArguments) -> None:
    """Ask the GM whether the rest is spoiled, and sleep on either way, unless they play the encounter out first."""
    if unfinished_sleep(table) is None:
        return
    if table.mark(TO_RULE, table.group):
        _ask_the_gm(table, *_RULINGS, _LATER)
    if not table.mark(TO_RULE, table.group):
        table.then(_SLEEP_ON)


@reaction(LayDownAgain)
def rule_before_resting_on(table: Table, _: LayDownAgain) -> None:
    """Refuse to rest on during a fight, and ask for any ruling on the encounter that the GM put off."""
    at_peace(table)
    if table.mark(DISTURBED, table.group) and table.mark(TO_RULE, table.group):
        _ask_the_gm(table, *_RULINGS)


def _ask_the_gm(table: Table, *options: Option) -> None:
    ruling = table.choose("interrupted", "Does the encounter spoil the rest?", options)
    if ruling != _LATER.value:
        rule_on_the_rest(table, interrupted=ruling == "yes")


def rule_on_the_rest(table: Table, *, interrupted: bool) -> None:
    """Settle whether the rest is spoiled, so that the GM is not asked again."""
    table.set_mark(TO_RULE, table.group, False)
    if interrupted:
        spoil(table)
        table.tell_group("The rest is interrupted.", RESTING.says("Interrupted: nothing"))


@reaction(Slept)
def forget_the_disturbance(table: Table, _: Slept) -> None:
    table.set_mark(DISTURBED, table.group, False)
    table.set_mark(TO_RULE, table.group, False)


PARTS = (DISTURBED, TO_RULE, rest_disturbed, rule_before_resting_on, forget_the_disturbance)
