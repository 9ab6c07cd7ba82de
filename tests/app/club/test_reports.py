import pytest
from msgspec import json

from wending.app.club import reports
from wending.app.club.posting import MOST_A_DAY
from wending.engine.rules.command import Denied
from wending.views.notes.parsing import lines_of


def test_a_report_links_only_to_the_places_that_its_reader_knows(full):
    full.form().do("place", to="0106")
    full.write("Stones", "From 0101 to the [[Cairn]] at 0106, with 2d6 wolves behind us.")
    links = {by: sorted(full.reports(by)[0].note.links) for by in ("Birch", "Dock")}
    assert links == {"Birch": ["0101", "0106", "Cairn"], "Dock": ["0101"]}


def test_html_stays_text_and_a_picture_is_only_a_link(club):
    club.write("Odd", "<script>1</script> [a](javascript:1) ![map](https://example.com/a.png)")
    (line,) = lines_of(club.reports("Dock")[0].note.blocks)
    assert [(span.text, span.url) for span in line] == [
        ("<script>1</script> [a](javascript:1) ", ""),
        ("map", "https://example.com/a.png"),
    ]


def test_a_hidden_report_is_for_its_author_and_the_gm_even_once_edited(full):
    before = json.encode((full.board("Birch"), full.reports("Birch")))
    full.write("Rude", about="Mine")
    board, id = full.campaign.board, full.id("Rude")
    reports.set_hidden(board, id, True)
    reports.edit(board, full.poster("Ash"), id, reports.Writing("Ruder", "Worse."))
    assert json.encode((full.board("Birch"), full.reports("Birch"))) == before
    assert ([len(full.reports(by)) for by in ("Ash", None)], board.public_reports()) == ([1, 1], [])
    reports.set_hidden(board, id, False)
    assert [(each.title, each.edited, each.text) for each in full.reports("Birch")] == [("Ruder", True, None)]


def test_only_its_author_edits_or_removes_a_report_and_a_retry_does_not_bring_it_back(club):
    club.write("Gone", "Regretted words", key="one")
    board, id = club.campaign.board, club.id("Gone")
    with pytest.raises(Denied):
        reports.edit(board, club.poster("Birch"), id, reports.Writing("Mine", "Now."))
    with pytest.raises(Denied):
        reports.remove(board, club.poster("Birch"), id)
    reports.remove(board, club.poster("Ash"), id)
    club.game.restart()
    with pytest.raises(Denied, match="has been removed"):
        club.write("Gone", "Better words", key="one")
    assert (club.reports(), club.campaign.board.every_report[id].text) == ([], "")


def test_reports_are_limited_in_length_and_in_number_a_day_even_if_removed(club):
    with pytest.raises(Denied, match="at most 10,000"):
        club.write("Long", "x" * 10_001)
    with pytest.raises(Denied, match="table"):
        club.write("Wide", "a|" * 200 + "\n" + "-|" * 200 + "\na" * 300)
    for _ in range(MOST_A_DAY):
        club.write("Again")
        reports.remove(club.campaign.board, club.poster("Ash"), club.id("Again"))
    with pytest.raises(Denied, match="a day"):
        club.write("Again")


def test_a_gm_writes_edits_and_removes_reports_of_their_own_with_no_daily_limit(club):
    for number in range(MOST_A_DAY + 1):
        club.write(f"News {number}", by=None)
    board, id = club.campaign.board, club.id("News 0")
    with pytest.raises(Denied):
        reports.remove(board, club.poster("Ash"), id)
    reports.edit(board, club.poster(), id, reports.Writing("News 0", "The bridge is down."))
    club.game.restart()
    assert {(each.author, each.text) for each in club.reports("Ash")} == {("the GM", None)}
    assert club.campaign.board.reports[id].text == "The bridge is down."
    reports.remove(club.campaign.board, club.poster(), id)
    assert id not in club.campaign.board.reports


def test_a_gm_cannot_edit_a_players_report_and_is_told_when_one_is_posted(club):
    before = club.game.now().board
    club.write("Mine")
    assert club.game.now().board != before
    with pytest.raises(Denied):
        reports.edit(club.campaign.board, club.poster(), club.id("Mine"), reports.Writing("Mine", "Not so."))
