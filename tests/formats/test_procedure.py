"""A table's own game as a file: writing it, reading it as people type it, and refusing it by the key."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.support.games.procedures import typed
from wending.content.procedure.travel import Travel
from wending.formats import procedure
from wending.formats.imported import Unreadable
from wending.formats.recognising import recognise
from wending.formats.source import Source
from wending.game.presets import presets


def read(text):
    return procedure.read(Source(text.encode(), "ours.toml"))


@pytest.mark.parametrize("id", presets())
def test_a_preset_comes_back_as_it_was_written_in_lines_that_fit_a_screen(id):
    text = procedure.write(presets()[id]).decode()
    assert read(text) == presets()[id]
    assert max(map(len, text.splitlines())) <= 160


def test_what_is_written_is_as_a_person_would_type_it():
    text = """
[travel]
unit = "hexes"
hex_miles = 6
allowance = 3
hours = 8
cost = { "deep forest" = "3/2", other = 1 }

[[rolls]]
name = "Encounter"
when = ["day", "night"]
dice = "1d6"
at_most = 1
then = [{ do = "encounter" }]
"""
    assert procedure.write(typed(text)).decode().endswith(f'\nname = "Ours"\n{text}')


@settings(max_examples=40)
@given(st.text(" \t\n\\\"'#=.aé\x7f😀", max_size=50), st.integers(1, 20))
def test_any_words_come_back(words, times):
    ours = replace(typed(""), plays=words * times, travel=Travel(counts_as={f"x{words}": "hills"}))
    assert read(procedure.write(ours).decode()) == ours


def test_a_list_of_one_a_quoted_number_and_a_set_word_may_be_typed_loosely():
    loose = 'travel = { allowance = "24", hours = 8.0, cost = "2 / 3" }\n'
    loose += 'rolls = { name = "A", when = "Night watch", then = '
    strict = 'travel = { allowance = 24, cost = "2/3" }\n[[rolls]]\nname = "A"\nwhen = ["night_watch"]\nthen = '
    assert typed(loose + '{ do = "Harm", amount = 2 } }') == typed(strict + '[{ do = "harm", amount = "2" }]')


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[travel]\nallowence = 3", "travel.allowence: There is no such key here. Did you mean allowance?"),
        ("[travel]\nhours = 25", "travel.hours: This must be a whole number from 1 to 24, not “25”"),
        ('[travel]\ncost = { hills = "1,5" }', "travel.cost.hills: This must be a number such as 3, 1.5 or 2/3"),
        ('[travel]\ncost = "1½"', "travel.cost: This must be a number"),
        ("[travel]\ncost = nan", "travel.cost: This must be a number"),
        ("[travel]\nunit = 2024-01-01", "travel.unit: This must be text in quotes"),
        ('[travel]\ncarry_over = "no"', "travel.carry_over: This must be true or false"),
        ("[[travel]]", "travel: This must be a table of keys and values, not a list"),
        ('[[rolls]]\nname = "Lost"\nwhen = ["daily"]', "rolls.Lost.when.1: This must be one of"),
        ('[[rolls]]\nname = "Lost"\nthen = [{ do = "vear" }]', "Did you mean veer?"),
        ('[[rolls]]\nname = "Lost"\nthen = [{ do = "gain" }]', "rolls.Lost.then.1.supply: This is needed"),
        ("[[rolls]]\ndice = 1d6", "“dice = 1d6” is not TOML"),
        ('[[jobs]]\nname = "A"\n' * 101, "jobs: There are 101 of these, and the limit is 100"),
        ("# A remark.\n" * 30_000, "the limit of 256 kB for a game"),
    ],
    ids=lambda text: text[:30],
)
def test_a_broken_file_names_the_key(text, said):
    with pytest.raises(Unreadable) as refusal:
        read(f'name = "Ours"\n{text}')
    assert said in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "text", "kind"),
    [
        ("ours.toml", 'name = "Ours"', "procedure"),
        ("ours.toml", "[travel]\nbroken", "procedure"),
        ("ours.txt", '# Ours\r\n\r\nname = "Ours"\r\n[[rolls]]', "procedure"),
        ("ours.toml", '[common]\ntorch_minutes = 90\nname = "x"', "rules"),
    ],
)
def test_it_is_told_from_house_rules(name, text, kind):
    assert recognise(Source(text.encode(), name), {}, None) == kind
