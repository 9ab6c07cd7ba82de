"""Starting a campaign, listing its books, changing its game, and renaming it."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.content.procedure.keeper import Keeper, keeping_book
from wending.content.procedure.shape import Procedure
from wending.engine.model.character import Group
from wending.engine.model.events import CampaignSet, GroupSet
from wending.engine.rules.action import action
from wending.engine.rules.arguments import line
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import field_of, value_offer
from wending.engine.rules.questions import Choice
from wending.engine.rules.rulebook import Rulebook, no_such_book, presets_of, stand_in_for
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Option, Widget
from wending.maps.kind import MapKind


class Begin(Struct, frozen=True):
    """A new campaign. Its `books` may include one preset."""

    name: Annotated[str, line("Name", blank=False)]
    books: tuple[str, ...]


@action("begin", "Begin the campaign", "flag", Begin)
def begin(table: Table, args: Begin) -> None:
    if table.world.groups:
        raise Denied("This campaign has already begun.")
    presets = presets_of(table.books)
    chosen = [presets[id] for id in dict.fromkeys(args.books) if id in presets]
    if len(chosen) > 1:
        raise Denied(f"{chosen[0].title} and {chosen[1].title} are each a whole game. Choose one of them.")
    books: list[str] = []
    for id in args.books:
        if id in presets:
            books += [book for book in presets[id].books if book in table.books]
        else:
            books.append(id)
    _list_books(table, args.name, books)
    table.record(GroupSet(Group(table.new_id("group"), "The party")))
    for preset in chosen:
        for name, given in preset.script:
            table.then_saved(name, given)


class AddBook(Struct, frozen=True):
    book: Annotated[str, line("Book")]


@action("add-book", "Add to this campaign", "add", AddBook)
def add_book(table: Table, args: AddBook) -> None:
    if args.book in table.world.books:
        raise Denied("The campaign already lists that book.")
    if args.book in presets_of(table.books) or args.book == keeping_book(table.books)[0].id:
        raise Denied("That is a whole game, which runs no map beside other books. Use Change game (`change-game`).")
    _list_books(table, table.world.name, [args.book])
    table.tell_gm(f"The campaign now lists {table.books[args.book].text.title}.")


class ChangeGame(Struct, frozen=True):
    """The game to change to: the id of a `preset`, or else a whole `procedure`."""

    preset: Annotated[str, line("Preset")] = ""
    procedure: Procedure | None = None


@action("change-game", "Change game", "edit", ChangeGame, holds="everyone")
def change_game(table: Table, args: ChangeGame) -> None:
    _, keeper = keeping_book(table.books)
    procedure = keeper.presets.get(args.preset) if args.preset else args.procedure
    if procedure is None:
        raise Denied(f"Choose one of the presets: {', '.join(keeper.presets)}.", argument="preset")
    keeper.take_over(table, procedure)


def book_to_run(table: Table, kind: MapKind) -> Rulebook:
    """The first listed book that runs maps of this kind. If there is none, one is brought in.

    The book for hex maps brings its own travel, food and sleep, so the GM is asked which it shall be.
    """
    if book := table.book_for(kind):
        return book
    book = stand_in_for(table.books, kind)
    if kind == "hex":
        book = _choose_travel_rules(table, book)
    _list_books(table, table.world.name, [book.id])
    table.tell_gm(f"No listed book runs {kind} maps, so {book.text.title} was added.")
    return book


def _choose_travel_rules(table: Table, suggested: Rulebook) -> Rulebook:
    overland = [book for book in table.books.values() if "hex" in book.maps and not book.each(Keeper)]
    options = tuple(Option(book.id, book.text.title) for book in overland)
    prompt = "This campaign has no travel rules yet. Which book shall run the new hex map?"
    return table.books[table.decide(Choice("travel rules", prompt, options, suggested.id)).choice]


def _list_books(table: Table, name: str, books: Sequence[str]) -> None:
    if missing := [id for id in books if id not in table.books or table.books[id].always]:
        raise no_such_book(table.books, missing[0])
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


PARTS = (begin, add_book, change_game, rename, names)
