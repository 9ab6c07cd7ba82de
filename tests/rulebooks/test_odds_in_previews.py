"""Each book's previews give exact odds, and give a player only those whose every number they know."""

from fractions import Fraction

import pytest

from tests.support.games.mastery_road import company
from tests.support.games.squares import dungeon
from tests.support.games.sythian import expedition
from tests.support.games.zones import heist, site
from tests.support.maps.hex_text import lane
from tests.support.panels import offered


def odds(game, action, **args):
    seen = game.preview(action, **args)
    assert seen.refusal is None
    return {each.label: Fraction(each.exact) for each in seen.chances}


def test_a_camp_job_has_odds_for_the_gm_alone(new_game):
    game = expedition(new_game, lane("plains", "plains"), party=["Ash"])
    game.do("lead", who="Ash")
    rows = {game.id("Ash"): {"job": "subsist"}}
    assert odds(game, "camp", rows=rows)["Ash fails to subsist"] == Fraction(14, 20)
    game.do("land", at="0101", subsist="untrained")
    assert odds(game, "camp", rows=rows)["Ash fails to subsist"] == Fraction(9, 20)
    assert odds(game, "camp", rows=rows, by="Ash") == {}


def test_reconnoitring_has_odds_of_missing_a_place_for_the_gm_alone(new_game):
    game = expedition(new_game, lane("plains", "plains"), party=["Ash"])
    game.do("lead", who="Ash")
    game.do("new-place", name="Cairn", at="0101", visibility="hidden")
    game.do("find-dc", feature="Cairn", dc=16)
    assert odds(game, "reconnoiter") == {"They miss Cairn": Fraction(15, 20)}
    assert odds(game, "reconnoiter", by="Ash") == {}


@pytest.mark.parametrize(("book", "action"), [("sythian", "skill-check"), ("grid", "d20-check")])
def test_a_called_check_previews_its_odds_and_no_result(new_game, book, action):
    game = new_game(None, party=["Ash"], rules=(book,))
    assert odds(game, action, dc=12) == {"Ash fails": Fraction(11, 20)}
    assert game.preview(action).stages == []


def test_a_called_trial_is_failed_only_on_all_ones_at_the_lowest_dc(new_game):
    game = new_game(party=["Ash"], rules=("mastery",))
    assert 0 < odds(game, "trial", dc=0)["Ash fails"] < odds(game, "trial", dc=7)["Ash fails"]
    assert odds(game, "trial", dc=99) == {"Ash fails": 1}
    assert odds(game, "group-trial", leader="Ash", dc=99) == {"The group fails": 1}


def test_a_secret_search_has_odds_for_the_gm_alone(new_game):
    game = site(new_game, book="mastery", party=["Ash"])
    game.do("role", who="Ash", phase="exploring", role="investigator")
    game.do("new-place", name="Niche", at="A", visibility="hidden")
    game.do("thing", feature="Niche", dc=0)
    all_ones = odds(game, "trial", discipline="Secret Doors", dc=0)["Ash fails"]
    assert odds(game, "explore") == {"They find Niche": 1 - all_ones}
    assert odds(game, "explore", by="Ash") == {}


def test_a_player_has_no_odds_that_rest_on_how_long_unknown_land_takes(new_game):
    game = new_game(lane(*["plains"] * 8), party=["Ash"], rules=("mastery",))
    assert "An encounter" in odds(game, "travel", to="0102", by="Ash")
    assert "An encounter" in odds(game, "travel", to="0108")
    assert odds(game, "travel", to="0108", by="Ash") == {}


def test_a_player_has_the_odds_of_a_test(new_game):
    game = heist(new_game, might=1)
    assert odds(game, "test", by="Ash", skill="Recon") == {
        "Ash fails": Fraction(11, 20),
        "Ash scores High or better": Fraction(3, 20),
    }
    assert odds(game, "test", by="Ash", skill="Recon", advantage=1)["Ash fails"] == Fraction(11, 20) ** 2


def test_a_player_has_the_odds_of_an_attack(new_game):
    game = dungeon(new_game, "...\n...", Ash="0,0", Birch="1,0")
    assert odds(game, "attack", by="Ash", target="Birch", bonus=2, armour=15) == {"Attack: failure": Fraction(12, 20)}


def test_a_scout_has_odds_of_finding_a_place_on_the_way_for_the_gm_alone(new_game):
    game = new_game(lane("plains", "plains"), party=["Ash"], rules=("mastery",))
    game.do("role", who="Ash", phase="travelling", role="scout")
    game.do("new-place", name="Cairn", at="0102", visibility="hidden")
    game.do("thing", feature="Cairn", dc=5 - 2)  # The normal pace takes 2 from the trial.
    fails = odds(game, "trial", discipline="Danger Sense", dc=5)["Ash fails"]
    assert odds(game, "travel", to="0102")["They find Cairn"] == 1 - fails
    assert [*odds(game, "travel", to="0102", by="Ash")] == ["An encounter"]


def test_a_roll_for_an_amount_lists_each_total(new_game):
    game = company(new_game, Ash={"endurance_tier": 3})
    for by in (None, "Ash"):
        [healing] = game.preview("camp", by=by).rolls
        assert [(each.label, each.exact) for each in healing.chances] == [("1", "1/3"), ("2", "1/3"), ("3", "1/3")]


def test_only_the_gm_has_the_odds_of_the_weather(new_game):
    game = new_game()
    game.do("table", name="Skies", purpose="weather", text="1-3 clear\n4 gale", anywhere=True)
    [weather] = game.preview("camp").rolls
    assert [(each.label, each.exact) for each in weather.chances] == [("clear", "3/4"), ("gale", "1/4")]
    assert game.preview("camp", by="Ash").rolls == []


def on_buttons(game, slot, target="", by=None):
    offers = offered(game, slot, target, by).values()
    return {each.action: [chance.exact for chance in each.chances] for each in offers if each.chances}


def test_a_one_tap_roll_has_its_odds_on_its_button_unless_its_dc_is_secret(new_game):
    game = dungeon(new_game, ".+.\n.##", Ash="0,0")
    game.do("lock", feature="Door", lock="average")
    game.do("open", by="Ash", feature="Door")
    game.do("trap", name="Dart Trap", at="0,1")
    game.do("reveal", feature="Dart Trap")
    assert on_buttons(game, "place", "0,0") == {"pick": ["19/20"], "force": ["7/10"]}
    assert on_buttons(game, "place", "0,1") == {"disarm": ["3/5"]}
    assert on_buttons(game, "place", "0,0", by="Ash") == {}
    assert on_buttons(game, "status", by="Ash") == {"campfire": ["9/20"]}
    game.do("campfire", by="Ash")
    game.do("brush", at=["0,0"], terrain="pit")
    assert on_buttons(game, "status", by="Ash") == {"cook": ["1/20", "2/5", "11/20"], "climb": ["9/20"]}


def test_a_form_that_asks_who_rolls_previews_their_odds(new_game):
    game = dungeon(new_game, "..", Ash="0,0", Birch="1,0")
    assert offered(game, "camp")["Light a campfire"].previews
    assert odds(game, "campfire", who="Birch") == {"Light a fire: failure": Fraction(9, 20)}
