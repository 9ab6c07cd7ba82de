"""Making a procedure's rolls: which are due, who makes each, and what follows from it."""

from collections.abc import Sequence
from fractions import Fraction
from math import floor

from msgspec import structs

from wending.content.procedure.effects import Choose, Effect, RollAgain, Tell
from wending.content.procedure.rolls import Roll, When
from wending.engine.model.character import Character
from wending.engine.model.citation import Sum, Why
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import Unknowable
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Option
from wending.game.jobs.holders import doers_of
from wending.game.kept import called, rules_of
from wending.game.rolls.effects import Source, play_effect
from wending.game.rolls.occasion import Occasion, here_and_now, is_underground
from wending.game.rolls.outcomes import (
    KEEPING_TO_THE_WAY,
    SUCCESS,
    can_bring_an_encounter,
    can_lose_the_way,
    is_one_roll_for_all,
    outcomes_of,
)
from wending.game.rolls.secret_odds import is_secret_setting, withhold_secret_odds
from wending.game.rolls.throwing import has_a_secret_name, shown_to, throw_for
from wending.game.rolls.wording import effect_in_words
from wending.game.switches.ground import Ground
from wending.game.switches.in_force import is_set, situation_on
from wending.procedures.characters.people import people

MOST_SET_OFF = 100
"""The most rolls that one roll, or one list of effects, can set off in all."""

MOST_REPEATS = 10


def rolls_for(scene: Scene, *times: When) -> list[Roll]:
    """The rolls that are made at any of these times, in the procedure's order."""
    return [roll for roll in rules_of(scene).procedure.rolls if any(when in roll.when for when in times)]


def is_skipped(scene: Scene, roll: Roll, ground: Ground) -> bool:
    """Whether a roll is left out on this ground: by its own word, by a switch, or for want of a target there."""
    rules = rules_of(scene)
    tables = (target for target in (roll.at_least, roll.at_most) if isinstance(target, dict))
    return (
        any(map(ground.has, roll.skip))
        or any(rules.key_for(target, ground.terrain) is None for target in tables)
        or not all(is_set(scene, ground, each) for each in roll.only_while)
        or any(is_set(scene, ground, each) for each in roll.unless)
    )


def _could_be_made(scene: Scene, roll: Roll, ground: Ground) -> bool:
    """Whether a roll is made on this ground, if the secret switches allow it."""
    rules = rules_of(scene)
    only_while = tuple(each for each in roll.only_while if not is_secret_setting(rules, each))
    unless = tuple(each for each in roll.unless if not is_secret_setting(rules, each))
    return not is_skipped(scene, structs.replace(roll, only_while=only_while, unless=unless), ground)


def times_made(scene: Scene, roll: Roll, ground: Ground) -> int:
    """How many times a roll is made when it falls due. That is 0 if it is skipped."""
    if is_skipped(scene, roll, ground):
        return 0
    repeats = situation_on(scene, ground).altered(Sum(Fraction(1)), "repeats", [roll.name])
    return max(0, min(MOST_REPEATS, floor(repeats.total)))


def make_rolls(table: Table, when: When, *, key: str, count: int = 1) -> None:
    """Make every roll for this time where the group stands. One for `turns` needs the `count` of those gone by."""
    for roll in rolls_for(table, when):
        if when != "turns" or count % roll.every == 0:
            make_roll(table, roll, here_and_now(table, key))


def make_roll(table: Table, roll: Roll, occasion: Occasion, whom: Sequence[Character] | None = None) -> list[str]:
    """Make a roll and play what comes of it. Gives the name of each outcome, and none if it was skipped.

    A roll that is everyone's is made only by `whom`, if that is given.
    """
    rollers = rollers_of(table, roll, whom)
    if table.state.partial and rollers and _could_be_made(table, roll, occasion.ground):
        withhold_secret_odds(table, roll)
    results: list[str] = []
    for _ in range(times_made(table, roll, occasion.ground) if rollers else 0):
        if _is_hidden_from_a_preview(table, roll, rollers):
            return [""]
        names = throw_for(table, roll, rollers, occasion)
        for roller, name in zip(rollers, names, strict=True):
            _play_outcome(table, roll, name, [roller] if roller else whom, occasion)
        results += names
    return results


def rollers_of(scene: Scene, roll: Roll, whom: Sequence[Character] | None = None) -> Sequence[Character | None]:
    """Whoever makes a roll. None stands for the GM. Of those who share a job, only the first rolls if the rest help."""
    if roll.by == "everyone":
        return people(scene) if whom is None else whom
    if roll.by == "gm":
        return [None]
    rules = rules_of(scene)
    job = called(rules.procedure.jobs, roll.job)
    doers = doers_of(scene, job) if job else []
    if job and job.always_done and not doers:
        return [None]
    return doers[:1] if is_one_roll_for_all(rules, roll) else doers


def require_rollers(scene: Scene, roll: Roll) -> None:
    """Refuse to spend time on a job's roll while nobody has the job."""
    if roll.job and not rollers_of(scene, roll):
        raise Denied(f"{roll.name} needs someone to take the job of {roll.job}.")


def _is_hidden_from_a_preview(table: Table, roll: Roll, rollers: Sequence[Character | None]) -> bool:
    """Whether this is a player's preview of a roll whose odds they cannot know. If so, the preview says as much."""
    rules = rules_of(table)
    if not table.state.partial or not can_lose_the_way(rules, roll):
        return False
    table.warn(f"{rollers[0].name} must find the way." if rollers[0] else "The way can be lost here.")
    table.assume(KEEPING_TO_THE_WAY)
    table.announce(Unknowable("lost"))
    return not can_bring_an_encounter(rules, roll)


def _play_outcome(table: Table, roll: Roll, name: str, whom: Sequence[Character] | None, occasion: Occasion) -> None:
    rules, outcome = rules_of(table), outcomes_of(roll)[name]
    why = rules.why(roll.name, "rolls", roll.name, outcome.key)
    secret = has_a_secret_name(rules, roll)
    if outcome.text:
        tell = table.tell_group if shown_to(rules, roll) == "open" else table.tell_gm
        tell(f"{roll.name}: {outcome.text}", why)
    elif secret and outcome.effects and not roll.dice:
        table.tell_gm("", why)
    job = called(rules.procedure.jobs, roll.job) if roll.by == "job" else None
    helpers = max(0, len(doers_of(table, job)) - 1) if job else 0
    saved = name == SUCCESS if _is_a_save(table, roll) else None
    source = Source(why, people(table) if whom is None else whom, helpers, saved, secret)
    play_on_occasion(table, outcome.effects, source, occasion)


def _is_a_save(scene: Scene, roll: Roll) -> bool:
    """Whether a roll is passed or failed by a character, who adds a save from their sheet."""
    stats = (called(rules_of(scene).procedure.sheet.stats, name) for name in roll.stats)
    return roll.by != "gm" and not roll.rows and any(stat and stat.kind == "save" for stat in stats)


def play_effects(
    table: Table, effects: Sequence[Effect], whom: Sequence[Character], why: Why, *, key: str, saved: bool | None = None
) -> None:
    """Play effects on these members, where the group stands. `why` and `saved` are as in `Source`."""
    play_on_occasion(table, effects, Source(why, whom, saved=saved), here_and_now(table, key))


def play_on_occasion(table: Table, effects: Sequence[Effect], source: Source, occasion: Occasion) -> None:
    """Play effects in order, with any choice among them and any roll that they call for."""
    for index, effect in enumerate(effects):
        if isinstance(effect, Choose):
            prompt = _choice_prompt(source, effects[:index])
            play_on_occasion(table, _chosen(table, effect, prompt, source, occasion), source, occasion)
        elif isinstance(effect, RollAgain):
            _set_off(table, effect.roll, source, occasion)
        else:
            play_effect(table, effect, source, occasion)


def _choice_prompt(source: Source, earlier: Sequence[Effect]) -> str:
    """The words that ask for a choice. What the `earlier` effects tell the group is not in the log until it is made."""
    told = " ".join(each.text for each in earlier if isinstance(each, Tell) and each.to == "group")
    return f"{told} Choose one." if told else f"{source.told.text}: choose one."


def _chosen(table: Table, choice: Choose, prompt: str, source: Source, occasion: Occasion) -> Sequence[Effect]:
    """Ask the one whom a choice befalls, or if it befalls several, the group's leader."""
    if len(choice.between) < 2:
        return choice.between
    rules, underground = rules_of(table), is_underground(table)
    labels = (effect_in_words(rules, each, underground=underground) for each in choice.between)
    options = [Option(str(n), label[:1].upper() + label[1:]) for n, label in enumerate(labels, 1)]
    chooser = source.whom[0].id if len(source.whom) == 1 else table.group.leader
    key = table.numbered_key(f"{occasion.key}/choice")
    chosen = table.choose(key, prompt, options, chooser and table.world.answerer(chooser))
    return [choice.between[int(chosen) - 1]]


def _set_off(table: Table, name: str, source: Source, occasion: Occasion) -> None:
    roll, so_far = called(rules_of(table).procedure.rolls, name), next(occasion.rolls_set_off)
    if roll and so_far <= MOST_SET_OFF:
        make_roll(table, roll, occasion, source.whom)
    elif so_far == MOST_SET_OFF + 1:
        table.tell_gm(f"Rolls have set each other off {MOST_SET_OFF} times, so they stop at {name}.", source.why)
