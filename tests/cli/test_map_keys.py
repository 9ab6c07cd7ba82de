"""A key's switches on the command line, and a folder of notes."""

NOTES = {
    "Hex 0103.md": "# Weir\nEels.",
    "Road.md": "|dice: 1d2|Road|\n|-|-|\n|1|`dice: [[Folk^folk]]`|\n|2|rain|",
    "Folk.md": "|dice: 1d2|Folk|\n|-|-|\n|1|a friar|\n|2|a drover|\n^folk",
}


def report(wending, line):
    return wending.json(f"import lane.wending {line}")


def test_a_folder_is_one_act_with_its_tables(wending):
    (vault := wending.folder / "vault").mkdir()
    for name, text in NOTES.items():
        (vault / name).write_text(text)
    found = report(wending, "vault")
    assert (found["entries"], [each["name"] for each in found["tables"]], found["skipped"]) == (1, ["Folk", "Road"], [])
    assert "a drover" in wending("act lane.wending roll-table table=Road --dice 1,2")
    wending("act lane.wending undo")
    wending("act lane.wending undo")
    assert "Road" in wending.refuses("act lane.wending roll-table table=Road")
    assert [each["name"] for each in report(wending, "vault --kind table --table Folk")["tables"]] == ["Folk"]


def test_the_encoding_and_the_columns_are_reported_and_chosen(wending):
    (wending.folder / "k.csv").write_bytes("Hex;Co\n0103;Łąka".encode("cp1250"))
    guessed = report(wending, "k.csv --dry-run")
    assert (guessed["encoding"], guessed["columns"]) == ("cp1252", {"Hex": "place", "Co": "notes"})
    assert report(wending, "k.csv --encoding windows-1250 --column co=name --found obvious")["skipped"] == []
    assert "Found: Łąka" in wending("act lane.wending place to=0103")
    assert "no column called “Kto”" in wending.refuses("import lane.wending k.csv --column Kto=name")
    assert "no encoding “runes”" in wending.refuses("import lane.wending k.csv --encoding runes")
