"""What is refused in a faction as the GM writes it, and how its progress follows an edit."""

from msgspec.structs import replace

from wending.content.living.factions.faction import (
    FEWEST_STEPS,
    MOST_STEPS,
    Completed,
    Faction,
    Progress,
    factions_of,
)
from wending.content.living.factions.flaws import flaw_in, missing_hex
from wending.engine.model.feature import Place
from wending.engine.model.world import World
from wending.engine.rules.command import Denied


def check_faction(world: World, faction: Faction, old: Faction | None) -> None:
    """Refuse a faction that cannot be played. What is the same as in the `old` one is let stand."""
    others = [each for each in factions_of(world) if each.id != faction.id]
    is_a_new_name = old is None or old.name != faction.name
    if is_a_new_name and any(each.name.casefold() == faction.name.casefold() for each in others):
        raise Denied(f"There is already a faction called “{faction.name}”.", argument="name")
    if not FEWEST_STEPS <= len(faction.steps) <= MOST_STEPS:
        raise Denied(f"A faction needs from {FEWEST_STEPS} to {MOST_STEPS} steps.", argument="steps")
    if faction.rival and all(each.id != faction.rival for each in others):
        raise Denied("Its rival must be another of the factions.", argument="rival")
    had = {old.seat, *old.territory} if old else set()
    _check_hexes(world, *(each for each in (faction.seat, *faction.territory) if each not in had))
    kept = [effect for step in old.steps for effect in step.effects] if old else []
    for step in faction.steps:
        for effect in step.effects:
            if effect not in kept and (flaw := flaw_in(world, effect)):
                raise Denied(f"“{step.text}” {flaw}.")


def _check_hexes(world: World, *places: Place | None) -> None:
    if missing := missing_hex(world, *places):
        raise Denied(f"There is no hex {missing.label} on that map.")


def progress_after_edit(old: Faction, new: Faction, progress: Progress) -> Progress:
    """Progress with each completed step kept to its words. One that is reworded where it stands is still completed."""
    old_texts, new_texts = ([step.text for step in each.steps] for each in (old, new))
    unclaimed = dict(enumerate(progress.done))
    done: list[Completed] = []
    for number, text in enumerate(new_texts):
        was = next((index for index in unclaimed if old_texts[index] == text), None)
        if was is None and number in unclaimed and text not in old_texts and old_texts[number] not in new_texts:
            was = number
        if was is None:
            continue
        if len(done) < number:
            raise Denied(f"“{text}” is done, so it must stay before the steps that are not.", argument="steps")
        done.append(unclaimed.pop(was))
    return replace(progress, done=tuple(done), marks=progress.marks if len(done) < len(new_texts) else 0)
