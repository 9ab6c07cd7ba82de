"""What a job will ask of whoever takes it, in words."""

from wending.common.wording import listing
from wending.content.procedure.rolls import Job, Roll, When
from wending.engine.model.character import Character
from wending.engine.rules.scene import Scene
from wending.game.kept import Rules, rules_of
from wending.game.rolls.outcomes import can_lose_the_way
from wending.game.rolls.terms import Attempt
from wending.game.rolls.testing import pose
from wending.game.rolls.wording import effect_in_words
from wending.game.switches.in_force import situation_here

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


def what_it_asks(scene: Scene, job: Job, member: Character) -> list[str]:
    """A sentence for each of a job's rolls, as this member would make it. None gives a target."""
    rules = rules_of(scene)
    rolls = (each for each in rules.procedure.rolls if each.by == "job" and each.job.casefold() == job.name.casefold())
    sentences = [_roll_in_words(scene, roll, member) for roll in rolls]
    if job.passive:
        sentences.append(
            f"No roll: your passive {job.passive} counts." if not sentences else f"Your passive {job.passive} counts."
        )
    return sentences


def _roll_in_words(scene: Scene, roll: Roll, member: Character) -> str:
    rules, attempt = rules_of(scene), Attempt(roll, roll.name, ("rolls", roll.name), member)
    title = pose(scene, situation_here(scene).as_known(), attempt, "open").title.text
    often = listing(_HOW_OFTEN[when].format(every=roll.every) for when in roll.when) or "when it is called for"
    asked = f"You roll {roll.dice} for {title} {often}" if roll.dice else f"{title} takes no roll, {often}"
    return f"{asked}{_at_stake(rules, roll)}."


def _at_stake(rules: Rules, roll: Roll) -> str:
    if can_lose_the_way(rules, roll):
        return ", and are not told how it went"
    return f", to {listing(effect_in_words(rules, each) for each in roll.then)}" if roll.then else ""
