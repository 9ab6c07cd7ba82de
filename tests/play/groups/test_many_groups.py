import pytest

from tests.support.games.squares import dungeon
from wending.engine.rules.command import Denied
from wending.views.lanes import lanes


@pytest.fixture
def game(new_game):
    """Ash is in The party, and Birch in Rooks. Both are at home on the first morning."""
    game = new_game(meals_a_day=1)
    game.do("new-place", name="Hythe", settlement=True)
    game.do("new-place", name="Cairn", at="0106")
    game.do("home", feature="Hythe")
    game.do("new-group", name="Rooks", who="Birch")
    return game


def there_and_back(game, to="0106"):
    game.do("place", to=to)
    game.do("add-time", days=2)
    game.do("place", to="0101")


def afoot(game):
    return {card.title: card for card in game.now().status.cards}


def test_seven_days_for_one_group_change_nothing_of_another_s_clock_food_map_or_journal(game):
    game.do("travel", to="0102")
    before = (
        game.sent("Birch"),
        game.campaign.state.knows(game.id("Birch")),
        game.pack("Birch"),
        game.character("Birch"),
    )
    game.do("weather", name="gale")
    for to in ("0103", "0104", "0105", "0106", "0107", "0108", "0107"):
        game.do("travel", to=to)
        game.do("camp")
    assert (game.hours > 6 * 24, "ration" in game.pack("Ash")) == (True, False)
    after = game.sent("Birch"), game.campaign.state.knows(game.id("Birch")), game.pack("Birch"), game.character("Birch")
    assert after == before


def test_a_map_is_common_knowledge_once_it_is_home_and_not_before_that_date(game):
    game.do("place", to="0106")
    game.do("add-time", days=2)
    game.do("new-group", name="Herons", day=9)
    game.turn_to("Herons").do("add-character", name="Cedar")
    assert game.found("Cedar") == ["Hythe"]
    game.turn_to("Ash").do("place", to="0101")
    assert (game.found("Cedar"), game.found("Birch"), game.known("Cedar")["0107"]) == (
        ["Cairn", "Hythe"],
        ["Hythe"],
        "seen",
    )
    game.turn_to("Rooks").do("add-time", days=1)
    assert game.found("Birch") == ["Hythe"]
    assert "day 3, 08:00" in game.do("catch-up", group="The party")
    assert (game.found("Birch"), game.pack("Birch")["ration"]) == (["Cairn", "Hythe"], 6)


def test_a_group_that_is_away_gets_the_map_on_coming_home(game):
    game.turn_to("Rooks").do("place", to="0102")
    game.do("add-time", days=3)
    there_and_back(game.turn_to("Ash"))
    assert game.found("Birch") == ["Hythe"]
    game.restart()
    game.turn_to("Rooks").do("travel", to="0101")
    assert game.found("Birch") == ["Cairn", "Hythe"]


def test_characters_outlive_their_group_and_set_out_again_with_others(game):
    game.do("edit-character", who="Ash", hp=3)
    game.do("loot", text="3 gp\nrope")
    there_and_back(game)
    game.do("disband")
    assert (game.character("Ash").fate, game.pack("Ash")["coins"], game.pack("Ash")["rope"]) == ("home", 300, 1)
    game.do("new-group", name="Herons", who="Ash, Birch", day=10)
    assert [each.name for each in game.world.groups.values()] == ["Herons"]
    assert (game.now("Birch").group.date, game.at, game.found("Birch")) == ("Day 10", "0101", ["Cairn", "Hythe"])
    assert (game.character("Ash").hp, game.pack("Birch")["ration"]) == (10, 7)


def test_nobody_is_in_two_places_or_goes_back_in_time(game):
    game.do("travel", to="0102")
    with pytest.raises(Denied, match="out with The party"):
        game.do("new-group", name="Herons", who="Ash")
    with pytest.raises(Denied, match="only disband at home"):
        game.do("disband")
    there_and_back(game)
    with pytest.raises(Denied, match="back in time"):
        game.do("new-group", name="Herons", who="Ash", day=2)
    game.do("disband")
    assert "Place a late player" not in afoot(game)
    with pytest.raises(Denied, match="back in time"):
        game.do("rejoin", who="Ash")
    game.do("add-time", days=3)
    assert [offer.title for offer in afoot(game)["Place a late player"].offers] == ["Ash"]


def test_one_who_is_left_somewhere_is_not_there_on_an_earlier_date(game):
    game.do("add-follower", name="Porter")
    game.do("place", to="0104")
    game.do("add-time", hours=5)
    game.do("part", who="Porter")
    game.turn_to("Rooks").do("place", to="0104")
    assert "Porter" not in game.sent("Birch")
    game.do("add-time", hours=6)
    assert "Porter" in game.sent("Birch")


def test_weather_holds_by_date(game):
    game.do("table", name="Sky", text="1 drizzle\n2 gale", purpose="weather", anywhere=True)
    game.do("add-time", days=1, faces=[1])
    game.do("add-time", days=1, faces=[2])
    game.turn_to("Rooks")
    for weather in ("clear", "drizzle", "gale"):
        assert game.world.weather_for(game.scene.group).name == weather
        game.do("add-time", days=1)


def test_a_reminder_waits_for_the_group_that_has_yet_to_reach_it(game):
    game.do("add-time", days=3)
    game.do("remind", text="Bells", day=2)
    assert "Bells" not in game.do("add-time", hours=1)
    assert "Bells" in game.turn_to("Rooks").do("add-time", days=1)


def test_a_door_that_one_group_forced_is_so_for_the_next_and_the_gm_is_warned(new_game):
    game = dungeon(new_game, "..+..", Ash="1,0")
    [door] = game.world.features.values()
    game.do("lock", feature=door.id)
    game.do("add-time", days=4)
    game.do("force", by="Ash", feature=door.id)
    game.do("new-group", name="Rooks", day=2)
    game.turn_to("Rooks").do("add-character", name="Birch")
    assert "0,0 on day 5" in game.do("place", to="0,0")
    assert "Day 5, 08:01, The party: Ash" in afoot(game)["Changed in their future"].secret
    assert ("4,0" in game.squares("Birch"), "The party" in game.sent("Birch")) == (True, False)
    game.do("add-time", days=4)
    assert "Changed in their future" not in afoot(game)


def test_a_group_that_forms_late_has_not_been_awake_since_the_first_day(new_game):
    game = new_game(rules=("sythian",))
    game.do("new-group", name="Rooks", day=30)
    game.turn_to("Rooks").do("add-character", name="Cedar")
    game.do("add-time", hours=15)
    assert game.conditions("Cedar") == ()
    game.do("add-time", hours=1)
    assert game.conditions("Cedar") == ("Fatigued",)


def test_the_calendar_has_a_lane_for_each_group(game):
    game.do("travel", to="0102")
    game.do("add-time", days=1)
    game.do("travel", to="0103")
    shown = lanes(game.world, game.campaign.history.timeline.whereabouts(), 1, 7)
    days = {
        lane.name: [([stop.name or stop.label for stop in day.stops], day.until) for day in lane.days]
        for lane in shown.lanes
    }
    assert days == {
        "The party": [(["Hythe", "0102"], None), (["0102", "0103"], game.time)],
        "Rooks": [(["Hythe"], "08:00")],
    }


def test_a_new_group_does_not_begin_with_the_spent_day_of_an_old_one(new_game):
    game = new_game(rules=("sythian",))
    game.do("new-place", name="Hythe", at="0102", settlement=True)
    game.do("home", feature="Hythe")
    game.do("travel", to="0102", faces=[1])
    assert "sythian.today" in game.world.marks[game.scene.group.id]
    game.do("new-group", name="Rooks", who="Ash, Birch", day=5)
    assert (game.scene.group.name, "sythian.today" in game.world.marks[game.scene.group.id]) == ("Rooks", False)
