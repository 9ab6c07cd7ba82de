"""The creatures that come with Wending. Each TOML file here lists some, by the fields of `Creature`."""

from functools import cache
from importlib.resources import files

from msgspec import Struct, toml

from wending.content.creature import Creature


class _Page(Struct, frozen=True, forbid_unknown_fields=True):
    creature: tuple[Creature, ...]


@cache
def bestiary() -> tuple[Creature, ...]:
    """Every creature that comes with Wending, in order of name."""
    pages = [
        toml.decode(file.read_bytes(), type=_Page) for file in files(__name__).iterdir() if file.name.endswith(".toml")
    ]
    return tuple(sorted((each for page in pages for each in page.creature), key=lambda each: each.name))
