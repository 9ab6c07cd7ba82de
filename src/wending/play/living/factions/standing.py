"""How characters stand with the factions that they have met, which is all that players are told of a faction."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct

from wending.content.living.factions.faction import Faction, factions_of
from wending.engine.model.character import Character
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied, derived_id
from wending.engine.rules.mark import Mark
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Option, Readout, Widget
from wending.play.living.factions.progress import OneFaction, faction_named

Regard = Literal["neutral", "friendly", "allied", "wary", "hostile", "unmet"]


class Standing(Struct, frozen=True):
    """How a faction regards a character, under the `name` by which they know it."""

    name: str
    regard: Regard


STANDING = Mark("common.standing", dict[str, Standing], {}, on=Character, seen_by="group")
"""A character's standing with each faction that they have met, by its `_public_id`."""


def _public_id(faction: Faction) -> str:
    """An id that players may hold. The true one would give away the faction's dice."""
    return derived_id(faction.id, "standing")


class SetStanding(OneFaction, frozen=True):
    standing: Annotated[Regard, about("Standing", "players see this, and the faction’s name")] = "neutral"
    known_as: Annotated[str, line("Known to them as", "if not by its own name", minor=True)] = ""


@action("standing", "Set their standing with a faction", "flag", SetStanding)
def set_standing(table: Table, args: SetStanding) -> None:
    """Set how a faction regards each player's character in the group. "unmet" takes it off their sheets."""
    faction = faction_named(table, args.faction)
    players = [each for each in table.members if each.kind == "player"]
    if not players:
        raise Denied(f"{table.group.name} has no player’s character in it.")
    if args.standing == "unmet":
        for player in players:
            _forget(table, player, faction)
        table.tell_gm(f"{table.group.name} has no standing with {faction.name}.")
        return
    id, standings = _public_id(faction), [table.mark(STANDING, each) for each in players]
    name = args.known_as or next((each[id].name for each in standings if id in each), faction.name)
    for player, own in zip(players, standings, strict=True):
        table.set_mark(STANDING, player, own | {id: Standing(name, args.standing)})
    table.tell_group(f"Their standing with {name} is now {args.standing}.")


def forget_standing_with(table: Table, faction: Faction) -> None:
    """Take a faction off every character's sheet."""
    for character in table.world.characters.values():
        _forget(table, character, faction)


def _forget(table: Table, character: Character, faction: Faction) -> None:
    others = {id: each for id, each in table.mark(STANDING, character).items() if id != _public_id(faction)}
    table.set_mark(STANDING, character, others)


@display("character")
def standing_card(scene: Scene, id: str) -> Iterator[Widget]:
    standings = sorted(scene.mark(STANDING, scene.world.characters[id]).values(), key=lambda each: each.name)
    if standings:
        readouts = (
            Readout("flag", each.name, each.regard.capitalize(), each.regard == "hostile") for each in standings
        )
        yield Card("standing", "Standing", "flag", readouts=tuple(readouts))


@display("status")
def standing_offer(scene: Scene, _: str) -> Iterator[Widget]:
    if factions := [Option(each.id, each.name) for each in factions_of(scene.world)]:
        yield offer(scene, set_standing, options={"faction": factions}, importance="folded")


PARTS = (STANDING, set_standing, standing_card, standing_offer)
