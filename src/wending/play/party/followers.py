"""Followers and animals: hiring, lending and paying them."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.common.text import TEXT
from wending.engine.model.character import Character
from wending.engine.model.events import CharacterSet
from wending.engine.model.item import money
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import Dawned
from wending.engine.rules.mark import Mark
from wending.engine.rules.offers import field_of, offer, value_offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table, reaction
from wending.engine.widgets.vocabulary import Option, Readout, Widget
from wending.play.party.characters import MostHealth, Name, enlist
from wending.procedures.supplies.money import charge, coppers

FOLLOWERS = TEXT.rule("followers")
USUAL_WAGE = TEXT.setting("wage_cp", int)
WAGE = Mark("common.wage", int, 0, on=Character, seen_by="group")
"""A follower's wage for a day, in copper."""

Wage = Annotated[str, line("Wage a day", "such as 2 sp", minor=True)]


class AddFollower(Struct, frozen=True):
    """A follower or animal to take on. With no wage, a follower draws the usual one and an animal none."""

    name: Name
    kind: Annotated[Literal["follower", "animal"], about("Kind")] = "follower"
    wage: Wage = ""
    max_hp: MostHealth = 6


@action("add-follower", "Add a follower or animal", "animal", AddFollower)
def add_follower(table: Table, args: AddFollower) -> None:
    usual = table.setting(USUAL_WAGE).value if args.kind == "follower" else 0
    follower = Character(table.new_id("character"), args.name, args.kind, hp=args.max_hp, max_hp=args.max_hp)
    enlist(table, follower)
    table.set_mark(WAGE, follower, coppers(args.wage) if args.wage else usual)


class Terms(Struct, frozen=True):
    """A follower's wage and who plays them. What is left out stays as it was. Lent to nobody, they are the GM's."""

    who: str
    wage: Wage | None = None
    lent_to: Annotated[str, line("Played by")] | None = None


@action("terms", "Change a follower's terms", "give", Terms)
def terms(table: Table, args: Terms) -> None:
    follower = table.character(args.who)
    if follower.kind == "player":
        raise Denied(f"{follower.name} is a player's character, not a follower.")
    if args.wage is not None:
        table.set_mark(WAGE, follower, coppers(args.wage or "0"))
        table.tell_group(f"{follower.name} draws {money(table.mark(WAGE, follower))} a day.")
    if args.lent_to is not None:
        player = table.character(args.lent_to) if args.lent_to else None
        if player and player.id not in table.minds:
            raise Denied(f"{player.name} is not a player's character in this group.")
        table.record(CharacterSet(replace(follower, lent_to=player.id if player else None)))
        table.tell_group(f"{follower.name} is played by {player.name if player else 'the GM'}.")


@reaction(Dawned)
def payday(table: Table, _: Dawned) -> None:
    if wages := {member.name: wage for member in table.members if (wage := table.mark(WAGE, member))}:
        why = (FOLLOWERS.rules(f"{name}: {money(wage)} a day") for name, wage in wages.items())
        table.tell_group(f"Wages: {charge(table, sum(wages.values()))}.", *why, topic="cost")


@display("member")
def in_service(scene: Scene, who: str) -> Iterator[Widget]:
    member = scene.world.characters[who]
    if wage := scene.mark(WAGE, member):
        yield Readout("coins", "Wage", f"{money(wage)} a day")
    if player := member.lent_to:
        yield Readout("person", "Played by", scene.world.characters[player].name)


@display("character")
def terms_of_service(scene: Scene, who: str) -> Iterator[Widget]:
    follower = scene.world.characters[who]
    if follower.kind != "player" and who in scene.group.members:
        options = (
            Option("", "The GM"),
            *(Option(each.id, each.name) for each in scene.members if each.kind == "player"),
        )
        yield value_offer(scene, terms, {"who": who}, field_of(terms, "wage", money(scene.mark(WAGE, follower))))
        yield value_offer(
            scene,
            terms,
            {"who": who},
            replace(field_of(terms, "lent_to", follower.lent_to or ""), kind="choice", options=options),
        )


@display("status")
def hire(scene: Scene, _: str) -> Iterator[Widget]:
    yield offer(scene, add_follower, importance="editing")


PARTS = (WAGE, add_follower, terms, payday, in_service, terms_of_service, hire)
