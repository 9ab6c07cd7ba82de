"""What a job will ask of whoever takes it, in words."""

from collections.abc import Iterator

from wending.content.procedure.rolls import Job, Roll, When
from wending.engine.model.character import Character
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Readout
from wending.game.kept import rules_of
from wending.game.rolls.outcomes import can_lose_the_way
from wending.game.rolls.secret_odds import is_secret_setting
from wending.game.rolls.terms import Attempt, terms_of
from wending.game.rolls.testing import terms_in_words
from wending.game.rolls.wording import effect_in_words
from wending.game.switches.in_force import situation_here
from wending.naming import listing

_HOW_OFTEN: dict[When, str] = {
    "hex": "for each hex",
    "day": "once a day",
    "watch": "each watch",
    "hours": "every {every} h",
    "forced_hour": "each hour of a forced march",
    "forced_watch": "each watch of a forced march",
    "search": "on searching a hex",
    "night": "each night",
    "night_watch": "each watch in camp",
    "turns": "every {every} turns underground",
    "area": "in each new room",
    "demand": "when the group stops for it",
    "dungeon_demand": "when the group stops for it underground",
}


def in_brief(scene: Scene, job: Job, member: Character) -> str:
    """What a job asks of this member in one line, such as "Survival +3, once a day". It gives no target."""
    asks = [_asked(scene, roll, member) for roll in _rolls_of(scene, job)]
    if job.passive:
        asks.append(f"passive {job.passive}")
    return "; ".join(asks) or job.text or "no roll"


def in_full(scene: Scene, job: Job, member: Character) -> Iterator[Readout]:
    """Each of a job's rolls, as this member would make it, and what is at stake."""
    rules = rules_of(scene)
    for roll in _rolls_of(scene, job):
        yield Readout("dice", roll.name, _asked(scene, roll, member))
        if can_lose_the_way(rules, roll):
            yield Readout("hide", "Result", "only the GM is told")
        elif roll.then:
            yield Readout("star", "Success", "; ".join(effect_in_words(rules, each) for each in roll.then))
    if job.passive:
        yield Readout("reveal", f"Passive {job.passive}", "counts when something comes")


def _rolls_of(scene: Scene, job: Job) -> list[Roll]:
    """A job's rolls, apart from any that only a secret switch brings about."""
    rules = rules_of(scene)
    rolls = (each for each in rules.procedure.rolls if each.job.casefold() == job.name.casefold())
    return [roll for roll in rolls if not any(is_secret_setting(rules, each) for each in roll.only_while)]


def _asked(scene: Scene, roll: Roll, member: Character) -> str:
    terms = terms_of(scene, situation_here(scene).as_known(), Attempt(roll, roll.name, ("rolls", roll.name), member))
    often = listing(_HOW_OFTEN[when].format(every=roll.every) for when in roll.when) or "when it is called for"
    details = terms_in_words(terms) or roll.dice
    return f"{details}, {often}" if details else often
