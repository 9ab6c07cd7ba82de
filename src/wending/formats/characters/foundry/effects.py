"""The active effects that are a lasting part of a character, such as a feat's or a worn cloak's."""

import operator
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from wending.formats.characters.foundry.documents import Change, Document, Effect, usual_path

GEAR_TYPES = ("weapon", "equipment", "consumable", "tool", "loot", "container", "backpack")

_MODES = ("custom", "multiply", "add", "downgrade", "upgrade", "override")
"""Foundry's modes, in the order of their numbers, which is also that in which they apply unless given a priority."""

OPERATIONS: dict[str, Callable[[float, float], float]] = {
    "multiply": operator.mul,
    "add": operator.add,
    "subtract": operator.sub,
    "downgrade": min,
    "upgrade": max,
    "override": lambda _, new: new,
}

_NEEDS_ATTUNING = ("required", 1)
"""An item's `attunement` when it is needed: as it is now written, and as it was while it also meant not yet done."""


class Alteration(NamedTuple):
    """One change to a field: its `operation` and its formula, and the name of its effect."""

    priority: float
    operation: str
    formula: object
    effect: str


def lasting_alterations(actor: Document) -> dict[str, list[Alteration]]:
    """What the lasting effects do to each field, by its usual path, in the order in which they apply."""
    by_path = defaultdict[str, list[Alteration]](list)
    for effect in _in_force(actor):
        if not _is_passing(effect):
            for change in (*effect.changes, *effect.system.changes):
                by_path[usual_path(change.key or "")].append(_alteration(effect, change))
    return {path: sorted(each, key=lambda alteration: alteration.priority) for path, each in by_path.items()}


def passing_effects(actor: Document) -> list[str]:
    """The names of the effects that are in force only for a while, such as a spell's or a condition's."""
    return [effect.title for effect in _in_force(actor) if _is_passing(effect)]


def _alteration(effect: Effect, change: Change) -> Alteration:
    operation = change.type or dict(enumerate(_MODES)).get(change.mode or 0, "custom")
    usual = 10 * _MODES.index(operation if operation in _MODES else "add")
    return Alteration(usual if change.priority is None else change.priority, operation, change.value, effect.title)


def _is_passing(effect: Effect) -> bool:
    duration = effect.duration or {}
    return bool(effect.statuses) or any(duration.get(unit) for unit in ("seconds", "rounds", "turns", "value"))


def _in_force(actor: Document) -> Iterator[Effect]:
    """The effects that are switched on. Older versions keep a copy of an item's on the actor, and use only that."""
    items = {item.id: item for item in actor.items if item.id}
    copied = set[tuple[str, str]]()
    for effect in actor.effects:
        item = items.get((effect.origin or "").rpartition(".")[2])
        if item:
            copied.add((item.id, effect.title))
        if not effect.disabled and (item is None or _is_in_use(item)):
            yield effect
    for item in (each for each in actor.items if _is_in_use(each)):
        for effect in item.effects:
            is_the_owners = effect.transfer and effect.type != "enchantment"
            if is_the_owners and not effect.disabled and (item.id, effect.title) not in copied:
                yield effect


def _is_in_use(item: Document) -> bool:
    """Whether an item's effects work. Gear must be equipped, and attuned if it needs that."""
    if item.type not in GEAR_TYPES:
        return True
    lacks_attuning = item.get("attunement") in _NEEDS_ATTUNING and not item.get("attuned")
    return item.get("equipped") is not False and not lacks_attuning
