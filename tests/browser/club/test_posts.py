"""A GM connects Discord, which is a stand-in on loopback, and saves the town crier."""

from contextlib import closing

from playwright.sync_api import expect

from tests.support.server.discord import ADDRESS, Discord
from tests.support.server.served import Served


def test_a_gm_pastes_a_webhook_mends_a_failure_posts_a_recap_and_saves_the_crier(room, new_game, tmp_path):
    game = new_game(encounter_dice=0)
    game.do("new-place", name="Hythe", settlement=True)
    game.do("home", feature="Hythe")
    for to in ("0103", "0101"):
        game.do("travel", to=to)
    with closing(Discord()) as discord:
        served = Served(game.path, discord_api=discord.api)
        try:
            gm = room.laptop(served.links["gm"])
            gm.turn_to("Club")
            gm.press("Discord")
            gm.send("The webhook’s address", "https://other.test/hook", "Start posting")
            expect(gm.page.get_by_role("alert")).to_contain_text("not the address")
            gm.send("The webhook’s address", ADDRESS, "Start posting")

            discord.answers.append((403, {}, {}))
            gm.press("Send a test")
            posts = gm.page.get_by_role("list", name="Posts")
            expect(posts).to_contain_text("error 403")
            gm.choose(gm.page.get_by_label("Recap to post"), "The party: home on day 1")
            expect(gm.page.get_by_alt_text("The route")).to_be_visible()
            gm.expect_accessible()
            gm.press("Send again")
            expect(posts.get_by_text("Sent", exact=True)).to_have_count(1)
            gm.press("Post this recap")
            expect(posts.get_by_text("Sent", exact=True)).to_have_count(2)
            assert [bool(each.picture) for each in discord.received] == [False, False, True]

            gm.press("Town crier")
            with gm.page.expect_download() as download:
                gm.press("Save the town crier")
            download.value.save_as(saved := tmp_path / "crier.html")
            gm.page.close()
        finally:
            served.stop()
    phone = room.phone(saved.as_uri())
    expect(phone.page.get_by_alt_text("The map of")).to_be_visible()
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
    phone.expect_accessible()
