"""Eating, and the Camp screen. Only the book that runs the hex maps keeps the day."""

from collections.abc import Iterator

from four_watches.text import TEXT
from wending.sdk import KEEPING_THE_DAY, LAST_NIGHT, Scene, Widget, camp_sheet, display, meal_parts, only

MEALS = TEXT.setting("meals", int)


@display("camp")
def tonight(scene: Scene, _: str) -> Iterator[Widget]:
    yield from camp_sheet(scene)


PARTS = (LAST_NIGHT, *meal_parts(lambda scene: scene.setting(MEALS)), *only(KEEPING_THE_DAY, tonight))
