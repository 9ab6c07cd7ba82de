def test_a_key_and_a_table_go_out_and_come_back(wending):
    wending("act lane.wending new-place name=Mill at=0102 gm_text=rats")
    wending("act lane.wending table name=Lane text=wolves terrains=plains")
    wending("export lane.wending key key.csv")
    wending("export lane.wending tables tables.csv")
    key, table = (wending.json(f"import lane.wending {name}.csv") for name in ("key", "tables"))
    assert (key["kind"], key["entries"], key["new"], key["changed"]) == ("key", 1, 0, 0)
    assert (table["kind"], table["name"], table["rows"]) == ("table", "Lane", 1)


def test_an_export_overwrites_nothing(wending):
    assert "lane.txt already exists" in wending.refuses("export lane.wending key lane.txt")
    assert "no map called “Moor”" in wending.refuses("export lane.wending key key.csv --map Moor")


def test_house_rules_go_out_and_into_another_campaign(wending):
    wending("act lane.wending set name=prices.torch.cp value=4")
    wending("export lane.wending rules house.toml")
    wending("new other.wending --rules grid")
    assert "common.prices.torch.cp: 1 to 4" in wending("import other.wending house.toml")
    assert wending.json("import other.wending house.toml")["changes"] == []
    (wending.folder / "bad.toml").write_text("common.hex_sight = 2\ngrid.pit_dice = 8", encoding="utf-8")
    assert "Did you mean grid.pit_die?" in wending.refuses("import other.wending bad.toml")
    assert "masterwork      30" in wending("rules grid")


def test_a_table_takes_the_name_that_is_given(wending):
    (wending.folder / "list.txt").write_text("1-3 wolves\n4-6 a pedlar\n", encoding="utf-8")
    assert wending.json("import lane.wending list.txt --kind table --name Wilds")["name"] == "Wilds"


def test_the_town_crier_goes_out_as_one_page(wending):
    wending("act lane.wending new-place name=Hythe settlement=true")
    wending("act lane.wending home feature=Hythe")
    wending("export lane.wending crier crier.html")
    assert "Hythe" in (wending.folder / "crier.html").read_text(encoding="utf-8")
