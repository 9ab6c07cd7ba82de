"""How long the supplies will last, and in plain words what ails each member."""

from collections.abc import Iterator

from wending.common.wording import counted
from wending.engine.rules.rulebook import KEEPING_THE_DAY, only
from wending.engine.rules.scene import Scene, display
from wending.engine.widgets.vocabulary import Readout, Widget
from wending.game.kept import rules_of
from wending.game.upkeep.condition_words import what_it_does
from wending.game.upkeep.conditions import conditions_of
from wending.game.upkeep.daily_use import days_left
from wending.game.upkeep.lack import lacks_of, levels_held
from wending.game.upkeep.recovery import REMEDIES
from wending.game.upkeep.refills import source_here
from wending.game.upkeep.stores import icon_of


@display("status")
def supplies_left(scene: Scene, _: str) -> Iterator[Widget]:
    for supply in rules_of(scene).procedure.supplies:
        days = days_left(scene, supply)
        if days is None:
            continue
        label, text = "Food" if supply.kind == "food" else supply.name, counted(days, "day")
        if supply.kind == "usage_die" and days:
            text = f"about {text}"
        if source_here(scene, supply):
            yield Readout(icon_of(supply), label, f"{text}, free here")
        else:
            yield Readout(icon_of(supply), label, text, warn=days < 2)


@display("member")
def ailments(scene: Scene, who: str) -> Iterator[Widget]:
    member = scene.world.characters[who]
    for condition, level in conditions_of(scene, member):
        if words := what_it_does(condition, level):
            yield Readout("tired", condition.name, words)
    for supply, lack in lacks_of(scene, member):
        text = f"short of {supply.name.lower()} for {counted(lack.days['under_all'], 'day')}"
        yield Readout(icon_of(supply), "Supplies", text, warn=True)


@display("character")
def remedies(scene: Scene, who: str) -> Iterator[Widget]:
    member = scene.world.characters[who]
    for condition, level in conditions_of(scene, member):
        remedy = REMEDIES[condition.removed_by]
        if 0 < condition.removes < level:
            remedy += f", {counted(condition.removes, 'level')} at a time"
        if condition.removed_by != "supply" and levels_held(scene, member, condition.name) >= level:
            remedy += ", once they have had enough for a day"
        yield Readout("rest", f"{condition.name} is eased by", remedy)


PARTS = (ailments, remedies, *only(KEEPING_THE_DAY, supplies_left))
