"""Bringing a fight back from the table: damage, conditions, time and loot, as one act."""

from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.knowledge.incident import Incident
from wending.engine.model.calendar import MINUTE, duration
from wending.engine.model.character import Character
from wending.engine.rules.action import Action
from wending.engine.rules.arguments import about, arguments, line, paragraph, read_arguments
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, named
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Offer, Option, Row
from wending.mapping.finding import remove_in_plain_sight
from wending.naming import listing
from wending.procedures.characters.conditions import heal, set_condition
from wending.procedures.characters.parting import part_with
from wending.procedures.encounters.fight import FIGHTS, fight_of, foes, forget_fight
from wending.procedures.encounters.fought_rooms import note_the_room
from wending.procedures.encounters.slaying import living_roamers, slay
from wending.procedures.supplies.loot import Loot, loot


class Injuries(Struct, frozen=True):
    """What a fight did to one member. It holds changes and not results, so it stays true if the past is amended."""

    damage: Annotated[int, about("Damage", ge=0, le=9999)] = 0
    gains: Annotated[str, line("New conditions")] = ""
    loses: Annotated[tuple[str, ...], about("No longer")] = ()


class Aftermath(Struct, frozen=True):
    """How a fight came out.

    `rows` are by member. `more` gives damage by name, as `Ash=4` does on the command line.
    """

    against: Annotated[str, line("Against", "the players are told this")] = ""
    minutes: Annotated[int, about("Minutes that it took", ge=0, le=1440)] = 0
    loot: Annotated[str, paragraph("Loot", "such as: 40 gp, silver idol | a note for you alone")] = ""
    defeated: Annotated[tuple[str, ...], about("Take off the map")] = ()
    slain: Annotated[tuple[str, ...], about("Dead for good", "it roams no more")] = ()
    rows: dict[str, Injuries] = {}
    more: dict[str, Any] = {}


def bring_back(table: Table, args: Aftermath) -> None:
    """End the fight and apply its outcome. Time passes last, so that whatever it brings finds the fight over."""
    given = args.rows | {name: read_arguments(Injuries, {"damage": damage}) for name, damage in args.more.items()}
    injuries_of = {named(table.members, name, "member of the group").id: injuries for name, injuries in given.items()}
    forget_fight(table)
    _tell_of_the_end(table, args)
    for who, injuries in injuries_of.items():
        _injure(table, table.world.characters[who], injuries)
    for name in dict.fromkeys(args.defeated):
        creature = named(foes(table), name, "creature here")
        remove_in_plain_sight(table, creature.id)
        table.tell_gm(f"Taken off the map: {creature.true_name}.")
    for name in dict.fromkeys(args.slain):
        slay(table, name)
    note_the_room(table)
    if args.loot:
        loot.rule(table, Loot(args.loot))
    for member in table.members:
        if member.hp == 0 and injuries_of.get(member.id, Injuries()).damage:
            _ask_about_death(table, member)
    table.pass_time(args.minutes * MINUTE)


def _tell_of_the_end(table: Table, args: Aftermath) -> None:
    if args.minutes:
        why = FIGHTS.rules(f"It took {args.minutes} min at the table")
        table.tell_group(f"The fight is over, after {duration(args.minutes * MINUTE)}.", why)
    else:
        table.tell_group("The fight is over.")
    where = f" at {table.where}" if table.group.place else ""
    against = f": {args.against.rstrip('.')}" if args.against else ""
    table.tell_group(f"Fought{where}{against}.", topic="encounter", incident=Incident("fought", what=args.against))


def _injure(table: Table, member: Character, injuries: Injuries) -> None:
    said = []
    if injuries.damage:
        left = member.hp + heal(table, member.id, -injuries.damage)
        said.append(f"takes {injuries.damage} damage ({left} of {member.max_hp} left)")
    gains = [each.strip() for each in injuries.gains.split(",") if each.strip()]
    for name in injuries.loses:
        set_condition(table, member.id, name, False)
    for name in gains:
        set_condition(table, member.id, name, True)
    if injuries.loses:
        said.append(f"is no longer {listing(injuries.loses)}")
    if gains:
        said.append(f"is now {listing(gains)}")
    if said:
        table.tell_group(f"{member.name} {listing(said)}.")


def _ask_about_death(table: Table, member: Character) -> None:
    options = Option("not yet", "Not yet"), Option("dead", "They die")
    if table.choose(f"death/{member.id}", f"The fight leaves {member.name} with no health.", options) == "dead":
        part_with(table, member.id, "dead")


def _row(member: Character) -> Row:
    damage, gains, loses = (each.field for each in arguments(Injuries).values())
    fields = [damage, gains]
    if member.conditions:
        fields.append(replace(loses, options=tuple(Option(name, name) for name in member.conditions)))
    return Row(member.id, member.name, tuple(fields), f"Health {member.hp} of {member.max_hp}")


def aftermath_offer(scene: Scene, ending: Action[Aftermath], minutes: int) -> Offer:
    """The form that ends a fight, filled in as if nobody was hurt. It names the foe only as the players know it."""
    fight = fight_of(scene)
    creatures = foes(scene)
    told = fight.met.told if fight and not fight.met.signs else ""
    seen = dict.fromkeys(scene.known.features[each.id].name for each in creatures if each.id in scene.known.features)
    ask = ["against", "minutes", "loot"]
    if creatures:
        ask.append("defeated")
    roamers = living_roamers(scene, fight.met) if fight else []
    if roamers:
        ask.insert(1, "slain")
    return offer(
        scene,
        ending,
        ask=ask,
        values={"against": (told or ", ".join(seen))[:200], "minutes": minutes},
        options={
            "defeated": [Option(each.id, each.true_name) for each in creatures],
            "slain": [Option(each.id, each.roamer.name) for each in roamers],
        },
        rows=map(_row, scene.members),
    )
