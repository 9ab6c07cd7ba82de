"""Changing a campaign's game under Rules."""

from playwright.sync_api import expect


def test_a_demo_changes_to_a_preset_and_back(room, vale):
    gm = room.laptop(vale.links["gm"])
    gm.turn_to("Rules")
    gm.press("Change game")
    gm.press("Fifth edition (2024)")
    expect(gm.page.get_by_role("region", name="Carries over")).to_contain_text("Survival")
    expect(gm.page.get_by_role("region", name="Left behind")).to_contain_text("Mimics")
    gm.expect_accessible()
    gm.press("Change to Fifth edition (2024)")
    expect(gm.page.get_by_role("navigation", name="Chapters")).to_be_visible()
    gm.press("Undo")
    expect(gm.page.get_by_role("heading", name="Turns and Zones")).to_be_visible()
