"""A day's use of a count or a usage die: from each member's own store first, and then from the others'."""

from fractions import Fraction

from wending.content.procedure.upkeep import MOST_USAGE_ROLLS, Supply
from wending.dice.notation import parse
from wending.dice.readings import ByTotal
from wending.engine.model.calendar import DAY
from wending.engine.model.character import Character
from wending.engine.rules.questions import Check
from wending.engine.rules.table import Table
from wending.game.kept import rules_of
from wending.game.situation import in_figures
from wending.game.upkeep.daily_use import Uses, reasons_for, use_whole_units, whole_units_needed
from wending.game.upkeep.stores import (
    SHRINKS_ON,
    amount_in_words,
    group_store,
    icon_of,
    store_of,
    take_from_group,
    take_from_store,
)

_SHRINKS = ByTotal(lambda total: total <= SHRINKS_ON)


def use_count(table: Table, supply: Supply, uses: Uses) -> dict[str, Fraction]:
    """Use a day's worth of a count, and give what each member had. People are served before animals."""
    members = [table.world.characters[who] for who in uses]
    people = [each for each in members if each.kind != "animal"]
    animals = [each for each in members if each.kind == "animal"]
    had = _serve(table, supply, uses, people) | _serve(table, supply, uses, animals)
    if used := sum(had.values(), Fraction(0)):
        text = f"{amount_in_words(supply, used)} used, {in_figures(group_store(table, supply))} left."
        table.tell_group(text, *reasons_for(uses), topic="cost")
    _tally(table, supply, sum((use.total for use in uses.values()), Fraction(0)))
    return had


def _serve(table: Table, supply: Supply, uses: Uses, members: list[Character]) -> dict[str, Fraction]:
    """Give each their own, and share what the group can spare in proportion to what each still lacks."""
    own = {each.id: take_from_store(table, each, supply, uses[each.id].total) for each in members}
    lacking = sum(uses[who].total - own[who] for who in own)
    if not lacking:
        return own
    share = take_from_group(table, supply, lacking) / lacking
    return {who: own[who] + share * (uses[who].total - own[who]) for who in own}


def _tally(table: Table, supply: Supply, needed: Fraction) -> None:
    """Add to the preview's total, which is kept in hundredths."""

    def words(hundredths: int) -> str:
        return f"{in_figures(Fraction(hundredths, 100))} {supply.unit}".strip()

    table.tally(icon_of(supply), f"{supply.name} needed", round(needed * 100), words)


def roll_usage_dice(table: Table, supply: Supply, uses: Uses) -> dict[str, Fraction]:
    """Roll a usage die for each unit of a day's use, and give what each member had. One with none rolls the largest."""
    if any(use.total == MOST_USAGE_ROLLS for use in uses.values()):
        text = f"{supply.name}: each die is rolled at most {MOST_USAGE_ROLLS} times a day."
        table.tell_gm(text, *reasons_for(uses))
    had = {}
    for who, use in uses.items():
        member, rolled = table.world.characters[who], 0
        while rolled < whole_units_needed(table, member, supply, use.total):
            holder = member
            if not store_of(table, member, supply):
                holder = max(table.members, key=lambda each: store_of(table, each, supply))
            if not store_of(table, holder, supply):
                break
            _roll_usage_die(table, supply, holder, f"usage/{supply.name}/{table.clock // DAY}/{who}/{rolled}")
            rolled += 1
        had[who] = use_whole_units(table, member, supply, use.total, rolled)
    return had


def _roll_usage_die(table: Table, supply: Supply, holder: Character, key: str) -> None:
    name = f"{holder.name}'s {supply.name.lower()}"
    why = rules_of(table).why(f"{name}, a size smaller on {SHRINKS_ON} or less", "supplies", supply.name, "kind")
    die = parse(f"d{store_of(table, holder, supply)}")
    if table.roll(Check(key, why, die, _SHRINKS, False, shown="open", words=_shrinks_or_holds)):
        take_from_store(table, holder, supply, Fraction(1))
        left = store_of(table, holder, supply)
        table.tell_group(f"{name} is down to a d{left}." if left else f"{name} is used up.", topic="cost")


def _shrinks_or_holds(shrinks: bool) -> str:
    return "shrinks" if shrinks else "holds"
