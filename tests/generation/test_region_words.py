"""The shipped tables of words, and a GM's own in their place."""

import re
from typing import get_args

import pytest

from wending.content.creature import RegionClimate
from wending.content.roll_tables.row_text import missing_tables, split_at_bars
from wending.engine.model.icons import PlaceIcon
from wending.engine.model.roll_table import RollTable, TableRow
from wending.generation.materials import Materials
from wending.generation.regions import RegionRequest, make_region
from wending.generation.word_tables import read_word_tables, shipped_words

NEIGHBOURS = {"town", "townsman", "site", "lair", "beasts", "dungeon", "seat", "power", "agents", "leader"}
FACTS = NEIGHBOURS | {"name", "where", "builders", "emblem", "who", "other", "head", "them", "den", "here", "prize"}
FACTS |= {"place", "their power", "their head", "wilds", "goal", "rival", "rival agents", "rival seat"}
OF_REGIONS = [table for table in shipped_words() if not table.name.startswith("Dungeon")]


@pytest.mark.parametrize("climate", get_args(RegionClimate))
def test_every_bracket_names_a_table_or_a_fact(climate):
    words = shipped_words().in_climate(climate)
    rows = [TableRow(1, 1, f"{row.text} {row.notes}") for table in OF_REGIONS for row in table.rows]
    assert missing_tables(rows, lambda name: name in FACTS or words.get(name)) == []


def test_every_site_has_an_icon_a_look_a_truth_a_link_by_hex_and_a_rumour():
    rows = [row for table in OF_REGIONS if table.name.startswith("Region sites") for row in table.rows]
    assert len(rows) >= 200
    for row in rows:
        icon, aloud, truth, link, rumour = map(str.strip, split_at_bars(row.notes))
        assert icon.removeprefix("hidden ") in get_args(PlaceIcon)
        assert not set(re.findall(r"\[(\w+)\]", aloud)) & (NEIGHBOURS | {"who", "builders"})
        assert len(truth.split()) >= 20
        assert re.search(r"\[(town|site|lair|dungeon|seat)\]", link), row.text
        assert "[where]" in rumour


def test_a_site_of_the_gms_own_is_used_with_its_links():
    own = "# More region sites\n1-900 Gull Rock | stones | Gulls. | They bite. | They fly to [town]."
    region = make_region(1, RegionRequest(), Materials(shipped_words().overlaid(read_word_tables(own))))
    rock = next(each for each in region.map.features if each.name == "Gull Rock")
    assert (rock.icon, rock.text[-6:]) == ("stones", "Gulls.")
    assert re.match(r"They bite\. They fly to .+ \(\d{4}\)\.", rock.gm_text)


def test_tables_of_one_bare_row_still_give_a_region_with_no_name_twice():
    bare = [RollTable("", table.name, "1d1", (TableRow(1, 1, "Plain"),)) for table in OF_REGIONS]
    region = make_region(1, RegionRequest(10, 10), Materials(shipped_words().overlaid(bare)))
    names = [each.name for each in region.map.features]
    assert len(set(names)) == len(names) > 10
