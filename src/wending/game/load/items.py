"""An item's load and worth on its card, and the changing of small coin."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.model.coins import Coins
from wending.engine.model.events import ItemSet
from wending.engine.model.item import Item, Weight, money
from wending.engine.rules.action import action
from wending.engine.rules.arguments import NoArguments, about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import Entered
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display, named
from wending.engine.rules.table import Table, reaction
from wending.engine.widgets.vocabulary import Readout, Widget
from wending.game.kept import rules_of
from wending.game.load.experience import bring_home_if_there
from wending.game.load.weights import in_words, is_counted, load_of_one, load_of_stack
from wending.game.text import TEXT
from wending.procedures.supplies.loot_text import worded
from wending.procedures.supplies.measures import without_weight, without_worth
from wending.procedures.supplies.money import coppers
from wending.procedures.supplies.packs import everyone
from wending.procedures.supplies.settlements import is_in_a_settlement, require_settlement, settlement_here

LOAD = TEXT.rule("load")


def _stacks(scene: Scene) -> list[tuple[str, Item]]:
    return [(holder, item) for holder in everyone(scene) for item in scene.world.pack(holder)]


def _stack_named(scene: Scene, name: str) -> tuple[str, Item]:
    stacks = _stacks(scene)
    wanted = named((item for _, item in stacks), name, "item")
    return next((holder, item) for holder, item in stacks if item is wanted)


class Weigh(Struct, frozen=True):
    """What is left out stays as it is."""

    item: Annotated[str, line("Item")]
    load: Annotated[float, about("Load of each", ge=0, le=1_000_000)] | None = None
    worth: Annotated[str, line("Worth of each", "such as 50 gp. Only you see it")] | None = None


@action("weigh", "Load and worth", "edit", Weigh)
def weigh(table: Table, args: Weigh) -> None:
    """Give an item its own load or worth. Its name loses any words that gave the old one."""
    holder, item = _stack_named(table, args.item)
    procedure = rules_of(table).procedure
    if item.kind == "coin":
        raise Denied("Coin weighs what the rules say, and is worth its face.")
    if args.load is not None and args.load != _load_shown(table, item):
        if procedure.load.unit == "off":
            raise Denied(f"{procedure.name} does not count load.")
        item = replace(item, name=without_weight(item.name) or item.name, weight=Weight(args.load, procedure.load.unit))
    if args.worth is not None and (worth := coppers(args.worth or "0")) != round(item.worth):
        item = replace(item, name=without_worth(item.name) or item.name, worth=worth)
    table.record(ItemSet(holder, item))
    facts = ", ".join(f"{each.label.lower()} {each.text}" for each in _facts(table, item))
    table.tell_gm(f"{worded(item)}: {facts or 'no load and no worth'}.")
    bring_home_if_there(table)


def _load_shown(scene: Scene, item: Item) -> float:
    return round(float(load_of_one(rules_of(scene).procedure, item)), 2)


def _facts(scene: Scene, item: Item) -> Iterator[Readout]:
    procedure = rules_of(scene).procedure
    if is_counted(scene) and (load := load_of_stack(procedure, item)):
        text = in_words(procedure.load, load)
        if item.private:
            text += ", once it is shared"
        yield Readout("pack", "Load", text)
        if item.kind == "coin" and item.coins != Coins.fewest(item.count):
            yield Readout("coins", "Coins", str(item.coins))
    if item.worth and procedure.load.experience_per_gp:
        yield Readout("coins", "Worth", money(round(item.worth * item.count)))


@display("item")
def load_and_worth(scene: Scene, id: str) -> Iterator[Widget]:
    asked = []
    if is_counted(scene):
        asked.append("load")
    if rules_of(scene).procedure.load.experience_per_gp:
        asked.append("worth")
    if not asked:
        return
    item = next(item for _, item in _stacks(scene) if item.id == id)
    yield from _facts(scene, item)
    if item.kind != "coin":
        values = {"load": _load_shown(scene, item), "worth": money(round(item.worth)) if item.worth else ""}
        yield offer(scene, weigh, {"item": id}, ask=asked, values=values, title=" and ".join(asked).capitalize())


def _changed(item: Item) -> Item:
    """A stack with its small coin changed for gold. Platinum is lighter, and is kept."""
    return replace(item, loose=Coins(pp=item.loose.pp))


def _small_coin(scene: Scene) -> list[tuple[str, Item]]:
    """The group's stacks that would be lighter for changing."""
    if not is_counted(scene) or not rules_of(scene).procedure.load.coins:
        return []
    coins = ((holder, item) for holder, item in _stacks(scene) if item.kind == "coin" and not item.private)
    return [(holder, item) for holder, item in coins if _changed(item).coins.number < item.coins.number]


def _change(table: Table, stacks: list[tuple[str, Item]]) -> None:
    table.record(*(ItemSet(holder, _changed(item)) for holder, item in stacks))
    before, after = sum(item.coins.number for _, item in stacks), sum(_changed(item).coins.number for _, item in stacks)
    table.tell_group("Small coin is changed for gold.", LOAD.rules(f"{before:,} coins become {after:,}"))


@action("change-coin", "Change small coin", "coins", NoArguments, access="player")
def change_coin(table: Table, _: NoArguments) -> None:
    require_settlement(table)
    if not (stacks := _small_coin(table)):
        raise Denied("There is no small coin to change.")
    _change(table, stacks)


@reaction(Entered)
def change_on_arriving(table: Table, _: Entered) -> None:
    if is_counted(table) and is_in_a_settlement(table) and (stacks := _small_coin(table)):
        _change(table, stacks)


@display("status")
def money_changer(scene: Scene, _: str) -> Iterator[Widget]:
    if is_counted(scene) and settlement_here(scene) and _small_coin(scene):
        yield offer(scene, change_coin, importance="folded")


PARTS = (weigh, load_and_worth, change_coin, change_on_arriving, money_changer)
