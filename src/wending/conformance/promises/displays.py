"""No rule rests on what a display shows. Widgets are worded for people, and rewording one must change no result."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NoReturn

from wending.conformance.play import Play
from wending.conformance.spec import Broken, Spec
from wending.conformance.suite_game import suite_game
from wending.engine.rules.rulebook import Part, Rulebook
from wending.engine.rules.scene import Display, Scene


def rules_read_no_widgets(spec: Spec, seed: int) -> Iterator[str]:
    """Repeat each move of a play in a second campaign, whose displays all fail if anything asks for their widgets."""
    trapped = replace(spec, books={id: _with_trapped_displays(book) for id, book in spec.books.items()})
    with suite_game(spec) as game, suite_game(trapped) as repeated:
        for move in Play(game, seed):
            game.play(move)
            repeated.play(move)
            if repeated.made:
                yield "a repeated act"


def _with_trapped_displays(book: Rulebook) -> Rulebook:
    return replace(book, parts=tuple(_trapped(part) for part in book.parts))


def _trapped(part: Part) -> Part:
    if not isinstance(part, Display):
        return part

    def fail(scene: Scene, target: str) -> NoReturn:
        raise Broken(f"A rule read the widgets of the “{part.slot}” slot. Have it read what they are drawn from.")

    return replace(part, widgets=fail)
