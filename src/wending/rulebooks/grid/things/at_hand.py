"""What is offered about the things on a map, and which of them are within reach."""

from collections.abc import Iterator

from msgspec.structs import asdict, replace

from wending.mapping.feature_cards import feature_card
from wending.mapping.square.floor import square_cell
from wending.mapping.square.sight import stands_in
from wending.rulebooks.grid.editor.numbers import numbers_of
from wending.rulebooks.grid.marks import (
    CREATURE,
    FOUND_LOCKED,
    LOCK,
    SEARCHED_BY,
    SOUGHT_BY,
    THING,
    TRAP,
    TRIGGER,
    Lock,
)
from wending.rulebooks.grid.movement.measure import floor_of, member_token
from wending.rulebooks.grid.things.arms_length import offer_at, steps_to
from wending.rulebooks.grid.things.locks import GRADES, dc_to_pick, force, pick, set_lock
from wending.rulebooks.grid.things.mimics import reveal_mimic
from wending.rulebooks.grid.things.objects import COMPASS, close_thing, open_thing, shift, strike, swing
from wending.rulebooks.grid.things.search import fill, reopen, search
from wending.rulebooks.grid.things.traps import disarm, seek
from wending.sdk import ON_SQUARES, Feature, Option, Readout, Scene, Widget, display, offer, only

_FIRES_ON = {"step": "a step", "opening": "an opening", "near": "coming near", "failed_pick": "a failed pick"}


def _for_characters(scene: Scene, thing: Feature) -> Iterator[Widget]:
    if thing.kind == "trap" and not thing.state:
        yield Readout("trap", "Fires on", _FIRES_ON[scene.mark(TRIGGER, thing)])
        yield from offer_at(scene, disarm, thing)
    if thing.kind not in ("door", "object"):
        return
    if thing.state in ("closed", "open"):
        yield from offer_at(scene, open_thing if thing.state == "closed" else close_thing, thing)
    if thing.state == "closed" and (thing.locked or scene.mark(FOUND_LOCKED, thing)):
        if scene.state.partial:
            yield Readout("lock", "Lock", "locked")
        yield from (*offer_at(scene, pick, thing), *offer_at(scene, force, thing))
    if thing.kind == "object":
        yield from offer_at(scene, search, thing)
    if thing.role == "movable":
        yield from offer_at(scene, shift, thing, way=[Option(way, way.capitalize()) for way in COMPASS])


def _for_the_gm(scene: Scene, feature: Feature) -> Iterator[Widget]:
    if feature.kind == "creature":
        yield Readout("health", "Hit points", str(scene.mark(CREATURE, feature).hp))
    elif feature.kind == "trap":
        trap = scene.mark(TRAP, feature)
        dcs = f"find {trap.detect}, disarm {trap.disarm}, {trap.save.capitalize()} save {trap.save_dc}"
        yield Readout("search", "DCs", dcs)
    elif feature.kind in ("door", "object"):
        yield from _thing_for_the_gm(scene, feature)
    if scene.mark(SEARCHED_BY, feature) or scene.mark(SOUGHT_BY, feature):
        yield offer(scene, reopen, {"feature": feature.id})
    yield from numbers_of(scene, feature)


def _thing_for_the_gm(scene: Scene, thing: Feature) -> Iterator[Widget]:
    which, lock = {"feature": thing.id}, scene.mark(LOCK, thing)
    if thing.locked or lock.ruined:
        yield Readout("lock", "Lock", f"locked, DC {dc_to_pick(scene, lock).total}" if thing.locked else "ruined")
    if dc := scene.mark(THING, thing).mimic:
        yield Readout("creature", "A mimic", f"DC {dc}", warn=True)
        yield offer(scene, reveal_mimic, which)
    if thing.state in ("closed", "open"):
        shut = thing.state == "closed"
        yield offer(scene, swing, {**which, "open": shut}, title="" if shut else "Close it yourself")
        yield _lock_offer(scene, thing, lock)
    if thing.kind == "object":
        yield offer(scene, fill, which)
    yield offer(scene, strike, which)


def _lock_offer(scene: Scene, thing: Feature, lock: Lock) -> Widget:
    dcs = {name: scene.setting(each).value for name, each in GRADES.items()}
    grades = [Option(name, f"{name.replace('_', ' ').capitalize()}, DC {dc}") for name, dc in dcs.items()]
    grade = lock.grade or next((name for name, dc in dcs.items() if dc == lock.dc), None)
    values = asdict(lock) | {"lock": grade, "dc": None if grade else lock.dc}
    return offer(scene, set_lock, {"feature": thing.id}, values=values, options={"lock": grades})


@display("feature")
def thing_offers(scene: Scene, id: str) -> Iterator[Widget]:
    feature = scene.world.features[id]
    if scene.world.maps[feature.place.map].kind != "square":
        return
    yield from _for_characters(scene, feature)
    if not scene.state.partial:
        yield from _for_the_gm(scene, feature)


@display("character")
def seek_offer(scene: Scene, who: str) -> Iterator[Widget]:
    if who in scene.group.members and scene.acts_for(scene.world.characters[who]):
        yield offer(scene, seek, {"who": who})


@display("status")
def things_at_hand(scene: Scene, _: str) -> Iterator[Widget]:
    """A player's own square is already shown as where they are."""
    if scene.by is None:
        yield offer(scene, seek, options={"who": [Option(member.id, member.name) for member in scene.members]})
        return
    yield offer(scene, seek, {"who": scene.by})
    floor, me = floor_of(scene), member_token(scene, scene.world.characters[scene.by])
    things = (
        each
        for each in floor.features
        if each.kind in ("door", "object", "trap") or each.leads_to or scene.world.pack(each.id)
    )
    near = [(steps, each) for each in things if (steps := steps_to(scene, floor, me, each)) is not None]
    for _steps, thing in sorted(near, key=lambda each: each[0]):
        if not stands_in(floor, thing, [square_cell(scene.here.label)]):
            card = feature_card(scene, thing)
            yield replace(card, title=f"{card.title}, {thing.place.label}")


PARTS = (thing_offers, *only(ON_SQUARES, seek_offer, things_at_hand))
