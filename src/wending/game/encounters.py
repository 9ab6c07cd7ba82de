"""How encounters begin under a procedure: the dice for distance and morale, and what a lookout notices."""

from collections.abc import Iterator
from fractions import Fraction
from math import floor

from wending.content.procedure.rolls import Test
from wending.content.roster import creatures_in
from wending.dice.notation import parse
from wending.engine.model.character import Character
from wending.engine.model.citation import Sum
from wending.engine.rules.rulebook import ON_ITS_MAPS, only
from wending.engine.rules.scene import Scene, display
from wending.engine.widgets.vocabulary import Readout, Widget
from wending.game.jobs.holders import doers_of
from wending.game.kept import called, rules_of
from wending.game.rolls.occasion import is_underground
from wending.game.rolls.terms import Attempt, terms_of
from wending.game.situation import burdens_of
from wending.game.switches.ground import ground_here
from wending.game.switches.in_force import situation_here
from wending.procedures.dungeon.squares.facing import measured_distance, measured_light
from wending.procedures.encounters.encounter import encounter_of
from wending.procedures.encounters.fight import fight_of, foes
from wending.procedures.encounters.outset import DistanceDice, Fact, MoraleDice, OutsetRule

PASSIVE_BASE = 10
"""What stands in for the die in a passive score."""

_FOR_AN_EDGE = {"advantage": 5, "neither": 0, "disadvantage": -5}


def _facts(scene: Scene) -> Iterator[Fact]:
    rules = rules_of(scene)
    yield from _distance_dice(scene)
    if morale := rules.procedure.encounters.morale:
        yield MoraleDice(parse(morale), rules.why("Morale", "encounters", "morale"))
    if scene.land.tactical:
        yield measured_light(scene)
        if _faces_tokens(scene):
            yield from measured_distance(scene)


def _distance_dice(scene: Scene) -> Iterator[DistanceDice]:
    rules, terrain = rules_of(scene), ground_here(scene).terrain
    encounters = rules.procedure.encounters
    if is_underground(scene):
        if encounters.dungeon_feet:
            yield DistanceDice(parse(encounters.dungeon_feet), rules.why("Distance", "encounters", "dungeon_feet"))
    elif dice := rules.for_terrain(encounters.distance, terrain):
        title = f"Distance in {terrain.name}" if isinstance(encounters.distance, dict) else "Distance"
        unit = "yards" if encounters.distance_unit == "yards" else "ft"
        why = rules.why(title, "encounters", "distance", *rules.step_for(encounters.distance, terrain))
        yield DistanceDice(parse(dice), why, unit)


def _faces_tokens(scene: Scene) -> bool:
    """Whether the other side is what stands in sight on the map, and not something that has wandered in."""
    fight = fight_of(scene)
    met = encounter_of(scene) or (fight.met if fight and "distance" in fight.met.details else None)
    if met is None:
        return True
    in_sight = creatures_in(scene.world, ". ".join(each.true_name for each in foes(scene)))
    return any(each in in_sight for each in creatures_in(scene.world, met.what))


def passive_score(scene: Scene, member: Character, stat: str) -> Sum[Fraction]:
    """What a member notices without rolling: 10 and their bonus, or a whole score as it is, and 5 for an edge."""
    rules, situation = rules_of(scene), situation_here(scene)
    known = called(rules.procedure.sheet.stats, stat)
    base = 0 if known and known.kind == "score" else PASSIVE_BASE
    terms = terms_of(scene, situation, Attempt(Test(stats=(stat,)), stat, ("sheet",), member))
    score = Sum(Fraction(base + terms.bonus.total + _FOR_AN_EDGE[terms.edge]), terms.bonus.why)
    return situation.with_causes(burdens_of(scene, member)).altered(score, "passive", [stat])


@display("encounter")
def passive_scores(scene: Scene, _: str) -> Iterator[Widget]:
    for job in (each for each in rules_of(scene).procedure.jobs if each.passive):
        for member in doers_of(scene, job):
            score = passive_score(scene, member, job.passive)
            lines = "; ".join(why.text for why in score.why)
            yield Readout("reveal", job.name, f"{member.name}, passive {job.passive} {floor(score.total)} ({lines})")


PARTS = only(ON_ITS_MAPS, OutsetRule(_facts), passive_scores)
