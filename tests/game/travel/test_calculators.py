import pytest

from wending.analysis.calculator import calculate
from wending.app.books import installed_books
from wending.engine.rules.command import Denied


def ask(preset, question, dice=None, **args):
    return calculate(installed_books(), preset, question, args, dice)


@pytest.mark.parametrize(
    ("preset", "args", "hours"),
    [
        ("5e", {"terrain": "hills", "pace": "fast"}, 2),
        ("5e", {"terrain": "hills", "pace": "fast", "way": "road"}, 1.6),
        ("5e2014", {"terrain": "swamp"}, 4),
        ("bx", {"terrain": "forest", "speed": 90}, 4),
        ("points", {"terrain": "mountains", "way": "path"}, 3),
        ("pf2e", {"terrain": "swamp", "way": "road", "speed": 30}, 8),
        ("cairn", {"terrain": "hills", "way": "path"}, 24),
        ("own", {"terrain": "snow"}, 4),
    ],
)
def test_a_hex(preset, args, hours):
    assert ask(preset, "hex", **args).result == {"seconds": hours * 3600}


@pytest.mark.parametrize(
    ("preset", "args", "lost"),
    [
        ("5e", {"terrain": "plains", "pace": "fast"}, "9/25"),
        ("5e", {"terrain": "swamp", "pace": "fast", "modifier": 4}, "1/4"),
        ("5e2014", {"terrain": "forest", "pace": "slow"}, "9/20"),
        ("points", {"terrain": "swamp", "way": "path"}, "1/6"),
        ("cairn", {}, "1/2"),
        ("bx", {"way": "path"}, None),
        ("pf2e", {}, None),
    ],
)
def test_getting_lost(preset, args, lost):
    assert ask(preset, "lost", **args).odds.get("lost") == lost


def test_an_encounter_by_its_odds_and_by_a_die():
    assert ask("pf2e", "encounter", terrain="hills", way="road").odds == {"encounter": "9/20", "quiet": "11/20"}
    assert [ask("cairn", "encounter", [face]).result["outcome"] for face in (1, 2)] == ["encounter", "quiet"]


def test_a_skipped_roll_takes_no_die():
    with pytest.raises(Denied, match="Too many dice"):
        ask("bx", "lost", [1], way="road")


def test_a_sum_says_whose_each_number_is():
    origins = {why.text: why.origin for why in ask("bx", "hex", terrain="hills", way="road").why}
    assert (origins["One 6-mile hex of hills: 9 miles"], origins["Road: 4 instead"]) == ("rules", "ruling")
