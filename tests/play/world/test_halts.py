"""A journey halts where it first comes to a secret place, and only the GM is told why."""

import pytest

from wending.content.map_keys.entries import Key, KeyEntry

LANE = "\n".join([*(f"01{row:02d} plains" for row in range(1, 15)), "0101-0114 road"])
CELLARS = "Hall - Pantry\nPantry - Vault"


def add_key(game, **names):
    entries = [KeyEntry(at, name, gm_text="Rats.") for name, at in names.items()]
    game.do("add-key", key=Key("key", tuple(entries)))


def halts(game, by=None):
    cards = (each for each in game.now(by).status.cards if each.id.startswith("halt/"))
    return {each.title: {offer.title: offer for offer in each.offers} for each in cards}


def tap(game, offer):
    assert (offer.fields, offer.refusal) == ((), None)
    return game.do(offer.action, **offer.args)


def log(game, by):
    return [notice.text for line in game.viewpoint(by).log for notice in line.notices if notice.text]


@pytest.mark.parametrize("book", ["zones", "sythian", "mastery"])
def test_a_journey_halts_once_and_passing_by_leaves_no_trace(new_game, book):
    game, plain = (new_game(LANE, rules=(book,)) for _ in range(2))
    for each in (game, plain):
        each.do("set", name="hex_sight", value=0)
        if book == "sythian":
            each.do("set", name="encounter_dc", value=21)
    add_key(game, Mill="0102")
    assert any("Mill at 0102" in warning for warning in game.preview("travel", to="0103").warnings)
    game.do("travel", to="0103")
    assert (game.at, [*halts(game)], game.questions(), "Mill" in game.sent("Ash")) == ("0102", ["Mill"], [], False)

    game.do("travel-on")
    plain.do("travel", to="0103")
    assert (game.at, game.hours, halts(game), log(game, "Ash")) == ("0103", plain.hours, {}, log(plain, "Ash"))

    game.do("travel", to="0101")
    assert (game.at, game.found("Ash")) == ("0101", [])


def test_reveal_and_pass_by_each_take_one_tap(game):
    add_key(game, Mill="0102", Oak="0103")
    game.do("travel", to="0104")
    tap(game, halts(game)["Mill"]["Pass by"])
    tap(game, halts(game)["Oak"]["Reveal"])
    assert (game.at, game.found("Ash"), halts(game)) == ("0103", ["Oak"], {})
    game.undo()
    assert ([*halts(game)], game.found("Ash")) == (["Oak"], [])


def test_the_group_halts_before_it_sleeps_and_still_stops_for_the_night(new_game):
    camping, stopping = new_game(LANE), new_game(LANE)
    [night, *_] = camping.preview("travel", to="0114").nights
    for game, nights in ((camping, "camp"), (stopping, "stop")):
        add_key(game, Mill=night)
        game.do("travel", to="0114", nights=nights)
        assert (game.at, game.hours) == (night, 8)
    stopping.do("pass-by")
    assert (stopping.at, stopping.hours) == (night, 8)


def test_a_place_at_the_end_of_a_journey_has_its_card_too(game):
    add_key(game, Mill="0102")
    game.do("travel", to="0102")
    tap(game, halts(game)["Mill"]["Pass by"])
    assert (game.at, halts(game)) == ("0102", {})


def test_notes_pins_and_hidden_or_known_places_halt_nobody(game):
    game.do("note", text="Wolves later", at="0102")
    game.do("pin", text="Here?", at="0102", by="Ash")
    game.do("new-place", name="Well", at="0102", visibility="hidden")
    add_key(game, Mill="0103")
    game.do("reveal", feature="Mill")
    assert ["Well" in warning for warning in game.preview("travel", to="0104").warnings] == [True]
    game.do("travel", to="0104")
    assert game.at == "0104"


def test_a_maps_note_halts_a_journey_once_a_key_has_written_it_up(game):
    game.do("new-place", name="Mill", at="0102", icon="pin", visibility="secret", gm_text="From the map.")
    add_key(game, Mill="0102")
    game.do("travel", to="0103")
    assert (game.at, len(game.world.features)) == ("0102", 1)


def test_a_leaders_journey_halts_with_no_word_to_them(game):
    game.do("lead", who="Ash")
    before = game.preview("travel", to="0103", by="Ash")
    add_key(game, Mill="0102")
    assert game.preview("travel", to="0103", by="Ash") == before
    said = game.do("travel", to="0103", by="Ash")
    assert (game.at, [*halts(game)], halts(game, "Ash"), "Mill" in said) == ("0102", ["Mill"], {}, False)


def test_passing_by_does_not_walk_away_from_an_encounter(game):
    add_key(game, Mill="0102")
    game.do("travel", to="0104", faces=[1, 6])
    game.do("pass-by")
    assert (game.at, halts(game)) == ("0102", {})
    game.do("end-encounter")
    assert game.at == "0104"


def test_a_part_that_splits_off_does_not_halt_again(game):
    add_key(game, Mill="0102")
    game.do("travel", to="0103")
    game.do("pass-by")
    game.do("split-group", who="Birch")
    game.turn_to("Birch").do("travel", to="0101")
    assert game.at == "0101"


@pytest.mark.parametrize("book", ["zones", "mastery", "kleptonomicon"])
def test_a_move_through_zones_halts_at_an_entry_of_their_key(new_game, book):
    game = new_game(None, rules=(book,))
    game.do("zone-map", name="Cellars", text=CELLARS, start=True)
    add_key(game, Larder="Pantry")
    game.do("travel", to="Vault")
    assert (game.at, [*halts(game)]) == ("Pantry", ["Larder"])
    game.do("travel-on")
    assert (game.at, game.found("Ash")) == ("Vault", [])


def test_a_whole_key_is_found_another_way_but_notes_stay_secret(game):
    add_key(game, Mill="0102", Oak="0103")
    game.do("note", text="Wolves later", at="0102")
    game.do("treasure", holds="9 gp", at="0103", visibility="hidden")
    game.do("key-visibility", visibility="obvious")
    game.do("travel", to="0104")
    assert (game.at, game.found("Ash")) == ("0104", ["Mill", "Oak"])


@pytest.mark.parametrize("go_in", [("enter", {"feature": "Barrow"}), ("place", {"to": "0,0", "map": "Plan"})])
def test_going_into_a_secret_site_reveals_it(game, go_in):
    add_key(game, Barrow="0101")
    game.add_plan("...", "0,0", entrance="0101")
    assert (game.at, game.found("Ash")) == ("0101", [])
    game.do(go_in[0], **go_in[1])
    assert "Barrow" in game.found("Ash")


def test_so_is_the_entry_that_bears_its_name_and_no_other(game):
    add_key(game, Plan="0101", Spy="0101")
    game.add_plan("...", "0,0", entrance="0101")
    game.do("enter", feature="Entrance")
    assert game.found("Ash") == ["Entrance", "Plan", "Way out"]


def test_a_maps_label_on_a_hex_is_a_secret_place_and_the_name_of_a_road_is_not(new_game):
    game = new_game('0101 plains\n0102 plains\n0103 plains "Old mill"\n0104 plains\n0101-0103 road "Mill Lane"')
    game.do("travel", to="0104")
    assert (game.at, [*halts(game)]) == ("0103", ["Old mill"])


def test_each_of_two_secret_places_is_passed_by_itself(game):
    add_key(game, Mill="0102", Oak="0102")
    game.do("travel", to="0103")
    tap(game, halts(game)["Mill"]["Pass by"])
    assert (game.at, [*halts(game)]) == ("0102", ["Oak"])
    tap(game, halts(game)["Oak"]["Pass by"])
    assert (game.at, halts(game), game.found("Ash")) == ("0103", {}, [])


@pytest.mark.parametrize("revealed", [False, True])
def test_travelling_on_at_the_journeys_end_says_so_to_the_gm_alone(game, revealed):
    add_key(game, Mill="0102")
    game.do("travel", to="0102")
    if revealed:
        game.do("reveal", feature="Mill")
    heard = log(game, "Ash")
    said = game.do("travel-on")
    assert ("Passed by: Mill" in said, "no further to go" in said) == (not revealed, True)
    assert (halts(game), log(game, "Ash")) == ({}, heard)
