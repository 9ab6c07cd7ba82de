"""Load and treasure in words."""

from collections.abc import Iterator, Sequence
from math import ceil

from wending.content.procedure.load import Load, LoadBand
from wending.content.procedure.values import exact
from wending.views.procedure.chapters.changes import change_list
from wending.views.procedure.keyed import keyed_table
from wending.views.procedure.shapes import FormLine
from wending.views.procedure.spot import Spot

_UNITS = {
    "off": "is not counted",
    "slots": "is counted in slots",
    "coins": "is counted in coins",
    "pounds": "is counted in pounds",
}


def chapter(at: Spot) -> FormLine:
    load = at.procedure.load
    weighing = list(_weighing(at, load))
    if load.unit == "off":
        for line in weighing:
            line.folded = True
    unit = (at / "unit").say("Load {}.", (at / "unit").choice("Unit of load", _UNITS))
    experience = (at / "experience_per_gp").number("Experience for a gold piece", empty="no", when_empty=0)
    gold = (at / "experience_per_gp").say(
        "Each gold piece that is brought home earns {} experience.", experience, folded=not load.experience_per_gp
    )
    return at.chapter("Load", "", (unit, *weighing, gold))


def _weighing(at: Spot, load: Load) -> Iterator[FormLine]:
    yield _bands(at / "bands", "A person carries", load.bands, folded=False)
    stat = (at / "stat").one_of("Stat for carrying", "stat", none="no stat")
    yield (at / "stat").say("Those limits are multiplied by {}.", stat, folded=not load.stat)
    yield _bands(at / "animal_bands", "An animal carries", load.animal_bands, folded=True)
    gear, item = (at / "gear").number("Load of ordinary gear"), (at / "item").number("Load of an item")
    yield (at / "gear").say("A person's ordinary gear counts as {} in all.", gear, folded=not load.gear)
    yield (at / "item").say("An item with no load of its own counts as {}.", item)
    gem = (at / "gem").number("Load of a gem", empty="any item")
    jewellery = (at / "jewellery").number("Load of jewellery", empty="any item")
    is_plain = load.gem is None and load.jewellery is None
    yield (at / "gem").say("A gem counts as {}, and a piece of jewellery as {}.", gem, jewellery, folded=is_plain)
    yield keyed_table(
        at / "weights",
        ("An item named", "Its load"),
        lambda entry: entry.number("Its load"),
        new=("Add an item", "rope", 1),
    )
    coins = (at / "coins").number("Coins to a unit", empty="–", when_empty=0)
    yield (at / "coins").say("Coins count as 1 for every {}.", coins, folded=not load.coins)
    pool = (at / "spread_pool").either("The pool", "weighs on nobody", "is spread over those who can carry it")
    yield (at / "spread_pool").say("What is in the pool {}.", pool)


def _bands(at: Spot, carrier: str, bands: Sequence[LoadBand], *, folded: bool) -> FormLine:
    lines = []
    for index, band in enumerate(bands):
        place = at / index
        line = place.say("up to {}, at speed × {}", (place / "up_to").number("Load"), (place / "speed").number("Speed"))
        line.under = [change_list(place / "changes", (place / "changes").say("and then:", folded=True), band.changes)]
        line.buttons = [place.remover("Remove this band")]
        lines.append(line)
    new = LoadBand(up_to=ceil(exact(bands[-1].up_to) * 2), speed="1/2") if bands else LoadBand(up_to=10)
    return at.listing(at.say(f"{carrier}:", folded=folded), lines, at.adder("Add a band", new))
