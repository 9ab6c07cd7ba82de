"""What a hex is like to live off, to camp in and to map. The GM can set any of it."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import asdict

from wending.mapping.atlas import MapName, map_named, place_named
from wending.procedures.supplies.settlements import settlement_here
from wending.rulebooks.sythian.sheet import Rank
from wending.rulebooks.sythian.text import TEXT
from wending.sdk import Cited, Mark, Place, Scene, Table, Widget, about, action, display, offer

RANK_DCS = TEXT.column("subsist", "dc", int)
_CALM = TEXT.column("land", "calm", str)
_FOUL = TEXT.column("land", "foul", str)
_HARSH = ("expert", "master", "legendary")


class Land(Struct, frozen=True, kw_only=True):
    """What the GM has set for one hex."""

    subsist: Annotated[
        Literal["by_terrain", "untrained", "trained", "expert", "master", "legendary"], about("DC to subsist")
    ] = "by_terrain"
    least_rank: Annotated[Rank, about("Least rank to subsist")] = "untrained"
    favourable: Annotated[bool, about("Fit for a campsite")] = True
    obscure: Annotated[bool, about("Obscure, to survey")] = False
    sells_food: Annotated[bool, about("Its settlement sells food")] = True


LAND = Mark("sythian.land", Land, Land(), on=Place)


def land_here(scene: Scene) -> Land:
    """What is set for the hex that the group is in, or that holds its site."""
    outside = scene.group.outside
    return scene.mark(LAND, outside) if outside else LAND.default


def subsistence(scene: Scene) -> Cited[str]:
    """The rank of the DC to subsist here: as the GM has set it, or else by the terrain and the weather."""
    chosen = land_here(scene).subsist
    found = scene.world.hex_at(scene.group.outside)
    town = settlement_here(scene)
    if chosen != "by_terrain":
        return Cited(chosen, _CALM["plains"].rule, "ruling")
    if town:
        land = "city" if town.role == "city" else "settlement"
    else:
        land = scene.world.terrain(found.terrain).look if found else "plains"
    ranks = _FOUL if scene.world.weather_for(scene.group).severity else _CALM
    return scene.setting(ranks.get(land, ranks["plains"]))


def is_harsh(scene: Scene) -> bool:
    """Whether subsisting here has an expert's DC or a harder one."""
    return subsistence(scene).value in _HARSH


class SetLand(Land, frozen=True, kw_only=True):
    at: str
    map: MapName = ""


@action("land", "Camping and mapping here", "camp", SetLand)
def set_land(table: Table, args: SetLand) -> None:
    place = place_named(map_named(table, args.map), args.at)
    table.set_mark(LAND, place, Land(**{name: getattr(args, name) for name in asdict(Land())}))
    table.tell_gm(f"Set how {place.label} is to camp in and to map.")


@display("place")
def land_offer(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    if scene.world.hex_at(place) and scene.world.maps[place.map].book == TEXT.id:
        yield offer(
            scene,
            set_land,
            {"at": place.label, "map": place.map},
            values=asdict(scene.mark(LAND, place)),
            importance="editing",
        )


PARTS = (LAND, set_land, land_offer)
