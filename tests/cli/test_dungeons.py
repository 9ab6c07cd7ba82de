from tests.support.files.dungeons import barrow, cellar, noise, png


def test_a_battle_map_is_reported_and_the_group_put_on_it(wending):
    (wending.folder / "cellar.uvtt").write_bytes(cellar(picture=png(noise(80, 60))))
    report = wending.json("import lane.wending cellar.uvtt --start 1,1")
    expected = {"kind": "square", "name": "cellar", "width": 8, "height": 6, "doors": 1, "lights": 1, "skipped": []}
    assert report.items() >= expected.items()
    assert wending.json("show lane.wending")["groups"][0]["place"] == "1,1"


def test_a_hex_leads_to_a_dungeons_own_way_in(wending):
    (wending.folder / "barrow.json").write_bytes(barrow())
    assert "not a hex map" in wending.refuses("import lane.wending barrow.json --kind hex")
    assert "no hex 0909" in wending.refuses("import lane.wending barrow.json --entrance 0909")
    assert "0102 leads to 0,2 on Owl Barrow" in wending("import lane.wending barrow.json --entrance 0102")
    assert wending.json("show lane.wending")["groups"][0]["place"] == "0101"


def test_typed_zones_are_reported_and_entered(wending):
    (wending.folder / "crypt.txt").write_text("Gate - Hall - Crypt\nHall - Well room\n", encoding="utf-8")
    report = wending.json("import lane.wending crypt.txt --start gate")
    assert report.items() >= {"kind": "zone", "name": "crypt", "zones": 4, "skipped": []}.items()
    assert wending.json("show lane.wending")["groups"][0]["place"] == "Gate"


def test_a_dungeon_comes_in_as_zones_when_asked(wending):
    (wending.folder / "barrow.json").write_bytes(barrow())
    said = wending("import lane.wending barrow.json --kind zone --entrance 0102")
    assert "0102 leads to Entrance on Owl Barrow" in said


def test_a_door_is_struck_and_so_is_that_entry(wending):
    wending("new barrow.wending --rules grid --demo")
    assert "Oak door" in wending("act barrow.wending strike damage=3", "feature=Oak door")
    entry = wending.json("show barrow.wending")["log"][-1]["entry"]
    assert f"Struck entry {entry}" in wending(f"act barrow.wending amend entry={entry} --strike")
