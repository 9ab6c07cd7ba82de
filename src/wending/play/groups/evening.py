"""Closing the evening, which is where a recap ends."""

from wending.engine.knowledge.state import Notice
from wending.engine.rules.action import action
from wending.engine.rules.arguments import NoArguments
from wending.engine.rules.table import Table
from wending.play.groups.splitting import origin_of


@action("end-evening", "Close the evening", "moon", NoArguments)
def end_evening(table: Table, _: NoArguments) -> None:
    """End the evening for this group and any that split from it or with it. Other groups play on."""
    ours = origin_of(table, table.group)
    others = (group for group in table.world.groups.values() if origin_of(table, group) != ours)
    playing_on = tuple(mind for group in others for mind in table.world.minds(group))
    table.notify(Notice((), "The evening ends.", topic="evening", except_for=playing_on))


PARTS = (end_evening,)
