"""No player is given the name or the words of a secret roll or a secret switch."""

import pytest

from tests.support.games.overland import strip
from wending.analysis.forecast import ForecastRun
from wending.app.recaps import Recaps

RULES = """
[[supplies]]
name = 'Rations'
kind = 'food'
[[supplies]]
name = 'Water'
[[conditions]]
name = 'Weary'
[[jobs]]
name = 'Scout'
[[switches]]
name = 'Haste'
set_by = 'group'
[[switches]]
name = 'Eye of Zog'
secret = true
changes = [
    { what = 'allowance', add = 1 }, { what = 'cost', add = 1 }, { what = 'speed', add = 5 }, { what = 'use', add = 1 },
    { what = 'bonus', add = 1 }, { what = 'healing', add = 1 }, { what = 'passive', add = 1 },
]
[[rolls]]
name = 'Whisper of Zog'
when = ['hex']
by = 'job'
job = 'Scout'
only_while = ['Eye of Zog']
then = [{ do = 'gain', supply = 'Rations' }]
[[rolls]]
name = 'Wrath of Zog'
then = [{ do = 'lose', supply = 'Rations' }]
[[rolls]]
name = 'Curse of Zog'
when = ['hex', 'night', 'demand']
dice = '1d6'
[[rolls.rows]]
low = 1
high = 6
text = 'Zog stirs.'
effects = [
    { do = 'lose', supply = 'Rations', amount = '1d2' },
    { do = 'gain', supply = 'Water', amount = '1d2' },
    { do = 'harm' },
    { do = 'condition', condition = 'Weary' },
    { do = 'lose_time' },
    { do = 'gain_time' },
    { do = 'switch', switch = 'Haste' },
    { do = 'lights' },
    { do = 'text', text = 'A chill falls.', to = 'group' },
    { do = 'text', text = 'Zog laughs.' },
    { do = 'choice', between = [{ do = 'roll', roll = 'Wrath of Zog' }, { do = 'switch', switch = 'Eye of Zog' }] },
]
"""


@pytest.fixture
def game(new_game):
    game = strip(new_game, RULES)
    game.do("edit-character", who="Ash", torches=1)
    game.do("light", who="Ash")
    game.do("job", who="Ash", job="Scout")
    game.do("switch", switch="Eye of Zog")
    return game


def all_that_ash_gets(game):
    ash = game.id("Ash")
    panels = [game.look("status", by="Ash"), game.look("character", ash, by="Ash")]
    forecast = ForecastRun(game.viewpoint("Ash").scene, "travel", {"to": "0206"}).advance()
    story = Recaps(game.campaign).for_players(ash)
    return repr([game.sent("Ash"), panels, game.preview("travel", to="0206", by="Ash"), forecast, story]).lower()


@pytest.mark.parametrize(
    ("action", "args"), [("travel", {"to": "0202"}), ("camp", {}), ("make-roll", {"roll": "Curse of Zog"})]
)
def test_the_effects_of_a_secret_roll_reach_the_players_without_its_name(game, action, args):
    game.do(action, **args)
    sent = all_that_ash_gets(game)
    assert "a chill falls" in sent
    assert [sent[at - 80 : at + 20] for at in range(len(sent)) if sent.startswith("zog", at)] == []
    assert "Curse of Zog" in game.sent()


def test_a_choice_names_neither_the_secret_roll_that_brings_it_nor_the_secrets_among_its_options(game):
    game.send("make-roll", roll="Curse of Zog")
    game.answer(choice="ignore")
    [question] = game.questions("Ash")
    assert question.prompt == "A chill falls. Choose one."
    assert "zog" not in game.sent("Ash").lower()


def test_the_gm_is_told_which_secret_roll_it_was_though_it_has_no_dice(game):
    game.do("make-roll", roll="Curse of Zog")
    assert "Wrath of Zog" in game.sums()


@pytest.mark.parametrize("dice", ["", "dice = '1d6'\nat_most = 3"])
def test_a_players_preview_names_no_secret_roll_in_its_sums_or_its_odds(new_game, dice):
    effects = "[{ do = 'text', text = 'Zog laughs.' }]"
    game = strip(new_game, f"[[rolls]]\nname = 'Curse of Zog'\nwhen = ['hex']\nthen = {effects}\n{dice}")
    assert "Zog" in repr(game.preview("travel", to="0202"))
    assert "Zog" not in repr(game.preview("travel", to="0202", by="Ash"))


def test_a_players_preview_does_not_name_a_secret_switch_for_what_it_usually_does(new_game):
    positions = "[{ name = 'shut', changes = [{ what = 'cost', add = 1 }] }, { name = 'open' }]"
    game = strip(new_game, f"[[switches]]\nname = 'Eye of Zog'\nsecret = true\npositions = {positions}")
    assert "Zog" in repr(game.preview("travel", to="0202"))
    assert "Zog" not in repr(game.preview("travel", to="0202", by="Ash"))


def test_a_choice_of_which_only_the_gm_is_told_the_cause_comes_unexplained(new_game):
    game = strip(new_game, RULES.replace(", to = 'group' }", " }"))
    game.send("make-roll", roll="Curse of Zog")
    game.answer(choice="ignore")
    assert [question.prompt for question in game.questions()] == ["Something unforeseen: choose one."]
