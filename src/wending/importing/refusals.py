"""Turning a format's complaint about a file into a refusal for the GM."""

from collections.abc import Iterator
from contextlib import contextmanager

from wending.engine.rules.command import Denied
from wending.formats.imported import Kind, Unreadable, Unrecognised


class InDoubt(Denied):
    """The refusal of a file whose kind is unclear. `could_be` lists the kinds, for the GM to choose from."""

    def __init__(self, reason: str, could_be: tuple[Kind, ...]) -> None:
        super().__init__(reason)
        self.could_be = could_be


@contextmanager
def refusing() -> Iterator[None]:
    """Raise `Denied`, or `InDoubt`, in place of a format's `Unreadable`."""
    try:
        yield
    except Unreadable as error:
        if isinstance(error, Unrecognised) and error.could_be:
            raise InDoubt(str(error), error.could_be) from None
        raise Denied(str(error)) from None
