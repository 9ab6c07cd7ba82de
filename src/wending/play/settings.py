"""Changing the books' settings, one at a time or from a file of house rules."""

from typing import Annotated, Any

from msgspec import Struct

from wending.common.wording import counted
from wending.content.house_rules import in_words, no_such_setting, revision, to_store
from wending.engine.knowledge.state import Notice
from wending.engine.model.events import SettingSet
from wending.engine.rules.action import action
from wending.engine.rules.arguments import line
from wending.engine.rules.command import Denied
from wending.engine.rules.rulebook import setting_for
from wending.engine.rules.scene import Scene
from wending.engine.rules.setting import Setting
from wending.engine.rules.table import Table


class Set(Struct, frozen=True):
    """A setting and its new value. With no value, it goes back to the book's."""

    name: Annotated[str, line("Setting")]
    value: Any = None


@action("set", "Change a setting", "edit", Set)
def change_setting(table: Table, args: Set) -> None:
    setting, of = _setting_named(table, args.name)
    chosen = None if args.value is None else setting.read(args.value, of)
    if of and chosen == table.setting(setting).value:
        chosen = None
    table.record(*(SettingSet(key, value) for key, value in to_store(table, setting, of, chosen).items()))
    _announce(table, setting, of)


def _announce(table: Table, setting: Setting[Any], of: str, *, briefly: bool = False) -> None:
    """Tell the group a setting's value. A secret one is only for the GM, as is one that names a terrain or region."""
    now = table.setting(setting, of)
    text = f"{setting.label(of)}: {in_words(now.value)}."
    audience = () if of or setting.secret else table.minds
    table.notify(Notice(audience, "" if briefly else text, (now.why(text),), weight="minor"))


def _setting_named(scene: Scene, name: str) -> tuple[Setting[Any], str]:
    """The setting with this key, and the terrain or region that it is for, if any. The book's id may be left off."""
    listed = {book.id: book for book in scene.listed}
    for key in (name, *(f"{id}.{name}" for id in listed)):
        if (found := setting_for(listed, key)) and found[1] in found[0].those_in(scene.world):
            return found
    raise Denied(no_such_setting(listed, name))


class HouseRules(Struct, frozen=True):
    """Many settings' `values`, by key. With `only`, every other setting goes back to the book's."""

    values: dict[str, Any]
    only: bool = False


@action("house-rules", "Load house rules", "edit", HouseRules)
def load_house_rules(table: Table, args: HouseRules) -> None:
    revised = revision(table, args.values, only=args.only)
    table.record(*revised.events)
    table.tell_gm(f"House rules loaded: {counted(len(revised.changes), 'change')}.")
    changed = [found for each in revised.changes if (found := setting_for(table.books, each.key))]
    if any(not (of or setting.secret) for setting, of in changed):
        table.tell_group("The house rules have changed.")
    for setting, of in changed:
        _announce(table, setting, of, briefly=True)


PARTS = (change_setting, load_house_rules)
