"""What the card of a door, an object, a trap or a creature shows and offers."""

from collections.abc import Iterator

from msgspec.structs import asdict

from wending.procedures.dungeon.squares.arms_length import offer_at
from wending.procedures.dungeon.squares.doors import is_known_locked, opening_widgets, swing_offer
from wending.procedures.dungeon.squares.editing.things import fill
from wending.procedures.dungeon.squares.shifting import shift_offer
from wending.rulebooks.grid.editor.numbers import numbers_of
from wending.rulebooks.grid.marks import CREATURE, SEARCHED_BY, SOUGHT_BY, THING, TRAP, TRIGGER, Lock
from wending.rulebooks.grid.things.locks import GRADES, dc_to_pick, force, lock_on, pick, set_lock
from wending.rulebooks.grid.things.mimics import reveal_mimic
from wending.rulebooks.grid.things.objects import strike
from wending.rulebooks.grid.things.search import reopen, search
from wending.rulebooks.grid.things.traps import disarm
from wending.sdk import Feature, Option, Readout, Scene, Widget, offer

_FIRES_ON = {"step": "a step", "opening": "an opening", "near": "coming near", "failed_pick": "a failed pick"}


def _for_characters(scene: Scene, thing: Feature) -> Iterator[Widget]:
    if thing.kind == "trap" and not thing.state:
        yield Readout("trap", "Fires on", _FIRES_ON[scene.mark(TRIGGER, thing)])
        yield from offer_at(scene, disarm, thing)
    if thing.kind not in ("door", "object"):
        return
    yield from opening_widgets(scene, thing)
    if is_known_locked(scene, thing):
        yield from (*offer_at(scene, pick, thing), *offer_at(scene, force, thing))
    if thing.kind == "object":
        yield from offer_at(scene, search, thing)
    yield from shift_offer(scene, thing)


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
        yield offer(scene, reopen, {"feature": feature.id}, importance="folded")
    yield from numbers_of(scene, feature)


def _thing_for_the_gm(scene: Scene, thing: Feature) -> Iterator[Widget]:
    which, lock = {"feature": thing.id}, lock_on(scene, thing)
    if thing.locked or lock.ruined:
        yield Readout("lock", "Lock", f"locked, DC {dc_to_pick(scene, lock).total}" if thing.locked else "ruined")
    if dc := scene.mark(THING, thing).mimic:
        yield Readout("creature", "A mimic", f"DC {dc}", warn=True)
        yield offer(scene, reveal_mimic, which)
    if thing.state in ("closed", "open"):
        yield from swing_offer(scene, thing)
        yield _lock_offer(scene, thing, lock)
    if thing.kind == "object":
        yield offer(scene, fill, which, importance="editing")
    yield offer(scene, strike, which, importance="folded")


def _lock_offer(scene: Scene, thing: Feature, lock: Lock) -> Widget:
    dcs = {name: scene.setting(each).value for name, each in GRADES.items()}
    grades = [Option(name, f"{name.replace('_', ' ').capitalize()}, DC {dc}") for name, dc in dcs.items()]
    grade = lock.grade or next((name for name, dc in dcs.items() if dc == lock.dc), None)
    values = asdict(lock) | {"lock": grade, "dc": None if grade else lock.dc}
    return offer(scene, set_lock, {"feature": thing.id}, values=values, options={"lock": grades}, importance="editing")


def thing_widgets(scene: Scene, feature: Feature) -> Iterator[Widget]:
    """What members can do to a feature and, for the GM, its numbers and the ways to change it."""
    yield from _for_characters(scene, feature)
    if not scene.state.partial:
        yield from _for_the_gm(scene, feature)
