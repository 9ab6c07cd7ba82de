"""Each night and meal at an inn is paid once, however groups split and join in the middle of a stay."""

import pytest

from tests.kit.test_resuming import LODGING, MEAL, OVERLAND, TOWN
from wending.engine.command import Denied


@pytest.fixture
def split_at(new_game):
    """Birch splits off as a day at the inn, begun at 08:00 on day 1, is interrupted."""

    def make(day, time, book="zones"):
        game = new_game(TOWN, rules=(book,), **({"meals_a_day": 1} if book == "zones" else {}))
        game.do("loot", text="100 gp, 10 rations")
        game.do("remind", text="bells", day=day, time=time)
        game.do("stay", days=1)
        game.do("split-group", who="Birch", name="Scouts")
        return game

    return make


def held(game, kind):
    return sum(item.count for pack in game.world.packs.values() for item in pack if item.kind == kind)


def spent(game):
    return 10_000 - held(game, "coin")


@pytest.mark.parametrize("when", [(1, "12:00"), (2, "02:00")])
@pytest.mark.parametrize("book", OVERLAND)
def test_each_part_pays_for_its_own_bed_and_board(split_at, book, when):
    game = split_at(*when, book)
    food = held(game, "food")
    for who in ("Ash", "Birch"):
        game.turn_to(who).do("travel-on")
        assert (game.hours, 5_000 - game.pack()["coins"]) == (24, LODGING + MEAL)
    assert held(game, "food") == food


def test_those_who_leave_by_day_pay_for_their_meal(split_at):
    game = split_at(1, "12:00")
    game.turn_to("Birch").do("get-up")
    assert spent(game) == MEAL


@pytest.mark.parametrize("leaver", [None, "Ash", "Birch"])
@pytest.mark.parametrize("when", [(1, "12:00"), (2, "02:00")])
def test_parts_that_rejoin_pay_for_the_night_once(split_at, when, leaver):
    game = split_at(*when)
    if leaver:
        game.turn_to(leaver).do("get-up")
    game.turn_to("Ash").do("rejoin", group="Scouts")
    game.do("travel-on")
    assert (game.hours, spent(game)) == (24, 2 * (LODGING + MEAL))


@pytest.mark.parametrize("early", ["Ash", "Birch"])
def test_a_night_that_was_had_is_paid_for_on_joining_those_who_have_begun_another(split_at, early):
    game = split_at(2, "02:00")
    game.turn_to(early).do("remind", text="owls", day=2, time="03:00")
    game.do("stay", days=1)
    game.turn_to("Ash").do("rejoin", group="Scouts")
    if len(game.world.groups) > 1:
        game.turn_to("Ash").do("rejoin", group="Scouts")
    game.do("get-up")
    assert spent(game) == 2 * (LODGING + MEAL)


def test_nobody_slips_out_of_the_inn_by_disbanding_or_into_a_new_group(split_at):
    game = split_at(2, "02:00")
    game.do("home", feature="Town")
    for action, args in (("disband", {}), ("new-group", {"name": "Others", "who": "Birch"})):
        with pytest.raises(Denied, match="yet to leave the inn"):
            game.turn_to("Birch").do(action, **args)
