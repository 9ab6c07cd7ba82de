"""Who is at which thing, and who hears what comes of it."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, TypedDict

from msgspec import Struct

from wending.mapping.features import feature_named
from wending.mapping.square.floor import Floor
from wending.mapping.square.sight import stands_in
from wending.rulebooks.grid.marks import TRIGGER
from wending.rulebooks.grid.movement.measure import Token, floor_of, in_a_site, member_token, squares, token_named
from wending.rulebooks.grid.seeing.perception import minds_behind
from wending.rulebooks.grid.text import TEXT
from wending.sdk import Action, Denied, Feature, FeatureKind, Notice, Offer, Option, Scene, Table, Why, line, offer

OBJECTS = TEXT.rule("objects")
REACH_FEET = TEXT.setting("reach_feet", int)


class _TaskOptions(TypedDict):
    access: Literal["player"]
    holds: Literal["character"]
    maps: tuple[Literal["square"]]


A_TASK: _TaskOptions = {"access": "player", "holds": "character", "maps": ("square",)}
"""For the actions that one member does in a site."""


class Doer(Struct, frozen=True, kw_only=True):
    who: Annotated[str, line("Who")] = ""


class AtThing(Doer, frozen=True, kw_only=True):
    feature: Annotated[str, line("What")]


def arms_length(scene: Scene) -> int:
    """The squares within which a character can handle a thing."""
    return max(1, squares(scene, scene.setting(REACH_FEET).value))


def steps_to(scene: Scene, floor: Floor, token: Token, feature: Feature) -> int | None:
    """A trap on a door is within reach from whichever side the door is."""
    if feature.kind == "trap" and scene.mark(TRIGGER, feature) != "step":
        feature = next((each for each in floor.world.features_at(feature.place) if each.kind == "door"), feature)
    return floor.steps_to(feature, token.squares(), arms_length(scene)) if feature.place.map == floor.land.id else None


def member_named(scene: Scene, name: str) -> Token:
    token = token_named(scene, name)
    if not token.member:
        raise Denied(f"{token.name} is not one of the group.")
    return token


def thing_named(scene: Scene, name: str, *kinds: FeatureKind) -> Feature:
    feature = feature_named(scene, name)
    if feature.kind not in kinds or feature.id not in scene.world.features:
        raise Denied(f"That can only be done to {' or '.join(f'the {kind}s' for kind in kinds)} on a map.")
    return feature


def at_hand(table: Table, args: AtThing, *kinds: FeatureKind) -> tuple[Token, Feature]:
    """Reach is settled first, so that from afar nothing can be learnt of a thing by trying it."""
    doer, thing = member_named(table, args.who), thing_named(table, args.feature, *kinds)
    near = steps_to(table, floor_of(table), doer, thing) is not None
    table.require(near, f"{thing.name} is out of {doer.name}'s reach.", OBJECTS)
    return doer, thing


def witnesses(scene: Scene, thing: Feature, doer: Token | None = None) -> tuple[str, ...]:
    """Whoever learns what the doer does, and those who have the thing in sight."""

    def watches(mind: str) -> bool:
        known = scene.state.knows(mind)
        if thing.id not in known.features:
            return False
        floor = Floor(known, thing.place.map)
        return stands_in(floor, thing, dict(floor.land.in_sight()))

    involved = minds_behind(scene, doer.id) if doer and doer.member else ()
    return tuple(mind for mind in scene.minds if mind in involved or watches(mind))


def tell_of(table: Table, thing: Feature, doer: Token | None, text: str, *why: Why) -> None:
    table.notify(Notice(witnesses(table, thing, doer), text, why))


def offer_at(scene: Scene, action: Action[Any], thing: Feature, **options: list[Option]) -> Iterator[Offer]:
    """A player is offered it for themselves. So is the GM, for the one member in reach, or else picks who."""
    if not in_a_site(scene) or thing.place.map != scene.place.map:
        return
    if scene.by:
        yield offer(scene, action, {"feature": thing.id, "who": scene.by}, options=options)
    elif members := [member_token(scene, member) for member in scene.members]:
        floor = floor_of(scene)
        near = [token for token in members if steps_to(scene, floor, token, thing) is not None]
        if len(near) == 1:
            yield offer(scene, action, {"feature": thing.id, "who": near[0].id}, options=options)
        else:
            who = [Option(token.id, token.name) for token in dict.fromkeys((*near, *members))]
            yield offer(scene, action, {"feature": thing.id}, options=options | {"who": who})
