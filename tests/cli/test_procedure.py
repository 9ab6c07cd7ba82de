"""Passing a game from one campaign to another, and reading a preset."""


def test_a_game_is_exported_and_imported(wending):
    wending("new old.wending --rules bx")
    wending("new new.wending --rules own")
    wending("export old.wending procedure ours.toml")
    report = wending.json("import new.wending ours.toml")
    assert (report["kind"], report["name"]) == ("procedure", "B/X and Old-School Essentials")
    wending("export new.wending procedure again.toml")
    assert (wending.folder / "again.toml").read_bytes() == (wending.folder / "ours.toml").read_bytes()


def test_a_contradiction_is_refused_by_its_key(wending):
    wending("new new.wending --rules own")
    (wending.folder / "ours.toml").write_text('name = "Ours"\ntravel.cost = { swmap = 2, other = 1 }', encoding="utf-8")
    assert "travel.cost.swmap: There is no terrain called “swmap”" in wending.refuses("import new.wending ours.toml")


def test_a_campaign_of_rulebooks_has_none_to_export(wending):
    assert "has no procedure" in wending.refuses("export lane.wending procedure ours.toml")


def test_the_presets_are_listed_and_each_is_printed_in_sentences(wending):
    assert {"5e", "bx", "own"} <= {each["id"] for each in wending.json("rules")["presets"]}
    assert "By road: a hex costs 4 miles." in wending("rules bx")
