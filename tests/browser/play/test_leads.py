"""A rumour is told, shows on every map, is followed, and is settled."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.server import Server, run
from tests.support.leads import ROAD

PREPARED = (("add-character", "name=Isk"), ("set", "name=encounter_dice", "value=0"), ("place", "to=0101"))
GOLD = "There is gold in the ditch, past the third milestone"


@pytest.fixture
def road(tmp_path):
    file, land = tmp_path / "Road.wending", tmp_path / "road.txt"
    land.write_text(ROAD)
    run(tmp_path, "new", file, "--rules", "zones")
    run(tmp_path, "import", file, land)
    for words in PREPARED:
        run(tmp_path, "act", file, *words)
    server = Server(tmp_path, file)
    yield server
    server.kill()


def test_a_lead_is_heard_followed_and_settled(room, road):
    gm, isk, tv = room.laptop(road.links["gm"]), room.phone(road.links["join"]), room.tv(road.links["screen"])
    isk.sit("Isk")
    gm.open("More actions")
    gm.fill_in("Tell a rumour", **{"What they hear": GOLD, "Points to": "0103"})
    for screen in (gm, tv):
        expect(screen.page.get_by_text("There is gold in the ditch…")).to_be_visible()

    leads = isk.page.get_by_role("region", name="Leads")
    expect(leads).to_contain_text("Said to be at 0103")
    isk.expect_accessible()
    isk.expect_to_fit()
    isk.tap(leads.get_by_role("button", name=GOLD))
    expect(isk.place).to_contain_text("0103, unknown")
    expect(isk.place).to_contain_text(GOLD)

    gm.travel("0103")
    isk.turn_to("Now")
    expect(leads).to_contain_text("1 settled")
    gm.turn_to("World")
    listed = gm.page.get_by_role("region", name="Leads")
    expect(listed).to_contain_text("Settled")
    gm.tap(listed.get_by_text(GOLD))
    gm.expect_accessible()
    gm.press("Drop", listed)
    expect(leads).to_have_count(0)
