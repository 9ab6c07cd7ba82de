"""What taking a hoard would do to the group's speed and to its days home, said on the hoard's card."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import floor

from msgspec.structs import replace

from wending.content.map_keys.noted_treasure import first_untaken
from wending.content.procedure.shape import Procedure
from wending.dice.notation import faces_of
from wending.engine.model.calendar import MINUTE, duration
from wending.engine.model.coins import Coins
from wending.engine.model.events import ItemSet
from wending.engine.model.item import Item
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.widgets.vocabulary import Field, Readout, Row, Widget
from wending.game.kept import rules_of
from wending.game.load.carriers import carriers
from wending.game.load.way_home import way_home
from wending.game.load.weights import in_words, is_counted, load_of_one, load_of_stack
from wending.game.situation import in_figures
from wending.game.travel.today import usual_day
from wending.procedures.checks.called_rolls import dice_named
from wending.procedures.supplies.hoards import take_part
from wending.procedures.supplies.loot_text import dice_and_thing, read_loot


@display("feature")
def if_taken(scene: Scene, id: str) -> Iterator[Widget]:
    if not carriers(scene) or not scene.world.is_with(scene.group, scene.world.features[id].place):
        return
    procedure, pack = rules_of(scene).procedure, scene.world.pack(id)
    items = pack or _noted(scene.world.features[id].gm_text)
    load = sum((load_of_stack(procedure, item) for item in items), Fraction(0))
    if not load or not procedure.load.spread_pool:
        return
    for item in pack:
        if item.kind == "coin" and item.coins != Coins.fewest(item.count):
            yield Readout("coins", "Coins", str(item.coins))
    yield Readout("pack", "Load", in_words(procedure.load, load) if pack else f"about {in_words(procedure.load, load)}")
    laden = _carrying(scene, items)
    before, after = _speed(scene), _speed(laden)
    if after == before and before:
        yield Readout("walk", "If taken", f"speed stays {in_figures(before)}")
        return
    if after:
        yield Readout("walk", "If taken", f"speed {in_figures(before)} → {in_figures(after)}", warn=True)
        if way := way_home(scene):
            days = f"{_days(scene, way.seconds(scene))} → {_days(scene, way.seconds(laden))}"
            yield Readout("travel", f"To {way.name}", days)
    else:
        yield Readout("walk", "If taken", "too heavy to move", warn=True)
    room = sum((each.room_at(before) for each in carriers(scene).values()), Fraction(0))
    if before and (rows := _what_fits(procedure, pack, room)):
        yield offer(scene, take_part, {"feature": id, "rows": rows}, ask=[], title="Take what will not slow you")


@display("feature")
def part_of_it(scene: Scene, id: str) -> Iterator[Widget]:
    pack = scene.world.pack(id)
    is_here = scene.world.is_with(scene.group, scene.world.features[id].place)
    if is_counted(scene) and is_here and sum(item.count for item in pack) > 1:
        yield offer(scene, take_part, {"feature": id}, ask=[], rows=map(_row, pack))


def _row(item: Item) -> Row:
    """The line of the form in which part of a stack is taken. It starts at all of it."""
    amount = str(item.coins) if item.kind == "coin" else str(item.count)
    return Row(item.id, "Coin" if item.kind == "coin" else item.name, (Field("amount", "How much", "text", amount),))


def _noted(gm_text: str) -> list[Item]:
    """The treasure that the GM's notes list, with its dice at their average."""

    def average(piece: str) -> int:
        dice = dice_named(dice_and_thing(piece)[0])
        return dice.flat + sum(pool.count * pool.times * (max(faces_of(pool.sides)) + 1) for pool in dice.pools) // 2

    noted = first_untaken(gm_text)
    try:
        return read_loot(noted, average) if noted else []
    except Denied:
        return []


def _carrying(scene: Scene, items: Sequence[Item]) -> Scene:
    """The scene as it would be with these in the pool."""
    added = (ItemSet(scene.group.id, replace(item, id=f"taken {number}")) for number, item in enumerate(items))
    return Scene(scene.books, scene.state.after(*added), scene.by, scene.group.id)


def _speed(scene: Scene) -> Fraction:
    return min(each.speed for each in carriers(scene).values() if not each.mount or each.band is None)


def _days(scene: Scene, seconds: int) -> str:
    """Travel in days, or in hours if it is less than a day's."""
    if seconds < usual_day(scene):
        return duration(max(1, round(seconds / MINUTE)) * MINUTE)
    days = round(Fraction(seconds, usual_day(scene)), 1)
    return "1 day" if days == 1 else f"{in_figures(days)} days"


def _what_fits(procedure: Procedure, pack: Sequence[Item], room: Fraction) -> dict[str, dict[str, str]]:
    """The rows of `take_part` that fill some room: things before coin, the lightest first, and the best coin first."""
    rows = {}
    for item in sorted(pack, key=lambda item: (item.kind == "coin", load_of_one(procedure, item))):
        each, there = load_of_one(procedure, item), item.coins.number if item.kind == "coin" else item.count
        if count := min(there, floor(room / each)) if each else there:
            rows[item.id] = {"amount": str(item.coins.greatest(count) if item.kind == "coin" else count)}
            room -= count * each
    return rows


PARTS = (if_taken, part_of_it)
