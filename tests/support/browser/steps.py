"""Steps in the browser that several tests take."""

from playwright.sync_api import expect

from tests.support.browser.gm import Gm


def new_campaign(room, folder_server, game="") -> Gm:
    gm = room.laptop(folder_server.links["campaigns"])
    if game:
        gm.tap(gm.page.get_by_role("radio", name=game))
    gm.type(gm.page.get_by_role("textbox", name="Name"), "The Long Wet")
    gm.press("Create")
    expect(gm.page.get_by_role("heading", name="Begin with a map")).to_be_visible()
    return gm


def join_link(gm):
    invite = gm.open("Invite")
    link = invite.get_by_role("textbox", name="Link for players").input_value()
    gm.press("Close", invite)
    return link


def group_tab(gm, name):
    return gm.page.get_by_role("navigation", name="Groups").get_by_role("button", name=name)


def replace_key(gm, what):
    gm.press(f"Replace: {what}")
    gm.press("Replace it")
