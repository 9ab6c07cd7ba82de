"""Abilities that a rest brings back."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.rulebooks.mastery.resting.rests import NAMES, RESTS, RestKind
from wending.sdk import Card, Character, Denied, Mark, Scene, Table, Widget, about, action, display, line, offer


class Ability(Struct, frozen=True):
    """An ability, and the least rest that it `needs` in order to return once it is `used`."""

    needs: RestKind
    used: bool = False


ABILITIES = Mark("mastery.abilities", dict[str, Ability], {}, on=Character, seen_by="group")


class NoteAbility(Struct, frozen=True):
    name: Annotated[str, line("Ability", blank=False)]
    needs: Annotated[
        Literal["dungeon", "wilderness", "good_night", "civilized", "bed"],
        about("It returns with", "any rest is Dungeon"),
    ] = "dungeon"
    used: Annotated[bool, about("Used")] = False
    who: str = ""


@action("ability", "Add an ability", "star", NoteAbility, access="player", at_home=True)
def note_ability(table: Table, args: NoteAbility) -> None:
    member = table.character(args.who)
    table.set_mark(ABILITIES, member, table.mark(ABILITIES, member) | {args.name: Ability(args.needs, args.used)})
    table.tell_group(f"{member.name} {'uses' if args.used else 'has'} {args.name}.")


def renew_abilities(table: Table, member: Character, rest: RestKind) -> None:
    """Bring back each of a member's used abilities for which this rest is good enough."""
    for name, ability in table.mark(ABILITIES, member).items():
        if ability.used and RESTS.index(rest) >= RESTS.index(ability.needs):
            table.set_mark(ABILITIES, member, table.mark(ABILITIES, member) | {name: replace(ability, used=False)})
            table.tell_group(f"{member.name} regains {name}.")


class Forget(Struct, frozen=True):
    name: str
    who: str = ""


@action("remove-ability", "Remove it", "remove", Forget, access="player", at_home=True)
def remove_ability(table: Table, args: Forget) -> None:
    member = table.character(args.who)
    abilities = table.mark(ABILITIES, member)
    if args.name not in abilities:
        raise Denied(f"{member.name} has no ability called “{args.name}”.")
    table.set_mark(ABILITIES, member, {name: each for name, each in abilities.items() if name != args.name})
    table.tell_group(f"{member.name} no longer has {args.name}.")


@display("character")
def on_the_sheet(scene: Scene, who: str) -> Iterator[Widget]:
    theirs = scene.acts_for(scene.world.characters[who])
    for name, ability in scene.mark(ABILITIES, scene.world.characters[who]).items():
        which = {"who": who, "name": name}
        flipped = which | {"needs": ability.needs, "used": not ability.used}
        offers = (
            offer(scene, note_ability, flipped, title="Mark it ready" if ability.used else "Use it"),
            offer(scene, remove_ability, which),
        )
        text = f"It returns with a {NAMES[ability.needs]}, or a better one."
        yield Card(
            f"ability/{name}", name, "star", "used" if ability.used else "ready", text, offers=offers if theirs else ()
        )
    if theirs:
        yield offer(scene, note_ability, {"who": who})


PARTS = (ABILITIES, note_ability, remove_ability, on_the_sheet)
