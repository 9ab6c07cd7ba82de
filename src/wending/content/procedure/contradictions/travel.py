"""Contradictions in the day's travel, and tables that leave out a terrain."""

from collections.abc import Iterator

from wending.content.procedure.paths import Fault, Path, pieces_in
from wending.content.procedure.rolls import Test
from wending.content.procedure.shape import Procedure
from wending.content.procedure.terrains import LAND, closest_key, counted_as, lookups
from wending.content.procedure.travel import Travel
from wending.content.procedure.values import OTHER, exact

MOST_HEXES_A_DAY = 100
MOST_DAYS_A_HEX = 30


def faults(procedure: Procedure) -> Iterator[Fault]:
    travel = procedure.travel
    yield from _left_out(travel, ("travel", "cost"), travel.cost, "cost")
    yield from _left_out(travel, ("travel", "search_cost"), travel.search_cost, "cost of searching")
    for path, piece in pieces_in(procedure):
        if isinstance(piece, Test):
            yield from _left_out(travel, (*path, "at_least"), piece.at_least, "number to beat")
            yield from _left_out(travel, (*path, "at_most"), piece.at_most, "chance")
    yield from _past_the_limits(travel)
    yield from _own_terrains(travel)
    yield from _forced_march(travel)
    if travel.by_speed == "bands" and not travel.speed_bands:
        yield Fault(("travel", "speed_bands"), "The day's travel is read from bands of speed, but there are none.")
    if travel.by_speed != "bands" and travel.speed_bands:
        yield Fault(("travel", "by_speed"), "There are bands of speed, but the day's travel is not read from them.")
    if travel.without_rest and not travel.rest_every and not travel.forced_march.rest_after:
        yield Fault(("travel", "without_rest"), "Missing a day of rest has a price, but no day of rest is ever owed.")


def _left_out(travel: Travel, path: Path, table: object, what: str) -> Iterator[Fault]:
    if not isinstance(table, dict):
        return
    counts_as = counted_as(travel)
    missing = [name for name in LAND if closest_key(table, lookups(counts_as, name)) is None]
    causes = [name for name in missing if counts_as.get(name) not in missing] or missing
    if causes:
        yield Fault(path, f"There is no {what} for {', '.join(causes)}. Give each one, or give one for “{OTHER}”.")


def _past_the_limits(travel: Travel) -> Iterator[Fault]:
    costs = travel.cost.values() if isinstance(travel.cost, dict) else [travel.cost]
    allowances = [band.allowance for band in travel.speed_bands] or [travel.allowance]
    days = [exact(cost) / exact(each) for cost in costs for each in allowances if min(exact(cost), exact(each)) > 0]
    if days and max(days) > MOST_DAYS_A_HEX:
        yield Fault(("travel", "cost"), f"A hex would take over {MOST_DAYS_A_HEX} days, which is the limit.")
    if days and min(days) * MOST_HEXES_A_DAY < 1:
        yield Fault(("travel", "cost"), f"A day would cover over {MOST_HEXES_A_DAY} hexes, which is the limit.")


def _own_terrains(travel: Travel) -> Iterator[Fault]:
    counts_as = counted_as(travel)
    for name, other in travel.counts_as.items():
        path = ("travel", "counts_as", name)
        if name.casefold() == OTHER:
            yield Fault(path, f"“{OTHER}” stands for every terrain that a table leaves out, so none can be called so.")
        elif name.casefold() != other.casefold() and name.casefold() in lookups(counts_as, other):
            yield Fault(path, f"{name.capitalize()} and {other} count as each other.")


def _forced_march(travel: Travel) -> Iterator[Fault]:
    march, path = travel.forced_march, ("travel", "forced_march")
    if (march.effects or march.rest_after) and not exact(march.share) and not exact(march.adds):
        yield Fault((*path, "share"), "A forced march has a price, but goes no further than any other day.")
    if travel.hours * (1 + exact(march.share)) > 24:
        yield Fault((*path, "share"), "With a forced march, a day's travel would take over 24 hours.")
