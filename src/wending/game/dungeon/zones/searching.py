"""Searching a zone, and listening at its exits."""

from collections.abc import Iterator

from wending.engine.model.character import Character
from wending.engine.model.feature import Feature, Place
from wending.engine.rules.action import action
from wending.engine.rules.rulebook import ON_ZONES, only
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Widget
from wending.game.dungeon import tasks
from wending.game.dungeon.attempts import throw_in_secret
from wending.game.dungeon.numbers import NUMBERS
from wending.mapping.zone.sight import their_map, their_name_for
from wending.maps.zone.map import ZoneMap
from wending.naming import listing
from wending.procedures.characters.people import people
from wending.procedures.dungeon.squares.tokens import Doer, TaskOptions
from wending.procedures.dungeon.zones.hidden import hidden_here

A_ZONE_TASK: TaskOptions = {"access": "player", "holds": "character", "maps": ("zone",)}
"""The options of an action that one member does in a zone."""


def _set_to_work(table: Table, task: tasks.TaskName, who: str) -> list[Character]:
    """Those who try a task in the group's zone."""
    named = people(table) if tasks.is_for_everyone(table, who) else [tasks.member_called(table, who)]
    return tasks.take_tries(table, task, [(each, table.place) for each in named])


@action("search", "Search here", "search", Doer, **A_ZONE_TASK)
def search(table: Table, args: Doer) -> None:
    """Search the group's zone in secret, for hidden things, traps and secret ways."""
    searchers, found = _set_to_work(table, "search", args.who), False
    names, verb = listing([each.name for each in searchers]), "searches" if len(searchers) == 1 else "search"
    table.tell_group(f"{names} {verb} {table.place.label}.", tasks.time_for(table, "search"))
    for searcher in searchers:
        throw = throw_in_secret(table, "search", searcher)
        for hidden in hidden_here(table):
            if throw.finds(table, hidden.name, table.mark(NUMBERS, hidden.it).find):
                hidden.reveal(table)
                found = True
    if not found:
        table.tell_group("Nothing turns up.")
    tasks.take_the_time(table, "search", searchers)


@action("listen", "Listen", "sound", Doer, **A_ZONE_TASK)
def listen(table: Table, args: Doer) -> None:
    """Listen in secret at every exit that the group knows. Only the GM is told what it is that is heard."""
    listeners = _set_to_work(table, "listen", args.who)
    throws = [throw_in_secret(table, "listen", each) for each in listeners]
    heard = _creatures_next_door(table) if any(each.finds(table, table.place.label) for each in throws) else {}
    names, what = listing([each.name for each in listeners]), "nothing"
    if heard:
        what = f"something from {listing(heard)}"
    verbs = "listens, and hears" if len(listeners) == 1 else "listen, and hear"
    table.tell_group(f"{names} {verbs} {what}.", tasks.time_for(table, "listen"))
    if heard:
        creatures = [f"{each.true_name} in {each.place.label}" for there in heard.values() for each in there]
        table.tell_gm(f"Heard: {listing(creatures)}.")
    tasks.take_the_time(table, "listen", listeners)


def _creatures_next_door(scene: Scene) -> dict[str, list[Feature]]:
    """The creatures beyond each known exit that lets sound through, by the group's name for that exit.

    One that the GM keeps secret is silent.
    """
    here, known, heard = scene.place, their_map(scene, scene.place.map), {}
    for link in scene.land_as(ZoneMap).links_of(here.label):
        there = scene.world.features_at(Place(here.map, link.beyond(here.label)))
        creatures = [each for each in there if each.kind == "creature" and each.visibility != "secret"]
        if creatures and known.link(link.key) and not link.soundproof:
            heard[their_name_for(scene, link, here)] = creatures
    return heard


@display("status")
def task_offers(scene: Scene, _: str) -> Iterator[Widget]:
    yield from (*tasks.offer_to_try(scene, search, "main"), *tasks.offer_to_try(scene, listen))


PARTS = (search, listen, *only(ON_ZONES, task_offers))
