"""House rules as a file."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wending.app.books import installed_books
from wending.engine.knowledge.state import State
from wending.engine.model.world import World
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene
from wending.formats.source import Source
from wending.importing.house_rules import house_rules_as_toml, plan_house_rules

FILE = """\
[common]
dusk = "21:30"
prices.lodging.cp = 80

[zones]
exhaustion_means = "−1 to “everything”"
base_hours = 2
"base_hours.deep forest" = 2.0

[mastery.falls.10_ft]
damage = "2D6 + 1"
"""
BOOKS = ("zones", "mastery")
BLANK = Scene(installed_books(), State(World(books=BOOKS)))


def read(scene, content, **how):
    return plan_house_rules(scene, Source(content.encode() if isinstance(content, str) else content, "x.toml"), **how)


def load(game, content, **how):
    game.campaign.act(read(game.scene, content, **how).command)
    return dict(game.world.settings)


def test_a_file_is_one_act_and_round_trips(new_game):
    ours, theirs = new_game(rules=BOOKS), new_game(rules=BOOKS)
    loaded = load(ours, FILE)
    assert (len(loaded), loaded["mastery.falls.10_ft.damage"]) == (6, "2d6+1")
    assert load(theirs, saved := house_rules_as_toml(ours.scene)) == loaded
    assert (house_rules_as_toml(theirs.scene), read(theirs.scene, saved).revision.changes) == (saved, [])
    ours.undo()
    assert not ours.world.settings


def test_other_house_rules_stay_unless_it_is_to_be_the_only_ones(new_game):
    game = new_game(torch_minutes=90, hex_sight=2)
    assert load(game, "common.hex_sight = 1") == {"common.torch_minutes": 90}
    assert load(game, "common.hex_sight = 3", only=True) == {"common.hex_sight": 3}


def test_the_preview_says_what_changes_and_what_is_skipped():
    revision = read(BLANK, "zones.base_hours.fen = 3\ngrid.pit_die = 8\nzone.x = 1\ncommon.prices.tent.cp = 5").revision
    assert [(each.label, each.before, each.after) for each in revision.changes] == [
        ("Usual prices, Tent, Copper", "200", "5")
    ]
    assert revision.skipped == [
        "The campaign has no terrain “fen”: zones.base_hours.fen.",
        "The campaign does not list the book “grid”: grid.pit_die.",
        "The campaign does not list the book “zone” (did you mean zones?): zone.x.",
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_it_is_read_however_it_was_saved(encoding):
    content = '# Zoë\r\n[zones]\r\nexhaustion_means = "“épuisé”"\r\n'.encode(encoding)
    assert [each.after for each in read(BLANK, content).revision.changes] == ["“épuisé”"]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("[common]\ntorch_minuts = 5", "“common.torch_minuts”. Did you mean common.torch_minutes?"),
        ("torch_minutes = 5", "Did you mean common.torch_minutes?"),
        ("mastery.falls.10_ft = 5", "Did you mean mastery.falls.10_ft.dc?"),
        (
            "mastery.falls.10_ft.dc = 100",
            "mastery.falls.10_ft.dc: Falls, 10 ft, DC must be a whole number from 0 to 99",
        ),
        ("mastery.hex_miles = nan", "mastery.hex_miles: Miles across a hex must be a number"),
        ("common.dawn = 06:00:00", "common.dawn: Dawn must be"),
        ('mastery.falls.10_ft.damage = "lots"', "mastery.falls.10_ft.damage: Falls, 10 ft, Damage: “lots” is not dice"),
        ('mastery.falls.10_ft.damage = "1d6-9"', "less than 0"),
        ('mastery.falls.10_ft.damage = "99d6"', "more than 20 dice"),
        ('common.reaction_dice = "2d6!"', "not plain dice"),
        ("[common]\ndusk = 21:30pm", "“dusk = 21:30pm” is not TOML"),
        ('[zones]\n"base_hours.hills" = 1\nbase_hours.hills = 2', "gives zones.base_hours.hills twice"),
        pytest.param("a = " + "[\n" * 5000, "nested too deeply", id="deep arrays"),
        pytest.param("a." * 500 + "a = 1", "nested too deeply", id="deep keys"),
        pytest.param("#\n" * 200_000, "larger than the limit", id="large"),
        pytest.param("".join(f"common.x{n} = 1\n" for n in range(5000)), "more faults after these", id="many"),
    ],
)
def test_a_fault_names_its_key(text, fault):
    with pytest.raises(Denied) as denied:
        read(BLANK, text)
    assert fault in str(denied.value)


SCRAPS = [*"[]{}=.\"'#\n\\-\0", "inf", "true", "1979-05-27", "9" * 30, "1e999", "[[zones]]", "\\ud800", "zones", "d"]


@settings(max_examples=150)
@given(st.lists(st.tuples(st.integers(0, len(FILE)), st.integers(0, 12), st.sampled_from(SCRAPS)), max_size=3))
def test_a_damaged_file_is_refused_or_gives_only_allowed_values(damage):
    text = FILE
    for at, length, scrap in damage:
        text = text[:at] + scrap + text[at + length :]
    try:
        loading = read(BLANK, text)
    except Denied:
        return
    saved = house_rules_as_toml(Scene(BLANK.books, BLANK.state.after(*loading.revision.events)))
    assert {*read(BLANK, saved).revision.events} == {*loading.revision.events}
