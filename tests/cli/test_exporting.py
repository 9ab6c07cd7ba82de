def test_a_key_and_a_table_go_out_and_come_back(wending):
    wending("act lane.wending new-place name=Mill at=0102 gm_text=rats")
    wending("act lane.wending table name=Lane text=wolves terrains=plains")
    wending("export lane.wending key key.csv")
    wending("export lane.wending tables tables.csv")
    key, table = (wending.json(f"import lane.wending {name}.csv") for name in ("key", "tables"))
    assert (key["kind"], key["entries"], key["new"], key["changed"]) == ("key", 1, 0, 0)
    assert (table["kind"], table["name"], table["rows"]) == ("table", "Lane", 1)


def test_an_export_overwrites_nothing(wending):
    assert "lane.txt could not be written" in wending.refuses("export lane.wending key lane.txt")
    assert "no map called “Moor”" in wending.refuses("export lane.wending key key.csv --map Moor")
