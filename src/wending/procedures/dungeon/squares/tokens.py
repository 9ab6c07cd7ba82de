"""Who stands where on the group's map, and the scale of its squares."""

from collections.abc import Iterable
from typing import Annotated, Literal, TypedDict

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.knowledge.state import Notice
from wending.engine.model.character import Character
from wending.engine.model.citation import Why
from wending.engine.model.events import FeatureSet, Moved
from wending.engine.model.feature import Feature
from wending.engine.rules.arguments import line
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene, named
from wending.engine.rules.table import Table
from wending.mapping.square.floor import Floor, square_cell
from wending.mapping.square.token import Token
from wending.maps.hex.grid import Cell
from wending.maps.square.map import covered
from wending.procedures.dungeon.squares.walking import walking


class Doer(Struct, frozen=True, kw_only=True):
    """The arguments of an action that one token does. With no `who`, that is the sender's own."""

    who: Annotated[str, line("Who")] = ""


class TaskOptions(TypedDict):
    """The options that the actions of one member in a site share."""

    access: Literal["player"]
    holds: Literal["character"]
    maps: tuple[Literal["square", "zone"]]


A_TASK: TaskOptions = {"access": "player", "holds": "character", "maps": ("square",)}
"""The options of an action that one member does on a square map."""


def squares(scene: Scene, feet: int) -> int:
    """A distance in whole squares, rounded down."""
    return feet // scene.setting(walking(scene).movement.square_feet).value


def feet(scene: Scene, squares: int) -> int:
    """A number of squares in feet."""
    return squares * scene.setting(walking(scene).movement.square_feet).value


def floor_of(scene: Scene) -> Floor:
    """The group's map as it is now. The secret doors that the group has found count as doors."""
    return Floor(scene.world, scene.place.map, scene.known.features)


def member_token(scene: Scene, member: Character) -> Token:
    corner, size = _stance(scene, member)
    return Token(member.id, member.name, corner, size, walking(scene).movement.speeds(scene, member), member=True)


def squares_under(scene: Scene, member: Character) -> list[Cell]:
    """The squares that a member's token covers."""
    corner, size = _stance(scene, member)
    return covered(corner, size, size)


def _stance(scene: Scene, member: Character) -> tuple[Cell, int]:
    """A member's top left square, and how many squares across they are there."""
    place = member.place or scene.place
    corner, size = square_cell(place.label), member.size
    while size > 1 and not Floor(scene.world, place.map).passage.fits(corner, size):
        size -= 1  # Squeezed, so that one who grows beside a wall does not see or reach through it.
    return corner, size


def creature_token(scene: Scene, creature: Feature) -> Token:
    book, corner = walking(scene), square_cell(creature.place.label)
    speeds, hostile = book.movement.speeds(scene, creature), not scene.mark(book.marks.friendly, creature)
    return Token(creature.id, creature.name, corner, creature.extent[0], speeds, member=False, hostile=hostile)


def tokens(scene: Scene, floor: Floor) -> list[Token]:
    """Every token on a floor: the members as they stand now, and the creatures as `floor` has them."""
    members = [member_token(scene, member) for member in scene.members]
    return [*members, *(creature_token(scene, creature) for creature in floor.each("creature"))]


def token_named(scene: Scene, name: str) -> Token:
    """A token that the sender may move, by id or name. With no name, their own."""
    if scene.by is None and name:
        here = tokens(scene, floor_of(scene))
        if _any_called(here, name) or not _any_called(scene.world.characters.values(), name):
            return named(here, name, "token")
    member = scene.character(name)
    if member.id in scene.group.members:
        return member_token(scene, member)
    if scene.by is None and (theirs := scene.world.group_of(member.id)):
        raise Denied(f"{member.name} is with {theirs.name}. Switch to that group first.")
    raise Denied(f"{member.name} is not with the group.")


def member_named(scene: Scene, name: str) -> Token:
    """As `token_named`, but a creature is refused."""
    token = token_named(scene, name)
    if not token.member:
        raise Denied(f"{token.name} is not one of the group.")
    return token


def _any_called(things: Iterable[Token | Character], name: str) -> bool:
    return any(each.id == name or each.name.casefold() == name.casefold() for each in things)


def may_play(scene: Scene, token: Token) -> bool:
    """Whether the scene's viewer may act for a token. The GM may for any."""
    return scene.by is None or (token.member and scene.acts_for(token.character(scene)))


def tell_about(table: Table, token: Token, text: str, *why: Why, first: bool = False) -> None:
    """Tell the group what a member does. Only the GM is told what a creature does, to describe as they like."""
    table.notify(Notice(table.minds if token.member else (), text, why), first=first)


def set_down(table: Table, token: Token, corner: Cell) -> None:
    """Record that a token is on a square. Nothing follows from it."""
    place = floor_of(table).place(corner)
    if token.member:
        table.record(Moved((token.id,), place))
    else:
        table.record(FeatureSet(replace(token.creature(table), place=place)))
