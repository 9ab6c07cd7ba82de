"""Sizes, and what can bar a link."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import Annotated, get_args

from msgspec import Struct
from msgspec.structs import asdict

from wending.mapping.atlas import MapName
from wending.mapping.features import feature_named
from wending.mapping.zone.links import ZoneName, link_between
from wending.maps.zone.map import Link, ZoneMap
from wending.naming import listing
from wending.rulebooks.kleptonomicon.sheet import SIZE, STYLES, Size
from wending.rulebooks.kleptonomicon.text import TEXT
from wending.sdk import (
    Character,
    Cited,
    Denied,
    Feature,
    Label,
    LinkEnd,
    Mark,
    Option,
    Perception,
    Place,
    Readout,
    Scene,
    Table,
    Widget,
    about,
    action,
    display,
    line,
    offer,
)

SIZES = TEXT.rule("size")
SIZES_APART = TEXT.setting("sizes_apart", int)
_EDGES = TEXT.column("sizes", "cm", int)


def step_of(size: Size) -> int:
    """A size's place in the order of sizes, from 0 for Tiny."""
    return get_args(Size).index(size)


def length_of(scene: Scene, size: Size) -> Cited[int]:
    """The length of a size, in centimetres. The book counts 32 to the foot."""
    return scene.setting(_EDGES[size])


def can_pass(scene: Scene, size: Size, other: Size) -> bool:
    """Whether two sizes are far enough apart for one creature to get past the other."""
    return abs(step_of(size) - step_of(other)) >= scene.setting(SIZES_APART).value


def grapples_harder(grappler: Size, held: Size) -> bool:
    """Whether a grappler is big enough for its grapple to have an extra effect."""
    return step_of(grappler) >= step_of(held)


class Squeeze(Struct, frozen=True, kw_only=True):
    """What it takes to pass along a link: a movement style, and being small enough."""

    style: Annotated[str, line("Needs the movement style", "such as Climb or Swim")] = ""
    largest: Annotated[Size, about("Largest size that fits")] = "gargantuan"


class Body(Struct, frozen=True, kw_only=True):
    """A creature's size, and the zone to which it `blocks` the way, if any."""

    size: Annotated[Size, about("Size")] = "medium"
    blocks: Annotated[Label, line("Blocks the way to")] = ""


SQUEEZE = Mark("kleptonomicon.squeeze", Squeeze, Squeeze(), on=Link)
"""What a link takes to pass, which a group learns by being stopped there."""

BODY = Mark("kleptonomicon.body", Body, Body(), on=Feature)


def in_the_way(scene: Scene, link: Link) -> str | None:
    """What stops the group going through, in words that it can be told."""
    for member in scene.members:
        for reason in chain(_misfits(scene, link, member), _blockers(scene, link, member)):
            return reason
    return None


def all_fit(scene: Scene, link: Link) -> bool:
    """Whether every member can pass along a link. Creatures in the way do not count, since they can be dealt with."""
    return not any(any(_misfits(scene, link, member)) for member in scene.members)


def learn_the_squeeze(table: Table, minds: Iterable[str], link: Link) -> None:
    """Teach these minds what the link now takes to pass."""
    table.teach(minds, partial(SQUEEZE.news, table.world, link))


def _misfits(scene: Scene, link: Link, member: Character) -> Iterator[str]:
    """The reasons why a member's size or movement styles do not suit a link."""
    squeeze = scene.mark(SQUEEZE, link)
    size = scene.mark(SIZE, member)
    styles = [each.strip().casefold() for each in scene.mark(STYLES, member).split(",")]
    if step_of(size) > step_of(squeeze.largest):
        yield f"{member.name} is too big for that way."
    if squeeze.style and squeeze.style.casefold() not in styles:
        yield f"That way needs {squeeze.style}, which {member.name} lacks."


def _blockers(scene: Scene, link: Link, member: Character) -> Iterator[str]:
    """The reasons why a member cannot get past the creatures at either end of a link."""
    size = scene.mark(SIZE, member)
    for zone in (link.a, link.b):
        for creature in scene.world.features_at(Place(scene.place.map, zone)):
            body = scene.mark(BODY, creature)
            if body.blocks == link.beyond(zone) and not can_pass(scene, size, body.size):
                seen = scene.known.features.get(creature.id)
                yield f"{seen.name if seen else 'Something'} blocks the way, and {member.name} cannot get past."


def _see_it_changed(table: Table) -> None:
    """Show a link as it now is to whoever stands at either end and has been stopped by it before."""
    for group in table.world.groups.values():
        if group.place and (land := table.world.map_as(ZoneMap, group.place.map)):
            for link in land.links_of(group.place.label):
                stopped = (mind for mind in table.world.minds(group) if SQUEEZE.is_set(table.state.knows(mind), link))
                learn_the_squeeze(table, stopped, link)


class SetSqueeze(Squeeze, frozen=True, kw_only=True):
    at: ZoneName
    to: ZoneName
    map: MapName = ""


@action("squeeze", "What it takes to pass", "walk", SetSqueeze)
def set_squeeze(table: Table, args: SetSqueeze) -> None:
    _, link = link_between(table, args.at, args.to, args.map)
    table.set_mark(SQUEEZE, link, Squeeze(style=args.style, largest=args.largest))
    table.tell_gm(f"{link.a} to {link.b} takes {args.style or 'any movement'}, up to {args.largest} size.")


class SetBody(Body, frozen=True, kw_only=True):
    feature: Annotated[str, line("Feature")]


@action("body", "Size, and what it blocks", "creature", SetBody)
def set_body(table: Table, args: SetBody) -> None:
    creature = feature_named(table, args.feature)
    blocks = table.world.maps[creature.place.map].label(args.blocks) if args.blocks else ""
    if blocks is None:
        raise Denied(f"There is no zone “{args.blocks}”.")
    table.set_mark(BODY, creature, Body(size=args.size, blocks=blocks))
    blocking = f", and blocks the way to {blocks}" if blocks else ""
    table.tell_gm(f"{creature.name} is {args.size}{blocking}.")


@display("link")
def squeeze_offer(scene: Scene, target: str) -> Iterator[Widget]:
    end = LinkEnd.of(target)
    place = end.zone
    land = scene.world.map_as(ZoneMap, place.map)
    if land and land.book == TEXT.id and (link := land.link(end.key)):
        which = {"at": place.label, "to": link.beyond(place.label), "map": land.id}
        yield offer(scene, set_squeeze, which, values=asdict(scene.mark(SQUEEZE, link)), importance="editing")


def grapple_effect(scene: Scene, creature: Feature) -> str:
    """Words for the members whom a creature is big enough to grapple harder, or "" if there are none."""
    size = scene.mark(BODY, creature).size
    held = [each.name for each in scene.members if grapples_harder(size, scene.mark(SIZE, each))]
    return f"may have an extra effect on {listing(held)}" if held else ""


@display("feature")
def body_offer(scene: Scene, id: str) -> Iterator[Widget]:
    creature = scene.world.features[id]
    land = scene.world.map_as(ZoneMap, creature.place.map)
    if creature.kind == "creature" and land and land.book == TEXT.id and not scene.state.partial:
        if grapple := grapple_effect(scene, creature):
            yield Readout("fight", "Its grapple", grapple)
        beyond = [link.beyond(creature.place.label) for link in land.links_of(creature.place.label)]
        options = {"blocks": [Option("", "Nothing"), *(Option(name, name) for name in beyond)]}
        yield offer(
            scene,
            set_body,
            {"feature": id},
            values=asdict(scene.mark(BODY, creature)),
            options=options,
            importance="editing",
        )


PARTS = (SQUEEZE, BODY, set_squeeze, set_body, squeeze_offer, body_offer, Perception(_see_it_changed))
