"""What a book decides about eating, and the plain diet of rations, which a book gets if it decides nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec import Struct

from wending.common.text import TEXT
from wending.common.wording import counted
from wending.engine.model.character import Character
from wending.engine.model.item import Item
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.setting import Cited
from wending.engine.rules.table import Table
from wending.naming import listing
from wending.procedures.characters.conditions import set_condition
from wending.procedures.supplies.supply import FOOD, Supply

HUNGER = TEXT.rule("food")
HUNGRY = "Hungry"

EATEN = Mark("common.eaten", int, 0, on=Character, seen_by="group")
"""The meals that a member has had since dawn."""


class Round(Struct, frozen=True):
    """One round of a supper.

    - `eaters`: the members who eat, in turn.
    - `meals`: each eats until they have had this many today.
    - `sharing`: whether they may eat from the pool and from each other's packs.
    """

    eaters: Sequence[Character]
    meals: int
    sharing: bool = True


class Supper(Struct, frozen=True):
    """A supper that is over.

    - `eaters`: the members who sat down to it.
    - `meals`: how many meals each needs in a day.
    - `taken`: how many meals were taken from packs.
    """

    eaters: Sequence[Character]
    meals: Cited[int]
    taken: int


def _every_member(scene: Scene) -> list[Character]:
    return scene.members


def _own_packs_first(_: Scene, eaters: Sequence[Character], meals: int) -> list[Round]:
    """Share nobody's pack until its owner has eaten."""
    return [Round(eaters, meals, sharing=False), Round(eaters, meals)]


def _count_the_meal(table: Table, member: Character, food: Sequence[Item]) -> None:
    table.set_mark(EATEN, member, table.mark(EATEN, member) + sum(item.count for item in food))


def _end_hunger(table: Table, supper: Supper) -> None:
    """End the hunger of those who have had enough, and say what was eaten."""
    for member in supper.eaters:
        if member.conditions and table.mark(EATEN, member) >= supper.meals.value:
            set_condition(table, member.id, HUNGRY, False)
    if supper.taken:
        why = supper.meals.why(f"{counted(supper.meals.value, 'meal')} a day each")
        table.tell_group(f"{counted(supper.taken, 'ration')} eaten, {FOOD.count(table)} left.", why, topic="cost")


def _become_hungry(table: Table, short: Sequence[Character]) -> list[Character]:
    for member in short:
        set_condition(table, member.id, HUNGRY, True)
    text = f"{listing(member.name for member in short)} went hungry."
    table.tell_group(text, HUNGER.rules("Whoever goes short is Hungry until fed"), topic="cost")
    return [member for member in short if HUNGRY not in member.conditions]


@dataclass(frozen=True)
class Diet:
    """What a book decides about eating. The rest is the same in every book, and is in `food.py`.

    - `eaters`: the members who need food.
    - `food`: which items are food.
    - `rounds`: plans a supper, given those who are not fasting and the meals that each needs in a day.
    - `partake`: gives a member the good of what they have been handed, and counts it in `EATEN`.
    - `after_supper`: tells the group what was eaten.
    - `go_hungry`: applies hunger to those who end the day short, and returns those who are now worse off than before.
    """

    eaters: Callable[[Scene], list[Character]] = _every_member
    food: Supply = FOOD
    rounds: Callable[[Scene, Sequence[Character], int], Sequence[Round]] = _own_packs_first
    partake: Callable[[Table, Character, Sequence[Item]], None] = _count_the_meal
    after_supper: Callable[[Table, Supper], None] = _end_hunger
    go_hungry: Callable[[Table, Sequence[Character]], Sequence[Character]] = _become_hungry


PLAIN_DIET = Diet()
"""Every member eats rations, and whoever goes short is Hungry until fed."""
