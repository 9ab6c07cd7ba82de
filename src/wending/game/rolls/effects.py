"""Playing one effect. A choice, and a roll that sets off another, are in `making.py`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import assert_never

from msgspec import structs

from wending.content.procedure import effects as kinds
from wending.content.procedure.values import exact
from wending.content.roll_tables.draw import by_name
from wending.dice.notation import Dice, Pool, faces_of, parse
from wending.dice.readings import TOTAL
from wending.engine.model.calendar import MINUTE, duration
from wending.engine.model.character import Character
from wending.engine.model.citation import Why
from wending.engine.rules.happenings import Befell
from wending.engine.rules.questions import Check
from wending.engine.rules.table import Table
from wending.game.kept import called, rules_of
from wending.game.rolls.meetings import bring_encounter
from wending.game.rolls.occasion import Occasion, is_underground
from wending.game.rolls.testing import ask_for_blanks
from wending.game.rolls.time_lost import delay, gain_time, lose_time
from wending.game.sheet.stats import stat_of
from wending.game.switches.positions import put_switch
from wending.game.travel.course import COURSE
from wending.game.travel.today import keep_today, today, watch_length
from wending.game.upkeep.conditions import give_levels
from wending.game.upkeep.night_levels import hold_through_the_night
from wending.game.upkeep.stores import gain_supply, lose_supply
from wending.procedures.characters.conditions import harm_prompt, heal
from wending.procedures.characters.levels import level_of
from wending.procedures.encounters.draws import Draw
from wending.procedures.encounters.signs import foreshadow
from wending.procedures.supplies.lights import burn_lights_down

SimpleEffect = (
    kinds.Veer | kinds.StayPut | kinds.LoseTime | kinds.GainTime | kinds.Meet | kinds.Sign | kinds.Gain | kinds.Lose
    | kinds.Harm | kinds.Afflict | kinds.SetSwitch | kinds.DimLights | kinds.RollOnTable | kinds.Tell
)  # fmt: skip

_DIE_SIZES = (4, 6, 8, 10, 12, 20, 100)


@dataclass(frozen=True)
class Source:
    """What brings some effects about.

    - `why`: names it, and cites it.
    - `whom`: those whom the effects befall.
    - `helpers`: how many others share the job that it came of.
    - `saved`: whether they passed the save that it came of, if it came of one.
    - `secret`: whether its name is for the GM alone.
    """

    why: Why
    whom: Sequence[Character]
    helpers: int = 0
    saved: bool | None = None
    secret: bool = False

    @property
    def told(self) -> Why:
        """The same line as `why`, as the players may read it."""
        return structs.replace(self.why, text="Something unforeseen") if self.secret else self.why


def play_effect(table: Table, effect: SimpleEffect, source: Source, occasion: Occasion) -> None:
    """Play an effect. One that names something that the procedure no longer has does nothing."""
    why = source.told
    match effect:
        case kinds.Veer() | kinds.StayPut():
            _lose_the_way(table, effect, source, occasion)
        case kinds.LoseTime():
            if effect.lost and not is_underground(table):
                table.announce(Befell("lost"))
            times = _amount(table, parse(effect.dice or "1"), "Time lost", why, occasion, told=False)
            lose_time(table, occasion, exact(effect.amount) * times, why, astray=effect.lost)
        case kinds.GainTime():
            gain_time(table, occasion, exact(effect.amount), why)
        case kinds.Meet():
            bring_encounter(table, occasion, source.why)
        case kinds.Sign():
            foreshadow(table, stops=not occasion.in_camp)
        case kinds.Gain():
            _gain(table, effect, source, occasion)
        case kinds.Lose():
            amount = _amount(table, parse(effect.amount), f"{effect.supply} lost", why, occasion, told=True)
            lose_supply(table, effect.supply, amount, source.whom if effect.each else source.whom[:1], why)
        case kinds.Harm():
            _harm(table, effect, source, occasion)
        case kinds.Afflict():
            _afflict(table, effect, source, occasion)
        case kinds.SetSwitch():
            switch = called(rules_of(table).procedure.switches, effect.switch)
            if switch and (position := called(switch.choices, effect.to)):
                put_switch(table, switch, position, why)
        case kinds.DimLights():
            burn_lights_down(table, effect.minutes * MINUTE or None, why)
        case kinds.RollOnTable():
            _roll_on_table(table, effect.table, source.why, occasion)
        case kinds.Tell():
            if effect.to == "group":
                table.tell_group(effect.text, why)
            else:
                table.tell_gm(effect.text, source.why)
        case _:
            assert_never(effect)


def _lose_the_way(table: Table, effect: kinds.Veer | kinds.StayPut, source: Source, occasion: Occasion) -> None:
    """Have the group stray at its next hex, or get nowhere. Underground, that is for the GM to play."""
    if is_underground(table):
        table.tell_gm(f"{table.group.name} loses its bearings.", source.why)
        return
    table.announce(Befell("lost"))
    if isinstance(effect, kinds.Veer):
        table.set_mark(COURSE, table.group, effect.way)
    else:
        seconds = occasion.travel or watch_length(table)
        delay(table, seconds, duration(seconds), source.told, astray=True)
        keep_today(table, structs.replace(today(table), marking_time=True))


def _amount(table: Table, dice: Dice, title: str, why: Why, occasion: Occasion, *, told: bool) -> int:
    """Roll an amount with the GM's dice. A plain number takes none."""
    if not dice.pools:
        return dice.flat
    key, usual = table.numbered_key(f"{occasion.key}/{title}"), dice.flat + sum(pool.times for pool in dice.pools)
    return table.roll(
        Check(key, Why(title, why.rule, why.origin), dice, TOTAL, usual, shown="open" if told else "secret")
    )


def _gain(table: Table, effect: kinds.Gain, source: Source, occasion: Occasion) -> None:
    dice, why = parse(effect.amount), [source.told]
    if effect.helpers_up_to and source.helpers and dice.pools:
        dice = _larger(dice, source.helpers, effect.helpers_up_to)
    amount = _amount(table, dice, f"{effect.supply} found", source.why, occasion, told=True)
    if effect.plus and source.whom:
        ask_for_blanks(table, source.whom[:1], [effect.plus])
        bonus = stat_of(table, source.whom[0], effect.plus)
        amount += bonus
        why.append(Why(f"{effect.plus}: {bonus:+}", source.why.rule, source.why.origin))
    gain_supply(table, effect.supply, max(0, amount), *why, finders=source.whom)


def _larger(dice: Dice, steps: int, most: int) -> Dice:
    """The same dice, with the first so many sizes larger, up to `most` sides."""
    first: Pool = dice.pools[0]
    sides = max(faces_of(first.sides))
    larger = [sides, *(size for size in _DIE_SIZES if sides < size <= most)][: steps + 1][-1]
    text = dice.text.replace(f"d{sides}", f"d{larger}", 1)
    return Dice(text, (structs.replace(first, sides=larger), *dice.pools[1:]), dice.flat)


def _harm(table: Table, effect: kinds.Harm, source: Source, occasion: Occasion) -> None:
    for member in source.whom:
        rolled = max(0, _amount(table, parse(effect.amount), "Damage", source.why, occasion, told=False))
        key = table.numbered_key(f"{occasion.key}/harm/{member.id}")
        prompt = harm_prompt(member.name, source.why.text, saved=source.saved, amount=rolled)
        if damage := table.propose(key, prompt, rolled):
            heal(table, member.id, -damage)
            left = table.world.characters[member.id].hp
            table.tell_group(f"{member.name} takes {damage} damage, and has {left} health.", source.told)


def _afflict(table: Table, effect: kinds.Afflict, source: Source, occasion: Occasion) -> None:
    """Give levels of a condition. In camp they outlast the night, even for someone who could have no more."""
    for member in source.whom:
        had = level_of(table, member.id, effect.condition)
        give_levels(table, member, effect.condition, effect.levels, source.told, again=effect.again)
        if occasion.in_camp and effect.levels > 0:
            gained = level_of(table, member.id, effect.condition) - had
            hold_through_the_night(table, member, effect.condition, gained if gained > 0 else effect.levels)


def _roll_on_table(table: Table, name: str, why: Why, occasion: Occasion) -> None:
    """Roll a random table for the GM. Neither a preview nor a forecast has any use for the result."""
    if table.rehearsing or table.sampling:
        return
    source = by_name(table.world.tables.values())(name)
    if source is None:
        table.tell_gm(f"There is no table called “{name}” to roll, so the result is yours to choose.", why)
        return
    draw = Draw(table, table.numbered_key(f"{occasion.key}/table"))
    table.tell_gm(" ".join([f"{source.name}: {draw.on(source).rstrip('.')}.", *draw.notes]), why)
