from tests.support.files.other_tools import hero
from tests.support.game import LANE


def test_a_newer_copy_is_shown_then_updates_in_place_or_is_added(wending):
    (wending.folder / "lane.txt").write_text(LANE.replace("hills", "swamp"), encoding="utf-8")
    before = wending.json("show lane.wending")
    assert "From hills to swamp: 0105." in wending("import lane.wending lane.txt --dry-run")
    assert wending.json("show lane.wending") == before
    assert wending.json("import lane.wending lane.txt")["updated"]
    assert wending.json("import lane.wending lane.txt --new")["name"] == "lane 2"
    assert [land["places"]["0105"]["terrain"] for land in wending.json("show lane.wending")["maps"]] == ["swamp"] * 2
    assert "no imported map called “Moor”" in wending.refuses("import lane.wending lane.txt --update Moor")


def test_a_character(wending):
    (wending.folder / "wren.json").write_bytes(hero())
    report = wending.json("import lane.wending wren.json --name Rook")
    assert [report[key] for key in ("kind", "name", "level", "speed", "max_hp")] == ["character", "Rook", 3, 20, 48]
    assert "--update is for maps" in wending.refuses("import lane.wending wren.json --update lane")


def test_text_that_could_be_two_things(wending):
    (wending.folder / "notes.txt").write_text("0102 Dark forest\n0104 Old oak", encoding="utf-8")
    assert "--kind hex or --kind key" in wending.refuses("import lane.wending notes.txt")
    assert wending.json("import lane.wending notes.txt --kind key")["entries"] == 2


def test_the_options_for_tables(wending):
    (wending.folder / "wild.csv").write_text("Odds of it,Low,Tall\n3,hares,elk\n1,voles,deer", encoding="utf-8")
    line = "import lane.wending wild.csv --kind table --column 1=chance --separately --table ta* --attach hills"
    (table,) = wending.json(f"{line} --sample")["tables"]
    assert (table["name"], table["dice"], table["use"]["attached"][0]["name"]) == ("Tall", "1d4", "hills")
    assert [each["role"] for each in table["columns"]] == ["weight", "table", "table"]
    assert len(table["sample"]) == 10
    assert set(table["sample"]) <= {"elk", "deer"}
    assert wending.json(f"{line} --roll-on d6")["name"] == "Tall 2"
    assert wending.json(f"{line} --roll-on d8 --replace")["name"] == "Tall"
    assert "no column “Size”" in wending.refuses(f"{line} --column Size=notes")
