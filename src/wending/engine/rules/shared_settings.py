"""One value that several books each have a key for, such as the length of a night.

It is stored under the key that their `same_as` names. Older campaigns hold it under a book's own key, so all are read.
A value that only one book allows, such as a long rest of a week, is that book's alone.
"""

from functools import lru_cache
from typing import Any

from wending.engine.model.world import World
from wending.engine.rules.rulebook import Books, Rulebook
from wending.engine.rules.setting import Setting


def sharers(books: Books, world: World, setting: Setting[Any]) -> list[Setting[Any]]:
    """Every setting that shares this one's value. Where they disagree, the first counts: a listed book's, in order."""
    ordered = (books[id] for id in dict.fromkeys((*world.books, *books)) if id in books)
    return [each for book in ordered for each in book.shared_settings if each.same_as == setting.same_as]


def _is_shared(value: Any, settings: list[Setting[Any]]) -> bool:
    """Whether a value is set, and is one that the setting which the others name allows."""
    return value is not None and all(each.allows(value) for each in settings if each.name == each.same_as)


@lru_cache(maxsize=16)
def _shared_keys(books: tuple[Rulebook, ...]) -> frozenset[str]:
    return frozenset(each.name for book in books for each in book.shared_settings)


def shared_value(books: Books, world: World, setting: Setting[Any]) -> Any:
    """The campaign's value for a shared setting, or None if it keeps to the book."""
    if _shared_keys(tuple(books.values())).isdisjoint(world.settings):
        return None
    settings, own = sharers(books, world, setting), world.settings.get(setting.name)
    if own is not None and not _is_shared(own, settings):
        return own
    stored = (world.settings.get(each.name) for each in settings)
    return next((value for value in stored if _is_shared(value, settings)), None)


def shared_changes(books: Books, world: World, setting: Setting[Any], value: Any) -> dict[str, Any]:
    """What to store, by key, to give a shared setting this value. None puts a setting back to the book."""
    settings = sharers(books, world, setting)
    concerned = world.settings.get(setting.name) if value is None else value
    if concerned is not None and not _is_shared(concerned, settings):
        return {setting.name: value}
    stale = [each.name for each in settings if each == setting or _is_shared(world.settings.get(each.name), settings)]
    return dict.fromkeys(stale) | {setting.same_as: None if value == setting.default else value}
