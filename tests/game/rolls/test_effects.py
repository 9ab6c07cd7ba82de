import pytest

from tests.support.games.overland import rations, rolls, strip
from tests.support.panels import status
from wending.content.maps.draft import FeatureDraft
from wending.game import choosing
from wending.game.rolls import making

FOOD = "[[supplies]]\nname = 'Rations'\nkind = 'food'\n"


def rolled(when, effects, more=""):
    """The text of a procedure with one roll, which has no dice and so always has these effects."""
    return f"{FOOD}[[rolls]]\nname = 'Omen'\nwhen = {when}\nthen = [{effects}]\n{more}"


def underground(game):
    game.add_plan("####\n#..#\n####", start="1,1")
    return game


def test_a_sign_draws_the_encounter_that_then_comes(new_game):
    game = strip(new_game, "cairn", road="0201 0202 0203 0204")
    game.do("table", name="Wilds", text="a bear\na pedlar\na ghost", anywhere=True)
    game.do("travel", to="0204", faces=[2, 2])
    assert (game.at, game.encounter, "pedlar" in game.sent("Ash"), "pedlar" in game.sent()) == (
        "0202",
        None,
        False,
        True,
    )
    game.do("travel-on", faces=[1])
    assert game.encounter.what == "a pedlar"
    game.do("encounter", faces=[1])
    assert game.encounter.what == "a bear"


def test_the_leader_chooses_between_effects_for_everyone(new_game):
    game = strip(new_game, "cairn", road="0201 0202", party=("Ash", "Birch"))
    game.campaign.die = lambda _name, _sides: 5
    game.do("lead", who="Birch")
    game.send("travel", to="0202")
    [question] = game.questions("Birch")
    assert [each.label for each in question.options] == ["Lose 1 watch", "Take 1 level of Fatigue"]
    game.answer(by="Birch", choice=question.options[1].value)
    assert (game.hours, game.conditions("Ash"), game.conditions("Birch")) == (8, ("Fatigue",), ("Fatigue",))


def test_each_helper_makes_the_die_larger(new_game):
    game = strip(new_game, "cairn", party=("Ash", "Birch", "Cedar"))
    for name in ("Ash", "Birch", "Cedar"):
        game.do("job", who=name, job="Supplier")
    game.do("make-roll", roll="Supply")
    assert (game.hours, rations(game)) == (8, 21 + 8 * 3)


def test_lost_time_can_be_rolled_and_what_the_day_cannot_hold_comes_out_of_the_next(new_game):
    game = strip(new_game, rolled("['demand']", "{ do = 'lose_time', dice = '1d6' }"))
    game.do("make-roll", roll="Omen", faces=[4])
    assert game.hours == 8
    game.do("travel", to="0202")
    assert game.time == "11:20"


def test_time_that_is_gained_in_camp_is_the_next_days(new_game):
    game = strip(new_game, rolled("['night']", "{ do = 'gain_time' }"))
    game.do("camp")
    assert status(game)["Left today"] == "4 of 3 hexes"


def test_underground_time_is_lost_in_turns_and_nobody_veers(new_game):
    effects = "{ do = 'veer' }, { do = 'stay_put' }, { do = 'gain_time' }, { do = 'lose_time', amount = 2 }"
    game = underground(
        strip(new_game, rolled("['turns', 'forced_hour']", effects, "[travel]\nforced_march = { adds = 1 }"))
    )
    game.do("next-turn")
    assert game.time == "08:30"
    game.do("place", to="0201", map="Strip")
    game.do("travel", to="0202")
    assert (game.at, game.time) == ("0202", "11:10")


@pytest.mark.parametrize(("minutes", "lit"), [(20, [("torch", "08:40")]), (60, []), (0, [])])
def test_lights_burn_down_or_go_out(new_game, minutes, lit):
    game = strip(new_game, rolled("['demand']", f"{{ do = 'lights', minutes = {minutes} }}"))
    game.do("light", who="Ash")
    game.do("make-roll", roll="Omen")
    assert game.lit("Ash") == lit


def test_words_and_tables_reach_only_whom_they_are_for(new_game):
    words = "{ do = 'text', text = 'Crows.', to = 'group' }, { do = 'text', text = 'Spies.' }"
    effects = words + ", { do = 'table', table = 'Finds' }"
    game = strip(new_game, rolled("['hex']", effects))
    game.do("table", name="Finds", text="a locket", purpose="other")
    game.do("travel", to="0202")
    assert game.told("game.rolls") == ["Crows.", "Spies.", "Finds: a locket."]
    assert game.told("game.rolls", "Ash") == ["Crows."]


def test_harm_is_proposed_to_the_gm(new_game):
    game = strip(new_game, rolled("['hex']", "{ do = 'harm', amount = '1d4' }"))
    game.send("travel", to="0202")
    game.answer(choice="apply", amount=1)
    assert game.hp("Ash") == 9


def test_rolls_that_set_each_other_off_come_to_an_end_even_if_they_were_let_through(new_game, monkeypatch):
    monkeypatch.setattr(choosing, "require_playable", lambda _: None)
    again = "{ do = 'roll', roll = 'Omen' }"
    game = strip(new_game, rolled("['demand']", f"{{ do = 'gain', supply = 'Rations' }}, {again}, {again}"))
    game.do("make-roll", roll="Omen")
    assert rations(game) == 7 + 1 + making.MOST_SET_OFF


def test_a_second_encounter_by_day_comes_once_the_first_is_settled(new_game):
    game = strip(new_game, rolled("['demand']", "{ do = 'encounter' }, { do = 'encounter' }"))
    game.do("make-roll", roll="Omen")
    game.do("end-encounter")
    game.do("add-time", hours=1)
    assert (game.time, game.encounter is not None) == ("08:10", True)


def test_a_search_finds_what_is_hidden_only_if_someone_succeeds(new_game):
    game = strip(new_game, "5e", party=("Ash", "Birch"), features=(FeatureDraft("0201", "A well", "ruin", "hidden"),))
    game.do("search", faces=[14, 14, 1])
    assert (game.hours, game.found("Ash"), rolls(game)) == (4, [], ["Searching", "Searching", "Encounter"])
    game.do("search", faces=[14, 15, 1])
    assert game.found("Ash") == ["A well"]


def test_night_rolls_are_made_in_a_site_too(new_game):
    game = underground(strip(new_game, "own"))
    game.do("camp", faces=[1, 1])
    assert (game.time, game.encounter is not None) == ("20:30", True)


@pytest.mark.parametrize(("lowest", "faces"), [(11, [3, 4]), (1, [34])])
def test_a_d66_is_tens_and_units_unless_its_rows_begin_below_11(new_game, lowest, faces):
    rows = f"dice = 'd66'\nrows = [{{ low = {lowest} }}, {{ low = 34, text = 'Crows.' }}]"
    game = strip(new_game, rolled(["hex"], "", rows))
    assert "Crows." in game.do("travel", to="0202", faces=faces)


def test_one_size_of_a_usage_die_is_in_the_singular(new_game):
    oil = "[[supplies]]\nname = 'Oil'\nkind = 'usage_die'\nfull = 8"
    game = strip(new_game, rolled(["hex"], "{ do = 'lose', supply = 'Oil', amount = '1' }", oil))
    assert "loses 1 die size of oil" in game.do("travel", to="0202")


def test_harm_is_proposed_with_its_amount(new_game):
    game = strip(new_game, rolled("['demand']", "{ do = 'harm', amount = '3' }"))
    game.send("make-roll", roll="Omen")
    assert game.questions()[0].prompt == "Ash takes 3 damage from Omen."
