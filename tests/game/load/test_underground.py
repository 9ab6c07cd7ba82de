import pytest

from tests.support.games.laden import laden_game
from wending.engine.rules.command import Denied

CORRIDOR = "." * 25


def on_squares(new_game):
    game = laden_game(new_game, party=["Ash"])
    game.add_plan(CORRIDOR, "0,0")
    return game, "12,0"


def in_zones(new_game):
    game = laden_game(new_game, party=["Ash"])
    game.do("zone-map", name="The deep", text="Hall - Vault", start=True)
    return game, "Vault"


def seconds_to(game, to, **more):
    start = game.seconds
    game.do("travel", to=to, **more)
    return game.seconds - start


@pytest.mark.parametrize("site", [on_squares, in_zones])
def test_a_load_slows_a_walk_and_too_much_stops_it_unless_overruled(new_game, site):
    game, goal = site(new_game)
    unburdened = seconds_to(game, goal)
    game.undo()
    game.do("loot", text="600 gp")
    assert seconds_to(game, goal) == 2 * unburdened
    assert "Ash carries 680 coins (gear 80, share of the pool 600): × 0.5" in game.sums()
    game.undo()
    game.do("loot", text="1000 gp")
    with pytest.raises(Denied, match=r"at most 1,600\. Drop, cache or give") as refused:
        game.do("travel", to=goal)
    game.do("travel", to=goal, waive=[refused.value.refusal.rule])
    assert game.where("Ash") == goal


def test_a_group_does_not_march_off_without_one_who_is_overloaded_unless_they_step_out(new_game):
    game = laden_game(new_game)
    game.add_plan(CORRIDOR, "0,0")
    game.do("loot", text="2000 gp", to="Ash")
    with pytest.raises(Denied, match="Ash carries 2,080 coins"):
        game.do("travel", to="12,0")
    game.do("step-out", who="Ash")
    game.do("travel", to="12,0")
    assert game.where("Ash", "Birch") == "0,0 12,0"


@pytest.mark.parametrize(("site", "how"), [(on_squares, "travel"), (on_squares, "move"), (in_zones, "travel")])
def test_one_whose_overload_is_overruled_goes_as_if_unburdened(new_game, site, how):
    game, goal = site(new_game)
    start, unburdened = game.seconds, seconds_to(game, goal)
    game.undo()
    game.do("loot", text="2000 gp")
    args = {"to": goal, "who": "Ash"} if how == "move" else {"to": goal}
    with pytest.raises(Denied) as refused:
        game.do(how, **args)
    game.do(how, waive=[refused.value.refusal.rule], **args)
    assert game.seconds - start == unburdened
