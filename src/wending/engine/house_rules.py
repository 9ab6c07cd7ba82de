"""A campaign's changes to its books: which setting a key names, and what a set of values would change."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any

from msgspec import Struct

from wending.engine.arguments import LONGEST_LINE
from wending.engine.command import Denied
from wending.engine.events import SettingSet
from wending.engine.rulebook import Books
from wending.engine.scene import Scene
from wending.engine.setting import Setting

MOST_FAULTS = 10


class RuleChange(Struct, frozen=True):
    """`before` and `after` are in words."""

    key: str
    label: str
    before: str
    after: str


class Revision(Struct, frozen=True):
    """`events` make the `changes`. `skipped` says which keys the campaign has no use for, and the rest are `taken`."""

    taken: list[str]
    events: list[SettingSet]
    changes: list[RuleChange]
    skipped: list[str]


def setting_for(books: Books, key: str) -> tuple[Setting[Any], str] | None:
    """With the terrain or region that the key is for, if any, whether or not there is such a one."""
    id, _, rest = key.partition(".")
    named = books[id].settings_by_name if id in books else {}
    if key in named:
        return named[key], ""
    name, _, of = rest.partition(".")
    setting = named.get(f"{id}.{name}")
    return (setting, of) if setting and setting.per and of else None


def no_such_setting(books: Books, key: str) -> str:
    """With the nearest that there is. The book's id may have been left off."""
    key, whole = key[:LONGEST_LINE], [name for book in books.values() for name in book.settings_by_name]
    names = {name.partition(".")[2]: name for name in whole} | {name: name for name in whole}
    near = [name for name in whole if name.startswith(f"{key}.")] or get_close_matches(key.lower(), names, 1)
    return f"There is no setting “{key}”. " + (
        f"Did you mean {names[near[0]]}?" if near else "`wending rules BOOK` lists them."
    )


def in_words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:g}" if isinstance(value, float) else str(value) or "nothing"


def revision(scene: Scene, given: Mapping[str, Any], *, only: bool = False) -> Revision:
    """What it takes to have these values, by key, and with `only` no other house rules. Raises `Denied` for faults."""
    values, skipped = _checked(scene, given)
    old = scene.world.settings
    wanted = (dict.fromkeys(sorted(old)) if only else {}) | values
    events = [SettingSet(key, value) for key, value in wanted.items() if old.get(key) != value]
    after = Scene(scene.books, scene.state.after(*events))
    changes = []
    for event in events:
        if found := setting_for(scene.books, event.name):
            before, now = (in_words(each.setting(*found).value) for each in (scene, after))
            changes.append(RuleChange(event.name, found[0].label(found[1]), before, now))
        else:
            changes.append(RuleChange(event.name, "Of a book that is not installed", in_words(old[event.name]), "—"))
    return Revision([*values], events, changes, skipped)


def _checked(scene: Scene, given: Mapping[str, Any]) -> tuple[dict[str, Any], list[str]]:
    """A value that is the book's own is None."""
    listed = {book.id: book for book in scene.listed}
    values, faults, unused = dict[str, Any](), list[str](), dict[str, list[str]]()
    for key, value in given.items():
        book, found = key.partition(".")[0], setting_for(listed, key)
        if found is None and (book in listed or book == key):
            faults.append(no_such_setting(scene.books, key))
        elif found is None:
            unused.setdefault(_not_listed(book, listed), []).append(key)
        elif found[1] not in found[0].those_in(scene.world):
            unused.setdefault(f"The campaign has no {found[0].per} “{found[1]}”", []).append(key)
        else:
            try:
                chosen = found[0].read(value, found[1])
                values[key] = None if chosen == found[0].default and not found[1] else chosen
            except Denied as denied:
                faults.append(str(denied))
        if len(faults) > MOST_FAULTS:
            faults[-1] = "There are more faults after these."
            break
    if faults:
        raise Denied("\n".join(faults))
    return values, [f"{reason}: {', '.join(keys)}." for reason, keys in unused.items()]


def _not_listed(book: str, listed: Iterable[str]) -> str:
    near = get_close_matches(book[:LONGEST_LINE].lower(), listed, 1)
    return f"The campaign does not list the book “{book}”" + (f" (did you mean {near[0]}?)" if near else "")
