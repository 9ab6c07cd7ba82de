"""A campaign's own creatures: the marks that keep them, and how one is recognised by its name in any text."""

import re
from collections.abc import Iterable
from functools import lru_cache

from wending.content.creature import Creature
from wending.engine.model.world import World
from wending.engine.rules.command import derived_id
from wending.engine.rules.mark import Mark, OwnId

CREATURE = Mark("common.creature", Creature | None, None, on=OwnId)
"""One creature. Its holder is an id that follows from its name, so that a change to one saves no other again."""

ROSTER = Mark("common.creatures", dict[str, tuple[str, str]], {}, on=World)
"""Each creature's name and plural, by its id."""

_PLURAL_ENDINGS = (
    ("man", "men"), ("lf", "lves"), ("rf", "rves"), ("ief", "ieves"), ("ife", "ives"), ("y", "ies"),
    ("ch", "ches"), ("sh", "shes"), ("ss", "sses"), ("x", "xes"), ("", "s"),
)  # fmt: skip
"""How English words end in the singular and in the plural, with the most particular first."""

_Words = tuple[str, ...]


def words_of(text: str) -> _Words:
    """The words by which names are compared, whatever their letter case and punctuation."""
    return tuple(re.findall(r"[^\W_]+", text.casefold()))


def creature_id(name: str) -> str:
    return derived_id("creature", " ".join(words_of(name)))


def creature_called(world: World, name: str) -> Creature | None:
    return CREATURE.value_in(world, OwnId(creature_id(name)))


def all_creatures(world: World) -> list[Creature]:
    """The campaign's creatures, in order of name."""
    return sorted(_with_ids(world, ROSTER.value_in(world, world)), key=lambda each: each.name.casefold())


def creatures_in(world: World, text: str) -> list[Creature]:
    """The creatures that a text names, in the singular or the plural, in the order in which it does.

    The longest name wins, so "3 dire wolves" does not also name the wolf.
    """
    roster = ROSTER.value_in(world, world)
    if not roster:
        return []
    spellings, words = _spellings(tuple(sorted(roster.items()))), words_of(text)
    found, end = [], 0
    for start, word in enumerate(words):
        for spelling, id in spellings.get(word, ()):
            if start >= end and words[start : start + len(spelling)] == spelling:
                found.append(id)
                end = start + len(spelling)
    return _with_ids(world, dict.fromkeys(found))


def plurals_of(name: str) -> list[str]:
    """Each plural that an English name might have, such as "wolves" and "wolfs"."""
    return [name.removesuffix(one) + many for one, many in _PLURAL_ENDINGS if name.endswith(one)]


def singular_of(name: str) -> str:
    """A guess at the singular of an English plural. A name that does not look like one is left as it is."""
    if name.endswith(("ss", "us")):
        return name
    return next((name.removesuffix(many) + one for one, many in _PLURAL_ENDINGS if name.endswith(many)), name)


def _with_ids(world: World, ids: Iterable[str]) -> list[Creature]:
    return [creature for id in ids if (creature := CREATURE.value_in(world, OwnId(id)))]


@lru_cache(maxsize=8)
def _spellings(roster: tuple[tuple[str, tuple[str, str]], ...]) -> dict[str, list[tuple[_Words, str]]]:
    """Each way of naming a creature, with its id, listed under its first word. The longest come first."""
    ids: dict[_Words, str] = {}
    for id, (name, plural) in roster:
        ids |= {words_of(each): id for each in (*plurals_of(name), plural) if words_of(each)}
    ids |= {words_of(name): id for id, (name, _) in roster}
    spellings: dict[str, list[tuple[_Words, str]]] = {}
    for spelling in sorted(ids, key=len, reverse=True):
        spellings.setdefault(spelling[0], []).append((spelling, ids[spelling]))
    return spellings
