"""Opening and closing doors, and the lids of objects. Picking or forcing a lock is for each book to add."""

from collections.abc import Iterator
from typing import Annotated

from msgspec.structs import replace

from wending.common.wording import the
from wending.engine.model.events import FeatureSet
from wending.engine.model.feature import Feature
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Readout, Widget
from wending.mapping.features import OneFeature
from wending.mapping.finding import show_feature
from wending.mapping.square.token import Token
from wending.procedures.dungeon.squares.arms_length import AtThing, at_hand, offer_at, tell_of, thing_named, witnesses
from wending.procedures.dungeon.squares.fight_turns import on_their_turn
from wending.procedures.dungeon.squares.tokens import A_TASK
from wending.procedures.dungeon.squares.walking import walking, walking_on


def learn_lock(table: Table, thing: Feature, doer: Token | None) -> None:
    """Let the witnesses know whether a thing is locked."""
    found_locked = walking(table).marks.found_locked
    table.teach(witnesses(table, thing, doer), lambda known: found_locked.changes(known, thing, thing.locked))


def is_known_locked(scene: Scene, thing: Feature) -> bool:
    """Whether the scene's viewer knows a thing to be shut and locked."""
    return thing.state == "closed" and (thing.locked or scene.mark(walking(scene).marks.found_locked, thing))


def swing_open(table: Table, thing: Feature, doer: Token) -> None:
    """Unlock and open a thing in sight of its witnesses."""
    thing = replace(thing, state="open", locked=False)
    table.record(FeatureSet(thing))
    learn_lock(table, thing, doer)
    show_feature(table, witnesses(table, thing, doer), thing)
    walking(table).doors.after_opening(table, thing, doer)


def shut_thing(table: Table, args: AtThing) -> tuple[Token, Feature]:
    """The member and the door or object that an action names, which must be within reach and shut."""
    doer, thing = at_hand(table, args, "door", "object")
    if thing.state != "closed":
        raise Denied(f"{thing.name} is {thing.state}." if thing.state else f"{thing.name} does not open.")
    return doer, thing


@action("open", "Open", "door", AtThing, **A_TASK)
def open_thing(table: Table, args: AtThing) -> None:
    doors = walking(table).doors
    doer, thing = shut_thing(table, args)
    on_their_turn(table, doer)
    if doors.intercepts(table, thing, doer):
        return
    if thing.locked and not doors.has_key(table, thing, doer):
        learn_lock(table, thing, doer)
        tell_of(table, thing, doer, f"{doer.name} tries {the(thing.name)}. It is locked.")
    else:
        opens = "unlocks and opens" if thing.locked else "opens"
        tell_of(table, thing, doer, f"{doer.name} {opens} {the(thing.name)}.")
        swing_open(table, thing, doer)


@action("close", "Close", "door", AtThing, **A_TASK)
def close_thing(table: Table, args: AtThing) -> None:
    doer, thing = at_hand(table, args, "door", "object")
    on_their_turn(table, doer)
    if thing.state != "open":
        raise Denied(f"{thing.name} is {thing.state}." if thing.state else f"{thing.name} does not close.")
    if walking(table).doors.intercepts(table, thing, doer):
        return
    thing = replace(thing, state="closed")
    table.record(FeatureSet(thing))
    show_feature(table, witnesses(table, thing, doer), thing)
    tell_of(table, thing, doer, f"{doer.name} closes {the(thing.name)}.")


class Swing(OneFeature, frozen=True):
    open: Annotated[bool, about("Open")] = True


@action("swing", "Open as GM (no lock or trap)", "door", Swing)
def swing(table: Table, args: Swing) -> None:
    """Open or close a thing as the GM. No lock holds, no trap fires, and players learn of it only by seeing it."""
    thing = thing_named(table, args.feature, "door", "object")
    swung = replace(thing, state="open", locked=False) if args.open else replace(thing, state="closed")
    table.record(FeatureSet(swung))
    table.tell_gm(f"{thing.name} at {thing.place.label} is {swung.state}.")


def _can_swing(thing: Feature) -> bool:
    return thing.kind in ("door", "object") and thing.state in ("closed", "open")


def opening_widgets(scene: Scene, thing: Feature) -> Iterator[Widget]:
    """The offer for a member to open or close a thing and, for a player, whether it was found locked."""
    if _can_swing(thing):
        yield from offer_at(scene, open_thing if thing.state == "closed" else close_thing, thing)
        if scene.state.partial and is_known_locked(scene, thing):
            yield Readout("lock", "Lock", "locked")


def swing_offer(scene: Scene, thing: Feature) -> Iterator[Widget]:
    """The offer for the GM to open or close a thing."""
    if _can_swing(thing) and not scene.state.partial:
        shut = thing.state == "closed"
        yield offer(scene, swing, {"feature": thing.id, "open": shut}, title="" if shut else "Close as GM")


@display("feature")
def thing_widgets(scene: Scene, id: str) -> Iterator[Widget]:
    """Fill the card of anything on a square map, whether or not the group is there."""
    thing = scene.world.features[id]
    book = walking_on(scene, thing.place.map)
    if book is None:
        return
    if book.doors.widgets:
        yield from book.doors.widgets(scene, thing)
    else:
        yield from opening_widgets(scene, thing)
        yield from swing_offer(scene, thing)
