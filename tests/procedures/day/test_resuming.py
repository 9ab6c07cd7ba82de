"""Stays, waits, rests and nights that something interrupts."""

import pytest

from tests.support.games.inns import LODGING, MEAL, OVERLAND, TOWN
from tests.support.games.zones import site
from wending.engine.rules.command import Denied


@pytest.fixture
def in_town(new_game):
    def make(book="zones"):
        game = new_game(TOWN, rules=(book,), **({"meals_a_day": 1} if book == "zones" else {}))
        game.do("loot", text="100 gp")
        game.do("edit-character", who="Ash", hp=1, max_hp=400)
        return game

    return make


def outcome(game):
    members = [(each.hp, each.conditions, game.pack(each.name)) for each in game.scene.members]
    return game.hours, game.at, game.pack(), members, [each.readouts for each in game.now().group.members]


def spent(game):
    return 10_000 - game.pack()["coins"]


def cards(game, by=None):
    return {card.id: [each.action for each in card.offers] for card in game.now(by).status.cards if not card.secret}


@pytest.mark.parametrize("time", ["00:00", "06:00", "08:00", "20:00"])
@pytest.mark.parametrize("book", OVERLAND)
def test_a_stay_taken_up_again_pays_each_night_once(in_town, book, time):
    game, undisturbed = in_town(book), in_town(book)
    game.do("remind", text="bells", day=3, time=time)
    game.do("stay", days=4)
    assert (game.scene.clock // 86400 + 1, game.time) == (3, time)
    game.do("travel-on")
    undisturbed.do("stay", days=4)
    assert (game.hours, spent(game)) == (96, 4 * 2 * (LODGING + MEAL))
    assert outcome(game) == outcome(undisturbed)
    with pytest.raises(Denied, match="nothing else to finish"):
        game.do("travel-on")


@pytest.mark.parametrize(
    ("book", "action", "args"),
    [
        *((book, "camp", {}) for book in OVERLAND),
        *((book, "add-time", {"days": 2}) for book in OVERLAND),
        ("zones", "rest", {"hours": 20}),
        ("mastery", "lodge", {"kind": "bed"}),
        ("mastery", "lodge", {"kind": "good_night"}),
    ],
)
def test_a_long_act_taken_up_again_ends_as_it_would_have(in_town, book, action, args):
    game, undisturbed = in_town(book), in_town(book)
    for each in (game, undisturbed):
        each.do("edit-character", who="Ash", **({"exhaustion": 3} if book == "zones" else {"hp": 2}))
        if book == "sythian":
            each.do("set", name="encounter_dc", value=21)
    game.do("remind", text="owls", day=2, time="01:00")
    game.do(action, **args)
    assert game.time == "01:00"
    game.restart()
    game.do("travel-on")
    undisturbed.do(action, **args)
    assert outcome(game) == outcome(undisturbed)


def test_a_project_advances_a_day_for_each_day_of_an_interrupted_stay(in_town):
    game = in_town("mastery")
    game.do("project", who="Ash", name="A map", days=9, handwork=True)
    game.do("remind", text="bells", day=2, time="12:00", every=1)
    game.do("stay", days=3)
    game.do("travel-on")
    game.do("travel-on")
    assert (game.hours, game.world.marks[game.id("Ash")]["mastery.project"]["done"]) == (72, 3)


@pytest.mark.parametrize(("day", "time", "nights"), [(2, "20:00", 1), (3, "02:00", 2)])
def test_leaving_early_pays_for_the_meals_and_the_nights_that_were_had(in_town, day, time, nights):
    game = in_town()
    game.do("remind", text="bells", day=day, time=time)
    game.do("stay", days=7)
    assert spent(game) == 2 * (LODGING + MEAL)
    game.do("travel", to="0102")
    assert spent(game) == 2 * (nights * LODGING + 2 * MEAL)
    assert "unfinished" not in cards(game)


def test_a_group_cannot_disband_with_its_rooms_unpaid(in_town):
    game = in_town()
    game.do("home", feature="Town")
    game.do("split-group", who=["Birch"])
    game.do("remind", text="bells", day=2)
    game.do("stay", days=1)
    with pytest.raises(Denied, match="yet to leave the inn"):
        game.do("disband")


def test_a_new_stay_takes_the_place_of_the_interrupted_one(in_town):
    game = in_town()
    game.do("remind", text="bells", day=2, time="20:00")
    game.do("stay", days=7)
    game.do("stay", days=2)
    assert (game.hours, spent(game)) == (36 + 48, 3 * 2 * (LODGING + MEAL))
    assert "unfinished" not in cards(game)


def test_a_stay_outlasts_what_is_done_in_between_and_comes_before_an_old_journey(in_town):
    game = in_town()
    game.do("remind", text="a rider", day=1, time="08:30")
    game.do("place", to="0102")
    game.do("new-place", name="Hut", at="0103", settlement=True, visibility="obvious")
    game.do("travel", to="0104")
    game.do("remind", text="bells", day=2, time="12:00")
    game.do("remind", text="more bells", day=2, time="13:00")
    game.do("stay", days=3)
    game.do("add-time", hours=2)
    game.do("travel-on")
    assert game.time == "14:00"
    game.do("encounter")
    game.do("end-encounter")
    game.do("travel-on")
    assert (game.at, game.hours, spent(game)) == ("0103", 2 + 72, 3 * 2 * (LODGING + MEAL))


def test_the_gm_is_offered_the_stay_and_a_player_the_day(in_town):
    game = in_town()
    game.do("remind", text="bells", day=3, time="20:00")
    game.do("stay", days=7)
    assert cards(game) == {"unfinished": ["travel-on", "drop-unfinished"]}
    assert cards(game, "Ash") == {"camp": ["sleep-on", "get-up"]}
    game.do("drop-unfinished")
    game.do("travel-on")
    assert (game.hours, spent(game)) == (72, 3 * 2 * (LODGING + MEAL))


def test_waiting_past_the_end_of_an_interrupted_night_sleeps_it_out(game):
    game.do("edit-character", who="Ash", exhaustion=2)
    game.do("add-time", hours=14)
    game.do("remind", text="owls", day=1, time="23:00")
    game.do("camp")
    game.do("add-time", hours=9)
    assert (game.time, game.world.marks[game.id("Ash")]["zones.exhaustion"], cards(game)) == ("08:00", 1, {})


def test_a_rest_that_is_given_up_counts_for_as_long_as_it_lasted(game):
    game.do("edit-character", who="Ash", exhaustion=3)
    for time, left in (("12:00", 3), ("21:00", 2)):
        game.do("remind", text="owls", day=1, time=time)
        game.do("rest", hours=12)
        game.do("get-up")
        assert game.world.marks[game.id("Ash")]["zones.exhaustion"] == left


@pytest.mark.parametrize("action", ["catch-up", "rejoin"])
def test_a_wait_for_another_group_is_taken_up_again(game, action):
    game.do("split-group", who=["Birch"], name="Scouts")
    game.turn_to("Birch").do("add-time", days=3)
    game.turn_to("Ash").do("remind", text="owls", day=2, time="01:00")
    game.do(action, group="Scouts")
    assert game.time == "01:00"
    game.do("travel-on")
    assert (game.hours, len(game.world.groups)) == (72, 1 if action == "rejoin" else 2)


def test_a_move_through_zones_is_taken_up_again(new_game):
    game = site(new_game)
    game.do("remind", text="a gong", day=1, time="08:05")
    game.do("travel", to="E", pace="cautious")
    assert game.at != "E"
    game.do("travel-on")
    assert game.at == "E"
