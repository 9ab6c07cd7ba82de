"""Keys and tables coming into a campaign, coming in again, and going out."""

import csv
import io
from itertools import pairwise, product
from typing import get_args

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.support.files.sources import source
from tests.support.games.squares import dungeon
from tests.support.importing import import_with, keyed_features, plan_every_table
from wending.content.map_keys.entries import KeyEntry
from wending.content.roll_tables.draft import Attachment, TableDraft, TableUse, draft_of
from wending.content.roll_tables.flaws import flaws, gaps, overlaps
from wending.dice.notation import parse
from wending.dice.readings import totals
from wending.engine.model.feature import Visibility
from wending.engine.model.roll_table import RollTable, TableRow, When, face_for_zero
from wending.engine.rules.command import Denied
from wending.formats.map_keys import in_columns
from wending.formats.roll_tables import listing
from wending.importing.map_keys.listing import key_as_csv
from wending.importing.map_keys.plan import plan_key
from wending.importing.roll_tables.fitting import TableChoice
from wending.importing.roll_tables.reading import tables_as_csv

KEY = "0102 Ruined mill: rats\n0104 Old oak: an owl\n0105 Cairn: gold\n0999 Nowhere: mist"


def test_a_key_is_the_gms_alone_and_a_stray_is_reported(game):
    report = import_with(game, plan_key, KEY)
    assert (report["entries"], report["skipped"]) == (3, ["Line 4: land has no hex 0999: “Nowhere: mist”."])
    assert "No place for “0999 Nowhere: mist”." in game.sent()
    game.do("travel", to="0102")
    assert [card.title for card in game.look("place", "0102").cards] == ["Ruined mill"]
    assert not any(word in game.sent("Ash") for word in ("mill", "rats", "Nowhere"))
    game.undo()
    game.undo()
    assert keyed_features(game) == []


def test_a_key_marked_otherwise_gives_its_names_and_what_is_read_aloud(game):
    import_with(game, plan_key, "0102 Mill: rats\nRead aloud: A wheel creaks.", visibility="obvious")
    game.do("travel", to="0102")
    assert "A wheel creaks." in game.sent("Ash")
    assert "rats" not in game.sent("Ash")


def test_a_place_given_to_a_stray_is_remembered(game):
    import_with(game, plan_key, KEY, given={3: "0103"})
    assert import_with(game, plan_key, KEY.replace("mist", "fog"))["notes"] == ["Changed: 0103 Nowhere (GM's text)."]
    assert ("0103", "Nowhere", "fog") in keyed_features(game)


def test_a_newer_copy_updates_in_place_and_keeps_discoveries_and_notes(game):
    import_with(game, plan_key, f"{KEY}\n0106 Hut: empty\n0107 Ford: deep")
    game.do("reveal", feature="Ruined mill")
    game.do("reveal", feature="Hut")
    game.do("edit-feature", feature="Ruined mill", gm_text="rats. Ash owes them")
    game.do("note", text="Smugglers", at="0105")
    game.restart()
    report = import_with(
        game, plan_key, "0102 Cult mill: bats\n0103 Old oak: an owl\n0107 Ford: deep\n0108 Well", whole=True
    )
    assert report["notes"] == [
        "Changed: 0102 Cult mill (GM's name, GM's text).",
        "Changed: 0103 Old oak (place).",
        "New: 0108 Well.",
        "Removed: 0105 Cairn.",
        "No longer in the key, but kept, since it was found or added to: 0106 Hut.",
    ]
    assert keyed_features(game) == [
        ("0102", "Cult mill", "bats. Ash owes them"),
        ("0103", "Old oak", "an owl"),
        ("0105", "Note", "Smugglers"),
        ("0106", "Hut", "empty"),
        ("0107", "Ford", "deep"),
        ("0108", "Well", ""),
    ]
    game.do("travel", to="0102")
    assert game.found("Ash") == ["Hut", "Ruined mill"]
    assert "Cult" not in game.sent("Ash")


def test_a_few_more_lines_add_to_a_key(game):
    import_with(game, plan_key, KEY, name="")
    import_with(game, plan_key, "0102 Ghost: at night", name="")
    assert [name for _, name, _ in keyed_features(game)] == ["Ghost", "Ruined mill", "Old oak", "Cairn"]


def test_rewritten_text_is_kept_beside_the_keys(game):
    game.do("new-place", name="Cairn", at="0105", gm_text="my own idea")
    for _ in range(2):
        import_with(game, plan_key, "0105 Cairn: gold")
        assert keyed_features(game) == [("0105", "Cairn", "gold\nmy own idea")]


def test_a_numbered_room_takes_its_entry(new_game):
    game = dungeon(new_game, "....\n....", Ash="0,0")
    game.do("room", at="2,0")
    for name in ("Guardroom", "Barracks"):
        report = import_with(game, plan_key, f"1. {name}: goblins\n2. Crypt\n3,1 Altar")
        assert keyed_features(game) == [("2,0", f"Room 1: {name}", "goblins"), ("3,1", "Altar", "")]
        assert report["skipped"] == ["Line 2: Plan has no room or square 2: “Crypt”."]
        assert name not in game.sent("Ash")


def test_a_key_finds_its_map(new_game):
    game = new_game(rules=("zones", "grid"))
    game.add_plan("..")
    assert import_with(game, plan_key, KEY)["map"] == "land"
    with pytest.raises(Denied, match="no map"):
        plan_key(new_game(None).scene, source(KEY))


def test_a_key_goes_out_and_back_into_its_own_campaign_or_another(game, new_game):
    import_with(game, plan_key, KEY)
    game.do("new-place", name="=Inn", at="0103", text="Warm.\nLoud.", settlement=True, icon="inn")
    for text in ("one", "two"):
        game.do("note", text=text, at="0103")
    game.do("pin", by="Ash", at="0101", text="Home")
    out, other, before = key_as_csv(game.world, game.scene.land), new_game(), game.world.features
    import_with(game, plan_key, out, "key.csv")
    import_with(other, plan_key, out, "key.csv")
    assert game.world.features == before
    assert key_as_csv(other.world, other.scene.land) == out
    assert b"Home" not in out


def no_cell_is_live(content):
    rows = csv.reader(io.StringIO(content.decode("utf-8-sig"), newline=""))
    return not any(cell.lstrip().startswith(tuple("=+-@")) for row in rows for cell in row)


BITS = st.lists(st.sampled_from([*"=+-@'\",;|#*:\\ \t\n", "é", "Hex", "d6", "1-2", "night:", "<b>"]), max_size=6)
TEXT = BITS.map(lambda bits: "".join(bits).strip())
WORDS = TEXT.map(lambda text: " ".join(text.split()))
NAME = WORDS.filter(bool)
ONE_GAME = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])

ENTRIES = st.builds(
    KeyEntry,
    at=st.sampled_from(["0101", "0104", "-01-02", "100.100"]),
    name=NAME,
    gm_text=TEXT,
    text=TEXT,
    gm_name=WORDS,
    visibility=st.sampled_from(get_args(Visibility)),
    icon=st.just("mill"),
    settlement=st.booleans(),
    extent=st.sampled_from([None, (2, 3)]),
    line=st.just(0),
    given=st.just(""),
)


@ONE_GAME
@given(st.lists(ENTRIES, min_size=1, max_size=4))
def test_any_key_imports_back_the_same(game, entries):
    out = in_columns.write("hex", entries)
    assert [replace(each, line=0) for each in plan_key(game.scene, source(out, "key.csv")).key.entries] == entries
    assert no_cell_is_live(out)


SPANS = st.tuples(st.integers(-2, 14), st.integers(0, 4)).map(lambda each: (each[0], sum(each)))
HOURS = st.sampled_from(get_args(When))


def has_no_tenth_face(rows):
    """A row for 0 that follows one for 9 is read, on purpose, as a d10's 10."""
    return not any(row.high == 9 and after.low == after.high == 0 for row, after in pairwise(rows))


ROWS = st.lists(
    st.builds(lambda span, *rest: TableRow(*span, *rest), SPANS, NAME, WORDS, HOURS), min_size=1, max_size=5
).filter(has_no_tenth_face)
DICE = st.sampled_from(["1d6", "2d6", "1d4-2", "2d6kh1", "1d3x5+1d2", "1d6-1d4"])
PLACES = [Attachment("hex", "0102", "land"), Attachment("terrain", "deep forest"), Attachment("anywhere")]
USES = st.builds(
    TableUse,
    st.sampled_from(["encounters", "other"]),
    st.lists(st.sampled_from([*PLACES, Attachment("region", "The Fen; north")]), unique=True).map(tuple),
    HOURS,
    st.sampled_from(["", "winter"]),
)


@ONE_GAME
@given(
    st.lists(
        st.builds(TableDraft, NAME, DICE, ROWS.map(tuple), USES),
        min_size=1,
        max_size=3,
        unique_by=lambda each: each.name,
    )
)
def test_any_tables_import_back_the_same(game, drafts):
    out = listing.write(drafts)
    assert [each.draft for each in plan_every_table(game.scene, source(out, "tables.csv")).taken] == drafts
    assert no_cell_is_live(out)


@given(DICE, ROWS)
def test_gaps_and_overlaps_are_those_found_by_counting(dice, rows):
    assume(not face_for_zero(dice, rows))
    table = RollTable("", "", dice, tuple(rows))
    for when, (spans_of, holders) in product(("day", "night"), ((gaps, range(1)), (overlaps, range(2, 9)))):
        tried = [total for total, _ in totals(parse(dice))] if spans_of is gaps else range(-2, 20)
        live = [row for row in rows if row.when in ("always", when)]
        counted = [total for total in tried if sum(row.low <= total <= row.high for row in live) in holders]
        assert [total for low, high in spans_of(table, when) for total in range(low, high + 1)] == counted


def test_flaws_are_told_and_shown_and_not_refused(game):
    wanted = ["No row for 4–5.", "More than one row for 2.", "1d6 never comes to 7."]
    assert (
        import_with(game, plan_every_table, "Fen (d6)\n1-2 eels\n2-3 mist\n6 hound\n7 king")["tables"][0]["flaws"]
        == wanted
    )
    card = next(card for card in game.look("prep").cards if card.title == "Fen")
    assert [each.label for each in card.readouts if each.warn] == wanted
    assert flaws(RollTable("", "", "1d2", (TableRow(1, 2, "larks", when="day"),))) == ["No row for 1–2 at night."]


def test_an_attached_table_takes_over_and_stays_attached_when_it_comes_again(game):
    game.do("table", name="Old", text="sheep", terrains="plains, hills")
    use = TableUse(attached=(Attachment("terrain", "plains"),))
    import_with(game, plan_every_table, "1-2 wolves", "New.txt", choices={0: TableChoice(use=use)})
    assert "wolves" in game.do("encounter")
    import_with(game, plan_every_table, "1-2 bears", "New.txt", choices={0: TableChoice(replace=True)})
    assert "bears" in game.do("encounter")
    assert [draft_of(game.world, each).use.attached[0].name for each in game.world.tables.values()] == [
        "hills",
        "plains",
    ]


def test_tables_go_out_to_a_campaign_that_lacks_their_places(game, new_game):
    game.do("table", name="Fen", text="1 night: eels | slimy\n2 [Fen]", terrains="swamp")
    game.do("attach-table", at="0102", table="Fen")
    out, other, before = tables_as_csv(game.world), new_game(None), game.world.tables
    import_with(game, plan_every_table, out, "tables.csv")
    assert game.world.tables == before
    assert "not attached to hex 0102 on land" in import_with(other, plan_every_table, out, "tables.csv")["skipped"][0]
