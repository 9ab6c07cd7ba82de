"""Traps on any kind of map: noticing one in time, whether it goes off, and what it does to its victims."""

from dataclasses import replace

from wending.content.procedure.effects import Harm
from wending.content.procedure.rolls import Test
from wending.engine.model.character import Character
from wending.engine.model.feature import Feature
from wending.engine.rules.action import action
from wending.engine.rules.table import Table
from wending.game.dungeon.attempts import throw_in_secret
from wending.game.dungeon.numbers import NUMBERS
from wending.game.dungeon.tasks import DUNGEON, has_tried, note_try
from wending.game.dungeon.turns import IN_A_SITE
from wending.game.kept import rules_of
from wending.game.rolls.making import play_effects
from wending.game.rolls.terms import Attempt
from wending.game.rolls.testing import make_tests, pose
from wending.game.switches.in_force import situation_here
from wending.mapping.features import OneFeature, feature_named
from wending.mapping.finding import show_feature
from wending.procedures.characters.people import people
from wending.procedures.dungeon.zones.traps import DAMAGE, TRAP_DAMAGE


def notices(table: Table, trap: Feature, member: Character) -> bool:
    """Give a member a secret search for a hidden trap that has a sign, and show it to the group if that succeeds."""
    is_hidden = trap.visibility == "hidden" and trap.id not in table.known.features
    if table.rehearsing or not (is_hidden and trap.sign) or has_tried(table, "search", member, trap):
        return False
    note_try(table, "search", member, trap, told=False)
    if not throw_in_secret(table, "search", member).finds(table, trap.name, table.mark(NUMBERS, trap).find):
        return False
    news = f"{member.name} notices a trap in time: {trap.name}."
    show_feature(table, table.minds, trap, news if _sign_is_described(table, trap) else f"{news} {trap.sign}")
    table.interrupt("A trap is noticed.")
    return True


def _sign_is_described(table: Table, trap: Feature) -> bool:
    """Whether a trap's sign is in the words that are read aloud of something in plain view, such as its room."""
    around = table.world.features_on(trap.place.map)
    return any(each.visibility == "obvious" and trap.sign in each.text for each in around)


def goes_off(table: Table, trap: Feature, member: Character | None) -> bool:
    """Roll in secret for whether a trap that has been triggered goes off. A preview only warns of it."""
    test = rules_of(table).procedure.dungeon.trap
    if table.rehearsing:
        table.interrupt(f"They may set off {trap.name}, at {trap.place.label}.")
        return False
    fires = not test.dice or _roll_for_the_trap(table, test, trap, member)
    if fires:
        table.interrupt("A trap goes off.")
    return fires


def _roll_for_the_trap(table: Table, test: Test, trap: Feature, member: Character | None) -> bool:
    posed = pose(table, situation_here(table), Attempt(test, "Trap", ("dungeon", "trap"), member), "secret")
    table.tell_gm(f"{member.name if member else table.group.name} triggers {trap.name}, at {trap.place.label}.")
    posed.explain(table)
    check = posed.check(table.numbered_key(f"trap/{trap.id}"), posed.terms.reading(posed.terms.succeeds), False)
    return table.roll(replace(check, words=lambda fires: "it goes off" if fires else "nothing happens"))


class Sprung(OneFeature, frozen=True):
    """A trap that has gone off, and the id of its victim. With none, it catches everyone."""

    who: str = ""


@action(TRAP_DAMAGE.name, "A trap's damage", "trap", Sprung, access="follow-up", holds="group", maps=IN_A_SITE.maps)
def trap_damage(table: Table, args: Sprung) -> None:
    """Propose a trap's damage for each victim who fails the save, or for all of them if the procedure has none."""
    trap, save = feature_named(table, args.feature), rules_of(table).procedure.dungeon.save
    victims = [each for each in table.members if each.id == args.who] if args.who else people(table)
    if save.dice:
        own = table.mark(NUMBERS, trap).save if save.at_least is not None else 0
        attempts = [Attempt(save, "Save", ("dungeon", "save"), each, dc=own or None) for each in victims]
        saved = make_tests(table, attempts, key="save", secret_dc=save.at_least is not None)
        for victim, is_safe in zip(victims, saved, strict=True):
            table.tell_group(f"{victim.name} {'makes' if is_safe else 'fails'} the save.")
        victims = [victim for victim, is_safe in zip(victims, saved, strict=True) if not is_safe]
    if damage := table.mark(DAMAGE, trap):
        play_effects(
            table,
            [Harm(amount=damage)],
            victims,
            DUNGEON.rules(trap.name),
            key="trap",
            saved=False if save.dice else None,
        )


PARTS = (trap_damage,)
