"""The journey as a story, in a recap and on a phone."""

from xml.etree.ElementTree import fromstring

import pytest

from tests.support.games.squares import dungeon
from tests.support.games.sythian import lost
from tests.support.games.zones import site
from tests.support.recaps import on_the_phone, recap, story
from wending.views.recap.lately import recent_stretch
from wending.views.recap.prose.nouns import definite, indefinite
from wending.views.recap.prose.voice import Voice
from wending.views.recap.prose.weather import weather_words


def test_a_phone_tells_the_recaps_last_two_days_and_follows_undo(new_game):
    game = new_game(meals_a_day=1, encounter_dice=0)
    for label in ("0102", "0103", "0104"):
        game.do("camp")
        game.do("travel", to=label)
    told = on_the_phone(game, "Ash")
    assert (told.days, told.up_to_date) == (recap(game, "Ash").tales[0].days[-2:], True)
    assert "south into the forest" in told.brief
    game.undo()
    assert "into the forest" not in on_the_phone(game, "Ash").brief


def test_a_phone_shows_the_logs_line_when_the_story_has_nothing_of_it(game):
    game.do("travel", to="0102")
    game.do("fight")
    assert not on_the_phone(game, "Ash").up_to_date


def test_a_phone_reads_no_more_entries_as_history_grows(game):
    history, read = game.campaign.history, []
    for _ in range(2):
        for _ in range(65):
            game.do("rumour", text="A bell tolls.")
        read.append(len(recent_stretch(history.timeline, history.logs, game.id("Ash")).entries))
    assert read == [60, 60]


def test_another_groups_play_does_not_change_a_phones_story(game):
    game.do("travel", to="0102")
    game.do("split-group", who=["Birch"], name="Scouts")
    game.do("travel", to="0103", by="Birch")
    before = on_the_phone(game, "Ash")
    game.turn_to("Birch").do("loot", text="idol")
    assert (on_the_phone(game, "Ash"), "idol" in on_the_phone(game, "Birch").brief) == (before, True)


def test_a_lost_group_is_told_the_way_that_it_believes_until_it_learns_better(new_game):
    game = lost(new_game)
    assert ["east" in each for each in (on_the_phone(game, "Ash").brief, story(game)[0])] == [False, True]
    game.do("find-way")
    assert all(words in on_the_phone(game, "Ash").brief for words in ("east", "had been lost"))


def test_zones_are_told_by_name(new_game):
    game = site(new_game)
    game.do("rename-zone", at="B", name="Cistern")
    game.do("travel", to="C")
    assert "through the Cistern to C" in story(game, "Ash")[0]


def test_on_squares_the_logs_line_stays_under_the_story(new_game):
    game = dungeon(new_game, "......", Ash="1,0", Birch="0,0")
    game.do("room", name="Cellar", at="2,0", text="It drips.")
    game.do("move", by="Ash", to="2,0")
    told = on_the_phone(game, "Ash")
    assert ("the Cellar" in told.brief, told.up_to_date) == (True, False)


def test_on_squares_a_walk_names_the_rooms_that_it_enters(new_game):
    game = dungeon(new_game, "......", Ash="1,0", Birch="0,0")
    game.do("room", name="Cellar", at="2,0", text="It drips.")
    game.do("move", by="Ash", to="2,0")
    game.do("move", by="Ash", to="1,0")
    game.do("end-evening")
    game.do("move", by="Ash", to="2,0")
    [day] = recap(game, "Ash", evening=2).tales[0].days
    assert day.story[0].sentences == ("They went on to the Cellar.",)


def test_hunger_is_told_once_for_all_whom_it_befell(new_game):
    game = new_game(party=(), meals_a_day=1, encounter_dice=0)
    for name in ("Ash", "Birch", "Cedar"):
        game.do("add-character", name=name)
        game.do("edit-character", who=name, rations=0)
    game.do("camp")
    assert story(game, "Ash")[0].endswith("By now everyone was hungry.")


def test_the_route_is_drawn_under_every_name(game):
    game.do("new-place", name="Mill", at="0102")
    game.do("travel", to="0103")
    drawn = [*fromstring(recap(game, "Ash").tales[0].maps[0].svg)[-1]]
    route = max(index for index, each in enumerate(drawn) if each.get("stroke-dasharray") == "1 8")
    assert [each.text for each in drawn[:route] if each.text] == []
    assert "Mill" in [each.text for each in drawn[route:]]


@pytest.mark.parametrize(
    ("name", "yesterday", "words"),
    [
        ("Cloudy", "", "the day was cloudy"),
        ("Heavy rain", "clear", "the day brought heavy rain"),
        ("Storm", "clear", "the day brought a storm"),
        ("clear", "clear", ""),
    ],
)
def test_weather_is_worded_by_its_name_and_only_when_it_changes(name, yesterday, words):
    assert weather_words(Voice(0), name, yesterday) == words


def test_names_take_the_articles_that_they_need():
    places = ("Ruined tower", "The Old Mill", "Hobb's Ford")
    assert [*map(definite, places)] == ["the ruined tower", "the Old Mill", "Hobb's Ford"]
    seen = (("Ogre", 1), ("Wolf", 3), ("Rats", 1), ("Captain Rusk", 1))
    assert [indefinite(*each) for each in seen] == ["an ogre", "three wolves", "rats", "Captain Rusk"]
