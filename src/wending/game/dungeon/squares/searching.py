"""Searching the squares nearby, and listening at a door."""

from collections.abc import Iterator
from functools import partial

from wending.common.wording import the
from wending.engine.knowledge.news import pack_news
from wending.engine.model.character import Character
from wending.engine.model.feature import Feature
from wending.engine.rules.action import action
from wending.engine.rules.command import Denied
from wending.engine.rules.rulebook import ON_SQUARES, only
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Widget
from wending.game.dungeon import tasks
from wending.game.dungeon.attempts import throw_in_secret
from wending.game.dungeon.numbers import NUMBERS
from wending.game.text import TEXT
from wending.mapping.finding import show_feature
from wending.mapping.square.sight import stands_in
from wending.naming import listing
from wending.procedures.characters.people import people
from wending.procedures.dungeon.squares.arms_length import AtThing, at_hand, steps_to, tell_of
from wending.procedures.dungeon.squares.tokens import A_TASK, Doer, floor_of, member_named, member_token, squares
from wending.procedures.supplies.loot_text import worded

SEARCH_FEET, EARSHOT_FEET = TEXT.setting("search_feet", int), TEXT.setting("earshot_feet", int)


@action("search", "Search here", "search", Doer, **A_TASK)
def search(table: Table, args: Doer) -> None:
    """Search in secret for all that is hidden near a member, or near each of them."""
    everyone = tasks.is_for_everyone(table, args.who)
    named = people(table) if everyone else [member_named(table, args.who).character(table)]
    tries = [(each, each.place or table.place) for each in named]
    overruled = all(tasks.has_tried(table, "search", *each) for each in tries)
    searchers = tasks.take_tries(table, "search", tries)
    feet, names = table.setting(SEARCH_FEET), listing([each.name for each in searchers])
    why = feet.why(f"A search covers {feet.value} ft"), tasks.time_for(table, "search")
    table.tell_group(f"{names} {'searches' if len(searchers) == 1 else 'search'}.", *why)
    found = [thing for searcher in searchers for thing in _search_around(table, searcher, afresh=overruled)]
    if not found:
        table.tell_group("Nothing turns up.")
    tasks.take_the_time(table, "search", searchers)


def _search_around(table: Table, searcher: Character, *, afresh: bool) -> list[Feature]:
    """Roll one member's search, and show the group what it finds. Returns the things that it found, or looked into.

    Unless they search `afresh`, they cannot find what they have had their one try at from another square.
    """
    throw, found = throw_in_secret(table, "search", searcher), []
    for thing in _in_range(table, searcher):
        if _is_hidden(table, thing) and (afresh or not tasks.has_tried(table, "search", searcher, thing)):
            tasks.note_try(table, "search", searcher, thing, told=False)
            is_found = throw.finds(table, thing.true_name, table.mark(NUMBERS, thing).find)
        else:
            is_found = _holds_something_unseen(table, thing)
        if is_found:
            _show(table, thing, searcher)
            found.append(thing)
    return found


def _in_range(scene: Scene, searcher: Character) -> list[Feature]:
    floor, token = floor_of(scene), member_token(scene, searcher)
    most = max(1, squares(scene, scene.setting(SEARCH_FEET).value))
    return [each for each in floor.features if steps_to(scene, floor, token, each, most) is not None]


def _is_hidden(scene: Scene, thing: Feature) -> bool:
    """Whether a search could find a thing. Hidden creatures and rooms are left for the GM to reveal."""
    is_unknown = thing.id not in scene.known.features
    return is_unknown and thing.visibility == "hidden" and thing.kind not in ("creature", "room")


def _holds_something_unseen(scene: Scene, thing: Feature) -> bool:
    """Whether a known object without a lid, such as a barrel, has something in it. Any search turns that up."""
    is_lidless = thing.kind == "object" and not thing.state and thing.id in scene.known.features
    return is_lidless and bool(scene.world.pack(thing.id)) and not scene.known.pack(thing.id)


def _show(table: Table, thing: Feature, finder: Character) -> None:
    if thing.id not in table.known.features:
        what = "a secret door" if thing.kind == "door" else thing.name
        text = thing.sign if thing.kind == "trap" else thing.text
        show_feature(table, table.minds, thing, f"{finder.name} finds {what} at {thing.place.label}. {text}".strip())
    if _holds_something_unseen(table, thing):
        text = f"{finder.name} finds {listing(map(worded, table.world.pack(thing.id)))} in {the(thing.name)}."
        table.teach(table.minds, partial(pack_news, table.world, thing.id), text)


@action("listen", "Listen", "sound", AtThing, **A_TASK)
def listen(table: Table, args: AtThing) -> None:
    """Listen in secret at a shut door. Only the GM is told what it is that is heard."""
    doer, door = at_hand(table, args, "door")
    if door.state != "closed":
        raise Denied(f"{door.name} is not shut.")
    [member] = tasks.take_tries(table, "listen", [(doer.character(table), door)])
    beyond, throw = _creatures_beyond(table, door), throw_in_secret(table, "listen", member)
    heard = beyond if throw.finds(table, door.name) else []
    text = f"{doer.name} listens at {the(door.name)}, and hears {'something beyond it' if heard else 'nothing'}."
    tell_of(table, door, doer, text, tasks.time_for(table, "listen"))
    if heard:
        table.tell_gm(f"Heard: {listing([f'{each.true_name} at {each.place.label}' for each in heard])}.")
    tasks.take_the_time(table, "listen", [member])


def _creatures_beyond(scene: Scene, door: Feature) -> list[Feature]:
    """The creatures within earshot of a door that the group cannot see. One that the GM keeps secret is silent."""
    floor, most = floor_of(scene), squares(scene, scene.setting(EARSHOT_FEET).value)
    earshot = {cell for side in floor.squares_of(door) for cell in floor.in_sight(side, most)}
    unseen = (each for each in floor.each("creature") if each.id not in scene.known.features)
    return [each for each in unseen if each.visibility != "secret" and stands_in(floor, each, earshot)]


@display("status")
def search_offer(scene: Scene, _: str) -> Iterator[Widget]:
    yield from tasks.offer_to_try(scene, search, "main")


PARTS = (search, listen, *only(ON_SQUARES, search_offer))
