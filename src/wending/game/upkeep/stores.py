"""How much of each supply the characters have, and gaining and losing some."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, floor

from msgspec.structs import replace

from wending.content.procedure.travel import singular
from wending.content.procedure.upkeep import Supply
from wending.content.procedure.values import exact
from wending.engine.knowledge.incident import Incident
from wending.engine.model.character import Character
from wending.engine.model.citation import Why
from wending.engine.model.icons import Icon
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.game.kept import called, rules_of
from wending.game.situation import in_figures
from wending.procedures.characters.people import people
from wending.procedures.supplies.packs import RATIONS, count_of, restock, stow
from wending.procedures.supplies.supply import FOOD

DIE_SIZES = (0, 4, 6, 8, 10, 12, 20)
"""The sides of a usage die, from one that is used up."""

SHRINKS_ON = 2
"""A usage die is a size smaller after it shows this or less."""

STORES = Mark("game.stores", dict[str, str], {}, on=Character, seen_by="group")
"""What a character has of each supply but food, as a fraction, by the supply's name in lower case."""


def full_store(supply: Supply, member: Character) -> Fraction:
    """What a refill brings a member up to. An animal carries as many days of its own use as a person does."""
    if member.kind != "animal":
        return Fraction(supply.full)
    per_day, per_animal = exact(supply.per_day), exact(supply.per_animal)
    if not per_animal:
        return Fraction(0)
    if supply.kind == "usage_die" or not per_day:
        return Fraction(supply.full)
    return Fraction(ceil(supply.full * per_animal / per_day))


def store_of(scene: Scene, member: Character, supply: Supply) -> Fraction:
    """What a member has of a supply: rations, a count, or the sides of a usage die."""
    if supply.kind == "food":
        return Fraction(count_of(scene, member.id, RATIONS))
    stored = scene.mark(STORES, member).get(supply.name.casefold())
    store = full_store(supply, member) if stored is None else exact(stored)
    if supply.kind == "usage_die":
        return Fraction(max(size for size in DIE_SIZES if size <= store))
    return store


def set_store(table: Table, member: Character, supply: Supply, amount: Fraction) -> None:
    if supply.kind == "food":
        restock(table, member.id, RATIONS, floor(amount))
    else:
        table.set_mark(STORES, member, table.mark(STORES, member) | {supply.name.casefold(): str(amount)})


def group_store(scene: Scene, supply: Supply) -> Fraction:
    """What the whole group has of a supply. For usage dice, that is the rolls that they last on average."""
    if supply.kind == "food":
        return Fraction(FOOD.count(scene))
    stores = [store_of(scene, member, supply) for member in scene.members]
    if supply.kind == "usage_die":
        return Fraction(sum(size for store in stores for size in DIE_SIZES if size <= store), SHRINKS_ON)
    return sum(stores, Fraction(0))


def _units(supply: Supply, store: Fraction) -> Fraction:
    """A store in the units in which it is gained and lost, which for a usage die are sizes."""
    if supply.kind == "usage_die":
        return Fraction(DIE_SIZES.index(int(store)))
    return store


def icon_of(supply: Supply) -> Icon:
    """A supply's picture. Whatever is refilled at a river or a lake is taken for something to drink."""
    if supply.kind == "food":
        return "food"
    return "river" if {"river", "lake"} & set(supply.refills) else "pack"


def amount_in_words(supply: Supply, amount: Fraction) -> str:
    """An amount that is gained or lost, such as "3 gallons of water" or "1 ration"."""
    name, unit = supply.name.lower(), supply.unit
    if supply.kind == "usage_die":
        unit = "die sizes"
    noun = unit or name
    if amount == 1:
        noun = singular(noun)
    return f"{in_figures(amount)} {noun} of {name}" if unit else f"{in_figures(amount)} {noun}"


def gain_supply(table: Table, name: str, amount: int, *why: Why, finders: Sequence[Character] = ()) -> None:
    """Give the group some of a supply, and say so. Food goes in the pool, and the rest to whoever has least."""
    supply = called(rules_of(table).procedure.supplies, name)
    carriers = people(table) or table.members
    if supply is None or amount <= 0 or not carriers:
        return
    if supply.kind == "food":
        stow(table, table.group.id, replace(RATIONS, count=amount))
    else:
        _hand_out(table, supply, carriers, amount)
    incident = Incident("foraged", tuple(each.name for each in finders), amount_in_words(supply, Fraction(amount)))
    table.tell_group(f"{table.group.name} gains {incident.what}.", *why, incident=incident)


def _hand_out(table: Table, supply: Supply, carriers: Sequence[Character], amount: int) -> None:
    """Share out an amount evenly, with what is over going to those who have least."""
    each, over = divmod(amount, len(carriers))
    for place, member in enumerate(sorted(carriers, key=lambda member: store_of(table, member, supply))):
        share = each + 1 if place < over else each
        _change(table, member, supply, Fraction(share))


def _change(table: Table, member: Character, supply: Supply, by: Fraction) -> None:
    """Change a count, or move a usage die by so many sizes. A die grows no larger than a full one."""
    store = store_of(table, member, supply)
    if supply.kind != "usage_die":
        set_store(table, member, supply, store + by)
        return
    size = DIE_SIZES[min(int(_units(supply, store) + by), len(DIE_SIZES) - 1)]
    largest = max(store, Fraction(supply.full or DIE_SIZES[-1]))
    set_store(table, member, supply, min(Fraction(size), largest))


def lose_supply(table: Table, name: str, amount: int, losers: Sequence[Character], *why: Why) -> None:
    """Take an amount of a supply for each of the `losers`, and say so. What one lacks comes from the others."""
    supply = called(rules_of(table).procedure.supplies, name)
    if supply is None or amount <= 0 or not losers:
        return
    if supply.kind == "food":
        lost = Fraction(sum(item.count for member in losers for item in FOOD.take(table, member, amount)))
    else:
        own = sum(take_from_store(table, member, supply, Fraction(amount)) for member in losers)
        lost = own + take_from_group(table, supply, Fraction(amount * len(losers)) - own)
    if lost:
        table.tell_group(f"{table.group.name} loses {amount_in_words(supply, lost)}.", *why, topic="cost")
    else:
        table.tell_group(f"{table.group.name} has no {supply.name.lower()} to lose.", *why, topic="cost")


def take_from_store(table: Table, member: Character, supply: Supply, wanted: Fraction) -> Fraction:
    """Take up to so much of a member's count, or so many sizes of their usage die, and give what was taken."""
    taken = min(wanted, _units(supply, store_of(table, member, supply)))
    if taken:
        _change(table, member, supply, -taken)
    return taken


def take_from_group(table: Table, supply: Supply, wanted: Fraction) -> Fraction:
    """Take up to so much from the members, starting with whoever has most, and give what was taken."""
    taken = Fraction(0)
    for member in sorted(table.members, key=lambda member: -store_of(table, member, supply)):
        taken += take_from_store(table, member, supply, wanted - taken)
    return taken


PARTS = (STORES,)
