"""A run of like, uneventful days is told once."""

from tests.support.games.inns import TOWN
from tests.support.recaps import recap, story


def at_the_inn(new_game):
    game = new_game(TOWN)
    game.do("loot", text="500 gp")
    return game


def test_a_long_stay_is_one_entry_and_keeps_every_bill(new_game):
    game = at_the_inn(new_game)
    game.do("stay", days=60)
    days = recap(game, "Ash").tales[0].days
    assert [day.title for day in days] == ["Day 1", "Days 2 to 60"]
    assert story(game, "Ash")[1].startswith("For 59 quiet days they lodged ")
    assert sum("the bill" in line for day in days for each in day.sections for line in each.lines) == 60


def test_a_day_with_news_stands_apart(new_game):
    game = at_the_inn(new_game)
    game.do("stay", days=5)
    game.do("loot", text="a silver bell")
    game.do("stay", days=5)
    assert [day.title for day in recap(game, "Ash").tales[0].days][1:4] == ["Days 2 to 5", "Day 6", "Days 7 to 10"]
