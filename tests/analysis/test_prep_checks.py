from wending.analysis.prep_checks import findings


def found(game, topic):
    return [(each.text, each.place and each.place.label) for each in findings(game.world) if each.topic == topic]


def test_sound_prep_has_no_findings(game):
    game.do("zone-map", name="Crypt", text="Gate - Hall -secret- Vault", entrance="0103")
    game.do("table", name="Wild", text="wolves\n[Folk]", anywhere=True)
    game.do("table", name="Folk", text="a pedlar\na monk")
    assert findings(game.world) == []


def test_sites_with_no_way_in_or_out(game):
    for name in ("Upper", "Lower", "Pit"):
        game.do("zone-map", name=name, text=f"{name} hall - {name} well")
    game.do("link", map="Upper", at="Upper well", to_map="Lower", to="Lower hall", both_ways=False)
    game.do("link", at="0102", to_map="Pit", to="Pit hall", both_ways=False)
    game.do("new-place", name="Old steps", at="0104", icon="stairs")
    assert found(game, "Ways in") == [
        ("Old steps, at 0104 on land, leads nowhere.", "0104"),
        ("Upper has no entrance.", ""),
        ("Lower is entered only from sites that have no entrance.", ""),
        ("Pit has a way in, and no way out.", ""),
    ]


def test_zones_beyond_a_one_way_link_or_none(game):
    game.do("zone-map", name="Crypt", text="Gate -locked- Hall\nChute -> Hall\nAttic - Loft", entrance="0103")
    assert [label for _, label in found(game, "Out of reach")] == ["Chute", "Attic", "Loft"]


def test_rooms_that_are_walled_off(new_game):
    game = new_game(None, rules=("grid",))
    game.add_plan("..#..#..#.\n..#..#..##", "0,0")
    game.do("room", at="3,0", width=2, height=2)
    assert found(game, "Out of reach") == [
        ("Room 1, at 3,0 on Plan, cannot be reached.", "3,0"),
        ("4 squares of floor, from 6,0 on Plan, cannot be reached.", "6,0"),
    ]


def test_tables(game):
    game.do("table", name="Wood", text="1-2 wolves\n5-6 [Fey]", terrains=["forest", "plains"])
    game.do("table", name="Spare", text="owls\nbats")
    assert [text for text, _ in found(game, "Tables")] == [
        "Wood: No row for 3–4.",
        "Wood rolls on “Fey”, and there is no such table.",
        "Spare is attached to nothing, so play never rolls it.",
        "land has no table of encounters for: hills, water.",
    ]


def test_an_empty_campaign(new_game):
    assert len(found(new_game(None, party=()), "The party")) == 2
