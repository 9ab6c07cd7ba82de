"""The maps that have been left at home. Each is what a group knew at one date, to be read on or after it."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.mapping.shared_news import NOTHING, news_from
from wending.play.groups.gm_records import all_records


class LeftMap(Struct, frozen=True):
    """A map that a group has left at home.

    What is on it is in the mind with the same id. `by` is a group's name, and `readers` are groups' ids.
    """

    by: str = ""
    clock: int = 0
    readers: tuple[str, ...] = ()


LEFT_MAP = Mark("common.chart", LeftMap, LeftMap())


def newest_first(scene: Scene) -> list[tuple[str, LeftMap]]:
    """Every map at home, with its id. Reading only fills in gaps, so this is the order in which to read them."""
    return sorted(all_records(scene, LEFT_MAP).items(), key=lambda each: -each[1].clock)


def read_map(table: Table, minds: Sequence[str], id: str, text: str = "") -> None:
    """Teach minds what they lack of the map with this id. `text` is a line for those who learn anything."""
    table.teach(minds, partial(news_from, table.state.knows(id), since=NOTHING), text)
