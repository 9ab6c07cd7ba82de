"""Calculators, the rules, and starting with no command."""

import subprocess
import sys
from queue import Queue

from tests.support.server.served import PATIENCE, Served


def test_a_calculator_cites_each_part_of_its_sum(wending):
    answer = wending.json("calc zones hex difficult=true no_path=true pace=reckless")
    assert answer["result"] == {"hours": 1, "encounter_dice": 3, "exhaustion": 1}
    assert "odds" not in answer
    assert {("zones.hex", "rules"), ("zones.encounter", "ruling")} <= {(w["rule"], w["origin"]) for w in answer["why"]}


def test_a_roll_gives_odds_without_dice_and_an_outcome_with_them(wending):
    assert wending.json("calc zones encounter")["odds"] == {"quiet": "25/36", "encounter": "11/36"}
    assert "chance of quiet: 25/36" in wending("calc zones encounter")
    assert wending.json("calc zones encounter --dice 4,1")["result"]["outcome"] == "encounter"


def test_rules_lists_the_books_and_each_ones_settings_actions_and_calculators(wending):
    assert "zones: Turns and Zones" in wending("rules")
    for book in wending.json("rules")["books"]:
        assert wending(f"rules {book['id']}").startswith(book["title"])
    text = wending("rules zones")
    assert all(words in text for words in ("zones.encounter_dice = 2", "travel to=", "encounter pace="))


def test_a_calculator_does_not_load_the_server_or_the_importers():
    slow = {"litestar", "uvicorn", "PIL", "numpy", "wending.formats.maps.reading"}
    script = f"import sys, wending.cli; print(sorted({slow} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").strip() == "[]"


def test_with_no_command_it_opens_the_server_that_is_already_running(wending, monkeypatch):
    opened, folder_server = Queue(), Served()
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr("wending.app.files.PATIENCE", 0)
    try:
        assert wending("") == f"Campaigns: {folder_server.links['campaigns']}\nWending was already running.\n"
    finally:
        folder_server.stop()
    assert opened.get(timeout=PATIENCE) == folder_server.links["campaigns"]
