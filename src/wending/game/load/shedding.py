"""The card of a group that is too laden to move, and the one tap that sets it going."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from wending.engine.model.item import Item, ItemKind
from wending.engine.rules.action import action
from wending.engine.rules.arguments import NoArguments
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Widget
from wending.game.kept import rules_of
from wending.game.load.burden import overload_of
from wending.game.load.carriers import carriers
from wending.game.load.weights import load_of_one, load_of_pack
from wending.procedures.supplies.loot import put_in_cache
from wending.procedures.supplies.packs import remove

_FIRST_TO_GO: tuple[ItemKind, ...] = ("coin", "gear", "light", "food")


def _excess(scene: Scene) -> dict[str, Fraction]:
    """The load that must go from each pack that the viewer may open, by holder, for its carriers to move."""
    laden = carriers(scene)
    over = {who: each.load - each.pooled - each.most for who, each in laden.items()}
    for who, rider in laden.items():
        if rider.mount:  # What a rider puts down comes off their mount, whose own pack goes before the rest.
            over[who] = max(Fraction(0), over[who], over[rider.mount] - load_of_pack(scene, rider.mount))
            over[rider.mount] -= over[who]
    room = sum(-load for load in over.values() if load < 0)
    members = (each for each in scene.members if scene.acts_for(each) or each.played_by is None)
    excess = {each.id: over[each.id] for each in members if over.get(each.id, 0) > 0}
    if rules_of(scene).procedure.load.spread_pool and (pool := load_of_pack(scene, scene.group.id)) > room:
        excess[scene.group.id] = pool - room
    return excess


def _least_missed(scene: Scene, holder: str, load: Fraction) -> Iterator[tuple[Item, Item]]:
    """Stacks, each with its part, that weigh so much: the smallest coin, then the heaviest gear, and supplies last."""
    procedure = rules_of(scene).procedure
    weighty = (item for item in scene.world.pack(holder) if not item.private and load_of_one(procedure, item))
    for item in sorted(weighty, key=lambda item: (_FIRST_TO_GO.index(item.kind), -load_of_one(procedure, item))):
        if load <= 0:
            return
        each = load_of_one(procedure, item)
        if item.kind == "coin":
            coins = item.coins - item.coins.greatest(max(0, item.coins.number - ceil(load / each)))
            yield item, item.part(coins.value, coins)
            load -= coins.number * each
        else:
            count = min(item.count, ceil(load / each))
            yield item, item.part(count)
            load -= count * each


@action("shed", "Cache the excess here", "cache", NoArguments, access="player")
def shed(table: Table, _: NoArguments) -> None:
    """Leave just enough in a cache to be able to move."""
    excess = _excess(table)
    parts = [(holder, *each) for holder, load in excess.items() for each in _least_missed(table, holder, load)]
    if not parts:
        raise Denied("Nothing that you can put down would help." if excess else "You carry nothing in excess.")
    for holder, item, part in parts:
        put_in_cache(table, remove(table, holder, item, part))


@display("status")
def overloaded_card(scene: Scene, _: str) -> Iterator[Widget]:
    stuck = [scene.world.characters[who] for who, each in carriers(scene).items() if each.band is None]
    if not stuck:
        return
    offers = (offer(scene, shed, importance="main"),) if _excess(scene) else ()
    title = f"{stuck[0].name} is overloaded" if len(stuck) == 1 else f"{len(stuck)} are overloaded"
    yield Card("overloaded", title, "pack", text=overload_of(scene, stuck[0]), offers=offers, importance="main")


PARTS = (shed, overloaded_card)
