"""Rerolling a generated place, and keying an empty hex."""

import pytest

from tests.support.generated import empty_hex, hex_maps, in_a_region, keyed, stock
from wending.analysis.prep_checks import findings
from wending.app import files
from wending.app.drafting import drafted
from wending.content.roll_tables.text import write_rows
from wending.engine.rules.command import Denied


@pytest.fixture
def game(tmp_path):
    game = in_a_region(tmp_path / "region.wending")
    yield game
    game.close()


def mentioned(game, sort):
    """A place of this sort that no player knows, and another whose notes name it."""
    known = game.scene.known.features
    places = [keyed(game, each.at) for each in stock(game).places]
    wanted = (keyed(game, each.at) for each in stock(game).places if each.sort == sort)
    return next(
        (one, other)
        for one in wanted
        for other in places
        if one.id not in known and f"({one.place.label})" in other.gm_text and one != other
    )


def words_of(game):
    """All the notes and rows in the campaign, in lower case."""
    notes = [each.gm_text for each in game.world.features.values()]
    return " ".join([*notes, *(write_rows(each.rows) for each in game.world.tables.values())]).casefold()


@pytest.mark.parametrize("sort", ["site", "seat"])
def test_a_reroll_changes_one_place_and_mends_all_that_names_it(game, sort):
    old, _ = mentioned(game, sort)
    texts = {each.id: each.text for each in game.world.features.values() if each.id != old.id}
    game.do("reroll", feature=old.name, seed="2")
    new = keyed(game, old.place.label)
    assert (old.name.casefold() in words_of(game), new.name.casefold() in words_of(game)) == (False, True)
    assert ({id: game.world.features[id].text for id in texts}, findings(game.world)) == (texts, [])


def test_a_reroll_keeps_what_the_gm_wrote_there_and_elsewhere(game):
    old, other = mentioned(game, "site")
    game.do("edit-feature", feature=old.id, name="Gull Rock", text="Mine.")
    game.do("edit-feature", feature=other.id, gm_text=f"My line.\n{other.gm_text}")
    game.do("reroll", feature=old.place.label, seed="2")
    new, notes = keyed(game, old.place.label), game.world.features[other.id].gm_text
    assert (new.name, new.text, new.gm_text != old.gm_text) == ("Gull Rock", "Mine.", True)
    assert (notes.splitlines()[0], f"Gull Rock ({old.place.label})" in notes) == ("My line.", True)


def test_a_reroll_keeps_the_gms_own_rumours(game):
    table = next(each for each in game.world.tables.values() if each.name.startswith("Rumours"))
    rows = write_rows(table.rows).replace(table.rows[2].text, "My rumour.")
    game.do("table", table=table.id, name=table.name, text=rows)
    game.do("reroll", feature=stock(game).rumours[2].about, seed="2")
    assert game.world.tables[table.id].rows[2].text == "My rumour."


def test_what_the_players_have_found_or_heard_of_stays(game):
    with pytest.raises(Denied, match="The players know of"):
        game.do("reroll", feature=game.at)
    with pytest.raises(Denied, match="heard a rumour of"):
        game.do("reroll", feature=stock(game).rumours[0].about)
    assert "reroll" not in {offer.action for card in game.look("place", game.at).cards for offer in card.offers}


def test_the_gms_own_place_is_not_rerolled(game):
    game.do("new-place", name="My mill", at=empty_hex(game))
    with pytest.raises(Denied, match="not generated"):
        game.do("reroll", feature="My mill")


def test_a_rerolled_dungeon_takes_its_maps_with_it_unless_the_gm_has_changed_them(game):
    at = empty_hex(game)
    game.do("something-here", at=at, sort="dungeon", seed="1")
    old = keyed(game, at).leads_to.map
    game.restart()
    game.do("reroll", feature=at, seed="2")
    inside = keyed(game, at).leads_to
    assert (old in game.world.maps, findings(game.world)) == (False, [])
    game.do("edit-feature", feature=game.world.features_on(inside.map)[0].id, gm_text="Mine")
    with pytest.raises(Denied, match="You have changed the inside"):
        game.do("reroll", feature=at)


def test_an_empty_hex_offers_the_gm_alone_something_and_then_a_reroll(game):
    at = empty_hex(game)
    titles = {"Something here", "A dungeon here"}
    assert titles <= {offer.title for offer in game.look("place", at).offers}
    assert not titles & {offer.title for offer in game.look("place", at, by="Ash").offers}
    known = game.campaign.state.minds
    game.do("something-here", at=at)
    panel = game.look("place", at)
    assert (titles & {offer.title for offer in panel.offers}, game.campaign.state.minds) == (set(), known)
    assert [offer.refusal for offer in panel.cards[0].offers if offer.action == "reroll"] == [None]


@pytest.mark.parametrize("action", ["something-here", "reroll"])
def test_of_two_gms_who_ask_at_once_the_second_is_refused(game, action):
    args = {"feature": mentioned(game, "site")[0].id} if action == "reroll" else {"at": empty_hex(game)}
    first, second = (
        drafted(game.books, game.campaign.state, files.command(action, args | {"seed": it})) for it in "23"
    )
    game.campaign.act(first)
    with pytest.raises(Denied, match=r"already|meanwhile"):
        game.campaign.act(second)


def test_a_hex_that_the_gm_has_emptied_can_be_keyed_again(game):
    old, _ = mentioned(game, "seat")
    game.do("remove-feature", feature=old.id)
    game.do("something-here", at=old.place.label, map=hex_maps(game)[0].name, seed="2")
    assert (keyed(game, old.place.label).name != old.name, findings(game.world)) == (True, [])
