"""How a book puts something on sale."""

from dataclasses import dataclass

from wending.engine.rules.rulebook import BasePart
from wending.engine.rules.setting import Setting


@dataclass(frozen=True)
class Ware(BasePart):
    """Something that a book's rules use up. A settlement usually sells it, for `price` in copper."""

    name: str
    price: Setting[int]
