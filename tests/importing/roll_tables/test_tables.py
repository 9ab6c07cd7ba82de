"""Tables from other tools, as they come into a campaign and are rolled."""

import json

import pytest

from tests.support.importing import import_tables, plan_every_table, plan_typed_tables, roll_on
from wending.content.roll_tables.draft import Attachment, TableUse
from wending.engine.rules.command import Denied
from wending.formats.pages import folder
from wending.importing.roll_tables.fitting import TableChoice
from wending.importing.roll_tables.preview import recalled, tables_preview


def held(game):
    return {
        each.name: (each.rows[0].text, *(scope.name for scope in each.scopes)) for each in game.world.tables.values()
    }


def test_a_second_untitled_table_stands_beside_the_first(game):
    import_tables(
        game, "1\twolves\n2\tbears", choices={0: TableChoice(use=TableUse(attached=(Attachment("terrain", "hills"),)))}
    )
    import_tables(game, "1\teels\n2\tmist")
    import_tables(game, "1\twolves\n2\tbears")
    assert held(game) == {"New table": ("wolves", "hills"), "New table 2": ("eels",)}


def test_a_namesake_is_replaced_only_by_choice_and_the_file_rolls_its_own_tables(game):
    game.do("table", name="Beasts", text="sheep", terrains="hills")
    text = "# Lane\n- [Beasts]\n# BEASTS\n- a bear"
    import_tables(game, text)
    assert held(game) == {"Beasts": ("sheep", "hills"), "Lane": ("[BEASTS 2]",), "BEASTS 2": ("a bear",)}
    game.undo()
    import_tables(game, text, replace=True)
    assert held(game) == {"BEASTS": ("a bear", "hills"), "Lane": ("[Beasts]",)}


def test_a_name_that_was_free_in_the_preview_and_is_now_taken_refuses_it_all(game):
    read = plan_typed_tables(game, "# Lane\n- a cart\n# Beasts\n- a bear")
    game.do("table", name="beasts", text="sheep")
    with pytest.raises(Denied, match="already a table"):
        game.campaign.act(read.command)
    assert held(game) == {"beasts": ("sheep",)}


def test_a_table_named_for_a_terrain_is_rolled_there_unless_the_gm_has_one(game):
    game.do("table", name="Mine", text="sheep", terrains="hills")
    import_tables(game, "d2,Moor,Plains,Hills\n1-2,grouse,hares,goats")
    assert held(game) == {
        "Mine": ("sheep", "hills"),
        "Moor": ("grouse",),
        "Plains": ("hares", "plains"),
        "Hills": ("goats",),
    }
    assert "hares" in game.do("encounter")


def test_a_picked_table_brings_those_that_it_rolls(game):
    text = ";lane\n1,[beast]\n;inn\n1,ale\n;beast\n1,a [hue] bear\n;hue\n1,grey"
    import_tables(game, text, choices={0: TableChoice(take=True)}, only=True)
    assert list(held(game)) == ["lane", "beast", "hue"]


def test_a_choice_follows_its_table_through_an_edit(game):
    before = tables_preview(
        plan_typed_tables(game, "Fen\n1 eels\n2 mist\n\nCrag\n1 goats\n2 rain"), {}, None, sample=False
    )
    marks = [each.mark for each in before.tables]
    edited = "Inn\n1 ale\n2 pie\n\nFens\n1 eels\n2 mist\n\nCrag\n1 goat\n2 rain"
    assert recalled(plan_typed_tables(game, edited).found, marks) == {1: 0, 2: 1}
    assert recalled(plan_typed_tables(game, "Crag\n1 goats\n2 rain").found, marks) == {0: 1}


def test_a_preview_rolls_a_table_ten_times(game):
    game.do("table", name="Hue", text="grey")
    shown = tables_preview(plan_typed_tables(game, "1 3d1 [Hue] eels (1d4 damage) | hungry"), {}, None, sample=True)
    assert shown.open.sample == ["3 grey eels (1d4 damage) | hungry"] * 10


def test_foundrys_secrets_stay_with_the_gm(game):
    secret = '<section class="secret"><section><p>An imp.</p></section><p>It bites.</p></section>'
    texts = [f"<p>The weir hums.</p>{secret}", secret, 'Rain. <span data-visibility="gm">An imp.</span>']
    results = [{"range": [face, face], "description": text} for face, text in enumerate(texts, 1)]
    import_tables(game, json.dumps({"name": "Talk", "formula": "1d3", "results": results}))
    told = [game.do("rumour", table="Talk", faces=[face]) for face in (1, 2, 3)]
    assert all("An imp." in each for each in told)
    sent = game.sent("Ash")
    assert [words in sent for words in ("weir hums", "Rain.", "imp.", "bites")] == [True, True, False, False]


NOTE = """\
| Who | Trade |
|---|---|
| Al | smith |
| Bo | cook |
^folk

- red
- blue

^a1b2c3

| dice: 1d4 | Lane |
|---|---|
| 1 | `dice: [[Lane^folk]]|Who` the `dice: [[Lane#^folk]]\\|Trade` |
| 2 | `dice: 2d[[#^a1b2c3]]` flags on [[Places/Old Mill|the mill]] |
| 3 | `dice: 1d[3,5]|nodice` [[Wolf]] cubs |
| 4 | `dice: [[Far^beasts]]` |
^lane
"""


def test_obsidians_ids_links_and_formulas(game):
    notes = {"Lane.md": NOTE.encode(), "Far.md": b"## Wild things\n- a bear\n- an elk\n^beasts"}
    game.campaign.act(plan_every_table(game.scene, folder.packed("Vault", notes.items())).command)
    assert roll_on(game, "Lane", 1, 2, 1) == "Bo the smith."
    assert roll_on(game, "Lane", 2, 1, 2) == "red, blue flags on the mill."
    assert roll_on(game, "Lane", 3, 1) == "3 Wolf cubs."
    assert roll_on(game, "Lane", 4, 2) == "an elk."


DESCRIBED = """\
;den
# A comment.
1,<p>[2d4] **[grey|lean] wolves** (HD 2 AC 7 1d6) of [name for a pack][ending] Beware [name for a pack].<img src="w">

;name for a pack
3,[capitalize hue]fang
0,Old Tom

;hue
1,red

;ending
1,
1, and [here hue as coat] cubs, all [same coat].
"""


def test_hex_describes_dice_choices_names_and_html(game):
    report = import_tables(game, DESCRIBED)
    assert roll_on(game, "den", 1, 1, 2, 2, 1, 1, 2, 1) == (
        "3 lean wolves (HD 2 AC 7 1d6) of Redfang and red cubs, all red. Beware Redfang."
    )
    assert [line.rpartition(": ")[2] for line in report["skipped"]] == ["line 3.", "line 7."]


def test_a_hex_describe_table_may_be_longer_than_any_die(game):
    import_tables(game, ";name\n" + "".join(f"1,n{number}\n" for number in range(1200)))
    assert roll_on(game, "name", 999, 200) == "n1199."


def test_many_tables_share_a_line_of_the_log_and_are_found_by_searching(game):
    import_tables(game, "".join(f";t{number}\n1,thing {number}\n" for number in range(600)))
    assert len(game.world.tables) == 600
    assert len(game.look("prep").cards) < 100
    assert [
        each.title for each in game.look("prep", "thing 345").cards if each.secret and each.section == "Tables"
    ] == ["t345"]
