"""Feet and squares, and who stands where."""

from collections.abc import Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from wending.mapping.square.floor import Floor, square_cell
from wending.maps.hex.grid import Cell
from wending.maps.square.map import covered
from wending.rulebooks.grid.marks import CREATURE, FRIENDLY
from wending.rulebooks.grid.sheet import FLY, SPEED, SWIM
from wending.rulebooks.grid.text import TEXT
from wending.sdk import Character, Denied, Feature, FeatureSet, Moved, Notice, Scene, Table, Why, named

SQUARE_FEET = TEXT.setting("square_feet", int)


def squares(scene: Scene, feet: int) -> int:
    return feet // scene.setting(SQUARE_FEET).value


def feet(scene: Scene, squares: int) -> int:
    return squares * scene.setting(SQUARE_FEET).value


def in_a_site(scene: Scene) -> bool:
    return scene.runs_here(TEXT.id, "square")


def floor_of(scene: Scene) -> Floor:
    return Floor(scene.world, scene.place.map, scene.known.features)


@dataclass(frozen=True)
class Token:
    """A member of the group or a creature. `corner` is the top left of the squares that it covers."""

    id: str
    name: str
    corner: Cell
    size: int
    walk: int
    swim: int
    fly: int
    member: bool
    hostile: bool = False

    @property
    def speed(self) -> int:
        return self.fly or self.walk or self.swim

    def character(self, scene: Scene) -> Character:
        """The member that this token stands for."""
        return scene.world.characters[self.id]

    def creature(self, scene: Scene) -> Feature:
        """The creature that this token stands for, if it is no member's."""
        return scene.world.features[self.id]

    def squares(self, corner: Cell | None = None) -> list[Cell]:
        return covered(corner or self.corner, self.size, self.size)


def member_token(scene: Scene, member: Character) -> Token:
    walk, swim, fly = (scene.mark(mark, member) for mark in (SPEED, SWIM, FLY))
    place = member.place or scene.place
    corner, size = square_cell(place.label), member.size
    while size > 1 and not Floor(scene.world, place.map).passage.fits(corner, size):
        size -= 1  # Squeezed, so that one who grows beside a wall does not see or reach through it.
    return Token(member.id, member.name, corner, size, walk, swim, fly, True)


def creature_token(scene: Scene, creature: Feature) -> Token:
    it, hostile = scene.mark(CREATURE, creature), not scene.mark(FRIENDLY, creature)
    corner = square_cell(creature.place.label)
    return Token(creature.id, creature.name, corner, creature.extent[0], it.speed, it.swim, it.fly, False, hostile)


def tokens(scene: Scene, floor: Floor) -> list[Token]:
    """Creatures are as `floor` had them, and members as they are now."""
    members = [member_token(scene, member) for member in scene.members]
    return [*members, *(creature_token(scene, creature) for creature in floor.each("creature"))]


def token_named(scene: Scene, name: str) -> Token:
    """One that the sender may move: with no name, their own."""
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


def _any_called(things: Iterable[Token | Character], name: str) -> bool:
    return any(each.id == name or each.name.casefold() == name.casefold() for each in things)


def may_play(scene: Scene, token: Token) -> bool:
    return scene.by is None or (token.member and scene.acts_for(scene.world.characters[token.id]))


def tell_about(table: Table, token: Token, text: str, *why: Why, first: bool = False) -> None:
    """The group hears of its members. What a creature does is for the GM to describe."""
    table.notify(Notice(table.minds if token.member else (), text, why), first=first)


def set_down(table: Table, token: Token, corner: Cell) -> None:
    place = floor_of(table).place(corner)
    table.record(
        Moved((token.id,), place) if token.member else FeatureSet(replace(table.world.features[token.id], place=place))
    )
