"""Keeping home's own mind: the town, and all that groups have brought back to it."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from wending.engine.knowledge.home import HOME_GROUP, known_at_home
from wending.engine.model.character import Group
from wending.engine.model.events import Event, FeatureGone, FeatureSet, GroupSet
from wending.engine.model.feature import Feature
from wending.engine.model.world import Knowledge, World
from wending.engine.rules.happenings import Disbanding
from wending.engine.rules.perception import tell_the_rules
from wending.engine.rules.table import Table, reaction
from wending.mapping.atlas import hex_cell
from wending.mapping.finding import show_feature
from wending.mapping.hex.sight import show_hexes
from wending.mapping.shared_news import news_from
from wending.maps.hex.map import HexMap
from wending.play.inventory.shops import PRICES
from wending.play.world.pins import PINS
from wending.procedures.supplies.price_levels import level_at, level_news
from wending.procedures.supplies.settlements import HOME

_NOBODY = Group(HOME_GROUP, "Home")
_MINDS = (HOME_GROUP,)


def see_the_town(table: Table, town: Feature | None) -> None:
    """Tell home's mind what anyone there would know: the rules, the town and its prices, and the pins made there."""
    world = table.world
    tell_the_rules(table, _MINDS)
    if town:
        show_feature(table, _MINDS, town)
        table.teach(_MINDS, partial(PRICES.news, world, town))
        table.teach(_MINDS, partial(level_news, town, level_at(world, town, None)))
        land = world.map_as(HexMap, town.place.map)
        if land and known_at_home(table.state).hex_at(town.place) is None:
            show_hexes(table, _MINDS, land, {hex_cell(town.place.label): "visited"})
    table.teach(_MINDS, partial(HOME.news, world, world))
    table.teach(_MINDS, partial(_where_home_is, town))
    if any(isinstance(event, FeatureGone) for event in table.events):
        _forget_removed_pins(table)
    table.teach(_MINDS, partial(PINS.news, table.world, _NOBODY))


def _where_home_is(town: Feature | None, known: Knowledge) -> Iterator[Event]:
    was = known.groups.get(HOME_GROUP)
    place = town.place if town and known.ground_at(town.place) else None
    group = replace(was or _NOBODY, name=town.name if town else _NOBODY.name, place=place, outside=place)
    if group != was:
        yield GroupSet(group)


def _forget_removed_pins(table: Table) -> None:
    pins = table.mark(PINS, _NOBODY)
    gone = [id for id in pins if id not in table.world.features]
    table.set_mark(PINS, _NOBODY, tuple(id for id in pins if id not in gone))
    table.teach(_MINDS, lambda known: [FeatureGone(id) for id in gone if id in known.features])


def bring_home(table: Table, teller: World, since: World, clock: int) -> None:
    """Add to home's mind what a teller has learnt `since` they were last there. They came back at `clock`."""
    table.teach(_MINDS, partial(news_from, teller, since=since))
    note_the_date(table, clock)


def note_the_date(table: Table, clock: int) -> None:
    """Have home's date be no earlier than that of somebody's coming back."""
    group = known_at_home(table.state).groups[HOME_GROUP]
    if group.clock < clock:
        table.teach(_MINDS, lambda _: [GroupSet(replace(group, clock=clock))])


def pins_at_home(table: Table, known: Knowledge) -> Iterator[Event]:
    """The events by which a mind at home learns of the pins made there, and of any that are known to be taken out.

    Pins are the players' own talk, so dates do not matter to them.
    """
    at_home = known_at_home(table.state).features
    for pin in (at_home[id] for id in table.mark(PINS, _NOBODY) if id in at_home and id not in known.features):
        if pin.place.map in known.maps:
            yield FeatureSet(pin)
    notes = sorted(id for id, each in known.features.items() if each.is_note)
    yield from (FeatureGone(id) for id in notes if id not in at_home and id not in table.world.features)


@reaction(Disbanding)
def hand_over_pins(table: Table, disbanding: Disbanding) -> None:
    """Leave the pins of a group that ends at home to those who wait there."""
    if disbanding.into is None and HOME_GROUP in table.state.minds:
        table.set_mark(PINS, _NOBODY, (*table.mark(PINS, _NOBODY), *table.mark(PINS, table.group)))
        table.set_mark(PINS, table.group, ())


PARTS = (hand_over_pins,)
