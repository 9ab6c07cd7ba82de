import pytest

from wending.engine.rules.command import Denied

LONG_LANE = "\n".join(f"01{row:02d} plains" for row in range(1, 15))


def card(game, id, by=None):
    return next((each for each in game.now(by).status.cards if each.id == id), None)


def test_a_long_journey_camps_where_its_preview_said_and_eats_what_it_said(new_game):
    game = new_game(LONG_LANE, meals_a_day=1)
    preview = game.preview("travel", to="0111")
    game.do("travel", to="0111")
    assert preview.nights == ["0105", "0109"]
    assert {each.label: each.text for each in preview.readouts}["Rations needed"] == "4"
    assert (game.at, game.time, game.hours * 3600) == ("0111", "10:00", preview.seconds)
    assert game.pack("Ash")["ration"] == 5


def test_a_preview_counts_the_food_that_is_lacking_and_the_journey_stops_when_it_runs_out(new_game):
    game = new_game(LONG_LANE, party=["Ash"], meals_a_day=1)
    game.do("edit-character", who="Ash", rations=1)
    preview = game.preview("travel", to="0114")
    assert preview.readouts[-1].text == "3"
    assert "runs out" in " ".join(preview.warnings)
    game.do("travel", to="0114")
    assert (game.at, game.character("Ash").conditions) == ("0109", ("Hungry",))


def test_a_group_can_stop_for_the_night_or_press_on(new_game):
    stopping, pressing = new_game(LONG_LANE), new_game(LONG_LANE)
    stopping.do("travel", to="0108", nights="stop")
    assert stopping.hours == 8
    assert (stopping.at, card(stopping, "camp", "Ash").title) == ("0105", "Time to camp")
    pressing.do("travel", to="0108", nights="press_on")
    assert (pressing.at, pressing.time) == ("0108", "23:00")


def test_an_encounter_stops_a_journey_and_travel_on_finishes_it(game):
    game.do("travel", to="0104", faces=[6, 6, 1, 6])
    assert (game.at, card(game, "journey").route) == ("0103", ("0103", "0104"))
    titles = [each.title for id in ("encounter", "journey") for each in card(game, id).offers]
    assert titles.count("Travel on") == 1
    game.do("end-encounter")
    assert (game.at, card(game, "journey"), card(game, "encounter")) == ("0104", None, None)


def test_a_newly_found_place_with_words_to_read_stops_a_journey_once(game):
    game.do("new-place", name="Mill", at="0102", text="Its wheel turns.")
    assert "Its wheel turns." in game.do("travel", to="0103")
    assert (game.at, game.found("Ash")) == ("0102", ["Mill"])
    game.do("place", to="0101")
    game.do("travel", to="0103")
    assert game.at == "0103"


def test_players_are_not_told_where_the_gm_sent_them_until_they_know_the_hex(game):
    game.do("travel", to="0108", faces=[1, 6])
    assert card(game, "journey").title == "Heading for 0108"
    assert "0108" not in game.sent("Ash")


def test_a_leader_who_heads_into_the_unknown_is_stopped_by_what_is_there(new_game):
    game = new_game(hex_sight=0)
    game.do("lead", who="Ash")
    assert game.preview("travel", by="Ash", to="0201").seconds is None
    assert "boat" in game.do("travel", by="Ash", to="0201")
    assert ("0100" in game.do("travel", by="Ash", to="0100"), game.interrupted) == (True, True)
    assert (game.at, game.hours, game.known("Ash")) == ("0101", 0, {"0101": "visited", "0201": "seen"})


def test_the_gm_can_overrule_water(game):
    with pytest.raises(Denied, match="0201 is water") as refused:
        game.do("travel", to="0201")
    game.do("travel", to="0201", waive=[refused.value.refusal.rule])
    assert game.at == "0201"
    assert any(why.origin == "house" for notice in game.viewpoint().log[-1].notices for why in notice.why)


def test_a_players_route_keeps_to_known_land_where_it_can(game):
    lane = [f"010{row}" for row in range(1, 9)]
    game.do("brush", at=lane, fog="seen")
    assert game.preview("travel", by="Ash", to="0108").route == lane
