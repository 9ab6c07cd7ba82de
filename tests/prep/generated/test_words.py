"""The GM's own tables of words."""

from tests.support.generated import SMALL
from wending.analysis.prep_checks import findings
from wending.generation.campaign.word_pages import words_found
from wending.generation.word_tables import shipped_words


def page(game, name):
    return words_found(game.scene, "", name).page


def notes_of_a_region(game):
    game.do("generate-region", **SMALL)
    return " ".join(each.gm_text for each in game.world.features.values())


def test_rows_can_be_added_rewritten_and_dropped(game):
    shipped = page(game, "Surnames").rows
    game.do("words", name="More surnames", text="Quux")
    assert page(game, "Surnames").rows == [*shipped, ["Quux"]]
    game.do("words", name="Surnames", text="Zork")
    assert page(game, "Surnames").rows == [["Zork"], ["Quux"]]
    for offer in page(game, "Surnames").offers[2:]:
        game.do(offer.action, **offer.args)
    assert page(game, "Surnames").rows == shipped


def test_a_table_in_play_changes_no_region_until_the_gms_words_roll_it(game):
    game.do("table", name="Surnames", text="Quux", purpose="other")
    game.do("table", name="Clans", text="Zork", purpose="other")
    game.do("words", name="Given names", text="[Clans]a\n[Clans]o")
    notes = notes_of_a_region(game)
    assert ("Quux" in notes, "Zorka" in notes) == (False, True)


def test_shipped_tables_survive_being_rewritten_unchanged_and_report_nothing_missing(game):
    gaps = findings(game.world)
    for table in [*shipped_words()][::9]:
        before = page(game, table.name)
        rewrite = before.offers[1]
        game.do(rewrite.action, **rewrite.args, text=rewrite.fields[0].value)
        after = page(game, table.name)
        assert (after.rows, [each for each in after.readouts if each.warn]) == (before.rows, [])
    assert findings(game.world) == gaps


def test_a_table_that_is_truly_missing_is_reported(game):
    game.do("words", name="More region villages", text="By [Tree] and [Nonesuch]. | [who] of [town]")
    assert [each.text for each in page(game, "Region villages").readouts if each.warn] == ["Nonesuch"]
