"""A preview states only what is certain, names what it takes for granted, and gives odds or a range for the rest."""

from tests.support.games.mastery_road import company
from tests.support.games.sythian import expedition
from tests.support.maps.hex_text import lane
from tests.support.panels import chances
from wending.engine.rules.questions import NO_ENCOUNTER
from wending.views.previews import provisos


def stated(preview):
    return " ".join(stage.text for stage in preview.stages)


def test_a_certain_death_is_not_previewed_as_a_safe_landing(new_game):
    game = company(new_game, Ash={})
    for by in (None, "Ash"):
        seen = game.preview("fall", by=by, who="Ash", height_ft=200)
        assert stated(seen) == "Ash falls 200 ft."
        assert chances(seen) == {"Being hurt": 100, "Death": 100}


def test_a_fall_that_could_go_either_way_has_only_odds(new_game):
    seen = company(new_game, Ash={}).preview("fall", who="Ash", height_ft=5)
    assert stated(seen) == ""
    assert 0 < chances(seen)["Being hurt"] < 100


def test_an_amount_that_is_rolled_is_not_stated(new_game):
    game = company(new_game, Ash={"endurance_tier": 3})
    seen = game.preview("camp")
    assert "camps at" in stated(seen)
    assert "Wilderness Rest" not in stated(seen)
    assert "Wilderness Rest" in game.do("camp")
    assert len(seen.rolls) == 1


def test_a_journey_names_what_it_takes_for_granted(new_game):
    game = expedition(new_game, lane("plains", "plains"), party=["Ash"])
    game.do("lead", who="Ash")
    seen = game.preview("travel", to="0102")
    assert set(seen.provisos) == {"they keep to the way", NO_ENCOUNTER}
    assert len(seen.stages) == 1
    assert game.preview("travel", to="0102", by="Ash").provisos == [provisos.NOTHING_UNFORESEEN]


def test_what_is_certain_has_no_proviso(game):
    assert game.preview("add-time", hours=1).provisos == []


def test_a_proposal_rests_on_the_gm(game):
    game.do("lead", who="Ash")
    assert provisos.GM_AGREES in game.preview("travel", to="0102", by="Birch").provisos
    assert provisos.GM_AGREES not in game.preview("travel", to="0102", by="Ash").provisos


def test_what_lies_past_a_stop_rests_on_going_on(game):
    game.do("new-place", name="Mill", at="0102", visibility="obvious", text="Its wheel is still.")
    assert provisos.GOING_ON in game.preview("travel", to="0103").provisos


def test_stages_in_unknown_land_are_guesses(game):
    stages = game.preview("travel", to="0104", by="Ash").stages
    assert [stage.guessed for stage in stages] == [False, True, True]


def test_a_hex_is_not_called_mapped_before_it_is(new_game):
    game = expedition(new_game, lane("plains", "plains"), party=["Ash"])
    game.do("lead", who="Ash")
    assert "is mapped" not in stated(game.preview("reconnoiter", by="Ash"))
    assert "is mapped" in game.do("reconnoiter", by="Ash")


def test_sleeping_on_is_not_previewed_to_a_player_as_no_rest(new_game):
    game = company(new_game, Ash={})
    game.do("remind", text="A bell", day=2, time="01:00")
    game.do("camp")
    assert "No Rest" not in stated(game.preview("camp", by="Ash"))
    assert "No Rest" not in game.do("camp")
