"""The conformance suite's promises, on a moor where factions are about to take a turn and steps wait for the GM."""

from dataclasses import replace

import pytest

from tests.support.specs import moor
from wending.conformance import SECRET, Twin
from wending.conformance.play import Play
from wending.conformance.promises import amending, durability, previews, sums, twins, updates
from wending.conformance.suite import holds
from wending.conformance.suite_game import suite_game
from wending.content.living.factions.faction import NEXT_TURNS, Faction
from wending.content.living.factions.steps import (
    AddPlace,
    ChangeEncounters,
    ChangePlace,
    ChangePrices,
    FactionStep,
    SendRoamer,
    StartRumour,
    TakeHexes,
)
from wending.engine.model.events import MarkSet
from wending.engine.model.feature import Place
from wending.engine.rules.scene import named

A_TURN, A_STEP = "a faction's turn", "a step that is applied"


def a_faction(name, *steps, **more):
    return "keep-faction", {"faction": Faction("", name, f"The ends of {name}", steps, **more)}


def marks_for(name):
    return "mark-faction", {"faction": name, "marks": 3}


@pytest.fixture(scope="module")
def spec():
    """The Red Hand's first step has every kind of effect. The twin has a second faction, which is busy out of sight."""
    with suite_game(moor.SPEC) as game:
        world = game.campaign.state.world
    village, cairn = (named(world.features.values(), name, "place") for name in ("Peatside", "A cairn"))
    near, far = (Place(village.place.map, label) for label in ("0302", "0804"))
    muster = FactionStep(
        "Muster",
        (
            StartRumour("Riders on the road.", "half", near),
            TakeHexes((near,)),
            AddPlace(near, "A toll bar", "Freshly tarred."),
            ChangePlace(cairn.id, "It has been thrown down."),
            ChangeEncounters(met="2d4 riders"),
            ChangePrices(village.id, 150),
            SendRoamer("a tax collector", (near, cairn.place)),
        ),
    )
    burn = FactionStep("Burn Peatside", (ChangePlace(village.id, "Black rafters.", ruined=True),))
    script = moor.SCRIPT | {
        "faction": a_faction("The Red Hand", muster, burn, resources=3, seat=village.place),
        "food": ("loot", {"text": "40 rations"}),
        "marks": marks_for("The Red Hand"),
        "more marks": ("mark-faction", {"faction": "The Red Hand", "marks": 2}),
    }
    unseen = FactionStep(SECRET, (TakeHexes((far,)), AddPlace(far, SECRET, SECRET), ChangeEncounters(met=SECRET)))
    hidden = Twin(
        "a faction",
        {
            "another faction": a_faction(SECRET, unseen, FactionStep(SECRET), FactionStep(SECRET), resources=3),
            "its marks": marks_for(SECRET),
            "its step": ("apply-steps", {"faction": SECRET}),
        },
        midway=(("mark-faction", {"faction": SECRET}),),
        discovered=moor.comes_within(0, far.label),
    )
    # Notes hold the places of the twin's steps, so that its faction too is made before the week passes.
    script |= dict.fromkeys(hidden.edits, ("note", {"text": "Nothing"}))
    script["nearly a week"] = "add-time", {"days": 6, "hours": 21, "minutes": 30}
    return replace(moor.SPEC, script=script, twins=(hidden,), plays=1, moves=25)


def what_factions_do(spec, seed):
    with suite_game(spec) as game:
        for move in Play(game, seed):
            game.play(move)
            for entry in game.made:
                if any(isinstance(each, MarkSet) and each.name == NEXT_TURNS.name for each in entry.events):
                    yield A_TURN
                if entry.command.action in ("apply-steps", "change-steps"):
                    yield A_STEP


def test_random_play_meets_turns_and_steps(spec):
    holds(what_factions_do, spec, A_TURN, A_STEP)


@pytest.mark.parametrize(
    "promise",
    [
        durability.undo_restores,
        amending.play_runs_again_alike,
        updates.updates_equal_a_fresh_load,
        previews.previews_come_true,
        sums.offers_are_honest,
    ],
)
def test_a_promise_holds_while_factions_move(spec, promise):
    holds(promise, spec)


def test_twin_worlds_that_differ_in_a_faction_send_players_the_same_bytes(spec):
    twins.twins_differ(spec)
    holds(twins.twins_look_alike, spec, "a player's act", "a player's route", "a secret act")
