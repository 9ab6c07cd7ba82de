"""A rulebook from another package, installed as its author's readers would, in the unchanged browser app."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.browser.server import Server
from tests.support.paths import ROOT, WENDING

EXAMPLE = ROOT / "examples" / "four-watches"


@pytest.fixture
def downs(tmp_path, monkeypatch):
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-index", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--target", tmp_path / "installed", EXAMPLE], check=True)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "installed"))
    subprocess.run([*WENDING, "new", tmp_path / "Downs.wending", "--rules", "watches", "--demo"], check=True)
    server = Server(tmp_path, tmp_path / "Downs.wending")
    yield server
    server.kill()


def test_it_plays_and_its_campaign_still_reads_once_it_is_gone(room, downs, monkeypatch):
    gm, wren = room.laptop(downs.links["gm"]), room.phone(downs.links["join"])
    wren.sit("Wren")
    gm.flip("Real dice", on=True)
    gm.travel("0202")
    gm.type_dice(4)
    gm.expect_group("0202", "11:00")
    gm.press("Forage", gm.open_sheet("Wren"))
    wren.type_dice(3, 3)
    expect(gm.log).to_contain_text("Wren finds 3 rations.")
    gm.turn_to("Rules")
    gm.press("Four Watches")
    expect(gm.page.get_by_role("spinbutton", name="Hours in a watch")).to_have_value("3")
    wren.page.close()
    gm.page.close()

    downs.kill()
    monkeypatch.delenv("PYTHONPATH")
    downs.start()
    gm = room.laptop(downs.links["gm"])
    gm.expect_group("0202", "14:00")
    expect(gm.log).to_contain_text("Wren finds 3 rations.")
    expect(gm.page.get_by_text("watches").first).to_be_visible()
