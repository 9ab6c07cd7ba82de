"""Each night and meal at an inn is paid once, however groups split and join in the middle of a stay."""

import pytest

from tests.support.games.inns import LODGING, MEAL, OVERLAND, TOWN
from wending.engine.rules.command import Denied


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


@pytest.fixture
def paused_at(new_game):
    """A day at the inn, begun at 08:00 on day 1, is interrupted. Ash and Birch have 50 gp each."""

    def make(day, time, book="zones", horse=False):
        game = new_game(TOWN, rules=(book,), **({"meals_a_day": 1} if book == "zones" else {}))
        for who in ("Ash", "Birch"):
            game.do("loot", text="50 gp", to=who)
        if horse:
            game.do("add-follower", name="Dobbin", kind="animal")
        game.do("remind", text="bells", day=day, time=time)
        game.do("stay", days=1)
        return game

    return make


def paid_by(game, who):
    return 5_000 - game.pack(who)["coins"]


@pytest.mark.parametrize(("when", "owed"), [((1, "12:00"), MEAL), ((2, "02:00"), LODGING + MEAL)])
@pytest.mark.parametrize(("book", "fate"), list(zip(OVERLAND, ("left", "dismissed", "dead"), strict=True)))
def test_someone_who_leaves_the_group_pays_for_what_they_had(paused_at, book, fate, when, owed):
    game = paused_at(*when, book)
    game.do("part", who="Birch", fate=fate)
    game.do("travel-on")
    assert (paid_by(game, "Ash"), paid_by(game, "Birch")) == (LODGING + MEAL, owed)


@pytest.mark.parametrize("when", [(1, "12:00"), (2, "02:00")])
def test_someone_who_leaves_and_comes_back_pays_once(paused_at, when):
    game = paused_at(*when)
    for _ in range(2):
        game.do("part", who="Birch")
        game.do("rejoin", who="Birch")
    game.do("travel-on")
    assert spent(game) == 2 * (LODGING + MEAL)


@pytest.mark.parametrize(("when", "beds"), [((1, "12:00"), 3), ((2, "02:00"), 2)])
def test_a_newcomer_pays_for_a_bed_only_if_they_came_before_midnight(paused_at, when, beds):
    game = paused_at(*when)
    game.do("add-character", name="Cedar")
    game.do("travel-on")
    assert spent(game) == beds * LODGING + 3 * MEAL


def test_meals_go_with_those_who_ate_them_and_not_by_heads(paused_at):
    game = paused_at(2, "02:00")
    game.do("add-character", name="Cedar")
    game.do("split-group", who="Birch", name="Scouts")
    for who in ("Ash", "Birch"):
        game.turn_to(who).do("get-up")
    assert (paid_by(game, "Ash"), paid_by(game, "Birch")) == (LODGING + MEAL, LODGING + MEAL)


def test_the_group_pays_for_the_stabling_of_an_animal_that_it_leaves(paused_at):
    kept, left = (paused_at(2, "02:00", "sythian", horse=True) for _ in range(2))
    left.do("part", who="Dobbin")
    for game in (kept, left):
        game.do("travel-on")
    assert spent(left) == spent(kept) > 2 * (LODGING + MEAL)
