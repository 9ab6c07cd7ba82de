"""The terrains that a procedure's tables may name, and which entry of a table serves each."""

from collections.abc import Iterable, Mapping

from wending.content.procedure.travel import USUALLY_COUNTS_AS, Travel
from wending.content.procedure.values import OTHER
from wending.maps.terrain import TERRAINS

LAND = tuple(name for name, terrain in TERRAINS.items() if terrain.going != "water")


def counted_as(travel: Travel) -> dict[str, str]:
    """For each terrain that stands for another, that other, all in lower case."""
    return USUALLY_COUNTS_AS | {name.casefold(): other.casefold() for name, other in travel.counts_as.items()}


def terrain_names(travel: Travel) -> tuple[str, ...]:
    """Wending's terrains and then the GM's own, in lower case."""
    return tuple(dict.fromkeys([*TERRAINS, *counted_as(travel)]))


def lookups(counts_as: Mapping[str, str], *names: str) -> tuple[str, ...]:
    """Each of a terrain's `names`, followed by whatever it counts as: the keys to try in a table, closest first."""
    found: list[str] = []
    for first in names:
        name = first.casefold()
        while name and name not in found:
            found.append(name)
            name = counts_as.get(name, "")
    return tuple(found)


def closest_key(keys: Iterable[str], tried: Iterable[str]) -> str | None:
    """The key of a table by terrain that serves a terrain with these `lookups`, or None if none does."""
    by_name = {key.casefold(): key for key in keys}
    return next((by_name[name] for name in (*tried, OTHER) if name in by_name), None)
