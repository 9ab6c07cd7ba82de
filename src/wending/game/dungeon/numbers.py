"""The numbers that a lock, a trap or a hidden thing has of its own, and the GM's forms for them.

They are kept as a map's source gives them, in no game's terms. So announcing `Furnished` gives them to any feature.
"""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from wending.engine.model.events import FeatureSet
from wending.engine.model.feature import Feature, Numbers
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import Furnished
from wending.engine.rules.mark import Mark
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table, reaction
from wending.engine.widgets.vocabulary import Readout, Widget
from wending.game.kept import rules_of
from wending.game.text import TEXT
from wending.mapping.features import OneFeature, feature_named
from wending.maps.zone.map import Link
from wending.procedures.dungeon.zones.traps import DAMAGE, set_damage

NUMBERS: Mark[Numbers, Feature | Link] = Mark("game.numbers", Numbers, Numbers(), on=Feature | Link)
"""A thing's own numbers, but for a trap's damage, which is the `DAMAGE` that every book knows."""

DcName = Literal["find", "open", "disarm", "save"]

_USUAL = "0 for the usual"
FindDc = Annotated[int, about("DC to find it", _USUAL, ge=0, le=99)]
OpenDc = Annotated[int, about("DC to pick or force it", _USUAL, ge=0, le=99)]
Damage = Annotated[str, line("Damage", "dice such as 2d6, or nothing")]
Sign = Annotated[str, line("Its sign", "what may give it away in time")]
OnOpening = Annotated[bool, about("Set off by opening", "the chest on its square, or the door beside it")]


def dcs_in_play(scene: Scene, *names: DcName) -> list[DcName]:
    """Those of these DCs that the procedure ever rolls against."""
    dungeon = rules_of(scene).procedure.dungeon
    is_used = {
        "find": dungeon.search.own_dc,
        "open": dungeon.pick.own_dc or dungeon.force.own_dc,
        "disarm": dungeon.disarm.own_dc,
        "save": dungeon.save.at_least is not None,
    }
    return [name for name in names if is_used[name]]


@reaction(Furnished)
def take_the_numbers(table: Table, furnished: Furnished) -> None:
    feature = table.world.features[furnished.feature]
    table.set_mark(NUMBERS, feature, replace(furnished.numbers, damage=""))
    if feature.kind == "trap":
        set_damage(table, feature, furnished.numbers.damage)


def change_numbers(table: Table, holder: Feature | Link, args: Struct) -> None:
    """Change those of a thing's numbers that an action's arguments give."""
    numbers, given = table.mark(NUMBERS, holder), asdict(args) | {"damage": None}
    changes = {name: given[name] for name in asdict(numbers) if given.get(name) is not None}
    table.set_mark(NUMBERS, holder, replace(numbers, **changes))


class EditNumbers(OneFeature, frozen=True):
    """Changes to a thing's numbers. What is left out stays as it was, and all but `find` are only for a trap."""

    damage: Damage | None = None
    sign: Sign | None = None
    on_opening: OnOpening | None = None
    find: FindDc | None = None
    disarm: Annotated[int, about("DC to disarm it", _USUAL, ge=0, le=99)] | None = None
    save: Annotated[int, about("DC of the save", _USUAL, ge=0, le=99)] | None = None


@action("numbers", "Its numbers", "edit", EditNumbers)
def edit_numbers(table: Table, args: EditNumbers) -> None:
    feature = feature_named(table, args.feature)
    if feature.kind != "trap" and args != EditNumbers(args.feature, find=args.find):
        raise Denied(f"{feature.name} is not a trap, so it has only a DC to find it.")
    change_numbers(table, feature, args)
    if args.damage is not None:
        set_damage(table, feature, args.damage)
    if args.sign is not None:
        table.record(FeatureSet(replace(feature, sign=args.sign)))
    table.tell_gm(f"Edited {feature.name}.")


@display("feature")
def own_numbers(scene: Scene, id: str) -> Iterator[Widget]:
    feature = scene.world.features[id]
    land, numbers = scene.world.maps[feature.place.map], scene.mark(NUMBERS, feature)
    if scene.state.partial or land.book != TEXT.id or land.overland:
        return
    values, asked = asdict(numbers), list[str]()
    if feature.kind == "trap":
        values |= {"damage": scene.mark(DAMAGE, feature), "sign": feature.sign}
        asked = ["damage", "sign", "on_opening"] if land.tactical else ["damage", "sign"]
        asked += dcs_in_play(scene, "find", "disarm", "save")
        yield Readout("health", "Damage", values["damage"] or "none")
    elif feature.kind == "creature":
        if numbers.hp:
            yield Readout("health", "Hit points", str(numbers.hp))
    elif feature.visibility == "hidden":
        asked += dcs_in_play(scene, "find")
    if dcs := [f"{name} {values[name]}" for name in ("find", "disarm", "save") if name in asked and values[name]]:
        yield Readout("search", "DCs", ", ".join(dcs))
    if asked:
        yield offer(scene, edit_numbers, {"feature": id}, ask=asked, values=values, importance="editing")


PARTS = (NUMBERS, take_the_numbers, edit_numbers, own_numbers)
