"""Supplies, conditions and rest in words."""

from collections.abc import Iterator

from msgspec.structs import replace

from wending.content.procedure.shape import Procedure
from wending.content.procedure.upkeep import Condition, Healing, Level, Shortage, Supply
from wending.views.procedure.chapters.changes import change_list
from wending.views.procedure.chapters.effects import effect_list
from wending.views.procedure.shapes import Blank, BlankEdit, FormLine
from wending.views.procedure.spot import Spot, clause
from wending.views.procedure.starting_points import starting_menu

_KINDS = {"food": "the food in the packs", "count": "a count on each sheet", "usage_die": "a usage die on each sheet"}
_SOURCES = {"settlement": "in a settlement", "river": "by a river", "lake": "by a lake"}
_HAD = {"none": "none", "under_half": "under half", "under_all": "too little"}
_CURES = {
    "night": "A night's sleep",
    "fed_night": "A night's sleep after a meal",
    "supply": "A full day of whatever was lacking",
    "rest_day": "A day of rest",
    "rest_turn": "A turn's rest, or a night's,",
    "gm": "Only the GM",
}


def supplies_chapter(at: Spot) -> FormLine:
    supplies = [(at / index, each) for index, each in enumerate(at.procedure.supplies)]
    boxes = (place.box(place.name("supply"), _supply(place, supply)) for place, supply in supplies)
    return at.chapter("Supplies", "Whatever is used up day by day.", boxes, starting_menu(at, "supply"))


def _supply(at: Spot, supply: Supply) -> Iterator[FormLine]:
    kind, unit = (at / "kind").choice("Kind of supply", _KINDS), (at / "unit").word("Unit", empty="units")
    per_day, per_animal = (at / "per_day").number("A person's use"), (at / "per_animal").number("An animal's use")
    animal = clause(", and an animal {}", per_animal, folded=not supply.per_animal)
    if supply.kind == "usage_die":
        yield (at / "kind").say("It is {}. Each day a person throws it {} times{}.", kind, per_day, animal)
    else:
        counted = clause(", in {}", unit, folded=not supply.unit and supply.kind == "food")
        yield (at / "kind").say("It is {}{}. A person uses {} a day{}.", kind, counted, per_day, animal)
    full = (at / "full").number("Sides" if supply.kind == "usage_die" else "Full stock")
    refills = (at / "refills").many("Where it is refilled", _SOURCES, none="nowhere", last="or")
    stock = "A full stock is a die of {} sides" if supply.kind == "usage_die" else "A full stock is {}"
    is_plain = supply.kind == "food" and not supply.full and not supply.refills
    yield (at / "full").say(f"{stock}, and it is refilled for free {{}}.", full, refills, folded=is_plain)
    weight = (at / "weight").number("Load of one")
    yield (at / "weight").say("Each adds {} to a load.", weight, folded=not supply.weight)
    for index, shortage in enumerate(supply.short):
        yield _shortage(at / "short" / index, shortage)
    more = (at / "short").say("", folded=bool(supply.short))
    more.buttons = [_shortage_adder(at / "short", supply)]
    yield more
    holds = (at / "holds_conditions").either(
        "Conditions from going short", "go as usual", "stay until a day's use is met"
    )
    yield (at / "holds_conditions").say(
        "Levels that came of going short {}.", holds, folded=not supply.holds_conditions
    )
    heals = (at / "stops_healing").either("Healing when short", "heals as usual", "heals nothing")
    yield (at / "stops_healing").say("Whoever has gone short {} by resting.", heals, folded=not supply.stops_healing)


def _shortage_adder(at: Spot, supply: Supply) -> Blank:
    """Adds a degree of shortage that is missing, in its place among the others: the worst first."""
    taken = {each.had for each in supply.short}
    new = next(
        (each for each in (Shortage(), Shortage(had="none")) if each.had not in taken), Shortage(had="under_half")
    )
    ordered = sorted((*supply.short, new), key=lambda each: [*_HAD].index(each.had))
    return at.menu("Add a shortage", (), lambda _: at.holding(tuple(ordered)))


def _shortage(at: Spot, shortage: Shortage) -> FormLine:
    days = (at / "grace_days").number("Days of grace")
    stat = (at / "grace_stat").one_of("Stat for days of grace", "stat", none="no stat")
    grace = clause(", after {} days of grace", days, folded=not (shortage.grace_days or shortage.grace_stat))
    plus = clause(" plus {}", stat, folded=not shortage.grace_stat)
    lead = at.say("A day with {}{}{}:", (at / "had").choice("How little", _HAD), grace, plus)
    line = effect_list(at / "effects", lead, shortage.effects)
    line.buttons.append(at.remover("Remove this shortage"))
    return line


def conditions_chapter(at: Spot) -> FormLine:
    note = "What wears a character down, level by level. A roll or a shortage brings it."
    conditions = [(at / index, each) for index, each in enumerate(at.procedure.conditions)]
    boxes = (place.box(place.name("condition"), _condition(place, each)) for place, each in conditions)
    return at.chapter("Conditions", note, boxes, starting_menu(at, "condition"))


def _condition(at: Spot, condition: Condition) -> Iterator[FormLine]:
    text = (at / "text").text("What it is", empty="What a player is told of it")
    yield (at / "text").say("{}", text, folded=not condition.text)
    fatal = (at / "fatal").either("At the highest level", "which is the worst", "which is death")
    is_plain = condition.most == 1 and not condition.fatal
    yield (at / "most").say(
        "It goes up to level {}, {}.", (at / "most").number("Highest level"), fatal, folded=is_plain
    )
    yield change_list(
        at / "each_level",
        (at / "each_level").say("For each level:" if condition.most > 1 else "While they have it:"),
        condition.each_level,
    )
    for index, level in enumerate(condition.levels):
        place = at / "levels" / index
        lead = place.say(f"From level {index + 1}: {{}}", (place / "text").text("Words for this level", empty="…"))
        line = change_list(place / "changes", lead, level.changes)
        line.buttons.append(place.remover("Remove this level"))
        yield line
    more = (at / "levels").say("", folded=not condition.levels)
    more.buttons = [(at / "levels").adder("Describe a level", Level())]
    yield more
    removes = (at / "removes").number("Levels removed", empty="all", when_empty=0)
    cure = (at / "removed_by").choice("What removes it", _CURES)
    pace = clause(
        ", {} {} at a time", removes, "level" if condition.removes == 1 else "levels", folded=condition.most == 1
    )
    yield (at / "removed_by").say("{} removes it{}.", cure, pace)


def rest_chapter(at: Spot) -> FormLine:
    rest = at.procedure.rest
    lines = (*_healing(at / "night", "A night's sleep", rest.night), *_healing(at / "day", "A day of rest", rest.day))
    return at.chapter("Rest", "", lines)


def _healing(at: Spot, rest: str, healing: Healing) -> Iterator[FormLine]:
    def write(edit: BlankEdit) -> Procedure:
        emptied = Healing(everything=edit.value == "all", needs_food=healing.needs_food)
        return at.holding(replace(emptied, amount=healing.amount) if edit.value == "some" else emptied)

    extents, now = {"some": "heals", "all": "heals everything"}, "all" if healing.everything else "some"
    extent = (at / "everything").choice(f"{rest}: how much", extents, now, write)
    if healing.everything:
        yield at.say("{} {}.", rest, extent)
    else:
        amount = (at / "amount").word(f"{rest}: dice", empty="0" if healing.stat or healing.least else "nothing")
        stat = (at / "stat").one_of(f"{rest}: stat", "stat", none="no stat")
        least = (at / "least").number(f"{rest}: least")
        per_level = (at / "per_level").either(f"{rest}: by level", "whatever their level", "for each of their levels")
        more = (
            clause(" plus {}", stat, folded=not healing.stat),
            clause(", and at least {}", least, folded=not healing.least),
            clause(", {}", per_level, folded=not healing.per_level),
        )
        yield at.say("{} {} {}{}{}{}.", rest, extent, amount, *more)
    fed = (at / "needs_food").either(f"{rest}: food", "fed or not", "only if they have eaten")
    yield (at / "needs_food").say("{} heals them {}.", rest, fed, folded=not healing.needs_food)
