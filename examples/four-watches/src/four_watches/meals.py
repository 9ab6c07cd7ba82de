"""Eating, and the Camp screen. Only the book that runs the hex maps keeps the day."""

from collections.abc import Iterator

from four_watches.text import TEXT
from wending.sdk import (
    LAST_NIGHT,
    BeddedDown,
    Dawned,
    Scene,
    Table,
    Widget,
    camp_sheet,
    display,
    eat,
    end_the_day,
    larder,
    reaction,
)

MEALS = TEXT.setting("meals", int)


@reaction(BeddedDown)
def supper(table: Table, _: BeddedDown) -> None:
    if table.keeps_the_day(TEXT.id):
        eat(table, table.setting(MEALS))


@reaction(Dawned)
def new_day(table: Table, _: Dawned) -> None:
    if table.keeps_the_day(TEXT.id):
        end_the_day(table, table.setting(MEALS))


@display("status")
def food_left(scene: Scene, _: str) -> Iterator[Widget]:
    if scene.keeps_the_day(TEXT.id):
        yield from larder(scene, scene.setting(MEALS).value)


@display("camp")
def tonight(scene: Scene, _: str) -> Iterator[Widget]:
    if scene.keeps_the_day(TEXT.id):
        yield from camp_sheet(scene)


PARTS = (LAST_NIGHT, supper, new_day, food_left, tonight)
