"""How far a group can go in the next few days, and still get home fed, if nothing delays it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import ceil

from wending.common.wording import counted
from wending.engine.model.events import TimeSet
from wending.engine.model.feature import Place
from wending.engine.rules.daylight import is_night, next_dawn, next_dusk
from wending.engine.rules.scene import Display, Scene
from wending.engine.widgets.vocabulary import Reach, Widget
from wending.mapping.atlas import hex_cell
from wending.maps.hex.grid import Cell, label_of
from wending.maps.hex.map import HexMap
from wending.maps.hex.spread import Later, Spread, When
from wending.procedures.travel.overland import Overland, T

BANDS = ("Today", "2 days", "3 days")


@dataclass(frozen=True)
class Means:
    """What a group has to travel with, in the unit of its book's prices, each of which takes so many `seconds`.

    So much is `left` of today, and each later day holds a `daily` amount. `food` is the nights for which it will last,
    or None if nobody eats. A book that `splits` a step carries the rest of it over the night, and `still_owed` gives
    what is left of the price of entering a hex. In any other, a step once begun is finished.
    """

    left: int
    daily: int
    food: int | None
    seconds: Fraction = Fraction(1)
    splits: bool = False
    still_owed: Callable[[str, int], int] = lambda _, price: price


def reach_display(book: Overland[T], means_of: Callable[[Scene, T], Means]) -> Display:
    """For a journey with the book's usual arguments."""

    def shade(scene: Scene, _: str) -> Iterator[Widget]:
        if scene.runs_here(book.book, "hex"):
            args = book.args(to=scene.where)
            yield _reach(scene, book, args, means_of(scene, args))

    return Display("reach", shade)


def _reach(scene: Scene, book: Overland[T], args: T, means: Means) -> Reach:
    def first_step(cell: Cell, price: int) -> int:
        return means.still_owed(scene.world.reckoned(scene.group, Place(scene.land.id, label_of(cell))).label, price)

    within, homes = partial(_timetable, scene, means, not book.day_is_done(scene, args)), _homes(scene)
    prices = book.prices(_at_dawn(scene) if is_night(scene) else scene, args)
    spread, food = Spread(scene.land_as(HexMap), *prices), means.food
    spread.set_out(hex_cell(scene.place.label), within(max(len(BANDS) - 1, (food or 0) * bool(homes))), first_step)
    nights = {cell: when.nights for cell, (_, when) in sorted(spread.arrivals.items())}
    days = {label_of(cell): BANDS[count] for cell, count in nights.items() if count < len(BANDS)}
    if food is None:
        return Reach(scene.group.id, days, BANDS)
    if not homes:
        return Reach(scene.group.id, days, BANDS, note="No settlement is known to come home to")
    fed = tuple(label_of(cell) for cell in sorted(spread.returns(homes, within(food))) if nights[cell] <= food)
    larder = f"food for {counted(food, 'day')}"
    if fed:
        return Reach(scene.group.id, days, BANDS, fed, f"Home fed{', at least' * spread.cut_short}: {larder}")
    note = "Home is too far to reckon" if spread.cut_short else f"No settlement can be reached on {larder}"
    return Reach(scene.group.id, days, BANDS, note=note)


def _at_dawn(scene: Scene) -> Scene:
    dawn = TimeSet((scene.group.id, *scene.group.members), next_dawn(scene))
    return Scene(scene.books, scene.state.after(dawn), scene.by, scene.group_id)


def _timetable(scene: Scene, means: Means, goes_today: bool, most_nights: int) -> Later:
    """No step is begun after dusk, or once the day's amount is spent."""

    def day(morning: Scene, holds: int) -> tuple[int, int]:
        return holds, min(holds, ceil((next_dusk(morning) - morning.clock) / means.seconds))

    today, daily = day(scene, means.left if goes_today else 0), day(_at_dawn(scene), means.daily)

    def later(when: When, price: int) -> When | None:
        spent = when.spent
        for nights in range(when.nights, most_nights + 1):
            holds, begin_by = daily if nights else today
            if spent < begin_by:
                if not means.splits or spent + price <= holds:
                    return When(nights, spent + price)
                price -= holds - spent
            spent = 0
        return None

    return later


def _homes(scene: Scene) -> set[Cell]:
    """The settlements on this map that the group knows of."""
    known = (scene.world.features.get(id) for id in scene.known.features)
    return {
        hex_cell(each.place.label) for each in known if each and each.settlement and each.place.map == scene.land.id
    }
