import pytest

from tests.support.games.squares import dungeon
from tests.support.games.zones import site, sketch
from wending.engine.rules.command import Denied
from wending.procedures.supplies.money import DEBT


@pytest.fixture
def game(new_game):
    return new_game(party=("Ash", "Birch", "Cedar"), meals_a_day=1)


def company(game, by):
    return {member.name: member.place for group in game.now(by).company for member in group.members}


def test_each_part_has_its_own_place_clock_and_map_until_they_rejoin(game):
    game.do("new-place", name="Cairn", at="0103")
    game.do("split-group", who="Birch")
    assert game.world.group_of(game.id("Birch")).name == "Birch's party"
    game.turn_to("Birch").do("travel", to="0103")
    game.do("travel", to="0101")
    back = game.time
    assert (game.turn_to("Ash").time, game.found("Ash"), "0104" in game.known("Ash")) == ("08:00", [], False)
    game.do("rejoin", who="Birch")
    assert [(each.name, len(each.members)) for each in game.world.groups.values()] == [("The party", 3)]
    assert (game.time, game.found("Ash"), game.known("Cedar")) == (back, ["Cairn"], game.known("Birch"))


def test_the_earlier_part_really_waits(game):
    game.do("light", who="Ash")
    game.do("split-group", who="Birch")
    game.turn_to("Birch").do("add-time", days=2)
    said = game.do("rejoin", group="The party")
    assert ("09:00" in said, game.lit("Ash")) == (True, [])
    assert (game.scene.group.name, game.hours, game.pack("Ash")["ration"]) == ("The party", 48, 5)
    game.undo()
    assert game.turn_to("Ash").hours == 0


def test_whatever_interrupts_the_wait_comes_first(game):
    game.do("split-group", who="Birch")
    game.turn_to("Birch").do("add-time", hours=5)
    game.do("remind", text="Bells", day=1, time="10:00")
    game.do("rejoin", who="Ash")
    assert (game.interrupted, len(game.world.groups), game.turn_to("Ash").time) == (True, 2, "10:00")
    game.turn_to("Birch")
    game.do("rejoin", who="Ash")
    assert (len(game.world.groups), game.time) == (1, "13:00")


def test_private_finds_stay_private(game):
    game.do("new-place", name="Hoard", visibility="secret")
    game.do("split-group", who="Birch")
    game.turn_to("Birch").do("reveal", feature="Hoard", who="Birch")
    game.do("rejoin", who="Ash")
    assert (game.found("Birch"), game.found("Ash"), "Hoard" in game.sent("Ash")) == (["Hoard"], [], False)


def test_what_one_part_took_away_is_not_put_back_on_the_map_by_the_other(game):
    game.do("pin", at="0107", text="Lights")
    game.do("split-group", who="Birch")
    game.do("unpin", feature="Lights")
    game.do("rejoin", who="Birch")
    assert game.found("Ash") == game.found("Birch") == []


def test_supplies_go_by_heads_followers_with_their_player_and_a_debt_is_not_doubled(game):
    game.do("add-follower", name="Porter", wage="1 gp")
    game.do("terms", who="Porter", lent_to="Birch")
    game.do("camp")
    game.do("loot", text="9 rations\n4 gp\ntent")
    game.do("split-group", who="Birch")
    assert (game.pack(), game.scene.mark(DEBT, game.scene.group.id)) == ({"ration": 5, "coins": 200, "tent": 1}, 100)
    game.turn_to("Porter")
    assert (game.pack(), game.scene.mark(DEBT, game.scene.group.id)) == ({"ration": 4, "coins": 200}, 0)
    game.do("camp")
    game.do("rejoin", who="Ash")
    assert (game.pack()["coins"], game.scene.mark(DEBT, game.scene.group.id)) == (300, 100)


def test_a_second_boat_is_moored(game):
    game.do("board", name="Otter")
    game.do("split-group", who="Birch")
    game.turn_to("Birch").do("board", name="Coot")
    game.do("rejoin", who="Ash")
    assert game.feature("Coot").place.label == "0101"
    assert ("Otter" in game.sent("Birch"), game.found("Ash")) == (True, ["Coot"])


@pytest.mark.parametrize("who", ["", "Ash, Birch, Cedar"])
def test_some_must_go_and_some_stay(game, who):
    with pytest.raises(Denied, match="some must go"):
        game.do("split-group", who=who)


def test_parts_in_different_places_rejoin_only_if_the_gm_overrules(game):
    game.do("split-group", who="Birch")
    game.do("travel", to="0103")
    with pytest.raises(Denied, match="not where"):
        game.do("rejoin", who="Birch")
    game.do("rejoin", who="Birch", waive=["common.splitting"])
    assert game.where("Ash", "Birch") == "0103 0103"


def test_groups_see_each_other_only_in_one_place_at_one_time(game):
    game.do("split-group", who="Birch")
    assert (company(game, "Ash"), company(game, "Birch")) == ({"Birch": "0101"}, {"Ash": "0101", "Cedar": "0101"})
    game.do("add-time", hours=1)
    assert company(game, "Ash") == company(game, "Birch") == {}
    game.turn_to("Birch").do("catch-up", group="The party")
    assert company(game, "Ash") == {"Birch": "0101"}
    game.do("place", to="0102")
    assert company(game, "Ash") == {}


def test_on_a_square_map_they_see_those_in_sight_by_either_s_light(new_game):
    game = dungeon(new_game, "......\n#####.\n......", dark=True, Ash="0,0", Birch="3,0")
    game.do("light", who="Birch")
    game.do("split-group", who="Birch")
    assert company(game, "Ash") == {"Birch": "3,0"}
    game.turn_to("Birch").do("put", who="Birch", to="0,2")
    assert (company(game, "Ash"), "1,2" in game.squares("Ash")) == ({}, False)
    game.do("rejoin", who="Ash")
    assert ("1,2" in game.squares("Ash"), game.where("Ash", "Birch")) == (True, "0,0 0,2")


def test_a_fight_is_finished_first(new_game):
    game = dungeon(new_game, "....", Ash="0,0", Birch="1,0")
    game.do("grid.fight")
    with pytest.raises(Denied, match="is in a fight"):
        game.do("split-group", who="Birch")


@pytest.mark.parametrize("book", ["zones", "mastery", "kleptonomicon"])
def test_two_sketches_of_a_site_join_up(new_game, book):
    game = site(new_game, "A - B - C - D - A\nB - E\nD - F", book=book)
    game.do("split-group", who="Birch")
    for who, zones in (("Ash", "BA"), ("Birch", "DCDA")):
        for zone in zones:
            game.turn_to(who).do("place", to=zone)
    game.do("rejoin", who="Ash")
    for who in ("Ash", "Birch"):
        ends = sorted(
            "".join(sorted(end if len(end) == 1 else "?" for end in link.split(" - "))) for link in sketch(game, who)
        )
        assert ends == ["?B", "?D", "AB", "AD", "BC", "CD"]
    game.do("travel", by="Ash", to=next(link.split(" - ")[1] for link in sketch(game) if "from D" in link))
    assert game.at == "F"


def test_the_day_s_budget_is_that_of_whoever_has_less_left(new_game):
    game = new_game(rules=("sythian",))
    game.do("split-group", who="Birch")
    game.turn_to("Birch").do("travel", to="0102")
    game.do("travel", to="0101")
    left = game.world.marks[game.scene.group.id]["sythian.today"]
    game.do("rejoin", who="Ash")
    assert game.world.marks[game.scene.group.id]["sythian.today"] == left
    assert left["left"] < left["budget"]


@pytest.mark.parametrize("book", ["sythian", "mastery"])
def test_those_who_wait_for_days_sleep_at_night(new_game, book):
    game = new_game(rules=(book,))
    game.do("split-group", who="Birch")
    game.turn_to("Birch").do("add-time", days=2)
    game.do("rejoin", who="Ash")
    assert (game.hours, game.pack("Ash")["ration"], game.character("Ash").conditions) == (48, 5, ())


def test_an_absent_player_is_carried_along_and_asked_nothing(game):
    game.do("add-follower", name="Porter")
    game.do("terms", who="Porter", lent_to="Birch")
    game.send("roll", who="Birch")
    assert game.questions("Birch")
    game.do("absent", who="Birch")
    assert game.campaign.waiting == []
    game.send("roll", who="Porter")
    assert (game.campaign.waiting, game.rolled()) == ([], [[20]])
    game.do("travel", to="0103")
    game.do("absent", by="Birch", absent=False)
    game.send("roll", who="Birch")
    assert (len(game.questions("Birch")), game.known("Birch")) == (1, game.known("Ash"))
