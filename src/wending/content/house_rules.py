"""A campaign's changes to its books: checking a set of values, and finding what they would change."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any

from msgspec import Struct

from wending.engine.model.events import SettingSet
from wending.engine.rules.arguments import LONGEST_LINE
from wending.engine.rules.command import Denied
from wending.engine.rules.rulebook import Books, setting_for
from wending.engine.rules.scene import Scene
from wending.engine.rules.setting import Setting
from wending.engine.rules.shared_settings import shared_changes, sharers

MOST_FAULTS = 10


class RuleChange(Struct, frozen=True):
    """A change to one setting, with its values `before` and `after` in words."""

    key: str
    label: str
    before: str
    after: str


class Revision(Struct, frozen=True):
    """What a set of house rules would do to a campaign.

    - `taken`: the keys that the campaign can use.
    - `events`: the events that would set them.
    - `changes`: the settings whose values would change, in words.
    - `skipped`: lines on the keys that the campaign has no use for.
    """

    taken: list[str]
    events: list[SettingSet]
    changes: list[RuleChange]
    skipped: list[str]


def no_such_setting(books: Books, key: str) -> str:
    """The refusal of an unknown key, which suggests the nearest setting. The book's id may have been left off."""
    key, whole = key[:LONGEST_LINE], [name for book in books.values() for name in book.settings_by_name]
    names = {name.partition(".")[2]: name for name in whole} | {name: name for name in whole}
    near = [name for name in whole if name.startswith(f"{key}.")] or get_close_matches(key.lower(), names, 1)
    hint = f"Did you mean {names[near[0]]}?" if near else "`wending rules BOOK` lists them."
    return f"There is no setting “{key}”. {hint}"


def in_words(value: object) -> str:
    """A setting's value as the Rules screen shows it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:g}" if isinstance(value, float) else str(value) or "nothing"


def to_store(scene: Scene, setting: Setting[Any], of: str, value: Any) -> dict[str, Any]:
    """The values to store, by key, so that a setting has this value. A stored None means the book's default."""
    if setting.same_as:
        return shared_changes(scene.books, scene.world, setting, value)
    return {setting.key(of): None if value == setting.default and not of else value}


def revision(scene: Scene, given: Mapping[str, Any], *, only: bool = False) -> Revision:
    """Work out what these house rules would change. Raises `Denied` if any is faulty.

    - `given`: the settings' values, by key.
    - `only`: also drop the campaign's other house rules.
    """
    values, skipped = _checked(scene, given)
    old = scene.world.settings
    wanted = dict.fromkeys(sorted(old)) if only else {}
    for setting, of in _weakest_first(scene, values):
        so_far = _with_stored(scene, wanted) if setting.same_as else scene
        wanted |= to_store(so_far, setting, of, values[setting.key(of)])
    events = [SettingSet(key, value) for key, value in wanted.items() if old.get(key) != value]
    after = _with_stored(scene, wanted)
    for setting, _ in _weakest_first(scene, values):
        if setting.same_as and (now := after.setting(setting).value) != values[setting.name]:
            skipped.append(f"{setting.name} shares its value with another key, which makes it {in_words(now)}.")
    changes = []
    for event in events:
        if found := setting_for(scene.books, event.name):
            before, now = (in_words(each.setting(*found).value) for each in (scene, after))
            changes.append(RuleChange(event.name, found[0].label(found[1]), before, now))
        else:
            changes.append(RuleChange(event.name, "Of a book that is not installed", in_words(old[event.name]), "—"))
    return Revision([*values], events, changes, skipped)


def _with_stored(scene: Scene, stored: Mapping[str, Any]) -> Scene:
    return Scene(scene.books, scene.state.after(*(SettingSet(key, value) for key, value in stored.items())))


def _weakest_first(scene: Scene, values: Mapping[str, Any]) -> list[tuple[Setting[Any], str]]:
    """The settings with these keys, in the order in which to apply them. Of those that share a value, the last wins."""

    def strength(found: tuple[Setting[Any], str]) -> tuple[bool, int]:
        setting = found[0]
        if not setting.same_as or values[setting.name] == setting.default:
            return False, 0
        return True, -sharers(scene.books, scene.world, setting).index(setting)

    return sorted((found for key in values if (found := setting_for(scene.books, key))), key=strength)


def _checked(scene: Scene, given: Mapping[str, Any]) -> tuple[dict[str, Any], list[str]]:
    """The values that the campaign can use, by key, and a sentence on each kind of key that it cannot."""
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
                values[key] = found[0].read(value, found[1])
            except Denied as denied:
                faults.append(f"{key}: {denied}")
        if len(faults) > MOST_FAULTS:
            faults[-1] = "There are more faults after these."
            break
    if faults:
        raise Denied("\n".join(faults))
    return values, [f"{reason}: {', '.join(keys)}." for reason, keys in unused.items()]


def _not_listed(book: str, listed: Iterable[str]) -> str:
    near = get_close_matches(book[:LONGEST_LINE].lower(), listed, 1)
    return f"The campaign does not list the book “{book}”" + (f" (did you mean {near[0]}?)" if near else "")
