import pytest

from wending.content.roll_tables.draw import MOST_ROLLS
from wending.content.roll_tables.text import dice_for, read_rows, write_rows
from wending.engine.rules.command import Denied
from wending.prep.roll_tables.cards import table_tool


def encounter(game):
    return next(card for card in game.now().status.cards if card.id == "encounter")


@pytest.mark.parametrize(
    "text",
    ["1-2 wolves\n3 bears", "1–2. wolves\r\n\r\n3) bears\r\n", " 1 - 2\twolves\n3\tbears ", "1-2,wolves\n3;bears"],
)
def test_rows_as_people_type_them(text):
    assert write_rows(read_rows(text)) == "1-2 wolves\n3 bears"


@pytest.mark.parametrize(
    ("text", "dice"), [("2d4 wolves\nbears", "1d2"), ("2-7 a\n8-12 b", "2d6"), ("01-50 a\n51-00 b", "1d100")]
)
def test_the_dice_follow_from_the_rows(text, dice):
    assert dice_for(read_rows(text)) == dice


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 a\nb", "Line 2 lacks a roll"),
        ("a\n2 b", "Line 2 has a roll"),
        ("4-2 a", "backwards"),
        (" ", "1 to 1,000 rows"),
    ],
)
def test_unclear_rows_are_refused_by_name(text, cause):
    with pytest.raises(Denied, match=cause):
        read_rows(text)


def test_a_draw_rolls_nested_tables_and_dice_and_keeps_the_notes(game):
    game.do("table", name="Beasts", text="1 2d4+1 wolves | hungry\n2 a bear", purpose="other")
    game.do("table", name="Lane", text="1-5 a pedlar\n6 [beasts], chasing d6 deer | at the ford", terrains="plains")
    game.do("travel", to="0102", faces=[1, 6, 6, 1, 2, 3, 4])
    card = encounter(game)
    assert (card.title, card.secret) == ("6 wolves, chasing 4 deer", "at the ford\nhungry")
    assert game.encounter.how_many == "6 (2d4+1), 4 (d6)"
    assert "wolves" not in game.sent("Ash")


def test_the_narrowest_table_wins(game):
    game.do("brush", at="0102", region="Marches")
    for name, scope in [
        ("anywhere", {"anywhere": True}),
        ("terrain", {"terrains": "plains"}),
        ("region", {"regions": "Marches"}),
        ("hex", {}),
    ]:
        game.do("table", name=name, text=f"from the {name}", **scope)
        if name == "hex":
            game.do("attach-table", at="0102", table="hex")
        game.do("place", to="0102")
        assert f"from the {name}" in game.do("encounter")


def test_tables_and_rows_keep_to_day_or_night(game):
    game.do("table", name="Any", text="1 day: larks\n1 night: owls", anywhere=True)
    assert "larks" in game.do("encounter")
    game.do("add-time", hours=12)
    assert "owls" in game.do("encounter")
    game.do("table", name="Dark", text="ghosts", anywhere=True, when="night")
    assert "ghosts" in game.do("encounter")
    game.do("add-time", hours=10)
    assert "larks" in game.do("encounter")


def test_a_table_that_names_itself_comes_to_an_end(game):
    game.do("table", name="Loop", text="x [Loop] [Loop]")
    assert game.do("roll-table", table="Loop").count("x") == MOST_ROLLS


def test_the_cards_buttons(game):
    game.do("table", name="Lane", text="wolves | hungry\nbandits", anywhere=True)
    game.do("travel", to="0102", faces=[1, 1, 2])
    assert encounter(game).title == "bandits"
    game.do("encounter", row=1)
    game.do("encounter-detail", detail="distance", faces=[1, 2, 3, 4])
    game.do("encounter-detail", detail="surprise", faces=[3, 2])
    game.do("encounter-detail", detail="reaction", faces=[3, 3])
    game.do("signs-only")
    card = encounter(game)
    assert (card.title, card.badge) == ("wolves", "signs only")
    assert [each.text for each in card.readouts] == [
        "the other side is surprised",
        "100 ft",
        "wary",
        "nursing a fresh hurt",
    ]
    game.do("leave-encounter")
    assert [each.title for each in game.look("place", "0102").cards] == ["wolves (Creatures)", "What has happened here"]
    assert game.found("Ash") == []


def attached(game):
    return {each.name: [scope.name for scope in each.scopes] for each in game.world.tables.values()}


def test_a_new_table_or_terrain_never_replaces_its_namesake(game):
    game.do("table", name="Fen", text="eels", terrains="swamp")
    before = game.world
    with pytest.raises(Denied, match="already a table called Fen"):
        game.do("table", name="FEN", text="mist")
    adding = next(card for card in game.look("prep").cards if card.id == "terrain").offers[0]
    with pytest.raises(Denied, match="already a terrain called swamp"):
        game.do(adding.action, **adding.args, name="Swamp", going="normal")
    assert game.world == before


def test_a_table_attached_by_editing_takes_over_from_those_that_would_hide_it(game):
    game.do("table", name="Old", text="sheep", terrains="plains, hills")
    game.do("table", name="Dark", text="owls", terrains="plains, forest", when="night")
    game.do("table", name="Light", text="larks", terrains="forest", when="day")
    game.do("table", name="New", text="wolves")
    game.do("table", table="New", name="New", text="wolves", terrains="plains, forest")
    assert "wolves" in game.do("encounter")
    assert attached(game) == {"Old": ["hills"], "Dark": ["plains"], "Light": [], "New": ["plains", "forest"]}
    game.undo()
    game.undo()
    assert "sheep" in game.do("encounter")


def test_a_card_says_when_its_table_is_never_rolled(game):
    for when in ("always", "day", "night"):
        game.do("table", name=when, text="wolves", terrains="plains", when=when)
    warned = [card.title for card in game.look("prep").cards if any(each.warn for each in card.readouts)]
    assert warned == ["always"]


def test_a_renamed_table_is_still_rolled_by_those_that_named_it(game):
    game.do("table", name="Beasts", text="a bear")
    game.do("table", name="Lane", text="[beasts], asleep")
    game.do("table", table="Beasts", name="Animals", text="a bear")
    assert game.do("roll-table", table="Lane") == "Lane: a bear, asleep."


def test_of_very_many_tables_a_menu_lists_the_attached_and_the_newest(game, monkeypatch):
    monkeypatch.setattr("wending.prep.roll_tables.cards.MOST_LISTED", 2)
    game.do("table", name="Lane", text="a bear", terrains="plains")
    for name in ("Old", "Newer", "Newest"):
        game.do("table", name=name, text="a hare")
    (tool,) = table_tool.widgets(game.scene, "")
    assert [option.label for option in tool.fields[0].options] == ["Lane", "Newest"]
    (own,) = (each for each in game.now().here.offers if each.action.endswith("attach-table"))
    assert [option.label for option in own.fields[0].options[1:]] == ["Lane", "Newest"]

    game.do("table", name="Old songs", text="a reel", purpose="other")
    assert [card.title for card in game.look(tool.fields[0].search, "old").cards] == ["Old", "Old songs"]
    assert [card.title for card in game.look(own.fields[0].search, "old").cards] == ["Old"]
