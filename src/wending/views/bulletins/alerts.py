"""Alerts: what has just happened to a player's characters, worked out from what that player was told."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from wending.engine.knowledge.echoes import sentences_of
from wending.engine.model.character import Character
from wending.engine.model.events import CharacterSet, TimeSet
from wending.engine.model.world import World
from wending.journal.records import Entry
from wending.views.notes.parsing import plain

_LEVELS = "common.levels"
"""The common book's mark for the levels of a character's conditions."""


class Alert(Struct, frozen=True):
    """Something for a phone to say on any tab. An `answer` is the GM's, to something that this player sent.

    One from the `board` is about an expedition that they have signed up for.
    """

    kind: Literal["harm", "condition", "relief", "warning", "answer", "board"]
    text: str


SET_ASIDE = Alert("answer", "The GM sets your proposal aside.")


def alerts_for(me: str, before: World, after: World, entries: Sequence[Entry]) -> Iterator[Alert]:
    """The alerts that some entries raise for a player. `before` and `after` are what that player knows.

    What they have just changed with their own hand is no news to them.
    """
    told = [
        notice for entry in entries if not _is_own_edit(me, entry) for notice in entry.notices if me in notice.audience
    ]
    if not told:
        return
    for text in dict.fromkeys(notice.text for notice in told if notice.weight == "urgent"):
        yield Alert("warning", plain(text))
    changed = [event.character for notice in told for event in notice.events if isinstance(event, CharacterSet)]
    for id, character in sorted(after.characters.items()):
        if character.played_by == me and id in before.characters:
            steps = [before.characters[id].hp, *(each.hp for each in changed if each.id == id)]
            yield from _health_alerts(character, steps)
            yield from _condition_alerts(character.name, condition_levels(before, id), condition_levels(after, id))


def answer_to(me: str, entries: Sequence[Entry]) -> Iterator[Alert]:
    """How a player's own act came out once the GM had ruled on it: the last that they were told of it."""
    for entry in reversed([each for each in entries if each.command.by == me]):
        told = (each for each in entry.notices if me in each.audience and each.weight == "ordinary")
        if sentences := sentences_of(told):
            yield Alert("answer", " ".join(map(plain, sentences)))
            return


def _is_own_edit(me: str, entry: Entry) -> bool:
    """Whether a player sent an entry that took no time and needed no roll or ruling."""
    took_time = any(isinstance(event, TimeSet) for event in entry.events)
    return entry.command.by == me and not (entry.command.follows or entry.answers or took_time)


def _health_alerts(character: Character, steps: Sequence[int]) -> Iterator[Alert]:
    """Every loss counts, so that a wound is told even if a night's rest has since healed it."""
    lost = sum(max(0, earlier - later) for earlier, later in pairwise(steps))
    left = f"{character.hp} of {character.max_hp}"
    if lost:
        yield Alert("harm", f"{character.name} loses {lost} health, and has {left}.")
    elif steps[-1] > steps[0]:
        yield Alert("relief", f"{character.name} regains {steps[-1] - steps[0]} health, and has {left}.")


def condition_levels(world: World, who: str) -> dict[str, int]:
    """The level of each of a character's conditions, by its name."""
    levels: dict[str, int] = world.marks.get(who, {}).get(_LEVELS) or {}
    return {name: levels.get(name.casefold(), 1) for name in world.characters[who].conditions}


def _condition_alerts(who: str, before: dict[str, int], after: dict[str, int]) -> Iterator[Alert]:
    for name, level in after.items():
        was = before.get(name, 0)
        if not was and level == 1:
            yield Alert("condition", f"{who} has a new condition: {name}.")
        elif level > was:
            yield Alert("condition", f"{who}'s {name} rises to {level}.")
        elif level < was:
            yield Alert("relief", f"{who}'s {name} eases to {level}.")
    for name in before:
        if name not in after:
            yield Alert("relief", f"{who} is rid of a condition: {name}.")
