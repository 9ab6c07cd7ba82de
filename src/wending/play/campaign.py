"""Starting a campaign, listing books, and changing their settings."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import replace

from wending.common.wording import counted
from wending.content.house_rules import in_words, no_such_setting, revision, to_store
from wending.engine.knowledge.state import Notice
from wending.engine.model.character import Group
from wending.engine.model.events import CampaignSet, GroupSet, SettingSet
from wending.engine.rules.action import action
from wending.engine.rules.arguments import line
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import field_of, value_offer
from wending.engine.rules.rulebook import Rulebook, setting_for
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.setting import Setting
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Widget
from wending.maps.kind import MapKind


class Begin(Struct, frozen=True):
    name: Annotated[str, line("Name", blank=False)]
    books: tuple[str, ...]


@action("begin", "Begin the campaign", "flag", Begin)
def begin(table: Table, args: Begin) -> None:
    if table.world.groups:
        raise Denied("This campaign has already begun.")
    _list_books(table, args.name, args.books)
    table.record(GroupSet(Group(table.new_id("group"), "The party")))


class AddBook(Struct, frozen=True):
    book: Annotated[str, line("Book")]


@action("add-book", "Add to this campaign", "add", AddBook)
def add_book(table: Table, args: AddBook) -> None:
    if args.book in table.world.books:
        raise Denied("The campaign already lists that book.")
    _list_books(table, table.world.name, [args.book])
    table.tell_gm(f"The campaign now lists {table.books[args.book].text.title}.")


def book_to_run(table: Table, kind: MapKind) -> Rulebook:
    """The first listed book that runs maps of this kind. If there is none, one is brought in."""
    if book := table.book_for(kind):
        return book
    book = next(book for book in table.books.values() if book.stands_in and kind in book.maps)
    _list_books(table, table.world.name, [book.id])
    table.tell_gm(f"No listed book runs {kind} maps, so {book.text.title} was added.")
    return book


def _list_books(table: Table, name: str, books: Sequence[str]) -> None:
    choices = [book.id for book in table.books.values() if not book.always]
    if missing := [book for book in books if book not in choices]:
        raise Denied(f"There is no rulebook “{missing[0]}”. Those installed are: {', '.join(choices)}.")
    table.record(CampaignSet(name, tuple(dict.fromkeys((*table.world.books, *books)))))


class Rename(Struct, frozen=True):
    campaign: Annotated[str, line("Campaign's name", blank=False)] | None = None
    group: Annotated[str, line("Group's name", blank=False)] | None = None


@action("rename", "Rename", "edit", Rename)
def rename(table: Table, args: Rename) -> None:
    others = (each.name.casefold() for each in table.world.groups.values() if each.id != table.group.id)
    if args.group and args.group.casefold() in others:
        raise Denied(f"There is already a group called {args.group}.")
    table.record(CampaignSet(args.campaign or table.world.name, table.world.books))
    table.record(GroupSet(replace(table.group, name=args.group or table.group.name)))
    table.tell_gm(f"{table.group.name}, in {table.world.name}.")


@display("prep")
def names(scene: Scene, _: str) -> Iterator[Widget]:
    fields = field_of(rename, "campaign", scene.world.name), field_of(rename, "group", scene.group.name)
    yield Card(
        "names",
        "Names",
        "flag",
        offers=tuple(value_offer(scene, rename, {}, each) for each in fields),
        section="Campaign",
    )


class Set(Struct, frozen=True):
    """With no value, it goes back to the book."""

    name: Annotated[str, line("Setting")]
    value: Any = None


@action("set", "Change a setting", "edit", Set)
def change_setting(table: Table, args: Set) -> None:
    setting, of = _setting_named(table, args.name)
    chosen = None if args.value is None else setting.read(args.value, of)
    if of and chosen == table.setting(setting).value:
        chosen = None
    table.record(*(SettingSet(key, value) for key, value in to_store(table, setting, of, chosen).items()))
    _tell_of(table, setting, of)


def _tell_of(table: Table, setting: Setting[Any], of: str, *, briefly: bool = False) -> None:
    """The name of a terrain or a region may be a secret."""
    now = table.setting(setting, of)
    text = f"{setting.label(of)}: {in_words(now.value)}."
    table.notify(Notice(() if of or setting.secret else table.minds, "" if briefly else text, (now.why(text),)))


def _setting_named(scene: Scene, name: str) -> tuple[Setting[Any], str]:
    """The book's id may be left off."""
    listed = {book.id: book for book in scene.listed}
    for key in (name, *(f"{id}.{name}" for id in listed)):
        if (found := setting_for(listed, key)) and found[1] in found[0].those_in(scene.world):
            return found
    raise Denied(no_such_setting(listed, name))


class HouseRules(Struct, frozen=True):
    """`values` are by key. With `only`, every other setting goes back to the book."""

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
        _tell_of(table, setting, of, briefly=True)


PARTS = (begin, add_book, rename, change_setting, load_house_rules, names)
