"""How things stand as two sides meet: what the dice settle, what a book settles, and what is saved."""

import pytest

from tests.support.books import tides
from wending.engine.model.events import MarkSet
from wending.procedures.encounters.encounter import PENDING, Surprised
from wending.procedures.encounters.fight import UNDERWAY, fight_of
from wending.procedures.encounters.outset import Distance, Illumination, Outset, OutsetRule, Surprise, outset_of_fight
from wending.sdk import ON_ZONES, Display, Readout, only

AMBUSH = Surprise("an ambush", group_is_surprised=True)

SAVED = {
    "what": "3 ghouls",
    "how_many": "3",
    "notes": "They flee from fire.",
    "signs": False,
    "details": {"reaction": "friendly", "surprise": "the group and the other side", "distance": "40 ft"},
    "told": "",
}
"""An encounter as campaigns hold it."""


def with_parts(new_game, *parts):
    return new_game(rules=("zones", "tides"), books=tides.books(*parts))


def outset(game):
    return outset_of_fight(game.scene, fight_of(game.scene).met)


def rolled(game):
    return fight_of(game.scene).met.details


@pytest.mark.parametrize(
    ("faces", "who", "group_is_surprised"),
    [
        ([6, 6], Surprised.NEITHER, False),
        ([1, 6], Surprised.GROUP, True),
        ([6, 1], Surprised.OTHER_SIDE, False),
        ([1, 1], Surprised.BOTH, True),
    ],
)
def test_each_side_rolls_for_surprise(game, faces, who, group_is_surprised):
    game.do("fight", faces=faces)
    [surprise] = outset(game).surprise
    assert (rolled(game)["surprise"], surprise.group_is_surprised) == (who, group_is_surprised)


def test_a_books_fact_stands_in_for_the_roll_and_the_rest_is_rolled(new_game):
    game = with_parts(new_game, OutsetRule(lambda _: [AMBUSH]))
    game.do("fight", faces=[1, 1, 1, 1])
    assert rolled(game) == {"distance": "40 ft"}
    assert outset(game) == Outset([AMBUSH], [Distance("40 ft")], [Illumination("daylight")])


@pytest.mark.parametrize(
    "part",
    [
        pytest.param(Display("fight", lambda *_: [Readout("dice", "Surprise", "none")]), id="a readout's label"),
        pytest.param(*only(ON_ZONES, OutsetRule(lambda _: [AMBUSH])), id="a rule out of its scope"),
    ],
)
def test_nothing_else_settles_surprise(new_game, part):
    game = with_parts(new_game, part)
    game.do("fight", faces=[6, 1])
    assert rolled(game)["surprise"] is Surprised.OTHER_SIDE


@pytest.mark.parametrize("before_the_fight", [True, False])
def test_the_encounter_card_offers_only_the_rolls_that_a_fight_would_use(new_game, before_the_fight):
    game = with_parts(new_game, OutsetRule(lambda _: [AMBUSH], before_the_fight))
    game.do("encounter")
    [card] = game.now().status.cards
    rolls = [each.args["detail"] for each in card.offers if each.action == "encounter-detail"]
    assert rolls == ["distance", "reaction", "doing"]
    assert ("an ambush" in [each.text for each in card.readouts]) is before_the_fight


def test_a_saved_encounter_goes_on_into_a_fight_with_nothing_rolled_again(new_game):
    game = new_game(
        rules=("zones", "tides"),
        books=tides.trial(lambda table: table.record(MarkSet(table.group.id, PENDING.name, SAVED))),
    )
    game.do("try")
    game.do("fight")
    assert rolled(game)["surprise"] is Surprised.BOTH
    assert game.world.marks[game.scene.group_id][UNDERWAY.name] == {"met": SAVED | {"roamers": []}}
