"""Searching an object."""

from collections.abc import Sequence

from msgspec.structs import replace

from wending.common.wording import the
from wending.mapping.features import OneFeature
from wending.naming import listing
from wending.procedures.dungeon.squares.arms_length import AtThing, at_hand, tell_of, thing_named, witnesses
from wending.procedures.dungeon.squares.editing.things import fill
from wending.procedures.dungeon.squares.tokens import A_TASK
from wending.procedures.supplies.loot_text import worded
from wending.procedures.supplies.packs import stow, take
from wending.rulebooks.grid.checks import modifier, total_of
from wending.rulebooks.grid.fights.turns import take_the_time
from wending.rulebooks.grid.marks import SEARCHED_BY, SOUGHT_BY, THING
from wending.rulebooks.grid.sheet import INVESTIGATION
from wending.rulebooks.grid.text import TEXT
from wending.rulebooks.grid.things.mimics import unmask
from wending.sdk import Denied, Feature, Incident, Item, Notice, Table, Token, action

SEARCHING = TEXT.rule("search")


@action("search", "Search", "search", AtThing, **A_TASK)
def search(table: Table, args: AtThing) -> None:
    """Search an object. A shut lid leaves only the outside to search, which can still find out a mimic."""
    doer, feature = at_hand(table, args, "object")
    thing, tried = table.mark(THING, feature), table.mark(SEARCHED_BY, feature)
    if doer.id in tried and not thing.repeatable:
        tell_of(table, feature, doer, f"{doer.name} has already searched {the(feature.name)}.")
        return
    time = take_the_time(table, doer)
    table.consult_sheet(doer.id, INVESTIGATION)
    bonus = modifier("Investigation", table.mark(INVESTIGATION, doer.character(table)), SEARCHING)
    total = total_of(table, SEARCHING.says("Search"), doer.id, bonus)
    shut = feature.state == "closed"
    searched = f"the outside of {the(feature.name)}" if shut else the(feature.name)
    tell_of(table, feature, doer, f"{doer.name} searches {searched}.", *bonus.why, time)
    # The outside can be searched again and again, but like a search for traps it counts only once.
    sought = table.mark(SOUGHT_BY, feature)
    if thing.mimic and total >= thing.mimic and not (shut and doer.id in sought):
        unmask(table, feature, doer, found_out=True)
    elif shut:
        table.set_mark(SOUGHT_BY, feature, tuple(dict.fromkeys((*sought, doer.id))))
        tell_of(table, feature, doer, "Nothing turns up. To search inside, open it.")
    else:
        table.set_mark(SEARCHED_BY, feature, tuple(dict.fromkeys((*tried, doer.id))))
        table.tell_gm("", SEARCHING.says(f"DC {thing.search_dc}" if thing.search_dc else "No DC"))
        passed = not thing.search_dc or total >= thing.search_dc
        _find(table, feature, doer, table.world.pack(feature.id) if passed else ())


def _find(table: Table, feature: Feature, finder: Token, items: Sequence[Item]) -> None:
    """Hand over what was found. To everyone else a private find reads like none, but a follower keeps no secrets."""
    private = table.mark(THING, feature).private and finder.id in table.minds
    for item in items:
        stow(table, finder.id, replace(take(table, feature.id, item, item.count), private=private))
    watching = witnesses(table, feature, finder)
    told = tuple(mind for mind in watching if items and (mind == finder.id or not private))
    if told:
        incident = Incident("took", (finder.name,), listing(map(worded, items)))
        table.notify(Notice(told, f"{finder.name} finds {incident.what}.", topic="find", incident=incident))
    if others := tuple(mind for mind in watching if mind not in told):
        table.notify(Notice(others, "Nothing turns up.", cover=bool(told)))


@action("reopen", "Let them try again", "search", OneFeature)
def reopen(table: Table, args: OneFeature) -> None:
    thing = thing_named(table, args.feature, "object", "door", "trap")
    if not (table.mark(SEARCHED_BY, thing) or table.mark(SOUGHT_BY, thing)):
        raise Denied("Nobody has tried yet.")
    table.set_mark(SEARCHED_BY, thing, ())
    table.set_mark(SOUGHT_BY, thing, ())
    table.tell_gm(f"Everyone may try {thing.name} again.")


PARTS = (search, fill, reopen)
