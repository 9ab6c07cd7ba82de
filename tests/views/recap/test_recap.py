"""Recaps, and the places to restock."""

from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from tests.support.amending import Amending
from tests.support.games.overland import strip
from tests.support.games.squares import dungeon
from tests.support.games.sythian import lost, on_the_plains
from tests.support.recaps import recap, recap_text
from wending.app.recaps import Recaps
from wending.engine.rules.command import Denied
from wending.views.recap.markdown import markdown
from wending.views.recap.page import page
from wending.views.recap.story import LATEST

HTML = "<script>y</script> &amp; <img src=g>"
MARKUP = "<script>x</script> *a* [b](http://c.test) ![d](e) `f` &amp; <img src=g> | ~~h~~ \\"


def touched(game):
    return {each.label: each.notes for each in Recaps(game.campaign).restocking().places}


@pytest.fixture
def outing(new_game):
    game = new_game(meals_a_day=1)
    game.do("new-place", name="Mill", at="0102", text="Its wheel has stopped.", gm_text="A hag lives here.")
    game.do("table", name="Wilds", text="1 3 ghouls", anywhere=True)
    game.do("table", name="Rumours", text="1 The miller is rich. | False.", purpose="other")
    game.do("rumour")
    game.do("travel", to="0102")
    game.do("encounter")
    game.do("fight")
    game.do("end-fight", against="grey things", Ash=3, loot="silver idol | cursed")
    game.do("camp")
    game.do("travel", to="0103")
    return game


def test_a_player_reads_their_story_day_by_day(outing):
    assert recap_text(outing, "Ash").split("\n\n") == [
        "# Test: the story so far",
        "## Ash, days 1 to 2",
        "### Day 1",
        "The day was clear. They heard a rumour: “The miller is rich.” "
        "Then they followed the road south across the plains, and came to the Mill.",
        "> Its wheel has stopped.",
        "They fought grey things and came away with the silver idol. Ash was hurt. "
        "At the end of the day they made camp by the Mill and ate from their packs.",
        "### Day 2",
        "From the Mill they struck out south across the plains. To the south they could see forest.",
        "### Ledger",
        "- Day 1: 0101 → Mill (0102). Ash loses 3 health. 2 rations eaten, 12 left.\n- Day 2: Mill (0102) → 0103.\n",
    ]


def test_only_the_gms_has_secrets(outing):
    safe = Recaps(outing.campaign).for_players(outing.scene.group.id)
    for form in (markdown, page):
        assert all(word in form(recap(outing)) for word in ("ghouls", "False.", "For the GM only"))
        assert not any(word in form(safe) for word in ("ghouls", "False.", "hag", "cursed", "0108", "GM"))


def test_it_follows_undo(outing):
    outing.undo()
    assert ("0103" in recap_text(outing, "Ash"), "0103" in touched(outing)) == (False, False)


def test_it_follows_an_amendment(outing):
    [fight] = [act.entries[0] for act in outing.campaign.history.acts if act.entries[0].command.action == "end-fight"]
    Amending(outing, fight.number, args={"Ash": 1, "loot": "tin cup"}).recalculate()
    story = recap_text(outing, "Ash")
    assert ("Ash loses 1 health" in story, "tin cup" in story, "idol" in story) == (True, True, False)


def test_each_part_of_a_split_has_its_own_story_which_outlasts_it(game):
    game.do("new-place", name="Mill", at="0102")
    game.do("split-group", who=["Birch"], name="Scouts")
    game.do("travel", to="0102", by="Birch")
    assert ["Mill" in recap_text(game, by) for by in ("Ash", "Birch", None)] == [False, True, True]
    game.do("travel", to="0101", by="Birch")
    game.do("rejoin", who="Birch")
    recaps = Recaps(game.campaign)
    assert "0101 → Mill (0102) → 0101" in markdown(recaps.for_players(recaps.group_named("scouts")))
    assert [each.label for each in recaps.restocking().groups] == ["The party", "Scouts"]


def test_a_newcomer_has_only_their_own_days(outing):
    outing.do("add-character", name="Cedar")
    outing.do("travel", to="0102")
    [tale] = recap(outing, "Cedar").tales
    assert ([day.ways for day in tale.days], "Mill" in tale.maps[0].svg) == ([["0103 → Mill (0102)"]], True)
    assert "idol" not in recap_text(outing, "Cedar")


def test_a_lost_group_reads_the_route_that_it_believes(new_game):
    astray, straight = lost(new_game), on_the_plains(new_game)
    straight.do("travel", to="0503")
    assert page(recap(astray, "Ash")) == page(recap(straight, "Ash"))
    assert ("0502 → 0503" in recap_text(astray, "Ash"), "0502 → 0602" in recap_text(astray)) == (True, True)


def test_closing_an_evening_starts_the_next_afresh(outing):
    first = touched(outing)
    assert (list(first), first["0102"][:2]) == (["0101", "0102", "0103"], ["Mill", "Encounter: 3 ghouls"])
    outing.do("end-evening")
    assert (touched(outing), recap(outing, evening=LATEST).title) == (first, "Evening 1")
    outing.do("travel", to="0104")
    assert list(touched(outing)) == ["0103", "0104"]
    assert ("Mill" in recap_text(outing, "Ash", 1), "Mill" in recap_text(outing, "Ash", LATEST)) == (True, False)
    with pytest.raises(Denied, match="no evening 3"):
        recap(outing, evening=3)


def test_on_squares_things_are_listed_and_a_private_find_is_its_finders(new_game):
    game = dungeon(new_game, "......", Ash="1,0", Birch="0,0")
    game.do("object", sort="barrel", at="3,0", holds="ruby", private=True)
    game.do("room", name="Cellar", at="2,0", text="It drips.")
    game.do("move", by="Ash", to="2,0")
    assert "found the Cellar.\n\n> It drips." in recap_text(game, "Ash")
    game.do("search", by="Ash", feature="Barrel")
    assert touched(game)["3,0"] == ["Barrel: emptied"]
    safe = markdown(Recaps(game.campaign).for_players(game.scene.group.id))
    assert ["ruby" in each for each in (recap_text(game, "Ash"), recap_text(game, "Birch"), safe)] == [
        True,
        False,
        False,
    ]


class Read(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text, self.addresses = set(), "", []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.addresses += [value for name, value in attrs if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


def test_users_text_stays_text_and_the_page_asks_for_nothing(game):
    game.do("new-place", name=f"1. {MARKUP}", text=f"one\n\n{HTML}")
    game.do("rumour", text=HTML)
    rendered = Read(MarkdownIt().enable(["table", "strikethrough"]).render(recap_text(game, "Ash")))
    assert (rendered.text.count(MARKUP), rendered.text.count(HTML)) == (2, 2)
    assert rendered.tags == {"h1", "h2", "h3", "p", "blockquote", "ul", "li"}
    posted = Read(page(recap(game, "Ash")))
    assert (posted.text.count(MARKUP), posted.text.count(HTML), "script" in posted.tags) == (2, 2, False)
    assert [address.partition(",")[0] for address in posted.addresses] == ["data:image/svg+xml"]


def test_what_was_read_aloud_keeps_its_markdown_and_fetches_no_picture(game):
    game.do("new-place", name="Post", text="**Beware** [[Hobb]]\n- ![toll](https://c.test/a.png)")
    for html in (MarkdownIt().render(recap_text(game, "Ash")), page(recap(game, "Ash")).partition("</figure>")[2]):
        read = Read(html)
        assert ("Beware Hobb" in read.text, "img" in read.tags, read.addresses) == (
            True,
            False,
            ["https://c.test/a.png"],
        )


@pytest.mark.parametrize("rows", ["1 A bell tolls\n2 [[The duke did it]]", "1 A bell tolls\n3 A ship is late"])
def test_a_rumour_that_falls_in_a_gap_names_no_table_to_the_players(game, rows):
    game.do("table", name="Rumours, as the duke did it", text=rows, dice="d3")
    before = game.sent("Ash")
    assert "duke did it" in game.do("rumour", faces=[2])
    assert game.sent("Ash") == before


def test_closing_an_evening_closes_it_for_the_parts_of_a_group_and_for_no_other(new_game):
    game = new_game(encounter_dice=0)
    game.do("split-group", who="Birch", name="Rooks")
    game.do("new-group", name="Herons")
    game.turn_to("Herons").do("place", to="0101")
    game.do("add-character", name="Cedar")
    for closing in (True, False):
        for name in ("Ash", "Birch", "Cedar"):
            game.turn_to(name).do("loot", text="idol" if closing else "rope")
        if closing:
            game.turn_to("Ash").do("end-evening")
    recaps = Recaps(game.campaign, drawn=False)
    assert [recaps.for_players(game.id(name), LATEST).evening for name in ("Ash", "Birch", "Cedar")] == [2, 2, 1]
    assert recaps.restocking(game.turn_to("Herons").tab).evening == 1


def test_two_nights_bills_under_one_day_each_name_their_night(new_game):
    game = new_game("0101 plains town", meals_a_day=1)
    game.do("loot", text="100 gp")
    game.do("remind", text="bells", day=3, time="06:00")
    game.do("stay", days=3)
    game.do("travel-on")
    costs = (line for day in recap(game, "Ash").tales[0].days for section in day.sections for line in section.lines)
    bills = [line for line in costs if "bill" in line]
    assert bills == [f"For the night of day {day}, the bill is 1 gp 6 sp." for day in (1, 2, 3)]


def test_signs_are_listed_for_restocking_without_their_place(new_game):
    game = strip(new_game, "cairn", road="0201 0202 0203")
    game.do("table", name="Wilds", text="a bear\na pedlar", anywhere=True)
    game.do("travel", to="0203", faces=[2, 2])
    assert touched(game)["0202"] == ["Signs of the next encounter: a pedlar"]
