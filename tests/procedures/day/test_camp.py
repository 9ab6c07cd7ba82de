"""Making camp, and a night's length and its supper, under each overland book."""

import pytest

from wending.content.house_rules import revision
from wending.engine.model.events import SettingSet
from wending.engine.rules.command import Denied
from wending.engine.rules.rulebook import setting_for
from wending.engine.rules.scene import Scene
from wending.views.books import book_view

BOOKS = ("zones", "sythian", "mastery", "grid")
KEYS = ("common.sleep_hours", "zones.rest_hours", "sythian.sleep_hours", "mastery.rest_hours", "grid.long_rest_hours")


def hours(scene):
    return [scene.setting(setting_for(scene.books, key)[0]).value for key in KEYS]


def camp_rows(game):
    return next(each for each in game.look("camp").offers if each.rows).rows


@pytest.mark.parametrize("key", KEYS)
def test_every_key_sets_the_one_length_of_a_night(new_game, key):
    game = new_game(rules=BOOKS)
    game.do("edit-character", who="Ash", exhaustion=1)
    game.do("add-time", hours=15)
    game.do("set", name=key, value=10)
    assert hours(game.scene) == hours(game.viewpoint("Ash").scene) == [10] * 5
    game.do("camp")
    assert (game.time, game.world.marks[game.id("Ash")]["zones.exhaustion"]) == ("09:00", 0)
    assert all(each.reset for each in book_view(game.scene, game.books["zones"]).settings if each.name in KEYS)
    game.do("set", name="zones.rest_hours")
    assert (hours(game.scene), game.world.settings) == ([8] * 5, {})
    game.do("house-rules", values={key: 6})
    assert hours(game.scene) == [6] * 5


@pytest.mark.parametrize("key", KEYS)
def test_a_campaign_saved_with_one_books_key_has_that_night_until_it_is_changed(new_game, key):
    game = new_game(rules=BOOKS)
    saved = Scene(game.books, game.campaign.state.after(SettingSet(key, 11)))
    assert hours(saved) == [11] * 5
    changed = saved.state.after(*revision(saved, {"mastery.rest_hours": 8}).events)
    assert changed.world.settings == {}


def test_keys_that_disagree_in_a_file_go_by_the_first_book_and_the_others_are_reported(new_game):
    game = new_game(rules=BOOKS)
    values = {"zones.rest_hours": 10, "common.sleep_hours": 9, "grid.long_rest_hours": 8}
    skipped = revision(game.scene, values).skipped
    game.do("house-rules", values=values)
    assert hours(game.scene) == [10] * 5
    assert sorted(each.split()[0] for each in skipped) == ["common.sleep_hours", "grid.long_rest_hours"]


def test_a_long_rest_of_a_week_is_not_a_night(new_game):
    game = new_game(rules=BOOKS)
    game.do("house-rules", values={"grid.long_rest_hours": 168, "zones.rest_hours": 7})
    game.do("set", name="sleep_hours", value=9)
    assert hours(game.scene) == [9, 9, 9, 9, 168]
    game.do("set", name="long_rest_hours")
    assert hours(game.scene) == [9] * 5


@pytest.mark.parametrize(
    ("book", "settings"), [("zones", {"meals_a_day": 1}), ("sythian", {"encounter_dc": 21}), ("mastery", {})]
)
def test_going_without_food_is_for_one_night(new_game, book, settings):
    game = new_game(rules=(book,), **settings)
    rows = {game.id("Ash"): {"meal": False}}
    preview = game.preview("camp", rows=rows)
    assert any("supper" in each and "Ash" in each and "Birch" not in each for each in preview.warnings)
    assert [each.text for each in preview.readouts if each.label == "Rations needed"] == ["1"]
    game.do("camp", rows=rows)
    assert [field.value for row in camp_rows(game) for field in row.fields if field.name == "meal"] == [True, True]
    game.do("camp")
    assert (game.pack("Ash")["ration"], game.pack("Birch")["ration"]) == (6, 5)


def test_the_nights_length_in_the_preview_follows_the_watchers(new_game):
    game = new_game(rules=("sythian",), party=("Ash", "Birch", "Cedar"))
    for watches, length in ((True, "12 h"), (False, "16 h")):
        readouts = game.preview("camp", rows={game.id("Ash"): {"watch": watches}}).readouts
        assert [each.text for each in readouts if each.label == "Watches take"] == [length]
    assert "Watches take" not in [each.label for each in game.look("camp").readouts]


def test_the_camp_form_shows_what_was_sent_while_its_rolls_are_open(new_game):
    game = new_game(rules=("sythian",), party=("Ash",), encounter_dc=21)
    game.do("edit-character", who="Ash", crafting=2, speed=30, perception=1, con=1)
    game.send("camp", rows={game.id("Ash"): {"job": "fortify", "meal": False}})
    game.restart()
    assert [field.value for field in camp_rows(game)[0].fields] == ["fortify", True, False, False]
    assert game.look("camp").offers[0].refusal
    game.answer(15)
    assert [field.value for field in camp_rows(game)[0].fields] == ["fortify", True, True, False]
    assert game.look("camp").offers[0].refusal is None


@pytest.mark.parametrize("book", ["zones", "sythian", "mastery"])
def test_a_group_on_no_map_is_offered_no_camp(new_game, book):
    assert new_game(None, rules=(book,)).look("camp").offers == []


@pytest.mark.parametrize("book", ["zones", "sythian", "mastery"])
def test_a_form_with_a_row_for_someone_who_is_not_there_is_refused(new_game, book):
    game = new_game(rules=(book,))
    with pytest.raises(Denied, match="no longer with the group"):
        game.do("camp", rows={"gone": {}})
    assert game.seconds == 0


@pytest.mark.parametrize(("hours", "morning"), [(12, "06:00"), (17, "09:00")])
@pytest.mark.parametrize("book", ["zones", "mastery"])
def test_a_night_ends_at_dawn_unless_a_full_sleep_takes_longer(new_game, book, hours, morning):
    game = new_game(rules=(book,))
    game.do("add-time", hours=hours)
    game.do("camp")
    assert game.time == morning
