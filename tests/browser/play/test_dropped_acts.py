"""A player's Undo takes a secret act of the GM's with it, and the GM gets it back."""

from playwright.sync_api import expect

from tests.support.browser.steps import join_link


def test_the_gm_puts_back_what_went_with_a_players_undo(room, heath):
    gm = room.laptop(heath.links["gm"])
    isk = room.phone(join_link(gm))
    isk.sit("Isk")
    origin, key = heath.links["gm"].split("/gm#")

    def send(name, action, **args):
        command = {"action": action, "args": args, "key": name}
        assert gm.page.request.post(f"{origin}/api/act", data=command, headers={"Authorization": f"Bearer {key}"}).ok

    for who in ("Isk", "Oda"):
        send(f"no-torches-{who}", "edit-character", who=who, torches=0)
    isk.turn_to("Me")
    torches = isk.page.get_by_role("spinbutton", name="Torches")
    expect(torches).to_have_value("0")
    isk.type(torches, 2)
    torches.press("Enter")
    expect(gm.log).to_contain_text("torches 2")
    send("green-flame", "note-item", item="torch", note="It burns green")
    isk.press("Undo")
    waiting = gm.page.get_by_role("region", name="Waiting")
    expect(waiting).to_contain_text("It burns green")
    gm.press("Put it all back", waiting)
    expect(waiting).to_be_empty()
    expect(gm.log.get_by_role("listitem").first).to_contain_text("It burns green")
    expect(gm.log).not_to_contain_text("takes back")
    expect(torches).to_have_value("2")
    expect(isk.page.locator("body")).not_to_contain_text("green")
