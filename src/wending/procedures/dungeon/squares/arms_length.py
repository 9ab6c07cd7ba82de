"""Which things a member can reach, and who hears what comes of using them."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from msgspec.structs import replace

from wending.engine.knowledge.state import Notice
from wending.engine.model.character import Character
from wending.engine.model.citation import Why
from wending.engine.model.events import Event, FeatureGone
from wending.engine.model.feature import Feature, FeatureKind
from wending.engine.model.world import Knowledge
from wending.engine.rules.action import Action
from wending.engine.rules.arguments import A, line
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.perception import Perception
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.stirring import stirred_groups
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Offer, Option, Widget
from wending.mapping.feature_cards import feature_card
from wending.mapping.features import feature_named
from wending.mapping.square.floor import Floor, square_cell
from wending.mapping.square.sight import stands_in
from wending.mapping.square.token import Token
from wending.procedures.dungeon.squares.seeing.perception import minds_behind
from wending.procedures.dungeon.squares.tokens import Doer, floor_of, member_named, member_token, squares
from wending.procedures.dungeon.squares.walking import is_walking, walking


class AtThing(Doer, frozen=True, kw_only=True):
    """The arguments of an action that one member does to a thing on the map."""

    feature: Annotated[str, line("What")]


def arms_length(scene: Scene) -> int:
    """How many squares away a member can use a thing. It is never less than one."""
    return max(1, squares(scene, scene.setting(walking(scene).doors.reach_feet).value))


def steps_to(scene: Scene, floor: Floor, token: Token, feature: Feature, most: int = 0) -> int | None:
    """How many steps a feature is from a token, or None if it is more than `most`, which by default is arm's length.

    A trap on a door is within reach from either side of the door.
    """
    if feature.place.map != floor.land.id:
        return None
    if feature.kind == "trap" and not walking(scene).traps.is_underfoot(scene, feature):
        feature = next((each for each in floor.world.features_at(feature.place) if each.kind == "door"), feature)
    return floor.steps_to(feature, token.squares(), most or arms_length(scene))


def thing_named(scene: Scene, name: str, *kinds: FeatureKind) -> Feature:
    """The feature with this id or name. Raises `Denied` unless it is there, and of one of these kinds."""
    return _still_there(scene, _remembered(scene, name, kinds))


def _still_there(scene: Scene, thing: Feature) -> Feature:
    if thing.id not in scene.world.features:
        raise Denied(f"{thing.name} is no longer there.")
    return thing


def _remembered(scene: Scene, name: str, kinds: tuple[FeatureKind, ...]) -> Feature:
    feature = feature_named(scene, name)
    if feature.kind not in kinds:
        raise Denied(f"That can only be done to {' or '.join(f'the {kind}s' for kind in kinds)} on a map.")
    return feature


def at_hand(table: Table, args: AtThing, *kinds: FeatureKind) -> tuple[Token, Feature]:
    """The member and the thing that an action names, which must be within their reach.

    Call it before any other check, so that nothing can be learnt of a thing by trying it from afar.
    """
    doer, thing = member_named(table, args.who), _remembered(table, args.feature, kinds)
    near = steps_to(table, floor_of(table), doer, thing) is not None
    table.require(near, f"{thing.name} is out of {doer.name}'s reach.", walking(table).doors.rule)
    return doer, _still_there(table, thing)


def _miss_what_is_gone(table: Table) -> None:
    for group in stirred_groups(table):
        scene = Scene(table.books, table.state, group=group.id)
        for member in scene.members if is_walking(scene) else ():
            table.teach(minds_behind(scene, member.id), partial(_gone_from_reach, scene, member))


def _gone_from_reach(scene: Scene, member: Character, known: Knowledge) -> Iterator[Event]:
    """News of the remembered things within a member's reach that are no longer there, even if they are out of sight."""
    for thing in known.features_on(scene.place.map):
        if thing.id not in scene.world.features:
            doors = (each for each in scene.world.features_at(thing.place) if each.kind == "door")
            floor, token = floor_of(scene), member_token(scene, member)
            if any(steps_to(scene, floor, token, each) is not None for each in (thing, *doors)):
                yield FeatureGone(thing.id)


feel_around = Perception(_miss_what_is_gone)


def witnesses(scene: Scene, thing: Feature, doer: Token | None = None) -> tuple[str, ...]:
    """The minds that learn what happens to a thing: those behind the doer, and those that have it in sight."""

    def watches(mind: str) -> bool:
        known = scene.state.knows(mind)
        if thing.id not in known.features:
            return False
        floor = Floor(known, thing.place.map)
        return stands_in(floor, thing, floor.land.in_sight())

    involved = minds_behind(scene, doer.id) if doer and doer.member else ()
    return tuple(mind for mind in scene.minds if mind in involved or watches(mind))


def tell_of(table: Table, thing: Feature, doer: Token | None, text: str, *why: Why) -> None:
    """Tell the witnesses what happens to a thing."""
    table.notify(Notice(witnesses(table, thing, doer), text, why))


def offer_at(scene: Scene, action: Action[A], thing: Feature, **options: list[Option]) -> Iterator[Offer]:
    """Offer an action on a thing on the group's map.

    A player is offered it for themselves. The GM is offered it for the one member in reach, or else picks who.
    """
    if not is_walking(scene) or thing.place.map != scene.place.map:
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


@display("status")
def things_at_hand(scene: Scene, _: str) -> Iterator[Widget]:
    """Show a player the things that they can use, nearest first. Those on their own square are shown elsewhere."""
    if scene.by is None:
        return
    floor, me = floor_of(scene), member_token(scene, scene.world.characters[scene.by])
    things = (
        each
        for each in floor.features
        if each.kind in ("door", "object", "trap") or each.leads_to or scene.world.pack(each.id)
    )
    near = [(steps, each) for each in things if (steps := steps_to(scene, floor, me, each)) is not None]
    for _steps, thing in sorted(near, key=lambda each: each[0]):
        if not stands_in(floor, thing, [square_cell(scene.here.label)]):
            card = feature_card(scene, thing)
            yield replace(card, title=f"{card.title}, {thing.place.label}")
