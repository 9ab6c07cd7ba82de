"""A lost group's screens are those of a group that kept its course, until its map is mended."""

import re

import pytest
from msgspec import json

from tests.support.games.sythian import fail_to_navigate, ha_left, lost, on_the_plains
from tests.support.panels import card_readouts
from wending.app.viewpoints import tv_viewpoint
from wending.views.feed import Feed

AROUND_THE_START = {"0502", "0501", "0503", "0401", "0402", "0601", "0602"}


def screens(game):
    """A player's and the TV's, with what the player can open."""
    here = game.now("Ash").group.place
    panels = [game.look(slot, by="Ash") for slot in ("camp", "packs")] + [game.look("place", here, by="Ash")]
    parts = [Feed().update(tv_viewpoint(game.campaign)), panels, game.preview("travel", to="0808", by="Ash")]
    return game.sent_without_ids("Ash"), re.sub(r"[0-9a-f]{16}", "", json.encode(parts).decode())


def drawn(game):
    known = game.campaign.state.knows(game.id("Ash"))
    return {each.name: each.place.label for each in [*known.features.values(), *known.characters.values()]}


def test_a_lost_group_is_sent_what_one_on_course_is(new_game):
    games = astray, straight = lost(new_game), on_the_plains(new_game)
    straight.do("travel", to="0503")

    def both(action, **args):
        told = [game.do(action, **args) for game in games]
        assert screens(astray) == screens(straight), action
        assert "by" not in args or told[0] == told[1]

    assert screens(astray) == screens(straight)
    both("new-place", name="A well", text="It is dry.")
    both("new-place", name="A cellar", visibility="hidden")
    both("reconnoiter", by="Ash")
    both("pin", at="0602", text="Wolves?", by="Birch")
    both("pin", at="0503", text="Good water", by="Birch")
    both("cache", item="torch", amount="1", by="Ash")
    both("board", name="A punt")
    both("leave-boat", by="Ash")
    assert all("board" in [each.action for card in game.now().here.cards for each in card.offers] for game in games)
    both("board", by="Ash")
    both("add-follower", name="Mule", kind="animal")
    both("part", who="Mule")
    both("camp", by="Ash")

    # A check that is passed would mend the map, so both groups now lose time on each hex.
    both("travel", to="0504", by="Ash", faces=[1])
    assert astray.at == "0603"
    both("edit-feature", feature="A well", text="It has filled.")
    both("reveal", feature="A well")
    for game, to in zip(games, ("0605", "0506"), strict=True):
        game.do("travel", to=to, faces=[1, 1])
    assert screens(astray) == screens(straight)
    for game in games:
        game.undo()
    assert screens(astray) == screens(straight)
    both("travel", to="0503", by="Ash", faces=[1])
    both("travel", to="0505", by="Ash", faces=[1, 1])
    assert card_readouts(astray, "lost") == {"They are at": "0604", "They believe": "0505"}


def test_a_journey_goes_on_by_its_directions_after_a_veer(new_game):
    game = on_the_plains(new_game)
    game.campaign.die = lambda *_: 1
    fail_to_navigate(game, "0505", "0602")
    [journey] = [each for each in game.look("status").cards if each.id == "journey"]
    assert (journey.title, journey.route) == ("Heading for 0604", ("0602", "0603", "0604"))
    game.answer(choice="delay")
    game.answer(choice="delay")
    assert (game.at, game.now("Ash").group.place) == ("0604", "0505")


def by_a_check(game):
    return game.do("travel", to="0505", by="Ash")


def by_a_road(game):
    return game.do("travel", to="0505", by="Ash", faces=[1])


def by_the_gm(game):
    game.do("travel", to="0505", by="Ash", faces=[1])
    return game.do("find-way")


def by_being_put(game):
    return game.do("place", to="0604")


@pytest.mark.parametrize("find_the_way", [by_a_check, by_a_road, by_the_gm, by_being_put])
def test_finding_the_way_mends_the_map(new_game, find_the_way):
    game = lost(new_game, "0604-0804 road" * (find_the_way is by_a_road))
    game.do("brush", at=["0703"], terrain="hills")
    game.do("new-place", name="A well")
    game.do("reconnoiter")
    game.do("add-follower", name="Mule", kind="animal")
    game.do("part", who="Mule")
    game.do("travel", to="0504", by="Ash", faces=[1])
    assert (drawn(game)["A well"], drawn(game)["Mule"], game.known("Ash")["0503"]) == ("0503", "0503", "mapped")

    assert "really at 0604" in find_the_way(game)
    assert (game.scene.group.believes, game.now("Ash").group.place) == ("", "0604")
    trodden = {"0502": "visited", "0602": "mapped", "0603": "visited", "0604": "visited"}
    seen = AROUND_THE_START | {"0702", "0703", "0704", "0705", "0504", "0505", "0605"}
    assert game.known("Ash") == game.known("Birch") == dict.fromkeys(seen, "seen") | trodden
    hexes = [each for chunk in Feed().update(game.viewpoint("Ash")).chunks for each in chunk.hexes]
    assert [each.label for each in hexes if each.terrain == "hills"] == ["0703"]
    assert drawn(game) == {"A well": "0602", "Mule": "0602", "Ash": "0604", "Birch": "0604"}
    assert not card_readouts(game, "lost")


def test_a_place_that_it_has_heard_of_tells_a_group_where_it_is(new_game):
    game = on_the_plains(new_game)
    game.do("new-place", name="A tower", at="0602")
    game.do("reveal", feature="A tower")
    fail_to_navigate(game, "0503", "0602")
    assert game.now("Ash").group.place == "0602"
    assert game.scene.group.believes == ""
    assert "really at 0602" in game.sent("Ash")


def test_so_does_a_hex_where_it_has_been(new_game):
    game = lost(new_game)
    assert "really at 0502" in game.do("travel", to="0402", by="Ash", faces=[1])


def test_veers_add_up_and_may_cancel_out(new_game):
    game = lost(new_game)
    fail_to_navigate(game, "0504", "0703", by="Ash")
    assert card_readouts(game, "lost") == {"They are at": "0703", "They believe": "0504"}

    game = lost(new_game)
    fail_to_navigate(game, "0402", "0503", by="Ash")
    fail_to_navigate(game, "0403", "0403", by="Ash")
    assert card_readouts(game, "lost") == {"They are at": "0403", "They believe": "0403"}
    assert "lost," not in game.sent("Ash")


def test_a_delay_costs_one_ha_and_an_encounter_none(new_game):
    game = on_the_plains(new_game)
    fail_to_navigate(game, "0503", "delay")
    assert (game.at, ha_left(game)) == ("0503", "14 of 16")
    fail_to_navigate(game, "0504", "encounter")
    assert (game.at, ha_left(game), "noticed" in card_readouts(game, "encounter")["Surprise"]) == (
        "0504",
        "13 of 16",
        True,
    )


def test_a_cart_never_veers_into_a_swamp(new_game):
    game = on_the_plains(new_game, horses=1, gear="cart")
    game.do("brush", at=["0602"], terrain="swamp")
    assert fail_to_navigate(game, "0503", "delay") == ["delay", "0402", "encounter"]


def test_a_survey_helps_to_find_the_way_back_and_a_map_eases_it(new_game):
    game = on_the_plains(new_game, gear="cartographer's kit")
    game.do("activity", activity="survey_the_map", by="Birch")
    game.do("reconnoiter", faces=[15])
    fail_to_navigate(game, "0503", "0602")
    assert "Today's survey: +2 circumstance" not in game.sums()
    game.do("travel", to="0502")
    assert {"Today's survey: +2 circumstance", "Reconnoitred: DC −2"} <= {*game.sums()}


def test_a_lost_leader_can_go_into_a_site(new_game):
    game = lost(new_game)
    game.add_plan("...", "0,0", entrance="0602")
    game.do("enter", feature="Entrance", by="Ash")
    assert game.scene.land.name == "Plan"


def test_one_who_was_left_while_lost_gets_the_mended_map_on_rejoining(new_game):
    game = lost(new_game)
    game.do("part", who="Birch")
    game.do("find-way")
    assert game.known("Birch")["0503"] == "visited"
    game.do("rejoin", who="Birch")
    assert game.known("Birch") == game.known("Ash")


def test_the_gm_changes_a_lost_player_s_proposal_on_the_true_map(new_game):
    game = lost(new_game)
    assert game.send("travel", to="0504", by="Birch") == ""
    assert game.questions()[0].offer.args["to"] == "0603"
    assert "0603" not in json.encode(game.viewpoint("Birch").waiting).decode()


def terrains(game):
    return {each.label: each.terrain for chunk in Feed().update(game.viewpoint("Ash")).chunks for each in chunk.hexes}


def last_words(game):
    """The text and the sums of the player's latest line."""
    notices = game.viewpoint("Ash").log[-1].notices
    return " ".join(text for each in notices for text in (each.text, *(why.text for why in each.why))).lower()


@pytest.mark.parametrize("forest", ["0602", "0503", "0601", "0603"])
def test_land_that_contradicts_its_map_tells_a_group_that_it_is_lost(new_game, forest):
    game = on_the_plains(new_game)
    game.do("brush", at=[forest], terrain="forest")
    game.do("brush", at=["0504"], fog="seen")
    before = terrains(game)
    fail_to_navigate(game, "0503", "0602")
    assert (game.now("Ash").group.place, "has been lost" in last_words(game)) == ("0602", True)
    assert before.items() <= terrains(game).items()


def test_a_veer_is_priced_and_told_as_the_hex_that_was_meant(new_game):
    game = on_the_plains(new_game)
    game.do("brush", at=["0602"], terrain="swamp")
    fail_to_navigate(game, "0503", "0602")
    assert (ha_left(game), game.now("Ash").here.title) == ("15 of 16", "0602, swamp")
    assert "swamp" not in last_words(game)


def in_the_mist(new_game, terrain):
    """It sees only the hex that it is in, and veers from plains at 0503 into 0602."""
    game = on_the_plains(new_game)
    game.do("set", name="hex_sight", value=0)
    game.do("brush", at=sorted(AROUND_THE_START - {"0502"}), fog="unknown")
    game.do("brush", at=["0602"], terrain=terrain)
    fail_to_navigate(game, "0503", "0602")
    return game


def test_unseen_land_passes_for_the_hex_that_was_meant_unless_it_costs_otherwise(new_game):
    hills, swamp = in_the_mist(new_game, "hills"), in_the_mist(new_game, "swamp")
    assert (hills.now("Ash").here.title, "plains" in last_words(hills)) == ("0503, hills", False)
    assert swamp.now("Ash").here.title == "0602, swamp"


def test_seeing_further_does_not_redraw_a_lost_groups_map(new_game):
    game = in_the_mist(new_game, "hills")
    game.do("brush", at=["0601"], terrain="water")
    game.do("set", name="hex_sight", value=1)
    assert terrains(game)["0502"] == "plains"
    assert "has been lost" in game.do("travel", to="0502", by="Ash")
    assert game.at == "0602"


def test_pins_follow_the_ground_that_they_were_put_in(new_game):
    game = lost(new_game)
    for at, text in {"0503": "Here", "0504": "Ahead", "0502": "Last camp", "0909": "Far off"}.items():
        game.do("pin", at=at, text=text, by="Birch")
    game.do("pin", at="0602", text="The GM's")
    assert "0602" not in game.do("unpin", feature="The GM's", by="Ash")
    game.do("find-way")
    pins = {"Here": "0602", "Ahead": "0603", "Last camp": "0502", "Far off": "0909"}
    assert drawn(game) == pins | {"Ash": "0602", "Birch": "0602"}
    assert {each.name: each.place.label for each in game.world.features.values()} == pins


def test_a_known_place_that_is_not_where_it_should_be_tells_a_group_that_it_is_lost(new_game):
    game = on_the_plains(new_game)
    game.do("new-place", name="Home", at="0503", settlement=True)
    game.do("reveal", feature="Home")
    fail_to_navigate(game, "0503", "0602")
    assert (game.now("Ash").group.place, drawn(game)["Home"]) == ("0602", "0503")


def test_the_parts_of_a_lost_group_stay_lost_on_rejoining_if_they_agree(new_game):
    game = lost(new_game)
    game.do("split-group", who="Birch")
    game.do("rejoin", who="Birch")
    assert (game.scene.group.believes, "0602" in str(game.now("Birch"))) == ("0503", False)


def test_a_lost_part_that_meets_one_which_knows_the_way_has_its_map_mended(new_game):
    game, found = lost(new_game), lost(new_game)
    found.do("find-way")
    game.do("split-group", who="Birch")
    game.do("find-way")
    assert game.now("Birch").group.place == "0503"
    assert "The map is mended" in game.do("rejoin", who="Birch")
    assert game.known("Ash") == game.known("Birch") == found.known("Ash")


@pytest.mark.parametrize("line", ["0401-0501-0601-0801 road", "0401-0501-0601-0801 river", "0702-0601 river"])
def test_a_road_or_a_river_that_is_out_of_place_tells_a_group_that_it_is_lost(new_game, line):
    assert lost(new_game, line).now("Ash").group.place == "0602"


def test_a_new_road_on_blank_paper_tells_it_nothing(new_game):
    assert lost(new_game, "0703-0803-0903 road").now("Ash").group.place == "0503"


def test_a_road_that_is_not_where_it_should_be_tells_a_group_that_it_is_lost(new_game):
    game = on_the_plains(new_game, "0503-0505 road")
    fail_to_navigate(game, "0503", "0602")
    assert game.now("Ash").group.place == "0602"
