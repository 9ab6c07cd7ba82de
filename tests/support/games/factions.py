"""Factions to play with, and short ways to move them and to read them."""

from wending.content.living.factions.faction import Faction, factions_of, progress_of
from wending.content.living.factions.steps import FactionStep
from wending.engine.model.feature import Place
from wending.engine.rules.scene import named
from wending.engine.widgets.vocabulary import Card


def hex_at(game, label):
    return Place(game.scene.place.map, label)


def add_faction(game, *effects, name="The Red Hand", **more):
    """A faction of two steps, the first of which has these effects."""
    steps = (FactionStep("Strike", effects), FactionStep("Gloat"))
    game.do("keep-faction", faction=Faction("", name, "Rule the lane", steps, **more))


def complete_a_step(game, name="The Red Hand"):
    game.do("mark-faction", faction=name, marks=3)


def strike(game, *effects, **more):
    """Have a new faction complete a step with these effects today, and apply it."""
    add_faction(game, *effects, **more)
    complete_a_step(game, more.get("name", "The Red Hand"))
    game.do("apply-steps")


def faction(game, name="The Red Hand"):
    return named(factions_of(game.world), name, "faction")


def progress(game, name="The Red Hand"):
    return progress_of(game.world, faction(game, name))


def digests(game):
    return [each for each in game.scene.widgets("status") if isinstance(each, Card) and each.id == "factions"]


def leave_behind(game, who="Birch", days=10):
    """Split one character off as the group Late, and let the rest wait. The GM then runs the rest."""
    game.do("split-group", who=who, name="Late")
    game.turn_to("Ash").do("add-time", days=days)
