"""What the card of a door, an object, a trap or a creature shows and offers."""

from collections.abc import Iterator

from wending.common.wording import the
from wending.engine.model.feature import Feature
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Readout, Widget
from wending.game.dungeon.numbers import NUMBERS, dcs_in_play
from wending.game.dungeon.squares.editor import FRIENDLY, befriend, lock_fields, set_lock
from wending.game.dungeon.squares.locks import force, pick
from wending.game.dungeon.squares.searching import listen
from wending.game.dungeon.squares.traps import disarm
from wending.procedures.dungeon.squares.arms_length import offer_at
from wending.procedures.dungeon.squares.doors import is_known_locked, opening_widgets, swing_offer
from wending.procedures.dungeon.squares.editing.things import fill
from wending.procedures.dungeon.squares.shifting import shift, shift_offer
from wending.procedures.dungeon.zones.traps import is_armed


def thing_widgets(scene: Scene, thing: Feature) -> Iterator[Widget]:
    """What members can do to a feature and, for the GM, its lock and the ways to change it."""
    yield from _for_characters(scene, thing)
    if not scene.state.partial:
        yield from _for_the_gm(scene, thing)


def _for_characters(scene: Scene, thing: Feature) -> Iterator[Widget]:
    if is_armed(thing):
        yield Readout("trap", "Set off by", "opening" if scene.mark(NUMBERS, thing).on_opening else "a step")
        yield from offer_at(scene, disarm, thing)
    if thing.kind not in ("door", "object"):
        return
    yield from opening_widgets(scene, thing)
    if is_known_locked(scene, thing):
        yield from (*offer_at(scene, pick, thing), *offer_at(scene, force, thing))
    if thing.kind == "door" and thing.state == "closed":
        yield from offer_at(scene, listen, thing)
    yield from shift_offer(scene, thing)


def _for_the_gm(scene: Scene, thing: Feature) -> Iterator[Widget]:
    which, dc = {"feature": thing.id}, scene.mark(NUMBERS, thing).open
    if thing.kind == "creature":
        is_friendly = scene.mark(FRIENDLY, thing)
        title = "It bars the way" if is_friendly else ""
        yield offer(scene, befriend, {**which, "friendly": not is_friendly}, title=title, importance="folded")
    if thing.locked:
        facts = ["locked"]
        if dc and dcs_in_play(scene, "open"):
            facts.append(f"DC {dc}")
        if thing.opened_by:
            facts.append(f"opened by {the(thing.opened_by)}")
        yield Readout("lock", "Lock", ", ".join(facts))
    if thing.kind in ("door", "object") and thing.state in ("closed", "open"):
        yield from swing_offer(scene, thing)
        asked, values = ["locked", *lock_fields(scene)], {"key": thing.opened_by, "dc": dc}
        yield offer(scene, set_lock, which, ask=asked, values=values, importance="editing")
    if thing.kind == "object":
        yield offer(scene, fill, which, importance="editing")


PARTS = (shift,)
