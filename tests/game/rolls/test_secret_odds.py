"""A player is given no odds that a secret switch could change."""

import pytest

from tests.support.games.overland import strip
from wending.analysis.forecast import ForecastRun

RULES = """
[[switches]]
name = 'Danger'
set_by = 'region'
{changes}
[[rolls]]
name = 'Travellers'
when = ['hex']
dice = '1d6'
at_most = 1
then = [{{ do = 'encounter' }}]
[[rolls]]
name = 'Hunters'
when = ['hex']
dice = '1d6'
at_most = 3
then = [{{ do = 'encounter' }}]
{terms}
"""

SECRETS = [
    {"changes": "", "terms": "only_while = ['Danger']"},
    {"changes": "", "terms": "unless = ['Danger']"},
    {"changes": "changes = [{ what = 'repeats', of = ['Hunters'], add = 1 }]", "terms": ""},
]


def told(game, by):
    """The chances in a forecast of the next hex, and the labels of those in its preview."""
    forecast = ForecastRun(game.viewpoint(by).scene, "travel", {"to": "0202"}).advance()
    return forecast.chances, [each.label for each in game.preview("travel", to="0202", by=by).chances]


@pytest.mark.parametrize("secret", SECRETS)
def test_a_player_has_no_odds_however_the_region_is_set(new_game, secret):
    game = strip(new_game, RULES.format(**secret))
    chances, labels = told(game, "Ash")
    assert ("encounter" in chances, labels) == (False, [])
    game.do("brush", at=["0202"], region="Fen")
    game.do("region-switch", switch="Danger", region="Fen", to="on")
    assert told(game, "Ash") == (chances, labels)
    assert told(game, None)[1] == ["An encounter"]


def test_odds_are_given_where_the_secret_roll_is_known_to_be_skipped(new_game):
    rules = RULES.format(changes="", terms="only_while = ['Danger']\nskip = ['road']")
    chances, labels = told(strip(new_game, rules, road="0201 0202"), "Ash")
    assert (chances["encounter"], labels) == (pytest.approx(1 / 6, abs=0.03), ["An encounter"])
