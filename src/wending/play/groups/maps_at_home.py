"""Groups at home: each leaves its map and its story, and reads the maps that others have left by its date."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from wending.engine.knowledge.home import HOME_GROUP, Outing
from wending.engine.knowledge.state import Notice
from wending.engine.model.calendar import FIRST_MORNING, moment
from wending.engine.rules.action import action
from wending.engine.rules.arguments import NoArguments
from wending.engine.rules.perception import Perception
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.stirring import stirred_groups
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Readout, Widget
from wending.mapping.shared_news import NOTHING, news_from
from wending.play.groups.gm_records import write_record
from wending.play.groups.home import is_at_home
from wending.play.groups.homecomings import file_outing, is_away, note_away, note_back
from wending.play.groups.known_at_home import bring_home, note_the_date, pins_at_home, see_the_town
from wending.play.groups.left_maps import LEFT_MAP, LeftMap, newest_first, read_map
from wending.procedures.supplies.settlements import home_of

LATEST_SHOWN = 6


def _exchange_maps(table: Table) -> None:
    """Have every group that is at home leave its map, and read those of the others."""
    town, is_new = home_of(table), HOME_GROUP not in table.state.minds
    if town is None and is_new:
        return
    see_the_town(table, town)
    if is_new:
        _pool_earlier_maps(table)
    at_home, has_returned = [], False
    for group in table.world.groups.values() if is_new else stirred_groups(table):
        scene = Scene(table.books, table.state, group=group.id)
        if not is_at_home(scene):
            note_away(table, scene, all_along=is_new)
        elif scene.members:
            if note_back(table, scene, all_along=is_new):
                has_returned = True
                note_the_date(table, scene.clock)
            _leave_a_map(table, scene)
            at_home.append(scene)
        elif not is_away(scene):
            # A new club's first group has nobody in it, but knows the land around and has heard the first leads.
            _leave_a_map(table, scene)
    has_news = has_returned or any(HOME_GROUP in notice.audience for notice in table.notices if notice.events)
    for scene in at_home:
        _read_the_maps(table, scene, has_news=has_news)


@action("pool-maps", "Pool the maps", "flag", NoArguments, access="follow-up", at_home=True)
def pool_maps(_table: Table, _: NoArguments) -> None:
    """Change nothing, so that the exchange of maps which follows every command can give home its mind."""


def _pool_earlier_maps(table: Table) -> None:
    """Bring home the maps that were left before home had a mind, and the stories of groups that have since ended."""
    told = set(table.world.groups)
    for id, left in newest_first(table):
        bring_home(table, table.state.knows(id), NOTHING, left.clock)
        if (group := left.readers[0]) not in told and left.clock > FIRST_MORNING:
            told.add(group)
            file_outing(table, Outing(id, group, left.by, (), left.clock, left.clock, "", id))


def _accounted_for(scene: Scene) -> str:
    """The mind that holds all that a group has brought home or read there."""
    return f"{scene.group.id} at home"


def _leave_a_map(table: Table, scene: Scene) -> None:
    """Leave a copy of what a group knows, if it has learnt anything since it was last at home."""
    group = scene.group
    before = table.state.knows(_accounted_for(scene))
    if any(news_from(scene.known, before, before)):
        id = table.new_id("chart", group.id)
        table.notify(Notice((id, _accounted_for(scene)), copies=group.id))
        write_record(table, LEFT_MAP, id, LeftMap(group.name, scene.clock, (group.id,)))
        bring_home(table, scene.known, before, scene.clock)


def _read_the_maps(table: Table, scene: Scene, *, has_news: bool) -> None:
    """Teach a group the maps that it has not read.

    If it has read any, or home `has_news`, it also copies the pins that were made at home.
    """
    group = scene.group.id
    unread = [(id, each) for id, each in newest_first(table) if each.clock <= scene.clock and group not in each.readers]
    for id, left in unread:
        text = f"{scene.group.name} finds a map at home, left by {left.by} on {moment(left.clock)}."
        read_map(table, scene.minds, id, text)
        write_record(table, LEFT_MAP, id, replace(left, readers=(*left.readers, group)))
    if unread or has_news:
        table.teach(scene.minds, partial(pins_at_home, table))
        table.notify(Notice((_accounted_for(scene),), copies=group))


@display("world")
def home_card(scene: Scene, _: str) -> Iterator[Widget]:
    if home := home_of(scene):
        latest = dict.fromkeys((each.by, moment(each.clock)) for _, each in newest_first(scene))
        readouts = tuple(Readout("compass", f"Map left by {by}", when) for by, when in [*latest][:LATEST_SHOWN])
        yield Card("home", home.true_name, home.icon, f"home, at {home.place.label}", readouts=readouts)


PARTS = (Perception(_exchange_maps), pool_maps, home_card)
