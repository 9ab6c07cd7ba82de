"""Columns that mean something, dice that are not plain, and tables that were bent to fit a page."""

import pytest

from tests.support.files.sources import source
from tests.support.files.tables import tables_in, tables_with_uses
from wending.formats import roll_tables
from wending.formats.roll_tables.circumstances import WorldWords
from wending.formats.roll_tables.found import ColumnChoice

BY_TERRAIN = {"Marsh": ("1-3 eels\n4 mist", "swamp"), "Hills": ("1 goats\n2-4 rain", "hills")}


@pytest.mark.parametrize(
    "text",
    [
        "Creature,Marsh,Hills\neels,1-3,—\ngoats,—,1\nmist,4,—\nrain,—,2-4",
        "Creature,Marsh,Hills\neels,3,0\ngoats,,1\nmist,1,\nrain,,3",
        "Terrain,d4,Encounter\nMarsh,1-3,eels\n,4,mist\nHills,1,goats\n,2-4,rain",
        "Encounter,Habitat,Weight\neels,marsh,3\ngoats,hills,1\nmist,marsh,1\nrain,hills,3",
        "d4,Marsh,,d4,Hills\n1-3,eels,,1,goats\n4,mist,,2-4,rain",
        "Marsh\t\tHills\t\nd4\tResult\td4\tResult\n1-3\teels\t1\tgoats\n4\tmist\t2-4\train",
        "Marsh,,Hills,\n1-3,eels,1,goats\n4,mist,2-4,rain",
    ],
)
def test_each_way_of_giving_a_table_for_each_terrain(text):
    assert tables_with_uses(text) == BY_TERRAIN


@pytest.mark.parametrize(
    "text",
    [
        "d2,Fen,City\n1,eels,a thief\n2,mist,a guard",
        "d2,1,2\nFen,eels,mist\nCity,a thief,a guard",
        "Fen\tCity\neels\ta thief\nmist\ta guard",
    ],
)
def test_a_column_of_results_for_each_place(text):
    assert tables_with_uses(text, "") == {"Fen": ("1 eels\n2 mist", "swamp"), "City": ("1 a thief\n2 a guard",)}


def test_hours_and_seasons():
    assert tables_with_uses("## Hill encounters\n|d1|Day|Night|\n|-|-|-|\n|1|larks|owls|", "a.md") == {
        "Hill encounters": ("1 day: larks\n1 night: owls", "hills")
    }
    assert tables_with_uses("# Forest\n## By night\n- owls\n- bats", "a.md") == {
        "Forest: By night": ("1 owls\n2 bats", "forest", "night")
    }
    assert tables_with_uses("Encounter,Season\nbees,Summer\nrooks,any\nmist,Fall", "Plains.csv") == {
        "Summer": ("1 bees\n2 rooks", "plains", "summer"),
        "Fall": ("1 rooks\n2 mist", "plains", "autumn"),
        "Plains": ("1 rooks", "plains"),
    }


def test_a_name_attaches_a_table_only_if_it_says_no_more_than_where():
    world = WorldWords(("ash waste", "forest"), regions=("The Weald",))
    names = ["Ash wastes (d2)", "Wandering monsters in the Weald", "Forest names", "Black Forest", "Weather: forest"]
    found = tables_with_uses("".join(f"# {name}\n1. a\n2. b\n" for name in names), "a.md", world=world)
    assert [each[1:] for each in found.values()] == [("ash waste",), ("The Weald",), (), (), ()]


@pytest.mark.parametrize(
    ("text", "dice", "rows"),
    [
        ("Encounter,Chance\neels,75%\nmist,25%", "1d100", "1-75 eels\n76-100 mist"),
        ("Who,How likely\nEncounter,Chance\neels,7.5E+01\nmist,25\nTotal,100", "1d100", "1-75 eels\n76-100 mist"),
        ("Wolves\n2d4 bandits\n1d6 orcs", "1d3", "1 Wolves\n2 2d4 bandits\n3 1d6 orcs"),
        ("%,Encounter\n75,eels\n25,mist", "1d100", "1-75 eels\n76-100 mist"),
        ("Chance,Encounter\n01-75,eels\n76-00,mist", "1d100", "1-75 eels\n76-100 mist"),
        ("Chance,Encounter\n.25,eels\n.75,mist\n1,hag", "1d4", "1 eels\n2-3 mist\n4 hag"),
        ("Monster,Rarity,No. appearing\neels,common,2d4\nhag,rare,", "1d10", "1-8 2d4 eels\n9-10 hag"),
        ("Result,Weight\neels,3000\nmist,1000", "1d999", "1-749 eels\n750-999 mist"),
        ("d2,Item,Weight\n1,axe,6\n2,cup,1", "1d2", "1 axe | Weight: 6\n2 cup | Weight: 1"),
        ("Monster,HD,AC\norc,1,6\nogre,2,4", "1d2", "1 orc | HD: 1; AC: 6\n2 ogre | HD: 2; AC: 4"),
        (
            "d2,True?,Source,Rumour\n1,no,cook,Gold\n2,Partly: tin,,Iron",
            "1d2",
            "1 Gold | False. Source: cook\n2 Iron | Half true: tin",
        ),
        ("F,Gold\nT,Iron", "1d2", "1 Gold | False.\n2 Iron | True."),
        ("d1,Secret,Talk\n1,he lies,Gold", "1d1", "1 Gold | he lies"),
        ("1. Gold\n   - False: tin\n2. Iron\n   > [!secret] ask Bo", "1d2", "1 Gold | False: tin\n2 Iron | ask Bo"),
        ("|Tree|\n|-|\n|Ash|\n|Elm|", "1d2", "1 Ash\n2 Elm"),
        ("Tree,Bark\nash,grey\nelm,brown", "1d2", "1 ash | Bark: grey\n2 elm | Bark: brown"),
        ("D66,Result,D66,Result\n11-26,a,41-56,c\n31-36,b,61-66,d", "1d6x10+1d6", "11-26 a\n31-36 b\n41-56 c\n61-66 d"),
        ("d66,Result\n1-40,a\n41-66,b", "1d66", "1-40 a\n41-66 b"),
        ("d2,1,2-3\n1,a,b\n2,c,d", "1d2x10+1d3", "11 a\n12-13 b\n21 c\n22-23 d"),
        ("|dice: 1d4|Result|\n|-|-|\n|1,2|a|\n|3, 4|—|", "1d4", "1-2 a\n3-4 Nothing"),
        ("Roll 2d2 on this list.\n\n1. -\n2. a\n3. b\n4. c", "2d2", "2 a\n3 b\n4 c"),
        ("Roll 2d2:\n- a\n- b\n- c", "2d2", "2 a\n3 b\n4 c"),
        ("2-4 a\n5-6 b\n\nRoll d2+d4 for it each day.", "1d2+1d4", "2-4 a\n5-6 b"),
        ("2dF,Result\n−2,a\n-1 to +1,b\n+2,c", "2dF", "-2 a\n-1-1 b\n2 c"),
        (
            "1 A band of\n12 orcs.\n2 A cart with\n3 wheels.\n3 A dog that\nbites.",
            "1d3",
            "1 A band of 12 orcs.\n2 A cart with 3 wheels.\n3 A dog that bites.",
        ),
        ("1 wolves\n2 bears\n2 owls\n3 bats", "1d3", "1 wolves\n2 bears\n2 owls\n3 bats"),
        ("1Eels.\n2Mist.\n3A hag.", "1d3", "1 Eels.\n2 Mist.\n3 A hag."),
    ],
)
def test_rows_and_their_dice(text, dice, rows):
    name = "wood.csv" if "," in text.partition("\n")[0] else "wood.md"
    assert tables_in(text, name) == {"wood": (dice, rows)}


def test_columns_of_ranges_with_no_header():
    found = tables_in("Eels,01–90,—\nGoats,—,01–98\nMist,91–00,99\nRain,—,0", "wood.csv")
    assert found == {"wood": ("1d100", "1-90 Eels\n91-100 Mist"), "wood 2": ("1d100", "1-98 Goats\n99 Mist\n100 Rain")}


def test_each_column_says_how_it_was_taken_and_the_gm_can_change_it():
    text = "Who,Mood,Often\nsmith,sly,3\ncook,glum,1"
    assert [each.role for each in roll_tables.read(source(text, "list.csv")).tables[0].columns] == [
        "result",
        "notes",
        "notes",
    ]
    columns = (ColumnChoice("often", "weight"), ColumnChoice("2", "result"), ColumnChoice("Who", "unused"))
    assert tables_with_uses(text, columns=columns) == {"list": ("1-3 sly\n4 glum",)}


def test_a_guess_names_its_line():
    (table,) = roll_tables.read(source("1 A band of\n12 orcs.\n2 A dog.")).tables
    assert [guess.split(":")[0][:6] for guess in table.guesses] == ["Line 2", "Line 1"]
