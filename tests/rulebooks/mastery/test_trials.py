"""The dice ladder, the trials that the GM calls for, and group trials."""

import pytest

from tests.support.game import BY_THE_BOOK
from tests.support.games.mastery_road import company
from tests.support.games.mastery_site import delve, dice_asked, write_sheet
from tests.support.games.zones import site
from wending.engine.rules.command import Denied
from wending.rulebooks.mastery.trials import Trial, ladder_of
from wending.sdk import Sum


@pytest.fixture
def game(new_game):
    """Ash has Agility 4 (a d6) and Stealth 3 (a d4)."""
    game = delve(new_game)
    write_sheet(game, "Ash", agility_tier=4, stealth_level=3)
    return game


@pytest.mark.parametrize(
    ("tier", "impotent", "plain", "dominant"),
    [
        (1, "1+1", "1d2+1d2", "1d3+1d3"),
        (2, "1d2+1d2", "1d3+1d3", "1d4+1d4"),
        (3, "1d3+1d3", "1d4+1d4", "1d6+1d6"),
        (4, "1d4+1d4", "1d6+1d6", "1d8+1d8"),
        (5, "1d6+1d6", "1d8+1d8", "1d10+1d10"),
        (6, "1d8+1d8", "1d10+1d10", "1d12+1d12"),
        (7, "1d10+1d10", "1d12+1d12", "2d6+2d6"),
    ],
)
def test_the_ladder(tier, impotent, plain, dominant):
    def dice(**how):
        return Trial(ladder_of(BY_THE_BOOK), "Trial", (tier, tier), **how).dice.text

    assert [dice(impotence=True), dice(), dice(dominance=True)] == [impotent, plain, dominant]
    assert dice(dominance=True, impotence=True) == plain


@pytest.mark.parametrize(
    ("trial", "all_ones"),
    [
        (Trial(ladder_of(BY_THE_BOOK), "", (3, 3), modifier=Sum(5)), 7),
        (Trial(ladder_of(BY_THE_BOOK), "", (7, 7), dominance=True), 4),
        (Trial(ladder_of(BY_THE_BOOK), "", (1, 2), impotence=True), 2),
    ],
)
def test_all_ones_fail_whatever_the_total(trial, all_ones):
    assert (trial.passes(all_ones, 0), trial.passes(all_ones + 1, all_ones + 1)) == (False, True)


@pytest.mark.parametrize(
    ("how", "exhausted", "dice"),
    [
        ({"attribute": "agility"}, 0, "1d6+1d6"),
        ({"discipline": "sneaking"}, 0, "1d6+1d4"),
        ({"discipline": "Sneaking", "attribute": "wisdom"}, 0, "1d3+1d4"),
        ({"discipline": "Sneaking"}, 1, "1d4+1d3"),
        ({"discipline": "Sneaking", "impotence": True}, 3, "1d4+1d3"),
        ({"discipline": "Sneaking", "dominance": True}, 1, "1d6+1d4"),
    ],
)
def test_a_called_trial_asks_for_these_dice(game, how, exhausted, dice):
    write_sheet(game, "Ash", exhausted=exhausted)
    game.send("trial", who=["Ash"], **how)
    assert dice_asked(game, "Ash") == [dice]


def test_everyone_rolls_but_the_mule_and_only_the_gm_hears_the_dc(game):
    game.do("add-follower", name="Mule", kind="animal")
    game.do("trial", attribute="agility", dc=6, faces=[3, 3, 3, 2])
    ash, birch = game.told("mastery.trial", "Ash")
    assert ("Ash passes" in ash, "Birch fails" in birch) == (True, True)
    assert "DC 6" in game.last_sums()
    assert "DC 6" not in game.sent("Ash")


def test_an_unknown_skill_is_refused_with_the_list(game):
    with pytest.raises(Denied, match=r"no skill “Juggling”.*Danger Sense"):
        game.do("trial", discipline="Juggling")


def test_blank_sheets_are_asked_for_together_and_once(new_game):
    game = site(new_game, book="mastery")
    game.send("trial", discipline="Lore")
    assert [each.kind for each in game.questions()] == ["blanks", "blanks"]
    game.answer(by="Ash", values={"mastery.intelligence_tier": 5, "mastery.lore_level": 3})
    game.answer(by="Birch")
    assert dice_asked(game, None) == ["1d8+1d4", "1d3+1d2"]


def test_a_secret_trial_sends_players_nothing_even_with_a_blank_sheet(new_game):
    game = site(new_game, book="mastery")
    before = game.sent("Ash")
    game.send("trial", discipline="Danger Sense", secret=True)
    assert "Ash fails" in game.told("mastery.trial")[0]
    assert "Perception tier 2" in " ".join(game.last_sums())
    assert game.sent("Ash") == before


@pytest.mark.parametrize(
    ("plan", "helper", "least"), [("fair", "", 7), ("fair", "Birch", 5), ("sloppy", "", 9), ("good", "Birch", 3)]
)
def test_a_leader_rolls_with_a_helper_against_the_plans_dc(game, plan, helper, least):
    def led(total):
        faces = [total - 1, 1] if total < 7 else [total - 3, 3]
        return game.do("group-trial", leader="Ash", helper=helper, discipline="Sneaking", plan=plan, faces=faces)

    assert "succeeds" in led(least)
    assert "fails" in led(least - 1)


@pytest.mark.parametrize(("plan", "dice"), [("sloppy", "1d10+1d10"), ("fair", "1d8+1d8"), ("good", "1d6+1d6")])
def test_a_leader_sets_the_dc_for_the_other_side(game, plan, dice):
    sneak = {"leader": "Ash", "helper": "Birch", "discipline": "Sneaking", "sets_dc": True, "their_tier": 5}
    assert "fails" in game.do("group-trial", **sneak, plan=plan, faces=[5, 4])
    assert "succeeds" in game.do("group-trial", **sneak, plan=plan, faces=[4, 4])
    assert "The leader's DC: 9" in game.last_sums()
    assert any(dice in line for line in game.last_sums())
    assert dice not in game.sent("Ash")


def test_a_leader_is_not_their_own_helper(game):
    with pytest.raises(Denied, match="own Helper"):
        game.do("group-trial", leader="Ash", helper="Ash")


def test_the_gm_changes_the_attribute_of_a_trial_that_rolls_itself(new_game):
    game = company(new_game, Ash={"endurance_tier": 1, "strength_tier": 7})
    game.do("travel", to="0103", pace="fast")

    def failing():
        return {each.label: each.exact for each in game.preview("camp").chances}["Ash fails to keep the pace"]

    assert failing() == "1"
    game.do("swap", who="Ash", trial="pushing the pace", attribute="strength")
    assert failing() == "1/24"
    game.do("swap", who="Ash", trial="Pushing the Pace", attribute="endurance")
    assert failing() == "1"
    with pytest.raises(Denied, match="no trial “Juggling”"):
        game.do("swap", who="Ash", trial="Juggling", attribute="agility")
