"""Making, importing, acting and showing."""

import os
import subprocess
from dataclasses import replace

from tests.support.paths import WENDING
from wending.app.books import installed_books
from wending.engine.rules.action import action
from wending.engine.rules.arguments import NoArguments


def where(wending):
    group = wending.json("show lane.wending")["groups"][0]
    return group["place"], group["clock"] / 3600


def test_show_gives_groups_maps_and_log(wending):
    view = wending.json("show lane.wending")
    group, land = view["groups"][0], view["maps"][0]
    assert [group[key] for key in ("map", "place", "clock", "members")] == ["lane", "0101", 28800, ["Ash", "Birch"]]
    assert (land["kind"], len(land["places"]), land["places"]["0104"]["terrain"]) == ("hex", 9, "forest")
    assert "is at 0101" in view["log"][-1]["text"]
    assert set(wending.json("show lane.wending --as ash")["maps"][0]["places"]) == {"0101", "0102", "0201"}
    assert "at 0101 on lane. " in wending("show lane.wending")


def test_a_new_campaign_is_empty_or_ready_to_play(wending):
    wending("new empty.wending")
    assert wending.json("show empty.wending")["maps"] == []
    assert "not on a map" in wending("show empty.wending")
    wending("new demo.wending --rules zones --demo")
    assert len(wending.json("show demo.wending")["groups"][0]["members"]) == 4
    assert "no rulebook “chess”" in wending.refuses("new both.wending --rules zones,chess")


def test_import_reports_what_it_took_and_what_it_left(wending):
    (wending.folder / "moor.txt").write_text("include other.txt\n0101 zorp\n0102 hills", encoding="utf-8")
    report = wending.json("import lane.wending moor.txt --word zorp=swamp")
    assert (report["kind"], report["name"], report["hexes"], report["words"]["zorp"]) == ("hex", "moor", 2, "swamp")
    assert "other.txt" in " ".join(report["skipped"])


def test_travel_shows_its_sum_and_can_be_undone_and_redone(wending):
    assert "(zones.hex, from the rules)" in wending("act lane.wending travel to=0103 --dice 6,6,6,6")
    assert where(wending) == ("0103", 11)
    assert wending("act lane.wending undo").startswith("Undone: To 0102")
    assert where(wending) == ("0101", 8)
    wending("act lane.wending redo")
    assert where(wending) == ("0103", 11)


def test_dice_are_used_in_order_and_the_rest_are_rolled_or_reported(wending):
    said = wending("act lane.wending roll who=Ash,Birch dice=1d6 --dice 2,5,3")
    assert all(words in said for words in ("Ash rolls 2", "Birch rolls 5", "Dice not needed: 3."))
    assert "Birch rolls" in wending("act lane.wending roll who=Ash,Birch --dice 2")


def test_a_ruling_takes_its_suggested_answer_and_says_so(wending):
    reply = wending.json("act lane.wending harm who=Ash --dice 4")
    assert reply["rulings"] == ["Ash takes damage. Taken as suggested: apply."]
    assert "Ash proposes to travel" in wending("act lane.wending travel to=0102 --as Ash")


def test_a_refusal_says_how_to_overrule_it(wending):
    assert "--overrule common.terrain" in wending.refuses("act lane.wending travel to=0201")
    assert "Only the GM" in wending.refuses("act lane.wending travel to=0201 --as Ash --overrule common.terrain")
    wending("act lane.wending travel to=0201 --overrule common.terrain")
    assert where(wending)[0] == "0201"


def test_a_player_is_printed_no_secret(wending):
    for words in (
        "note text=MARKER at=0102",
        "new-place name=MARKER at=0102 visibility=secret text=MARKER",
        "new-place name=MARKER at=0108",
        "new-place name=Well at=0102 gm_text=MARKER",
        "edit-feature feature=Well gm_name=MARKER",
        "brush at=0102 region=MARKER",
        "table name=MARKER text=MARKER|MARKER anywhere=true",
        "roll who=Ash blind=true dc=777",
    ):
        wending(f"act lane.wending {words}")
    printed = [
        wending("act lane.wending travel to=0103 --dice 1,1,1,5 --as Ash"),
        wending("act lane.wending search --as Ash --json"),
        wending("show lane.wending --as Ash"),
        wending("show lane.wending --as Ash --json"),
        wending.refuses("act lane.wending undo --as Ash"),
    ]
    assert "Encounter at 0102: MARKER" in wending("show lane.wending --json")
    assert "Well" in printed[2]
    assert not [text for text in printed if "MARKER" in text or "777" in text or "not needed" in text]


def test_a_player_is_not_told_what_the_gm_was_asked(wending, monkeypatch):
    @action("drink", "Drink", "food", NoArguments, access="player")
    def drink(table, _):
        table.propose("poison", "The well is poisoned.", 1)

    books = dict(installed_books())
    books["zones"] = replace(books["zones"], parts=(*books["zones"].parts, drink))
    monkeypatch.setattr("wending.cli.acting.installed_books", lambda: books)
    assert "poisoned" in wending("act lane.wending drink")
    assert "poisoned" not in wending("act lane.wending drink --as Ash") + wending(
        "act lane.wending drink --as Ash --json"
    )


def test_a_terminal_is_sent_no_control_characters(wending):
    assert "\x1b" not in wending("act lane.wending note text=\x1b[2J") + wending.refuses("act lane.wending \x1b[2J")


def test_the_real_program_writes_utf_8_to_standard_error_whatever_the_console(wending):
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run([*WENDING, "act", "lane.wending", "fly"], env=environment, capture_output=True, check=False)
    assert (done.returncode, done.stdout) == (1, b"")
    assert done.stderr.decode().startswith("There is no action “fly”")
