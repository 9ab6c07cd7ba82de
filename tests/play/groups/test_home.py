import pytest

from tests.support.games.overland import strip
from wending.app import files
from wending.app.at_home import home_viewpoint
from wending.app.files import command
from wending.app.recaps import Recaps
from wending.engine.knowledge.home import HOME_GROUP, known_at_home, outings
from wending.engine.model.calendar import moment
from wending.engine.rules.command import Denied
from wending.play.groups import maps_at_home
from wending.views.previews.forecast import ComparisonRun
from wending.views.recap.markdown import markdown

ON_HEXES = ["zones", "mastery", "sythian", "5e", "5e2014", "bx", "points", "pf2e", "cairn", "own"]


def arrive_at_home(game, name):
    game.campaign.act(command("add-character", {"name": name}, None, HOME_GROUP))


def club(game):
    """Ash and Birch are in The party at Hythe, which is home. Jory and Wren wait there. There is a cairn at 0106."""
    game.do("new-place", name="Hythe", settlement=True)
    game.do("new-place", name="Cairn", at="0106")
    game.do("home", feature="Hythe")
    arrive_at_home(game, "Jory")
    arrive_at_home(game, "Wren")
    return game


@pytest.fixture
def game(new_game):
    return club(new_game())


def go_out(game, to="0106"):
    game.do("place", to=to)
    game.do("add-time", days=2)


def come_home(game):
    game.do("place", to="0101")


def on_the_map(game, name):
    return sorted(each.name for each in game.viewpoint(name).scene.world.features.values())


def stories(game):
    return [markdown(Recaps(game.campaign).of_outing(each.id)) for each in outings(game.campaign.state)]


def test_home_learns_nothing_until_a_group_is_back_and_forgets_it_on_undo(game):
    before = game.sent("Jory"), game.viewpoint("Jory").scene.world
    go_out(game)
    assert game.sent("Jory") == before[0]
    assert game.viewpoint("Jory").scene.world is before[1]
    come_home(game)
    assert (game.known("Jory")["0106"], on_the_map(game, "Jory")) == ("visited", ["Cairn", "Hythe"])
    [outing] = game.now("Jory").home.outings
    assert (outing.name, outing.who, outing.days) == ("The party", "Ash and Birch", "Days 1 to 3")
    game.undo()
    assert game.sent("Jory") == before[0]


def test_a_private_find_stays_off_the_map_and_out_of_the_story_at_home(game):
    game.do("new-place", name="Hollow", at="0106", visibility="secret")
    go_out(game)
    game.do("reveal", feature="Hollow", who="Ash")
    come_home(game)
    assert "Hollow" in game.found("Ash")
    assert on_the_map(game, "Jory") == ["Cairn", "Hythe"]
    assert [("Cairn" in each, "Hollow" in each) for each in stories(game)] == [(True, False)]


def test_each_story_ends_as_its_group_comes_home(game):
    game.do("new-place", name="Ford", at="0103")
    game.do("new-place", name="Tor", at="0108")
    for place in ("0106", "0103"):
        go_out(game, place)
        come_home(game)
    go_out(game, "0108")
    told = [[name for name in ("Cairn", "Ford", "Tor") if name in story] for story in stories(game)]
    assert told == [["Ford"], ["Cairn"]]


def test_a_lost_group_that_stands_in_town_unawares_has_brought_nothing_home(new_game):
    game = strip(new_game, "5e", ["j" * 9] * 12, party=("Ash", "Birch"), start="0403")
    game.do("new-place", name="Hythe", settlement=True, at="0504", visibility="secret")
    game.do("home", feature="Hythe")
    arrive_at_home(game, "Jory")
    game.do("job", who="Ash", job="Navigator")
    game.do("job", who="Birch", job="Forager")
    before = game.sent("Jory")
    game.do("travel", to="0404", faces=[14, 1])
    assert (game.at, game.scene.group.believes, game.sent("Jory")) == ("0504", "0404", before)


def test_a_pin_from_home_is_seen_there_and_goes_out_with_the_next_group(game):
    go_out(game)
    game.do("pin", by="Jory", at="0108", text="Dragons?")
    assert ("Dragons?" in on_the_map(game, "Wren"), "Dragons?" in game.found("Ash")) == (True, False)
    come_home(game)
    game.do("new-group", name="Herons", who="Wren")
    assert ("Dragons?" in game.found("Wren"), "Dragons?" in game.found("Ash")) == (True, True)


def test_a_pin_that_is_taken_out_at_home_does_not_come_back_from_an_old_map(game):
    game.do("pin", by="Ash", at="0108", text="Dragons?")
    game.do("disband")
    game.do("unpin", by="Jory", feature="Dragons?")
    game.do("new-group", name="Herons", who=("Ash", "Wren"))
    assert [on_the_map(game, name) for name in ("Jory", "Ash", "Wren")] == [["Hythe"]] * 3


def test_the_gm_can_take_out_a_pin_that_was_made_at_home(game):
    game.do("pin", by="Jory", at="0108", text="Rude words")
    game.do("remove-feature", feature="Rude words")
    assert on_the_map(game, "Wren") == ["Hythe"]


def test_the_shop_takes_a_purse_and_gives_half_back(game):
    game.do("purse", by="Jory", coin="3 gp")
    game.do("buy", by="Jory", name="rope", count=2)
    game.do("sell-back", by="Jory", item="rope", amount="1")
    assert game.pack("Jory") == {"ration": 7, "torch": 3, "coins": 150, "rope": 1}
    shop = game.look("shop", by="Jory")
    assert [each.badge for each in shop.cards if each.section == "To sell"] == ["1 gp 7 sp 5 cp", "1 cp", "5 sp"]
    with pytest.raises(Denied, match="can find only"):
        game.do("buy", by="Jory", name="tent")
    with pytest.raises(Denied, match="would give nothing"):
        game.do("sell-back", by="Jory", item="torch", amount="1")
    with pytest.raises(Denied, match="the GM says what things fetch"):
        game.do("sell-back", by="Ash", item="ration")


def test_the_shop_has_the_town_s_own_prices(game):
    go_out(game)
    game.do("prices", feature="Hythe", text="lodging 1 gp\nlantern 4 gp")
    assert [(each.title, each.badge) for each in game.look("shop", by="Jory").cards] == [("Lantern", "4 gp")]


@pytest.mark.parametrize(("action", "args"), [("travel", {"to": "0102"}), ("give", {"item": "ration", "to": "Wren"})])
def test_what_needs_a_group_is_refused_from_home(game, action, args):
    with pytest.raises(Denied, match="needs a group"):
        game.do(action, by="Jory", **args)


def test_nobody_at_home_can_edit_another(game):
    with pytest.raises(Denied, match="no character called"):
        game.do("edit-character", by="Jory", who="Wren", hp=1)


@pytest.mark.parametrize("rules", ON_HEXES)
def test_under_every_game_a_route_from_home_is_as_it_will_be_for_a_group_of_one(new_game, rules):
    game = club(new_game(rules=(rules,)))
    game.do("brush", at=("0103", "0104", "0105"), fog="seen")
    [way] = [each for each in game.look("place", "0105", by="Jory").offers if each.assumes]
    planned = game.preview(way.action, by="Jory", **way.args)
    forecast = ComparisonRun(game.viewpoint("Jory").scene, way.action, way.args, alone=True).advance(1)
    assert (planned.route, len(forecast.ways)) == (["0101", "0102", "0103", "0104", "0105"], 1)

    game.do("new-group", name="Jory's party", who="Jory")
    game.turn_to("Jory").do("lead", who="Jory")
    assert game.preview(way.action, by="Jory", **way.args) == planned


@pytest.mark.parametrize("rules", [*ON_HEXES, "kleptonomicon", "grid"])
def test_under_every_game_the_sheet_is_edited_from_home(new_game, rules):
    game = club(new_game(rules=(rules, "zones")))
    sheet = game.look("character", game.id("Jory"), by="Jory").all_offers()
    for each in sheet:
        filled_in = {
            field.name: "Wary" if field.required and not field.value and field.kind == "text" else field.value
            for field in each.fields
        }
        game.do(each.action, by="Jory", **each.args, **filled_in)
    game.do("edit-character", by="Jory", hp=4)
    assert (len(sheet) > 3, game.now("Jory").group.members[0].hp) == (True, 4)
    assert (game.character("Jory").fate, HOME_GROUP in game.world.groups) == ("home", False)


def test_a_group_forms_no_earlier_than_the_maps_that_its_members_have_read(game):
    go_out(game)
    game.do("add-time", hours=3)
    come_home(game)
    game.do("new-group", name="Herons", who="Jory")
    assert (moment(game.character("Jory").clock), game.known("Jory")["0106"]) == ("day 4, 08:00", "visited")
    assert "has not seen it" in game.do("new-group", name="Rooks", who="Wren", day=2)
    assert "0106" not in game.known("Wren")


def test_a_late_player_brings_what_was_known_at_home_by_that_date(game):
    game.do("new-group", name="Rooks", who="Birch")
    go_out(game.turn_to("Rooks"), "0103")
    game.do("add-time", days=1)
    go_out(game.turn_to("The party"))
    come_home(game)
    go_out(game, "0108")
    come_home(game)
    game.turn_to("Rooks").do("rejoin", who="Jory")
    assert ("0106" in game.known("Jory"), "0108" in game.known("Jory"), "0106" in game.known("Birch")) == (
        True,
        False,
        False,
    )


def test_with_its_settlement_gone_home_keeps_its_map_and_has_no_shop(game):
    go_out(game)
    come_home(game)
    game.do("remove-feature", feature="Hythe")
    assert (game.known("Jory")["0106"], game.look("shop", by="Jory").cards) == ("visited", [])
    assert [each.title for each in game.look("place", "0106", by="Jory").offers] == ["Pin"]
    with pytest.raises(Denied, match="no home to wait at"):
        arrive_at_home(game, "Tam")


def test_with_no_home_named_nothing_is_known_there(new_game):
    game = new_game()
    go_out(game)
    assert (known_at_home(game.campaign.state).maps, home_viewpoint(game.campaign).land) == ({}, None)


@pytest.fixture
def older(new_game, monkeypatch):
    """A campaign from before home had a mind. Birch has come back from the Cairn, and Ash is at the Tor."""
    with monkeypatch.context() as patched:
        for rule in ("see_the_town", "bring_home", "note_away", "note_back", "_pool_earlier_maps"):
            patched.setattr(maps_at_home, rule, lambda *_, **__: None)
        game = new_game()
        for name, at in (("Hythe", "0101"), ("Cairn", "0106"), ("Tor", "0108")):
            game.do("new-place", name=name, at=at, settlement=name == "Hythe")
        game.do("home", feature="Hythe")
        game.do("new-group", name="Rooks", who="Birch")
        go_out(game.turn_to("Rooks"))
        come_home(game)
        game.do("disband")
        go_out(game.turn_to("Ash"), "0108")
    assert (HOME_GROUP in game.campaign.state.minds, game.known("Birch")["0106"]) == (False, "visited")
    return game


def test_an_older_campaign_has_its_home_as_soon_as_it_is_opened_and_keeps_it_through_undo(older):
    game, log, undo = older, [*older.viewpoint().log], older.now().undo
    game.close()
    with files.opened(game.path, game.books, writing=True):
        pass
    game.restart()
    assert ([*game.viewpoint().log], game.now().undo) == (log, undo)
    assert "To buy" in {card.section for card in game.look("shop", by="Birch").cards}
    game.undo()
    assert on_the_map(game, "Birch") == ["Cairn", "Hythe"]
    assert known_at_home(game.campaign.state).groups[HOME_GROUP].name == "Hythe"
    while game.now().undo:
        game.undo()
    assert (HOME_GROUP in game.campaign.state.minds, game.campaign.waiting) == (False, [])


def test_an_older_campaign_pools_only_what_came_back(older):
    game = older
    game.do("edit-character", by="Birch", hp=3)
    assert sorted(each.name for each in known_at_home(game.campaign.state).features.values()) == ["Cairn", "Hythe"]
    assert [("Cairn" in each, "Tor" in each) for each in stories(game)] == [(True, False)]
