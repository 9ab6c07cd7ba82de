"""The answers to "What do you play?" under New campaign."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from wending.app.demos import demos_of, played_with
from wending.content.procedure.keeper import keeping_book
from wending.engine.rules.rulebook import Books, Rulebook, presets_of, stand_in_for


class Starter(Struct, frozen=True):
    """One choice under New campaign: a `Preset`, or a single rulebook as it stands.

    - `id`, `title`: the preset's or the book's.
    - `plays`: a sentence or two on what play is like.
    - `lacks`: says what becomes of the kinds of map that a book does not run.
    - `default`: whether it is chosen to begin with. That one has no game's rules but Wending's own.
    - `demo`: the title of its demo, if it has one.
    - `demo_with`: the titles of the other books that have a part in that demo.
    """

    id: str
    kind: Literal["preset", "book"]
    title: str
    plays: str
    lacks: str = ""
    default: bool = False
    demo: str | None = None
    demo_with: tuple[str, ...] = ()


def starters(books: Books) -> Iterator[Starter]:
    """The ways to begin a campaign: the procedures, best known first, then any other presets, and then the books."""
    procedure_book, keeper = keeping_book(books)
    presets = presets_of(books)
    for id in dict.fromkeys([*keeper.presets, *presets]):
        preset = presets[id]
        demo = preset.demo.title if preset.demo else None
        yield Starter(id, "preset", preset.title, preset.plays, default=id == keeper.bare, demo=demo)
    published = [book for book in books.values() if not book.always and book is not procedure_book]
    for book in sorted(published, key=lambda book: (not book.stands_in, bool(book.demo and book.demo.adds_to))):
        yield _book_starter(books, book)


def _book_starter(books: Books, book: Rulebook) -> Starter:
    title, others = None, []
    if book.demo:
        title, others = book.demo.title, played_with(demos_of(books), book.id)
    return Starter(
        book.id,
        "book",
        book.text.title,
        book.text.plays,
        lacks=" ".join(_lacks(books, book)),
        demo=title,
        demo_with=tuple(books[id].text.title for id in others if id != book.id and id in books),
    )


def _lacks(books: Books, book: Rulebook) -> Iterator[str]:
    if "hex" not in book.maps:
        yield "It has no travel rules: you choose some if you add a hex map."
    for kind in ("zone", "square"):
        if kind not in book.maps:
            yield f"Any {kind} map is run by {stand_in_for(books, kind).text.title}."
