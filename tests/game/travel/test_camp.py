"""The rolls of a night in camp: when they fall, and how long what they bring lasts."""

import pytest

from tests.support.games.overland import rolls, strip
from tests.support.games.upkeep import levels
from wending.views.log import log_line

PROWLERS = """
[[rolls]]
name = 'Prowlers'
when = ['night_watch']
dice = '1d6'
at_most = 1
then = [{ do = 'encounter' }]
"""

BAD_NIGHTS = """
[[rolls]]
name = 'Bedding'
when = ['night']
dice = '1d6'
at_most = 1
then = [{ do = 'condition', condition = 'Sleepless' }]
[[conditions]]
name = 'Sleepless'
each_level = [{ what = 'healing', times = 0 }]
[rest]
night = { amount = '1' }
"""


@pytest.mark.parametrize(("faces", "time"), [([1, 1], "20:30"), ([6, 6, 1, 2], "05:30")])
def test_the_watches_of_an_early_camp_run_from_dusk_to_dawn(new_game, faces, time):
    game = strip(new_game, PROWLERS)
    game.do("camp", faces=faces)
    assert (game.time, bool(game.encounter)) == (time, True)


@pytest.mark.parametrize(("hours", "action", "watches"), [(1, "camp", 3), (14, "camp", 2), (1, "rest-day", 3)])
def test_a_night_has_as_many_watches_as_fit_it_most_nearly(new_game, hours, action, watches):
    game = strip(new_game, PROWLERS)
    game.do("add-time", hours=hours)
    game.do(action)
    assert rolls(game) == ["Prowlers"] * watches


def test_the_night_of_a_day_of_rest_ends_at_dawn(new_game):
    game = strip(new_game, "cairn")
    game.do("rest-day", faces=[1])
    assert game.time == "05:30"


def test_a_condition_of_the_night_holds_through_its_healing_and_until_the_next(new_game):
    game = strip(new_game, BAD_NIGHTS)
    game.do("edit-character", who="Ash", hp=1)
    mornings = []
    for face in (1, 1, 6):
        game.do("camp", faces=[face])
        mornings.append((game.hp("Ash"), *levels(game, "Sleepless")))
    assert mornings == [(1, 1), (1, 1), (2, 0)]


def test_a_night_removes_the_levels_that_came_before_it(new_game):
    game = strip(new_game, BAD_NIGHTS.replace("each_level", "most = 5\neach_level"))
    game.do("camp", faces=[1])
    game.do("camp", faces=[1])
    assert levels(game, "Sleepless") == [1]


def test_what_happens_twice_in_a_night_is_told_twice(new_game):
    leak = "[[rolls]]\nname = 'Leak'\nwhen = ['night_watch']\nthen = [{ do = 'lose', supply = 'Oil', amount = '1' }]"
    game = strip(new_game, f"{leak}\n[[supplies]]\nname = 'Oil'\nper_day = 0\nfull = 9")
    preview = " ".join(stage.text for stage in game.preview("camp").stages)
    said = game.do("camp")
    logs = [log_line(game.viewpoint(by).log[-1]).text for by in (None, "Ash")]
    assert [text.count("loses 1 oil") for text in (preview, said, *logs)] == [3, 3, 3, 3]
