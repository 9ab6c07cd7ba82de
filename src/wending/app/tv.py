"""Which group the TV follows."""

from wending.journal.history import History
from wending.views.shapes import Screen


def followed_group(history: History, screen: Screen) -> str | None:
    """The id of the group that the GM chose, which by default is the one that the campaign began with.

    Once that has ended, or its forming has been taken back, it is the group that its members are now in. If they are
    in none it is None, since any other group's map is not for this table's eyes.
    """
    state, chosen = history.state, screen.group or next(iter(history.first_members))
    as_it_ended = state.knows(chosen).groups.get(chosen)
    members = as_it_ended.members if as_it_ended else history.first_members.get(chosen, ())
    groups = map(state.world.group_of, (chosen, *members))
    return next((group.id for group in groups if group), None)
