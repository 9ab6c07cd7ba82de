"""A supply that the members use up day by day, such as food or water."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from math import inf

from wending.engine.model.character import Character
from wending.engine.model.item import Item
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.procedures.supplies.packs import everyone, is_stock, take_from


@dataclass(frozen=True)
class Supply:
    """The items in a group's packs that meet one need, such as food or water.

    - `includes`: whether an item meets the need.
    - `spoils_at`: gives the moment at which each perishable item goes off, by the item's name.
    """

    includes: Callable[[Item], bool]
    spoils_at: Callable[[Scene], Mapping[str, int]] | None = None

    def stacks(self, scene: Scene, holders: Iterable[str]) -> Iterable[tuple[str, Item]]:
        """The stacks that these holders have, each with its holder: the soonest to spoil first, and then by holder."""
        found = ((holder, item) for holder in holders for item in scene.world.pack(holder) if self.includes(item))
        if self.spoils_at and (moments := self.spoils_at(scene)):
            return sorted(found, key=lambda stack: moments.get(stack[1].name, inf))
        return found

    def count(self, scene: Scene) -> int:
        """How much the whole group has."""
        return sum(item.count for _, item in self.stacks(scene, everyone(scene)))

    def take(self, table: Table, member: Character, amount: int, *, sharing: bool = True) -> list[Item]:
        """Take up to `amount` for a member, and give what was taken.

        It comes from their own pack, and with `sharing` then from the pool and the others' packs.
        """
        holders = [member.id]
        if sharing:
            holders += [each for each in everyone(table) if each != member.id]
        return take_from(table, self.stacks(table, holders), amount)


FOOD = Supply(lambda item: is_stock(item, "food"))
