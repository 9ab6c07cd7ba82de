"""Knowing before you go."""

import re

from playwright.sync_api import expect


def test_the_gm_and_a_player_compare_paces(room, heath):
    gm, isk = room.laptop(heath.links["gm"]), room.phone(heath.links["join"])
    isk.sit("Isk")
    isk.turn_to("Map")
    for screen in (gm, isk):
        screen.pick("0302")
        screen.tap(screen.page.get_by_text("Forecast, and other ways"))
        expect(screen.page.get_by_role("region", name="As planned")).to_contain_text(re.compile(r"Arrives\s*day 1"))
        screen.press("Use: Cautious")
        expect(screen.page.get_by_role("radio", name="Cautious")).to_be_checked()
        expect(screen.page.get_by_role("region", name="Normal")).to_be_visible()
    isk.expect_to_fit()
    isk.expect_accessible()
