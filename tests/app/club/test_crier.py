"""The town crier, and that neither it nor any post to Discord tells twin worlds apart."""

from datetime import UTC
from html.parser import HTMLParser
from urllib.parse import unquote
from xml.etree.ElementTree import fromstring
from zoneinfo import ZoneInfo

import pytest
from msgspec.structs import replace

from wending.app.club.crier import Crier
from wending.conformance.promises.posts import posts_sent
from wending.journal.club import Author, Expedition, Report
from wending.views.posts import crier_maps

NOW = 1_800_000_000
"""Eight in the morning in Greenwich, on Friday 15 January 2027."""

MILL = Expedition(id="mill", title="To the mill", starts=NOW + 3600, seats=4, posted=NOW, changed=NOW)
REPORT = Report(id="one", title="Our walk", text="It **rained**.", author=Author("a", "Ash"), posted=NOW, changed=NOW)


class Elements(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.sources, self.words = set(), [], ""
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.sources += [value for name, value in attrs if name == "src"]

    def handle_data(self, data):
        self.words += data


def club(game):
    """Hythe is home, and there is a cairn at 0106."""
    game.do("new-place", name="Hythe", settlement=True)
    game.do("new-place", name="Cairn", at="0106")
    game.do("home", feature="Hythe")
    game.campaign.board.save_expedition(MILL)
    return game


@pytest.fixture
def game(new_game):
    return club(new_game(encounter_dice=0))


def page(game, zone=UTC):
    return Crier(game.campaign, NOW).page(zone)


def test_it_has_only_what_has_been_brought_home(game):
    before = page(game)
    game.do("travel", to="0106")
    game.do("add-lead", text="A **bell** tolls", at="0108")
    game.do("tell-lead", lead="A **bell** tolls")
    assert page(game) == before
    game.do("travel", to="0101")
    read = Elements(page(game))
    assert [each in unquote(read.sources[0]) for each in ("Cairn", "Lead 1")] == [True, True]
    assert "1A bell tollsSaid to be at 0108." in read.words
    assert "Ash and Birch" in read.words
    game.undo()
    assert page(game) == before


def test_twin_worlds_give_the_same_crier_and_the_same_posts(new_game):
    plain, twin = (club(new_game(encounter_dice=0)) for _ in range(2))
    twin.do("new-place", name="Wolf den", at="0103", visibility="hidden")
    twin.do("note", text="The miller did it", at="0102")
    twin.do("brush", at=["0108"], terrain="swamp")
    twin.do("add-lead", text="Nobody has heard this", at="0102")
    for game in (plain, twin):
        game.do("travel", to="0104")
        game.do("travel", to="0101")
    sent = posts_sent(plain.campaign)
    assert len(sent) == 6
    assert posts_sent(twin.campaign) == sent
    twin.do("new-place", name="Well", at="0101")
    assert posts_sent(twin.campaign) != sent


def test_players_words_stay_words_and_nothing_is_fetched(game):
    words = '<script>alert(1)</script><img src="https://other.test/a.png"> ![a](https://other.test/b.png)'
    game.campaign.board.save_expedition(replace(MILL, title=words, details=words))
    game.campaign.board.save_report(replace(REPORT, title=words, text=f"{words} [b](javascript:alert(1))"))
    read = Elements(page(game))
    assert "script" not in read.tags
    assert [each[:10] for each in read.sources] == ["data:image"]
    assert read.words.count(words) == 3
    assert 'href="javascript' not in page(game)


def test_a_hidden_report_and_a_cancelled_expedition_are_left_out(game):
    game.campaign.board.save_report(REPORT)
    assert [each in page(game) for each in (REPORT.title, MILL.title)] == [True, True]
    game.campaign.board.save_report(replace(REPORT, hidden=True))
    game.campaign.board.save_expedition(replace(MILL, cancelled=True))
    assert [each in page(game) for each in (REPORT.title, MILL.title)] == [False, False]


def test_a_date_names_its_time_zone(game):
    assert "Thursday 14 January 2027, 23:00 HST" in page(game, ZoneInfo("Pacific/Honolulu"))


def test_a_large_map_is_a_picture_under_its_names(game, monkeypatch):
    monkeypatch.setattr(crier_maps, "LARGEST_DRAWING", 100)
    [source] = Elements(page(game)).sources
    parts = [*fromstring(unquote(source.partition(",")[2])).iter()]
    assert [each.tag.removeprefix("{http://www.w3.org/2000/svg}") for each in parts] == ["svg", "image", "svg", "text"]
    assert parts[-1].text == "Hythe"


def test_with_no_home_it_says_that_there_is_no_news(new_game):
    assert "No news has been brought home" in page(new_game())
