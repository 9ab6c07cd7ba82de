import pytest

from tests.support.game import numbers
from wending.engine.rules.command import Denied
from wending.rulebooks.zones.day import EXHAUSTION


def whys(game):
    return [(why.text, why.origin) for notice in game.viewpoint("Ash").log[-1].notices for why in notice.why]


@pytest.mark.parametrize(
    ("land", "hours"),
    [
        ("0102 plains\n0101-0102 trail", 1),
        ("0102 plains", 2),
        ("0102 jungle", 4),
        ("0102 mountains", 4),
        ("0102 plains\n0202 plains\n0102-0202 river", 3),
        ("0102 plains\n0202 plains\n0102-0202 river\n0101-0102 trail", 2),
        ("0102 plains\n0202 plains\n0102-0202 river\n0101-0102 road", 1),
        ("0102 plains\n0101-0102 river", 2),
    ],
)
def test_hindrances_are_read_from_the_map(new_game, land, hours):
    game = new_game(f"0101 plains\n{land}")
    game.do("travel", to="0102")
    assert game.hours == hours


def test_fog_foliage_and_night_obscure_once(new_game):
    game = new_game("0101 plains\n0102 jungle")
    game.do("add-time", hours=12)
    game.do("weather", name="mist")
    game.do("travel", to="0102")
    assert game.hours == 12 + 4
    assert [(numbers(text), origin) for text, origin in whys(game) if "mist, foliage and night" in text] == [
        ([1], "rules")
    ]


def test_one_overloaded_member_slows_all(game):
    game.do("edit-character", by="Birch", overloaded=True)
    game.do("travel", to="0102")
    assert game.hours == 2


def test_only_the_gm_flips_a_hindrance_and_the_sum_says_so(game):
    with pytest.raises(Denied, match="Only the GM"):
        game.do("travel", by="Ash", to="0102", no_path=False)
    game.do("travel", to="0102", obstacle=True)
    assert [(numbers(text), origin) for text, origin in whys(game) if "Obstacle" in text] == [([1], "house")]


def test_a_changed_setting_is_a_house_rule_until_it_is_reset(game):
    game.do("set", name="base_hours.plains", value="0.1")
    game.do("travel", to="0102")
    assert (game.seconds, whys(game)[0][1]) == (6 * 60, "house")
    game.do("set", name="zones.base_hours.plains")
    game.do("travel", to="0101")
    assert (game.seconds, whys(game)[0][1]) == (66 * 60, "rules")


def test_reckless_warns_when_it_saves_nothing(game):
    [warning] = game.preview("travel", to="0102", pace="reckless").warnings
    assert ("no time" in warning, "0102" in warning) == (True, True)


def test_no_dice_no_roll(game):
    game.do("set", name="encounter_dice", value=1)
    assert game.preview("travel", to="0102", pace="cautious").chances == []
    assert game.preview("travel", to="0103").chances[0].exact == "11/36"


def test_only_a_full_rest_removes_exhaustion_and_nobody_eats_by_default(game):
    game.do("edit-character", who="Ash", exhaustion=2)
    game.do("rest", hours=7)
    assert game.mark(EXHAUSTION, "Ash") == 2
    game.do("rest", hours=8)
    assert game.mark(EXHAUSTION, "Ash") == 1
    game.do("add-time", days=3)
    assert (game.now().group.members[0].readouts[0].text, game.pack("Ash")["ration"]) == ("1 exhaustion", 7)


def test_a_day_takes_its_meals_once_however_it_is_spent(new_game):
    game = new_game(meals_a_day=2)
    game.do("rest")
    game.do("camp")
    assert game.pack("Ash")["ration"] == 5
    game.do("add-time", days=1)
    assert game.pack("Ash")["ration"] == 3


def test_whoever_skips_supper_is_hungry_until_fed(new_game):
    game = new_game(meals_a_day=1)
    game.do("camp", rows={game.id("Ash"): {"meal": False}})
    assert (game.pack("Ash")["ration"], game.character("Ash").conditions) == (7, ("Hungry",))
    game.do("rest")
    assert game.character("Ash").conditions == ()


def test_a_rest_is_a_full_one_unless_its_hours_are_given(new_game):
    game = new_game(rest_hours=10)
    game.do("rest")
    assert game.hours == 10


def test_a_rest_that_is_cut_short_is_not_told_as_if_it_were_had(game):
    game.do("remind", text="Owl", day=1, time="10:00")
    assert "settles down" in game.do("rest", hours=8)
    assert game.hours == 2
