"""Taking a generated region or dungeon into a campaign."""

import pytest

from tests.support.game import Game
from tests.support.generated import SMALL, empty_hex, hex_maps, in_a_region, keyed, stock
from wending.analysis.prep_checks import findings
from wending.app import files
from wending.app.amending.amendment import Amendment, Forgotten
from wending.app.amending.applying import recalculate
from wending.app.amending.replay import Replay
from wending.app.books import installed_books
from wending.engine.model.calendar import Calendar
from wending.engine.rules.command import Denied
from wending.game.presets import PRESET_IDS
from wending.generation.campaign import making
from wending.procedures.encounters.draws import table_here


@pytest.fixture
def path(tmp_path):
    return tmp_path / "region.wending"


def rumours(game):
    return [
        notice.text for told in game.campaign.history.log(None) for notice in told.notices if notice.topic == "rumour"
    ]


@pytest.mark.parametrize(
    ("rules", "books", "kind"),
    [
        ("bx", ("game",), "square"),
        ("zones", ("zones",), "zone"),
        ("mastery", ("mastery",), "zone"),
        ("sythian", ("sythian", "zones"), "zone"),
        ("grid", ("grid", "zones"), "square"),
        ("kleptonomicon", ("kleptonomicon", "zones"), "zone"),
    ],
)
def test_a_region_has_no_gaps_under_any_book_and_the_gm_hears_of_any_other_that_it_needs(path, rules, books, kind):
    game = Game(path, land=None, rules=(rules,))
    said = game.do("generate-region", **SMALL)
    assert (game.world.books, {land.kind for land in game.world.maps.values()}) == (books, {"hex", kind})
    assert ("Turns and Zones was added" in said) == (len(books) > 1)
    assert (game.at, findings(game.world)) == (stock(game).chief, [])


@pytest.mark.parametrize(
    ("climate", "columns", "rows"), [("temperate", 8, 8), ("cold", 30, 8), ("arid", 20, 15), ("tropical", 9, 24)]
)
def test_no_climate_or_size_has_a_gap(path, climate, columns, rows):
    assert findings(in_a_region(path, seed=climate, climate=climate, columns=columns, rows=rows).world) == []


def test_one_undo_takes_a_region_back(path):
    game = Game(path, land=None, rules=("bx",))
    before = game.campaign.state
    assert "(seed " in game.do("generate-region", columns=8, rows=8)
    game.undo()
    assert game.campaign.state == before


def test_a_player_cannot_generate(path):
    with pytest.raises(Denied, match="Only the GM"):
        Game(path).do("generate-region", by="Ash")


def test_an_amendment_plays_the_stored_region_again_and_makes_none(path, monkeypatch):
    game = in_a_region(path)
    features, entry = game.world.features, game.campaign.history.entries
    monkeypatch.delattr(making, "made_for")
    amendment = Amendment("key", entry, before=Forgotten("add-character", {"name": "Cedar"}))
    recalculate(game.campaign, Replay(game.books, game.campaign.history, amendment, game.campaign.die), "key")
    assert (game.world.features, game.character("Cedar").place.label) == (features, game.at)


def test_something_that_is_slipped_in_is_the_same_in_its_preview_and_is_stored_as_its_result(path):
    game = in_a_region(path)
    at = empty_hex(game)
    game.do("note", text="later")
    amendment = Amendment("key", game.campaign.history.entries, before=Forgotten("something-here", {"at": at}))
    seen, taken = (Replay(game.books, game.campaign.history, amendment, game.campaign.die) for _ in range(2))
    recalculate(game.campaign, taken, "key")
    assert (game.world.features, taken.entries[0].command.action) == (seen.state.world.features, "add-generated")
    assert keyed(game, at).gm_text


def test_the_first_rumour_names_a_dungeon_that_can_be_entered(path):
    game = in_a_region(path)
    heard, note = rumours(game)
    (dungeon,) = (place for place in stock(game).places if place.sort == "dungeon" and place.name in heard)
    assert note.startswith("True.")
    game.do("place", to=dungeon.at)
    game.do("enter", feature=keyed(game, dungeon.at).id)
    assert game.scene.land.name.casefold() == dungeon.name.casefold()


def test_a_group_that_comes_later_also_hears_first_of_a_dungeon(path):
    game = Game(path, rules=("bx",))
    game.do("generate-region", **SMALL)
    assert (game.at, rumours(game)) == ("0101", [])
    game.do("place", to="0505")
    game.do("rumour")
    assert any(land.name.casefold() in rumours(game)[0].casefold() for land in game.world.maps.values())


def test_a_second_region_leaves_the_first_its_tables_and_has_its_own_climate(path):
    game = in_a_region(path)
    tables, calendar, weather = game.world.tables, game.world.calendar, table_here(game.scene, "weather")
    game.do("generate-region", **SMALL | {"seed": "2", "climate": "arid"})
    assert ({id: game.world.tables[id] for id in tables}, game.world.calendar) == (tables, calendar)
    assert (table_here(game.scene, "weather"), findings(game.world)) == (weather, [])
    game.do("place", to="0505")
    assert table_here(game.scene, "weather").name.endswith(hex_maps(game)[1].name)


def test_the_same_region_twice_shares_no_table_or_place(path):
    game = in_a_region(path)
    tables, features = game.world.tables, len(game.world.features)
    game.do("generate-region", **SMALL)
    assert {id: game.world.tables[id] for id in tables} == tables
    assert (len(game.world.features), findings(game.world)) == (2 * features, [])


def test_the_gms_own_tables_and_calendar_stay(path):
    game = Game(path, land=None, rules=("bx",))
    game.do("calendar", months="Wet 100 spring\nDry 100 summer")
    game.do("table", name="Wilds", text="a crow", anywhere=True)
    game.do("table", name="Sky", text="mist", purpose="weather", anywhere=True)
    calendar, tables = game.world.calendar, game.world.tables
    game.do("generate-region", **SMALL)
    wide = [each.name for each in game.world.tables.values() if each.scopes[0].kind not in ("place", "site")]
    assert (game.world.calendar, wide) == (calendar, ["Wilds", "Sky"])
    assert {id: game.world.tables[id] for id in tables} == tables


def test_the_date_is_left_alone_once_a_day_has_been_played(path):
    game = Game(path, rules=("zones",))
    game.do("add-time", days=2)
    game.do("generate-region", **SMALL)
    assert game.world.calendar == Calendar()


def test_a_bare_label_is_never_taken_for_a_lower_level_unless_the_group_is_on_it(game):
    game.do("generate-dungeon", seed="3", levels=2, kind="square", entrance="0102")
    top, lower = [*game.world.maps.values()][1:]
    both = next(f"{x},{y}" for (x, y), _ in top.squares.items() if lower.ground(f"{x},{y}"))
    game.do("place", to=both)
    assert game.scene.land.id == top.id
    game.do("place", to=both, map=lower.id)
    game.do("place", to=both)
    assert game.scene.land.id == lower.id


def test_a_dungeon_goes_behind_the_gms_own_cave(game):
    game.do("new-place", name="My cave", at="0103", icon="cave")
    game.do("generate-dungeon", seed="3", entrance="0103")
    cave = game.feature("My cave")
    assert (game.world.features_at(cave.place), game.world.maps[cave.leads_to.map].kind) == ([cave], "zone")


def test_a_captive_lets_the_group_pass_and_its_captors_do_not(path):
    game = in_a_region(path)
    captive = game.feature("A captive")
    creatures = [each for each in game.world.features_on(captive.place.map) if each.kind == "creature"]
    friendly = {each.id for each in creatures if game.world.marks[each.id].get("game.friendly")}
    assert captive.id in friendly
    assert len(friendly) < len(creatures) / 2


def test_starter_tables_fill_only_what_a_map_lacks(game):
    game.do("table", name="Mine", text="a crow", terrains="forest")
    game.do("starter-tables")
    names = {each.name for each in game.world.tables.values()}
    assert ({"Mine", "Plains encounters", "Winter weather"} <= names, "Forest encounters" in names) == (True, False)
    with pytest.raises(Denied, match="lacks"):
        game.do("starter-tables")


@pytest.mark.parametrize("preset", PRESET_IDS)
def test_each_preset_has_a_demo_with_a_party_a_rumour_and_no_gap(path, preset):
    files.create(path, installed_books(), "Demo", [preset], demo=True)
    with files.opened(path, installed_books(), writing=False) as campaign:
        world = campaign.state.world
        _, heard = (each.text for told in campaign.history.log(next(iter(world.characters))) for each in told.notices)
        assert (world.books, findings(world), len(world.characters) >= 3) == (("game",), [], True)
        assert any(land.name.casefold() in heard.casefold() for land in world.maps.values() if not land.overland)
