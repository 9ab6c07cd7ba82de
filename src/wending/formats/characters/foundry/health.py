"""An actor's hit points, which Foundry works out from each level of each class."""

import re
from collections.abc import Iterator
from math import floor

from wending.formats.characters.foundry.actor import Actor
from wending.formats.characters.foundry.documents import Document
from wending.formats.characters.foundry.formulas import worked_out
from wending.formats.left_out import cut

_USUAL_DIE = 8


def most_health(actor: Actor) -> int:
    """The actor's own maximum if it has one, or else the sum for its levels, each of which gives at least 1."""
    if own := actor.document.number("attributes.hp.max"):
        return floor(actor.number("attributes.hp.max", own))
    if not actor.classes:
        actor.skipped.append("Hit points: there is no class to work them out from, so the present ones are taken.")
        return floor(actor.document.number("attributes.hp.value") or 0)
    rolls = (roll for item, levels in actor.classes for roll in _rolls(actor, item, levels))
    bonus = actor.level * actor.number("attributes.hp.bonuses.level") + actor.number("attributes.hp.bonuses.overall")
    return sum(max(1, roll + actor.modifiers["con"]) for roll in rolls) + floor(bonus)


def hit_die(actor: Actor) -> int:
    """The sides of the hit die of the actor's first class."""
    first = _first_class(actor)
    return _sides(first) if first else _USUAL_DIE


def _first_class(actor: Actor) -> Document | None:
    items = [item for item, _ in actor.classes]
    original = (item for item in items if item.id == actor.document.text("details.originalClass"))
    return next(original, items[0] if items else None)


def _sides(class_item: Document) -> int:
    found = re.fullmatch(r"1?d(\d{1,3})", class_item.text("hd.denomination"))
    return int(found[1]) if found else _USUAL_DIE


def _rolls(actor: Actor, class_item: Document, levels: int) -> Iterator[int]:
    """What the hit die gave at each level of a class. A level with nothing chosen takes the game's fixed number."""
    sides = _sides(class_item)
    named = {"max": sides, "avg": sides // 2 + 1}
    chosen = next(iter(class_item.advancements("HitPoints")), {})
    for level in range(1, levels + 1):
        choice = chosen.get(f"value.{level}")
        if roll := named.get(str(choice)) or worked_out(choice, {}):
            yield floor(roll)
        else:
            actor.skipped.append(f"Hit points: a level of {cut(class_item.name)} has none, so takes the fixed number.")
            yield named["max"] if level == 1 and class_item is _first_class(actor) else named["avg"]
