"""What a night's sleep and a day of rest bring: health, and relief from conditions."""

from collections.abc import Iterator
from fractions import Fraction
from math import floor
from typing import Literal

from wending.content.procedure.upkeep import Healing
from wending.dice.notation import parse
from wending.dice.readings import TOTAL
from wending.engine.model.calendar import DAY
from wending.engine.model.character import Character
from wending.engine.model.citation import Sum, Why
from wending.engine.rules.happenings import RestedAtHome, Slept
from wending.engine.rules.questions import Check
from wending.engine.rules.rulebook import KEEPING_THE_DAY, only
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table, reaction
from wending.engine.widgets.vocabulary import Readout, Widget
from wending.game.kept import rules_of
from wending.game.sheet.blanks import consult_stats
from wending.game.sheet.stats import stat_of
from wending.game.situation import burdens_of
from wending.game.switches.in_force import situation_here
from wending.game.text import TEXT
from wending.game.upkeep.conditions import conditions_of, give_levels, level_in_words, most_health
from wending.game.upkeep.lack import LACKS, lacks_of
from wending.game.upkeep.night_levels import NIGHT_LEVELS
from wending.game.upkeep.recovery import NIGHTLY, recover, removable
from wending.game.upkeep.rest_days import AfterRestDay
from wending.procedures.characters.conditions import heal
from wending.procedures.day.night import nights_sleep

RestKind = Literal["night", "day"]

_RESTS: dict[RestKind, str] = {"night": "A night's sleep", "day": "A day of rest"}


@reaction(Slept)
def after_a_night(table: Table, slept: Slept) -> None:
    if slept.seconds >= nights_sleep(table):
        recover(table, *NIGHTLY)
        if not slept.healed:
            _heal_the_hurt(table, "night")
    for member in table.members:
        table.set_mark(NIGHT_LEVELS, member, {})


def _after_a_day(table: Table) -> None:
    recover(table, "rest_day", "rest_turn")
    if _healing(table, "day") != Healing():
        _heal_the_hurt(table, "day")


@reaction(RestedAtHome)
def after_days_at_home(table: Table, rested: RestedAtHome) -> None:
    """End a member's want, and every condition but those that only the GM removes."""
    member = table.world.characters[rested.who]
    table.set_mark(LACKS, member, {})
    table.set_mark(NIGHT_LEVELS, member, {})
    for condition, level in conditions_of(table, member):
        if condition.removed_by != "gm":
            give_levels(table, member, condition.name, -level, TEXT.rule("rest").rules("Days of rest at home"))


def _healing(scene: Scene, kind: RestKind) -> Healing:
    rest = rules_of(scene).procedure.rest
    return rest.night if kind == "night" else rest.day


def _room_to_heal(scene: Scene, member: Character) -> int:
    return max(0, most_health(scene, member).total - member.hp)


def _heal_the_hurt(table: Table, kind: RestKind) -> None:
    rules, healing, patients = rules_of(table), _healing(table, kind), []
    for member in table.members:
        if not _room_to_heal(table, member):
            continue
        lacking = [each for each, _ in lacks_of(table, member)]
        wanted = [each for each in lacking if each.stops_healing or (healing.needs_food and each.kind == "food")]
        if wanted:
            why = rules.why(f"{_RESTS[kind]} heals nobody who went short", "rest", kind)
            table.tell_group(f"{member.name} does not heal, for want of {wanted[0].name.lower()}.", why)
        else:
            patients.append(member)
    consult_stats(table, patients, [healing.stat])
    for member in patients:
        amount = _amount(table, member, kind, _roll(table, member, kind))
        if healed := heal(table, member.id, min(amount.total, _room_to_heal(table, member))):
            table.tell_group(f"{member.name} heals {healed}.", *amount.why)


def _roll(table: Table, member: Character, kind: RestKind) -> int:
    """What the dice of a rest's healing come to."""
    healing = _healing(table, kind)
    dice = parse(healing.amount or "0")
    if healing.everything or not dice.pools:
        return dice.flat
    why = rules_of(table).why(f"Healing for {member.name}", "rest", kind)
    least = dice.flat + sum(pool.count * pool.times for pool in dice.pools)
    return table.roll(Check(f"heal/{kind}/{table.clock // DAY}/{member.id}", why, dice, TOTAL, least, shown="open"))


def _amount(scene: Scene, member: Character, kind: RestKind, rolled: int) -> Sum[int]:
    """What a rest heals a member, given what its dice came to."""
    rules, healing = rules_of(scene), _healing(scene, kind)

    def why(text: str) -> Why:
        return rules.why(text, "rest", kind)

    if healing.everything:
        amount = Sum(member.max_hp, (why(f"{_RESTS[kind]}: all health"),))
    else:
        amount = Sum(rolled, (why(f"{_RESTS[kind]}: {rolled}"),))
        if healing.stat:
            stat = stat_of(scene, member, healing.stat)
            amount = amount.plus(stat, why(f"{healing.stat}: {stat:+}"))
        if amount.total < healing.least:
            amount = Sum(healing.least, (*amount.why, why(f"No less than {healing.least}")))
        if healing.per_level:
            amount = amount.times(member.level, why(f"Level: × {member.level}"))
    situation = situation_here(scene).with_causes(burdens_of(scene, member))
    altered = situation.altered_as_told(Sum(Fraction(amount.total), amount.why), "healing")
    return Sum(max(0, floor(altered.total)), altered.why)


@display("recovery")
def expected_recovery(scene: Scene, who: str) -> Iterator[Widget]:
    member, healing = scene.world.characters[who], _healing(scene, "night")
    dice, room = parse(healing.amount or "0"), _room_to_heal(scene, member)
    if room and dice.pools and not healing.everything:
        yield Readout("health", "Heals", f"heals by a roll of {dice.text}")
    elif healed := min(room, _amount(scene, member, "night", dice.flat).total):
        yield Readout("health", "Heals", f"heals {healed}")
    levels = dict(conditions_of(scene, member))
    for condition, eased in removable(scene, member, NIGHTLY):
        left = levels[condition] - eased
        text = f"down to {level_in_words(condition, left)}" if left else f"rid of {condition.name}"
        yield Readout("condition", condition.name, text)


PARTS = (AfterRestDay(_after_a_day), *only(KEEPING_THE_DAY, after_a_night, after_days_at_home, expected_recovery))
