"""How the program finds a campaign's procedure without importing the book that plays it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from wending.content.procedure.shape import Procedure
from wending.engine.rules.rulebook import BasePart, Books, Rulebook
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table

AN_ENCOUNTER, LOSING_THE_WAY = "An encounter", "Losing the way"
"""The names of the risks that a procedure's rolls run."""


@dataclass(frozen=True)
class Keeper(BasePart):
    """The part by which a book says that it plays a procedure. That book has the action `set-procedure`.

    - `read`: gives the campaign's procedure.
    - `presets`: the procedures to start from, by id, the best known first.
    - `bare`: the id of the preset that is no published game's.
    - `take_over`: has a procedure run the whole campaign from now on, whatever it played before.
    """

    read: Callable[[Scene], Procedure]
    presets: Mapping[str, Procedure]
    bare: str
    take_over: Callable[[Table, Procedure], None]


def keeping_book(books: Books) -> tuple[Rulebook, Keeper]:
    """The installed book that plays procedures, with its keeper."""
    return next((book, keeper) for book in books.values() for keeper in book.each(Keeper))


def kept_procedure(scene: Scene) -> Procedure | None:
    """The procedure that a campaign plays by, or None if it has only other books."""
    book, keeper = keeping_book(scene.books)
    return keeper.read(scene) if book in scene.listed else None
