"""Each exploring role at its job, the traps that are missed, and Startle underground."""

import pytest

from tests.support.game import numbers
from tests.support.games.mastery_site import banked, delve, dice_asked, stock, write_sheet
from tests.support.games.zones import sketch
from tests.support.panels import offered
from wending.engine.rules.command import Denied
from wending.rulebooks.mastery.sheet import ARMOUR_WEAR

THREE = ("Ash", "Birch", "Cole")


def stocked(new_game, **roles):
    """Everything in A is DC 5, which is the most that 1d3+1d2 can roll."""
    game = delve(new_game, "A - B\nA -secret- C", **roles)
    game.do("area", at="A", dc=5)
    stock(game, "trap", "Pit", "A", dc=5)
    stock(game, "treasure", "Urn", "A", "hidden", dc=5)
    return game


@pytest.mark.parametrize(
    ("role", "found", "secret_way"),
    [
        ("investigator", ["Pit", "Urn"], True),
        ("scout", ["Pit"], False),
        ("throatcutter", ["Urn"], False),
        ("watchman", [], False),
    ],
)
def test_each_role_finds_its_own_things(new_game, role, found, secret_way):
    game = stocked(new_game, Birch=role)
    game.do("explore", by="Ash")
    assert (game.found("Ash"), "secret" in sketch(game).values(), game.seconds) == (found, secret_way, 600)


def test_a_miss_looks_like_an_empty_room_and_only_the_gm_is_told(new_game):
    game, bare = stocked(new_game, Ash="investigator"), delve(new_game, "A - B", Ash="investigator")
    for each in (game, bare):
        each.do("explore", by="Ash", faces=[2, 2, 3, 1])
        assert each.found("Ash") == []
    assert game.sent_without_ids("Ash") == bare.sent_without_ids("Ash")
    assert "Pit" in game.told("mastery.explore")[0]


def test_a_helper_adds_two_but_all_ones_still_miss(new_game):
    game = stocked(new_game, Ash="investigator", Birch="helper")
    game.do("thing", feature="Urn", dc=0)
    game.do("explore", faces=[2, 1, 1, 1])
    assert game.found("Ash") == ["Pit"]


def test_a_group_with_no_seeker_is_told_so(new_game):
    game = stocked(new_game)
    assert "Nobody looks" in game.do("explore", by="Ash")
    assert game.found("Ash") == []


def test_a_large_room_takes_its_rounds_each_time(new_game):
    game = delve(new_game)
    game.do("area", at="A", rounds=3)
    game.do("area", at="A", haze=10)
    assert game.preview("explore", by="Ash").seconds == 1800
    game.do("explore")
    game.do("explore")
    assert game.seconds == 3600


def test_what_is_not_hidden_is_found_even_in_the_dark(new_game):
    game = delve(new_game, "A (dark)")
    stock(game, "trap", "Chasm", "A", "obvious")
    assert game.found("Ash") == []
    game.do("explore")
    assert game.found("Ash") == ["Chasm"]


def test_the_healer_the_smith_and_the_sage_work_in_the_same_round(new_game):
    game = delve(new_game, party=THREE, Ash="healer", Birch="smith", Cole="sage")
    game.do("loot", text="healer's kit, repair kit")
    game.do("edit-character", who="Cole", max_hp=20, hp=10)
    write_sheet(game, "Ash", armour_wear=30)
    game.do("explore", faces=[3, 2, 2, 1, 2, 2])
    assert numbers(game.told("mastery.trial")[-1]) == [4]
    assert (game.character("Cole").hp, game.mark(ARMOUR_WEAR, "Ash"), game.seconds) == (15, 18, 600)
    assert game.pack() == {}


def test_an_unfound_trap_springs_on_passing_on_without_waiting_for_the_gm(new_game):
    game = delve(new_game)
    stock(game, "trap", "Pit", "B", damage="1d4")
    assert "Pit, in B" in " ".join(game.preview("travel", to="D").warnings)
    game.do("travel", to="B")
    game.send("travel", by="Ash", to="Way 1 from B")
    assert (game.feature("Pit").state, game.found("Ash")) == ("sprung", ["Pit"])
    assert (game.at, [(each.kind, each.amount) for each in game.questions()]) == ("B", [("proposal", 4)])


def test_a_trap_is_safe_to_turn_back_from_or_once_one_member_knows_of_it(new_game):
    game = delve(new_game)
    stock(game, "trap", "Pit", "B")
    game.do("travel", to="B")
    game.do("travel", to="A")
    game.do("reveal", feature="Pit", who="Birch")
    game.do("travel", to="C")
    assert (game.at, [each.state for each in game.world.features.values()]) == ("C", [""])


def test_the_investigator_disarms_a_trap_at_a_round_a_try(new_game):
    game = stocked(new_game, Birch="investigator")
    game.do("explore")
    disarming = offered(game, "place", "A")["Disarm"].args
    game.do("breach", **disarming, faces=[2, 2])
    assert game.feature("Pit").state == ""
    game.do("breach", **disarming, faces=[3, 2])
    assert game.feature("Pit").state == "disarmed"
    assert game.seconds == 1800
    assert "Disarm" not in offered(game, "place", "A")
    with pytest.raises(Denied, match="no such armed trap"):
        game.do("breach", **disarming)


def test_a_player_picks_a_lock_with_their_own_dice(new_game):
    game = delve(new_game, "A -locked- B")
    write_sheet(game, "Birch", thievery_level=5)
    with pytest.raises(Denied, match="no such lock"):
        game.do("breach", by="Birch")
    game.do("travel", to="B")
    game.send("breach", by="Birch", **offered(game, "place", "A", by="Birch")["Pick the lock: Door 1 from A"].args)
    assert dice_asked(game, "Birch") == ["1d3+1d8"]
    game.answer(1, 6, by="Birch")
    game.do("travel", to="B")
    assert (game.at, banked(game)) == ("B", [("a lock in A", 3)])


@pytest.mark.parametrize(
    ("role", "alertness", "found"), [("watchman", 3, ["Ghoul"]), ("watchman", 2, []), ("scout", 3, [])]
)
def test_only_a_watchman_as_keen_as_the_lurker_has_dominance(new_game, role, alertness, found):
    game = delve(new_game, Ash=role)
    write_sheet(game, "Ash", alertness_level=alertness)
    stock(game, "occupant", "Ghoul", "A", "hidden", stealth=3, dc=8)
    game.do("explore")
    assert game.found("Birch") == found


def test_a_lurker_in_utter_dark_is_not_spotted(new_game):
    game = delve(new_game, "A (dark)", Ash="watchman")
    stock(game, "occupant", "Ghoul", "A", "hidden", dc=0)
    assert "Nothing hidden" in game.do("explore", by="Ash")
    assert game.found("Ash") == []


@pytest.mark.parametrize(
    ("dc", "conditions"),
    [(6, ()), (7, ("Impaired 1",)), (8, ("Impaired 1",)), (9, ("Impaired 2",)), (11, ("Impaired 3",))],
)
def test_startle_impairs_by_its_margin_until_time_passes(new_game, dc, conditions):
    game = delve(new_game)
    game.do("startle", dc=dc)
    assert game.character("Ash").conditions == conditions
    game.do("next-round")
    assert game.character("Ash").conditions == ()


@pytest.mark.parametrize(("lookout", "active"), [([3, 3, 2, 2], "1d3+1d3"), ([3, 2], "1d3+1d3-4")])
def test_an_active_role_and_its_helper_are_startled_unless_forewarned(new_game, lookout, active):
    game = delve(new_game, party=THREE, Ash="watchman", Birch="smith", Cole="helper")
    stock(game, "occupant", "Ghoul", "A", "hidden")
    game.do("explore", faces=lookout)
    game.send("startle", **offered(game, "place", "A")["Startle"].args)
    assert dice_asked(game, None) == ["1d3+1d3", active, active]


@pytest.mark.parametrize(("dc", "found"), [(3, ["Cave"]), (6, []), (None, [])])
def test_a_scout_on_the_road_finds_what_has_a_dc(new_game, dc, found):
    game = new_game(rules=("mastery",))
    game.do("role", by="Ash", role="scout")
    game.do("new-place", name="Cave", at="0102", visibility="hidden")
    game.do("thing", feature="Cave", dc=dc)
    game.do("travel", to="0102")
    assert game.found("Birch") == found


@pytest.mark.parametrize(("dc", "dice"), [(6, "1d3+1d3"), (7, "1d3+1d3-4")])
def test_a_scouts_secret_trial_forewarns_the_group_on_the_road(new_game, dc, dice):
    game = new_game(rules=("mastery",), party=("Ash",))
    game.do("role", by="Ash", role="scout")
    before = game.sent("Ash")
    game.send("warning", dc=dc)
    assert game.sent("Ash") == before
    game.send("startle")
    game.answer(by="Ash")
    assert dice_asked(game, "Ash") == [dice]


@pytest.mark.parametrize("form", ["The zone's numbers", "Its numbers"])
def test_a_dc_that_is_emptied_goes_back_to_the_usual(new_game, form):
    game = stocked(new_game, Ash="investigator")
    offer = offered(game, "place", "A")[form]
    game.do(offer.action, **offer.args)
    game.do("explore")
    assert sum(line.endswith("DC 7") for line in game.last_sums()) == 1
