import pytest
from msgspec import json

from tests.support.generated import in_a_region
from wending.content.living.factions.faction import Faction, factions_of
from wending.generation.campaign.factions import offered_plan
from wending.views.factions.outlook import outlooks
from wending.views.lanes import lanes
from wending.views.search.results import search
from wending.views.search.shapes import ToCard


@pytest.fixture
def game(new_game):
    game = new_game(encounter_dice=0, meals_a_day=0)
    game.do(
        "faction",
        name="Reavers",
        goal="Burn Hythe",
        steps="Scout\nBurn",
        resources=3,
        seat="0106",
        territory="0106,0107",
    )
    return game


def days(outlook):
    return [(each.state, *(day.day for day in (each.earliest, each.on, each.latest) if day)) for each in outlook.steps]


def test_coming_steps_have_the_days_of_their_likely_turns(game):
    # With 3 resources a turn makes 1 mark on a 1 or a 2, and else 2. So two turns make 3 marks 8 times in 9, and
    # three make 6 marks 8 times in 27.
    (reavers,) = outlooks(game.world)
    assert days(reavers) == [("coming", 15, 15, 22), ("coming", 22, 29, 36)]
    assert reavers.results == "On the die, 1–2 makes 1 mark and 3–6 makes 2 marks."
    game.do("mark-faction", faction="Reavers", marks=2)
    assert days(outlooks(game.world)[0])[0] == ("coming", 8, 8, 8)


def test_a_faction_that_no_face_helps_is_stuck_until_its_rival_goes(game):
    game.do("faction", name="Mice", goal="Cheese", steps="Plan\nRaid", resources=0, rival="Reavers")
    assert days(outlooks(game.world)[1]) == [("stuck",), ("stuck",)]
    assert outlooks(game.world)[1].roll == "d6 + 0 for resources − 3 for Reavers"
    game.do("remove-faction", faction="Reavers")
    assert [each.state for each in outlooks(game.world)[0].steps] == ["coming", "coming"]


def test_a_lane_has_the_turns_that_were_taken_and_the_days_on_which_steps_landed(game):
    game.do("add-time", days=50)
    (reavers,) = outlooks(game.world)
    first, last = (each.on.day for each in reavers.steps)
    assert (reavers.since, reavers.next_turn) == (1, None)
    assert [each.day for each in reavers.turns] == list(range(8, last + 1, 7))
    assert sum(each.marks for each in reavers.turns if each.day < first) < 3
    assert sum(each.marks for each in reavers.turns if each.day <= first) >= 3


def test_a_column_can_be_a_week(game):
    game.do("add-time", days=8)
    game.do("travel", to="0102")
    shown = lanes(game.world, game.campaign.history.timeline.whereabouts(), 1, 3, 7)
    assert shown.dates == ["Day 1", "Day 8", "Day 15"]
    assert [(day.day, [stop.label for stop in day.stops]) for day in shown.lanes[0].days] == [
        (1, ["0101"]),
        (8, ["0101", "0102"]),
    ]


def test_only_the_gm_is_sent_territory_and_finds_a_faction(game):
    (held,) = game.now().behind.territories
    assert (held.name, held.hexes, held.seat) == ("Reavers", ["0106", "0107"], "0106")
    (hit,) = next(each.hits for each in search(game.viewpoint(), "scout") if each.title == "Factions")
    assert hit.to == ToCard("factions", factions_of(game.world)[0].id)
    assert b"Reavers" not in json.encode(game.now("Ash"))
    assert search(game.viewpoint("Ash"), "reavers") == []


@pytest.mark.parametrize("visibility", ["hidden", "secret"])
def test_offered_steps_name_no_place_that_has_to_be_found(game, visibility):
    game.do("new-place", name="Vault", at="0103", visibility=visibility)
    offers = [offered_plan(game.world, "dig up the relic", None, "", str(seed)) for seed in range(10)]
    assert b"Vault" not in json.encode(offers)


@pytest.mark.parametrize("land", ["none", "bare", "region"])
def test_what_is_offered_can_be_kept_as_it_is(new_game, tmp_path, land):
    game = (
        in_a_region(tmp_path / "Region.wending")
        if land == "region"
        else new_game(**{"land": None} if land == "none" else {})
    )
    before = len(factions_of(game.world))
    goals = ["rule", "trade", "war", "raid", "convert", "avenge", "dig", "plague", "summon", "steal", "build", "knit"]
    for goal in goals:
        plan = offered_plan(game.world, goal, None, "", goal)
        game.do("keep-faction", faction=Faction("", goal, goal, plan.steps, seat=plan.seat, territory=plan.territory))
    assert [each.name for each in factions_of(game.world)[before:]] == goals
    game.close()


def test_the_offered_territory_leaves_out_the_place_that_the_goal_names(game):
    game.do("new-place", name="Millford", at="0102", icon="village", settlement=True)
    town = game.feature("Millford").place
    held = [offered_plan(game.world, goal, game.scene.place, "", "1").territory for goal in ("grow", "burn Millford")]
    assert set(held[0]) - set(held[1]) == {town}
