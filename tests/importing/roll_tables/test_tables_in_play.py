"""Imported tables come up where, when and as often as their files say."""

from collections import Counter

import pytest

from tests.support.importing import import_tables, plan_every_table, roll_on
from wending.engine.rules.command import Denied
from wending.formats.pages import folder
from wending.procedures.encounters.draws import table_here


def test_a_row_for_any_terrain_reaches_those_that_no_row_names(game):
    report = import_tables(game, "Monster,Terrain,Weight\neels,Marsh,3\ncrows,any,1", "Wilds.csv")
    assert [row.text for row in table_here(game.scene, "encounters").rows] == ["crows"]
    assert [each["rows"] for each in report["tables"]] == [2, 1]


def test_rows_for_any_terrain_do_not_displace_the_table_that_is_there(game):
    game.do("table", name="Mine", text="sheep", anywhere=True)
    import_tables(game, "Monster,Terrain,Weight\neels,Marsh,3\ncrows,any,1", "Wilds.csv")
    assert table_here(game.scene, "encounters").name == "Mine"


@pytest.mark.parametrize(
    "text",
    [
        "Result,Weight\neels,3\nmist,1\nowls,2",
        "Result,Chance\neels,1/2\nmist,1/6\nowls,1/3",
        "- eels (x3)\n- mist\n- owls (x2)",
        ";Fen\n3,eels\n1,mist\n2,owls",
    ],
)
def test_each_row_has_as_many_faces_as_its_weight(game, text):
    assert import_tables(game, text, "Fen.txt")["dice"] == "1d6"
    assert Counter(roll_on(game, "Fen", face) for face in range(1, 7)) == {"eels.": 3, "mist.": 1, "owls.": 2}


def test_a_table_for_the_night_is_rolled_at_night(game):
    import_tables(game, "# Plains\n1 hares\n2 larks\n# Plains (night only)\n1 owls\n2 bats")
    for hours, met in ((0, "hares"), (14, "owls"), (12, "hares")):
        if hours:
            game.do("add-time", hours=hours)
        assert met in game.do("encounter", faces=[1])


@pytest.mark.parametrize("names", [["Fen.csv"], ["Crag.csv", "Fen.csv"]])
def test_a_report_line_about_a_note_names_the_note(game, names):
    source = folder.packed("Vault", [(name, b"d2,Result\n1,eels (x3)\n2,mist\n3,") for name in names])
    report = plan_every_table(game.scene, source).report
    lines = [line for line in report["notes"] + report["skipped"] if "Line" in line]
    assert [sum(f"{name}: Line" in line for line in lines) for name in names] == [4] * len(names)
    assert len(lines) == 4 * len(names)


def test_a_refusal_names_the_note_at_fault(game):
    notes = [("Crag.csv", b"d2,Result\n1,eels\n2,mist"), ("Fen.csv", b"d4,Result\n02-Jan,eels\n3-4,mist")]
    with pytest.raises(Denied, match=r"Fen\.csv"):
        plan_every_table(game.scene, folder.packed("Vault", notes))
