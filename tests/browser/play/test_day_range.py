"""Shading how far the group can go."""

from playwright.sync_api import expect

from tests.support.browser.server import Server, run


def test_reach_is_shaded_for_the_gm_and_on_a_phone(room, tmp_path):
    file = tmp_path / "March.wending"
    run(tmp_path, "new", file, "--rules", "sythian", "--demo")
    run(tmp_path, "act", file, "loot", "text=12 rations")
    server = Server(tmp_path, file)
    try:
        gm, maren = room.laptop(server.links["gm"]), room.phone(server.links["join"], color_scheme="dark")
        maren.sit("Maren")
        maren.turn_to("Map")
        for screen in (gm, maren):
            screen.press("Reach")
            expect(screen.page.get_by_role("list", name="Reach")).to_contain_text("Home fed")
            expect(screen.map.locator(".shading text", has_text="1").first).to_be_attached()
        maren.expect_to_fit()
        maren.expect_accessible()
        maren.press("Reach")
        expect(maren.map.locator(".shading")).to_have_count(0)
    finally:
        server.kill()
