"""Sizes, lifting, and what can bar a link."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Annotated, Literal, get_args

from msgspec import Struct
from msgspec.structs import asdict

from wending.engine.arguments import about, line
from wending.engine.citation import Why
from wending.engine.command import Denied
from wending.engine.feature import Place
from wending.engine.offers import offer
from wending.engine.rulebook import action, display
from wending.engine.scene import Scene
from wending.engine.setting import Mark
from wending.engine.table import Table
from wending.engine.widgets import Option, Widget
from wending.kit.features import Which, feature_named
from wending.kit.wording import listing
from wending.kit.zone_tools import WhichLink, link_named
from wending.maps.zones import Link, ZoneMap
from wending.rulebooks.kleptonomicon.score import roll_tests, take_the_time
from wending.rulebooks.kleptonomicon.sheet import SIZE, STYLES, WEIGHT, Size
from wending.rulebooks.kleptonomicon.text import TEXT

SIZES, LIFTING = TEXT.rule("size"), TEXT.rule("lift")


def step_of(size: Size) -> int:
    return get_args(Size).index(size)


def edge(size: Size) -> int:
    """In centimetres. It is 32 to the foot."""
    return 40 << step_of(size)


def can_pass(size: Size, other: Size) -> bool:
    return abs(step_of(size) - step_of(other)) > 1


def lifting(
    lifters: Sequence[tuple[Size, int]], size: Size, weight: int
) -> tuple[Literal["free", "test", "needs_help"], tuple[Why, ...]]:
    """Each lifter is a size and a weight. Several must together exceed the load, and then need no Test."""
    ratios = (
        Fraction(edge(size), sum(edge(each) for each, _ in lifters)),
        Fraction(weight, sum(each for _, each in lifters)),
    )
    why = tuple(
        LIFTING.says(f"The load is {ratio} times their {what}")
        for what, ratio in zip(("size", "weight"), ratios, strict=True)
    )
    if len(lifters) > 1 and max(ratios) < 1:
        return "free", why
    if len(lifters) > 1:
        return lifting(lifters[:1], size, weight)[0], why
    return "free" if max(ratios) <= 1 else "test" if max(ratios) <= 2 else "needs_help", why


class Lift(Struct, frozen=True):
    size: Annotated[Size, about("Its size")] = "medium"
    weight: Annotated[int, about("Its weight, in kg", ge=1, le=10**7)] = 70
    helpers: Annotated[tuple[str, ...], about("Helped by")] = ()
    who: str = ""


@action("lift", "Lift something", "pack", Lift, access="player", holds="character")
def lift(table: Table, args: Lift) -> None:
    lifter, wanted = table.character(args.who), {name.casefold() for name in args.helpers}
    helpers = [each for each in table.members if each != lifter and wanted & {each.id, each.name.casefold()}]
    table.consult_sheets([each.id for each in (lifter, *helpers)], SIZE, WEIGHT)
    verdict, why = lifting(
        [(table.mark(SIZE, each.id), table.mark(WEIGHT, each.id)) for each in (lifter, *helpers)],
        args.size,
        args.weight,
    )
    table.require(
        verdict != "needs_help",
        "That is too much: it takes helpers who together are bigger and heavier than it.",
        LIFTING,
    )
    names = listing(each.name for each in (lifter, *helpers))
    if verdict != "test":
        table.tell_group(f"Lifted by {names}.", *why)
        return
    (result,) = roll_tests(table, [lifter.id], "Athletics")
    text = f"{lifter.name} {'lifts' if result.passed else 'cannot lift'} it: {result}."
    table.tell_group(text, *why, *result.why, take_the_time(table, [lifter.id]))


class Squeeze(Struct, frozen=True, kw_only=True):
    style: Annotated[str, line("Needs the movement style", "such as Climb or Swim")] = ""
    largest: Annotated[Size, about("Largest size that fits")] = "gargantuan"


class Body(Struct, frozen=True, kw_only=True):
    size: Annotated[Size, about("Size")] = "medium"
    blocks: Annotated[str, line("Blocks the way to")] = ""


SQUEEZE = Mark("kleptonomicon.squeeze", Squeeze, Squeeze())
"""On a link's key."""

BODY = Mark("kleptonomicon.body", Body, Body())


def in_the_way(scene: Scene, link: Link) -> str | None:
    """What stops the group going through, in words that it can be told."""
    squeeze = scene.mark(SQUEEZE, link.key)
    for member in scene.members:
        size, styles = (
            scene.mark(SIZE, member.id),
            [each.strip().casefold() for each in scene.mark(STYLES, member.id).split(",")],
        )
        if step_of(size) > step_of(squeeze.largest):
            return f"{member.name} is too big for that way."
        if squeeze.style and squeeze.style.casefold() not in styles:
            return f"That way needs {squeeze.style}, which {member.name} lacks."
        for zone in (link.a, link.b):
            for creature in scene.world.features_at(Place(scene.place.map, zone)):
                body = scene.mark(BODY, creature.id)
                if body.blocks == link.beyond(zone) and not can_pass(size, body.size):
                    seen = scene.known.features.get(creature.id)
                    return f"{seen.name if seen else 'Something'} blocks the way, and {member.name} cannot get past."
    return None


class SetSqueeze(WhichLink, frozen=True, kw_only=True):
    style: Annotated[str, line("Needs the movement style", "such as Climb or Swim")] = ""
    largest: Annotated[Size, about("Largest size that fits")] = "gargantuan"


@action("squeeze", "What it takes to pass", "walk", SetSqueeze)
def set_squeeze(table: Table, args: SetSqueeze) -> None:
    _, link = link_named(table, args)
    table.set_mark(SQUEEZE, link.key, Squeeze(style=args.style, largest=args.largest))
    table.tell_gm(f"{link.a} to {link.b} takes {args.style or 'any movement'}, up to {args.largest} size.")


class SetBody(Which, frozen=True):
    size: Annotated[Size, about("Size")] = "medium"
    blocks: Annotated[str, line("Blocks the way to")] = ""


@action("body", "Size, and what it blocks", "creature", SetBody)
def set_body(table: Table, args: SetBody) -> None:
    creature = feature_named(table, args.feature)
    blocks = table.world.maps[creature.place.map].label(args.blocks) if args.blocks else ""
    if blocks is None:
        raise Denied(f"There is no zone “{args.blocks}”.")
    table.set_mark(BODY, creature.id, Body(size=args.size, blocks=blocks))
    table.tell_gm(f"{creature.name} is {args.size}{f', and blocks the way to {blocks}' if blocks else ''}.")


@display("link")
def squeeze_offer(scene: Scene, target: str) -> Iterator[Widget]:
    where, _, key = target.partition("\n")
    place = Place.of(where)
    land = scene.world.map_as(ZoneMap, place.map)
    if land and land.book == TEXT.id and (link := land.link(key)):
        which = {"at": place.label, "to": link.beyond(place.label), "map": land.id}
        yield offer(scene, set_squeeze, which, values=asdict(scene.mark(SQUEEZE, key)))


@display("feature")
def body_offer(scene: Scene, id: str) -> Iterator[Widget]:
    creature = scene.world.features[id]
    land = scene.world.map_as(ZoneMap, creature.place.map)
    if creature.kind == "creature" and land and land.book == TEXT.id and not scene.state.partial:
        beyond = [link.beyond(creature.place.label) for link in land.links_of(creature.place.label)]
        options = {"blocks": [Option("", "Nothing"), *(Option(name, name) for name in beyond)]}
        yield offer(scene, set_body, {"feature": id}, values=asdict(scene.mark(BODY, id)), options=options)


@display("character")
def lift_offer(scene: Scene, who: str) -> Iterator[Widget]:
    if who in scene.group.members and scene.acts_for(scene.world.characters[who]):
        yield offer(
            scene,
            lift,
            {"who": who},
            options={"helpers": [Option(each.id, each.name) for each in scene.members if each.id != who]},
        )


PARTS = (SQUEEZE, BODY, lift, set_squeeze, set_body, squeeze_offer, body_offer, lift_offer)
