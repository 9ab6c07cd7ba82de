"""How far a group can go in the next few days, and still get home fed, if nothing delays it."""

from functools import partial
from math import ceil

from wending.common.wording import counted
from wending.engine.model.events import TimeSet
from wending.engine.model.feature import Place
from wending.engine.rules.daylight import is_night, next_dawn, next_dusk
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Reach
from wending.mapping.atlas import hex_cell
from wending.maps.hex.grid import Cell, label_of
from wending.maps.hex.map import HexMap
from wending.maps.hex.spread import Later, Spread, When
from wending.procedures.travel.allowance import Allowance
from wending.procedures.travel.overland import Overland, T

BANDS = ("Today", "2 days", "3 days")


def day_range(scene: Scene, book: Overland[T], args: T, allowance: Allowance) -> Reach:
    """Shade each hex by the day on which it can be reached, and ring those from which the group gets home fed."""

    def first_step(cell: Cell, price: int) -> int:
        label = scene.world.reckoned(scene.group, Place(scene.land.id, label_of(cell))).label
        return allowance.still_owed(label, price) if allowance.still_owed else price

    within = partial(_timetable, scene, allowance, not book.day_is_done(scene, args))
    homes, food = _homes(scene), allowance.food
    most_nights = len(BANDS) - 1
    if homes and food:
        most_nights = max(most_nights, food)
    spread = Spread(scene.land_as(HexMap), *book.prices(_at_dawn(scene) if is_night(scene) else scene, args))
    spread.set_out(hex_cell(scene.place.label), within(most_nights), first_step)
    nights = {cell: when.nights for cell, (_, when) in sorted(spread.arrivals.items())}
    days = {label_of(cell): BANDS[count] for cell, count in nights.items() if count < len(BANDS)}
    if food is None:
        return Reach(scene.group.id, days, BANDS)
    if not homes:
        return Reach(scene.group.id, days, BANDS, note="No settlement is known to come home to")
    fed = tuple(label_of(cell) for cell in sorted(spread.returns(homes, within(food))) if nights[cell] <= food)
    larder = f"food for {counted(food, 'day')}"
    if fed:
        note = f"Home fed, at least: {larder}" if spread.cut_short else f"Home fed: {larder}"
    else:
        note = "Home is too far to reckon" if spread.cut_short else f"No settlement can be reached on {larder}"
    return Reach(scene.group.id, days, BANDS, fed, note)


def _at_dawn(scene: Scene) -> Scene:
    dawn = TimeSet((scene.group.id, *scene.group.members), next_dawn(scene))
    return Scene(scene.books, scene.state.after(dawn), scene.by, scene.group_id)


def _timetable(scene: Scene, allowance: Allowance, goes_today: bool, most_nights: int) -> Later:
    """When a step ends, given when it could begin. None is begun after dusk, or once the day's amount is spent."""

    def day(morning: Scene, holds: int) -> tuple[int, int]:
        """What a day holds, and how much of that is spent by the time that no step may be begun."""
        return holds, min(holds, ceil((next_dusk(morning) - morning.clock) / allowance.seconds))

    today, daily = day(scene, allowance.left if goes_today else 0), day(_at_dawn(scene), allowance.daily)

    def later(when: When, price: int) -> When | None:
        spent = when.spent
        for nights in range(when.nights, most_nights + 1):
            holds, begin_by = daily if nights else today
            if spent < begin_by:
                if allowance.still_owed is None or spent + price <= holds:
                    return When(nights, spent + price)
                if not allowance.whole_steps or price > allowance.daily:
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
