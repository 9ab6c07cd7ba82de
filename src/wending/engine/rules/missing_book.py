"""A campaign that lists a rulebook which is not installed.

It can be read, since loading runs no rules. Nothing can be done in it: every listed book has its say in every act, by
its reactions and its perception, and an act without them would be saved wrong.
"""

from wending.engine.model.world import World
from wending.engine.rules.rulebook import Books
from wending.engine.widgets.vocabulary import Refusal


def missing_books(books: Books, world: World) -> list[str]:
    return [id for id in world.books if id not in books]


def unplayable(books: Books, world: World) -> Refusal | None:
    missing = [f"“{id}”" for id in missing_books(books, world)]
    if not missing:
        return None
    which = f"rulebook {missing[0]} is" if len(missing) == 1 else f"rulebooks {' and '.join(missing)} are"
    return Refusal(f"The {which} not installed, so this campaign can be read but not played.")
