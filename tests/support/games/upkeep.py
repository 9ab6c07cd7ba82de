"""Campaigns under a procedure in which nothing is rolled on the way, so that only supplies and rest are in play."""

from msgspec import to_builtins

from wending.game.kept import called, rules_of
from wending.game.presets import presets
from wending.game.upkeep.stores import store_of
from wending.procedures.characters.levels import level_of

EXHAUSTION = {"conditions": [{"name": "Exhaustion", "most": 6, "removes": 1}]}
EXHAUSTS = [{"do": "condition", "condition": "Exhaustion"}]


def quiet_game(new_game, preset="5e", parts=None, **options):
    """A game of a preset without its timed rolls. `parts` replaces whole parts of it, given as plain data."""
    game = new_game(rules=(preset,), **options)
    procedure = to_builtins(presets()[preset])
    procedure["rolls"] = [roll | {"unless": ["Quiet"]} if roll.get("when") else roll for roll in procedure["rolls"]]
    procedure |= parts or {}
    procedure["switches"] = [*procedure.get("switches", ()), {"name": "Quiet", "usual": "on"}]
    game.do("set-procedure", procedure=procedure)
    return game


def stores(game, supply="Water"):
    """What each member has of a supply, in the group's order."""
    found = called(rules_of(game.scene).procedure.supplies, supply)
    return [store_of(game.scene, member, found) for member in game.scene.members]


def levels(game, condition="Exhaustion"):
    """Each member's level of a condition, in the group's order."""
    return [level_of(game.scene, member.id, condition) for member in game.scene.members]


def give_everyone(game, **values):
    for member in game.scene.members:
        game.do("edit-character", who=member.name, **values)


def pass_days(game, days):
    """Let days pass one at a time, so that no interruption cuts them short."""
    for _ in range(days):
        game.do("add-time", days=1)


def member_status(game, name, by=None):
    """The texts on a member's line in the party list, but for their job."""
    return [each.text for each in game.viewpoint(by).scene.widgets("member", game.id(name)) if each.label != "Job"]
