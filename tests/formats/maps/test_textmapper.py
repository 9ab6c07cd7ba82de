import pytest

from tests.support.files.maps import read_map
from tests.support.paths import FILES
from wending.content.maps.draft import FeatureDraft
from wending.formats.imported import TerrainWord, Unreadable
from wending.formats.maps.textmapper import lines as textmapper_lines
from wending.maps.hex.grid import cell_of, label_of
from wending.maps.hex.map import Edge, Way
from wending.maps.terrain import TERRAINS

FIELD = "".join(f"{column:02d}{row:02d} plains\n" for column in range(8) for row in range(8))


def read(text, **words):
    return read_map(text.encode(), "map.txt", words)


def hexes(text, **words):
    return {label_of(cell): land for cell, land in read(text, **words).draft.hexes}


def features(text):
    return list(read(text).draft.features)


def test_a_whole_map():
    text = (FILES / "fenmarch.txt").read_text(encoding="utf-8")
    assert [land.terrain for land in hexes(text).values()] == [
        *("mountains", "hills", "forest"),
        *("forest", "plains", "swamp"),
        *("farmland", "farmland", "water"),
    ]
    assert features(text) == [
        FeatureDraft("0102", "Tower", "tower", gm_name="Sévérine’s Watch"),
        FeatureDraft("0201", "Village", "village", gm_name="Otterby", settlement=True),
        FeatureDraft("0203", "Drowned bell", "landmark", "secret"),
        FeatureDraft("0302", "Town", "town", settlement=True),
        FeatureDraft("0302", "The Slow", "pin", "secret", gm_text="The name of this river."),
    ]
    assert read(text).skipped == (
        "Paths that are no road, trail, river or canyon: border (1).",
        "Included files, which are never fetched: tiles.txt.",
        "Lines of styling and drawing: 1.",
    )


def test_0201_lies_south_east_of_0101():
    assert read("0101 hill").draft.grid.neighbour((1, 1), 2) == (2, 1)


def test_coordinates_may_be_zero_negative_or_wide():
    text = "0000 hill\n-01-02 hill\n03-04 hill\n100.200 hill\n-100.05 hill\n01.02 hill\n050600 hill\n0707"
    assert set(dict(read(text).draft.hexes)) == {
        *((0, 0), (-1, -2), (3, -4), (100, 200), (-100, 5), (1, 2), (5, 6), (7, 7))
    }


def test_only_the_lowest_level_is_read():
    text = "010101 hill\n010201 hill\n010102 water\n01.03.02 water\n010102-010202 river\n010101-010201 road"
    assert [(land.terrain, land.ways[0].kind, len(land.ways)) for land in hexes(text).values()] == [
        ("hills", "road", 1)
    ] * 2
    assert read(text).skipped == ("Only level 01 was read. Levels left out: 02.",)


@pytest.mark.parametrize(
    ("stack", "terrain"),
    [
        *((name, name) for name in TERRAINS),
        ("deep-forest", "deep forest"),
        ("white mountain", "mountains"),
        ("mountain white", "mountains"),
        ("white", "snow"),
        ("dark-grey castle", "swamp"),
        ("hill tree", "hills"),
        ("Forest, town", "forest"),
        ("forest\n0101 water", "water"),
        ("forest\n0101 water\n0101 forest", "forest"),
        ("forest\n0101 tower", "forest"),
        ("forest # once water", "forest"),
        ("sand grass_w", "plains"),
        ("swamp2", "swamp"),
        ("fir-mountains", "mountains"),
        ("heavy_oak_forest", "deep forest"),
        ("snow_field", "snow"),
        ("hill_caves", "hills"),
        ("water_mill", "plains"),
        ("desert sea_serpent", "desert"),
        ("town", "plains"),
    ],
)
def test_a_stack_gives_one_terrain(stack, terrain):
    assert hexes(f"0101 {stack}")["0101"].terrain == terrain


def test_words_are_counted_by_hex_and_the_unknown_are_reported():
    imported = read("0101 green forest\n0101 forest\n0102 forest town cliff1\n0103 glimmer")
    assert imported.words == (
        TerrainWord("forest", "forest", 2, known=True),
        TerrainWord("glimmer", "", 1, known=False),
        TerrainWord("green", "forest", 1, known=True),
        TerrainWord("town", "", 1, known=True),
    )
    assert imported.skipped == (
        "Unknown words, not taken for terrain: glimmer.",
        "Hexes with no terrain word, taken for plains: 1.",
    )


def test_a_map_of_nothing_but_unknown_words_can_be_remapped():
    imported = read("0101 wald\n0102 Lava", wald="forest", Lava="lava flow")
    assert [land.terrain for _, land in imported.draft.hexes] == ["forest", "lava flow"]
    assert [word.terrain for word in imported.words] == ["lava flow", "forest"]
    assert imported.skipped == ()


@pytest.mark.parametrize(
    ("words", "terrain"),
    [
        ({"white": "snow"}, "snow"),
        ({"mountain": ""}, "snow"),
        ({"white": "", "mountain": ""}, "plains"),
        ({"white": "snow", "mountain": "hills"}, "hills"),
        ({"absent": "water"}, "mountains"),
    ],
)
def test_a_remapped_word_wins(words, terrain):
    assert hexes("0101 white mountain", **words)["0101"].terrain == terrain


@pytest.mark.parametrize(
    ("stack", "found"),
    [
        ("capital_city", [("City", True, "obvious")]),
        ("port village\n0101 large-town", [("Large town", True, "obvious"), ("Port", False, "obvious")]),
        ("ruined-town", [("Ruined town", False, "obvious")]),
        ("ruins ruin", [("Ruin", False, "obvious")]),
        ("hidden_cave secret-shrine", [("Cave", False, "hidden"), ("Shrine", False, "secret")]),
    ],
)
def test_site_words_become_features(stack, found):
    assert [(site.name, site.settlement, site.visibility) for site in features(f"0101 {stack}")] == found


@pytest.mark.parametrize(
    ("written", "label"),
    [
        ('"Lich tomb" 30', "Lich tomb"),
        ('"Lich tomb" 30 rotate(45) translate(0, 10)', "Lich tomb"),
        ("“Lich tomb”", "Lich tomb"),
        ("„Lich tomb“", "Lich tomb"),
        ("'Lich's tomb'", "Lich's tomb"),
        ('name="Lich tomb"', "Lich tomb"),
        ('"Lich tomb', "Lich tomb"),
        ('"Lich tomb #2"', "Lich tomb #2"),
        ('"The "Lich" tomb"', 'The "Lich" tomb'),
        ("“The “Lich” tomb”", "The “Lich” tomb"),
    ],
)
def test_no_part_of_a_label_reaches_the_players(written, label):
    assert features(f"0101 hill {written}") == [FeatureDraft("0101", label, "landmark", "secret")]
    assert features(f"0101 hill town {written}") == [
        FeatureDraft("0101", "Town", "town", gm_name=label, settlement=True)
    ]
    assert [word.word for word in read(f"0101 hill {written}").words] == ["hill"]


def test_further_labels_are_kept_for_the_gm():
    assert features('0101 ruler="Ada" "Old" keep name="Highgate"\n0101 "Haunted"') == [
        FeatureDraft("0101", "Keep", "castle", gm_name="Highgate", gm_text="Old\nruler: Ada\nHaunted")
    ]


@pytest.mark.parametrize(
    ("waypoints", "passed"),
    [
        ("0101-0104", "0101 0102 0103 0104"),
        ("0101-0501", "0101 0201 0301 0401 0501"),
        ("0101-0404", "0101 0201 0302 0303 0403 0404"),
        ("0505-0101", "0505 0404 0304 0203 0202 0102 0101"),
        ("0101-0301-0303", "0101 0201 0301 0302 0303"),
        ("01.01-01.03", "0101 0102 0103"),
        ("0101--0201", "0101 0001"),
        ("01-03-0101", "0100 0101"),
    ],
)
def test_waypoints_are_joined_as_text_mapper_draws_them(waypoints, passed):
    assert {label for label, land in hexes(f"{FIELD}{waypoints} road").items() if land.ways} == set(passed.split())


@pytest.mark.parametrize(
    ("word", "kind"),
    [("road", "road"), ("trail", "path"), ("path", "path"), ("canyon", "canyon"), ("old_road", "road")],
)
def test_kinds_of_path(word, kind):
    assert hexes(f"{FIELD}0101-0103 {word}")["0102"].ways == (Way(kind, 0), Way(kind, 3))


def test_a_river_flows_towards_its_last_point_which_may_be_off_the_map():
    assert hexes("0101 hill\n0100-0102 river")["0101"].ways == (Way("river", 0), Way("river", 3, outflow=True))


def test_a_bridge_word_is_a_crossing():
    assert hexes("0101 plains bridge")["0101"].crossing == "bridge"


@pytest.mark.parametrize(("number", "beyond"), list(enumerate(["0102", "0201", "0302", "0303", "0203", "0103"])))
def test_cliffs_count_clockwise_from_the_north_west(number, beyond):
    text = f"{FIELD}0202 cliff{number}"
    edged = {label: land.edges for label, land in hexes(text).items() if land.edges}
    assert set(edged) == {"0202", beyond}
    assert edged["0202"] == (Edge("cliff", read(text).draft.grid.side_towards((2, 2), cell_of(beyond))),)


@pytest.mark.parametrize(
    "line", ["102 forest", "01022 forest", "O1O2 forest", "0102forest", "0101-102 road", "0101-0102"]
)
def test_a_mistyped_line_is_named(line):
    assert read(f"0101 hill\n\n{line}").skipped == (f"Line 3 looks like a mistyped hex or path: {line}",)


def test_other_things_left_out_are_reported_briefly():
    assert read("My map\n0101 hill\n0505-0506 road").skipped == (
        "Lines that were not understood: 1.",
        "Paths that never touch the map, on lines: 3.",
    )
    assert len("".join(read("0101 hill\n" + f"102 {'forest ' * 99}\n" * 500).skipped)) < 1500


@pytest.mark.parametrize("sign", ["0102 hill cliffs2", "include gridmapper.txt", "include tiles/stars-square.txt"])
def test_a_square_map_is_refused(sign):
    with pytest.raises(Unreadable, match="square Text Mapper map"):
        read(f"0101 hill\n{sign}")


@pytest.mark.parametrize(
    ("more", "limit"),
    [
        ("\n" * 500_000, "500,000 lines"),
        ("0102 " + '"' * 10_000, "line 2 .* 10,000 characters"),
        ("00.00" + "-9999.9999-00.00" * 10 + " road", "line 2 .* 250,000 hexes in all"),
        ("".join(f"0102 w{number}\n" for number in range(5000)), "5,000 different words"),
    ],
    ids=["lines", "line", "paths", "words"],
)
def test_limits(more, limit):
    with pytest.raises(Unreadable, match=limit):
        read(f"0101 hill\n{more}")


def test_the_limit_on_hexes_counts_a_repeated_one_once(monkeypatch):
    monkeypatch.setattr(textmapper_lines, "MOST_HEXES", 64)
    assert len(hexes(FIELD * 2)) == 64
    with pytest.raises(Unreadable, match="limit of 64 hexes"):
        read(f"{FIELD}0909 hill")
