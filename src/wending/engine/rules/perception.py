"""After each command, every mind is told what has changed for it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from wending.engine.knowledge.news import group_news, pack_news
from wending.engine.knowledge.other_groups import company_news
from wending.engine.model.events import (
    CalendarSet,
    CampaignSet,
    Event,
    SettingSet,
    TerrainSet,
)
from wending.engine.model.world import Knowledge, World
from wending.engine.rules.mark import Mark
from wending.engine.rules.rulebook import BasePart, Books, setting_for
from wending.engine.rules.stirring import stirred_groups
from wending.engine.rules.table import Table
from wending.maps.terrain import TERRAINS


@dataclass(frozen=True)
class Perception(BasePart):
    """A rule that runs after every command, and tells the minds of every group what they now perceive.

    It need look only at the `stirred_groups`.

    - `last`: run after every book's other perceptions, so as to rely on what they have put in sight.
    """

    rule: Callable[[Table], None]
    last: bool = False


def perceive(table: Table) -> None:
    """Tell every mind what has changed: its surroundings, by the books, and then the rules, its group and its packs."""
    for perception in sorted(table.parts(Perception), key=lambda each: each.last):
        perception.rule(table)
    marks = {mark.name for mark in table.parts(Mark) if mark.seen_by == "group"}
    for group in stirred_groups(table):
        minds = table.world.minds(group)
        tell_the_rules(table, minds)
        table.teach(minds, partial(group_news, table.world, group, marks))
        table.teach(minds, partial(company_news, table.world, group))
        for holder in (group.id, *group.members):
            table.teach((mind for mind in minds if mind != holder), partial(pack_news, table.world, holder))
            table.teach((mind for mind in minds if mind == holder), partial(pack_news, table.world, holder, own=True))


def tell_the_rules(table: Table, minds: Sequence[str]) -> None:
    """Tell minds what every player may know of the campaign as a whole."""
    table.teach(minds, partial(_rules_news, table.world, table.books))
    for mark in table.parts(Mark):
        if mark.seen_by == "group" and mark.on is World:
            table.teach(minds, partial(mark.news, table.world, table.world))


def _rules_news(world: World, books: Books, known: Knowledge) -> Iterator[Event]:
    """News of the campaign's name, books, calendar, terrains and house rules."""
    if (known.name, known.books) != (world.name, world.books):
        yield CampaignSet(world.name, world.books)
    if known.calendar != world.calendar:
        yield CalendarSet(world.calendar)
    # A terrain of the GM's own making, and any setting for it, is secret until a hex of it has been seen.
    # Nobody knows a region, and so nobody is told its settings.
    for name, terrain in world.terrains.items():
        if (name in TERRAINS or name in known.terrains) and known.terrain(name) != terrain:
            yield TerrainSet(terrain)
    if known.settings != world.settings:
        differing = {
            key for key in (*known.settings, *world.settings) if known.settings.get(key) != world.settings.get(key)
        }
        for key in sorted(differing):
            if found := setting_for(books, key):
                setting, of = found
                if not setting.secret and of in setting.those_in(known):
                    yield SettingSet(key, world.settings.get(key))
