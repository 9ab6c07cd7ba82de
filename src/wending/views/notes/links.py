"""Where a note's links lead for one reader. Only their viewpoint is consulted, so a player's rest on what they know."""

from collections.abc import Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from wending.content.roll_tables.row_text import DICE
from wending.dice import notation
from wending.engine.model.character import Character
from wending.engine.model.feature import Place
from wending.engine.widgets.notes import Link, Note, ToPlace, ToRoll, ToSheet
from wending.engine.widgets.vocabulary import Card
from wending.views.notes.names import folded, places_called, places_naming
from wending.views.notes.parsing import as_typed, parse
from wending.views.viewpoint import Viewpoint


def linked_note(viewpoint: Viewpoint, text: str, *, secret: bool = False, map: str = "") -> Note | None:
    """A note with this viewer's links, or None if it is blank. `secret` and `map` are as in `Linker`."""
    if not text:
        return None
    blocks, mentions = parse(text, secret=secret)
    return Note(blocks, Linker(viewpoint, secret, map).links(mentions))


def with_notes(viewpoint: Viewpoint, card: Card) -> Card:
    """The card, with its words as notes for this viewer."""
    if not (card.text or card.secret):
        return card
    feature = viewpoint.scene.world.features.get(card.id)
    map = feature.place.map if feature else ""
    card = replace(card, text_note=linked_note(viewpoint, card.text, map=map))
    if card.verbatim:
        return replace(card, secret_note=Note(as_typed(card.secret)))
    return replace(card, secret_note=linked_note(viewpoint, card.secret, secret=True, map=map))


def table_roll(id: str, name: str) -> ToRoll:
    """The link that rolls a table, of which only the GM is told."""
    return ToRoll(f"Roll {name} in secret", "common.roll-table", {"table": id})


@dataclass(frozen=True)
class Linker:
    """Finds what the mentions in a note stand for.

    - `secret`: whether only the GM reads the note, so that its dice are rolled in secret.
    - `map`: the id of the map that the note is written on, whose places come before any others. If it is blank, that
      is the map on show.
    """

    viewpoint: Viewpoint
    secret: bool = False
    map: str = ""

    def links(self, mentions: Iterable[str]) -> dict[str, Link]:
        """The link for each mention that has one. The TV has none, since nobody can tap it."""
        if self.viewpoint.screen:
            return {}
        return {mention: link for mention in mentions if (link := self._link(mention))}

    def _link(self, mention: str) -> Link | None:
        world = self.viewpoint.scene.world
        if DICE.fullmatch(mention):
            return self._dice(mention)
        if not any(map(str.isalpha, mention)):
            return self._first(self._labelled(mention))
        return (
            self._first(places_called(world, mention))
            or self._character(mention)
            or self._table(mention)
            or self._first(places_naming(world, mention))
        )

    def _dice(self, text: str) -> ToRoll | None:
        try:
            dice = notation.parse(text).text
        except notation.BadDice:
            return None
        if not self.viewpoint.is_gm:
            return ToRoll(f"Roll {dice}", "common.own-roll", {"dice": dice})
        title = f"Roll {dice} in secret" if self.secret else f"Roll {dice}"
        return ToRoll(title, "common.roll", {"dice": dice, "blind": self.secret})

    def _labelled(self, text: str) -> list[Place]:
        """The hexes or squares with this label. Those on the map that the group last crossed come first."""
        scene = self.viewpoint.scene
        outside = scene.group.outside if scene.group_id else None
        places = [
            Place(land.id, label)
            for land in scene.world.maps.values()
            if land.gridded and (label := land.label(text)) and land.ground(label)
        ]
        return sorted(places, key=lambda place: outside is None or place.map != outside.map)

    def _first(self, places: Iterable[Place]) -> ToPlace | None:
        """A link to the first of these that is on the note's map, or else on any. A phone shows only one map."""
        land = self.viewpoint.land
        on_show = land.id if land else ""
        shown = (place for place in places if self.viewpoint.is_gm or place.map == on_show)
        first = min(shown, key=lambda place: place.map != (self.map or on_show), default=None)
        return ToPlace(first) if first else None

    def _character(self, name: str) -> Link | None:
        characters = self.viewpoint.scene.world.characters.values()
        links = (self.to_character(each) for each in characters if folded(each.name) == folded(name))
        return next((link for link in links if link), None)

    def to_character(self, character: Character) -> Link | None:
        """For the GM, a link to a character's sheet. For a player, or if they are in no group, one to their place."""
        group = self.viewpoint.scene.world.group_of(character.id)
        if group and self.viewpoint.is_gm:
            return ToSheet(character.id, group.id)
        place = character.place or (group.place if group else None)
        return self._first([place]) if place else None

    def _table(self, name: str) -> ToRoll | None:
        if not self.viewpoint.is_gm:
            return None
        tables = self.viewpoint.scene.world.tables.values()
        return next((table_roll(each.id, each.name) for each in tables if folded(each.name) == folded(name)), None)
