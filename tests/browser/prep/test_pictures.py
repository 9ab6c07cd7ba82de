"""A picture as a map, and maps as pictures."""

from io import BytesIO

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser.gm import Gm
from tests.support.browser.steps import new_campaign
from tests.support.maps.painted import LANDS, RIVER, Painted, saved


def bring(gm: Gm, name: str, picture: Image.Image) -> None:
    gm.page.locator("input[type=file]").first.set_input_files(
        {"name": name, "mimeType": "image/png", "buffer": saved(picture)}
    )
    expect(gm.page.get_by_role("application", name="The picture")).to_be_visible()


def click(gm: Gm, painted: Painted, point: tuple[float, float]) -> None:
    """On a pixel of the picture that is being aligned."""
    box = gm.page.get_by_role("application", name="The picture").locator("img").bounding_box()
    zoom = box["width"] / painted.width
    gm.taps += 1
    gm.page.mouse.click(box["x"] + point[0] * zoom, box["y"] + point[1] * zoom)


def shows(picture: Image.Image, colour: tuple[int, int, int]) -> bool:
    return (abs(np.asarray(picture.convert("RGB"), np.int16) - colour).max(axis=2) < 6).sum() > 50


def add_character(gm: Gm, name: str) -> None:
    gm.fill_in("Add a character", Name=name)
    expect(gm.party.get_by_role("button", name=name)).to_be_visible()


def test_a_long_import_shows_how_far_it_has_got(room, folder_server):
    painted, held = Painted("flat", 14, 9, 44, margin=70), {}
    gm = new_campaign(room, folder_server, "Turns and Zones")
    bring(gm, "The Marches.png", painted.country())
    for cell in ((0, 0), (13, 8), (2, 2)):
        click(gm, painted, painted.centre(cell))
    gm.page.route("**/api/import/picture", lambda route: held.update(route=route))
    gm.page.route("**/api/drafting", lambda route: route.fulfill(json={"work": "picture", "done": 40, "total": 126}))
    gm.page.get_by_role("button", name="Import", exact=True).click()
    expect(gm.page.get_by_text("Cutting up the picture: 40 of 126")).to_be_visible()
    held["route"].continue_()
    expect(gm.page.get_by_role("progressbar", name="Pieces cut")).to_be_hidden()


def test_from_a_picture_a_key_and_a_table_to_the_first_move(room, folder_server):
    painted = Painted("flat", 14, 9, 44, margin=70)
    gm = new_campaign(room, folder_server, "Turns and Zones")
    add_character(gm, "Isk")
    bring(gm, "The Marches.png", painted.country())
    with gm.at_most(4):
        for cell in ((0, 0), (13, 8), (2, 2)):
            click(gm, painted, painted.centre(cell))
        expect(gm.page.get_by_role("spinbutton", name="Columns")).to_have_value("14")
        expect(gm.page.get_by_role("spinbutton", name="Rows")).to_have_value("9")
        gm.expect_accessible()
        gm.press("Import")
    gm.expect_group("0303", "08:00")

    gm.turn_to("Prep")
    sections = gm.page.get_by_role("navigation", name="Sections")
    gm.press("Key", sections)
    gm.press("Paste or import a key")
    gm.type(gm.page.get_by_role("textbox", name="Key"), "0304 Ruined mill: rats in the cellar\n0907 Old oak: an owl")
    expect(gm.page.get_by_text("2 new", exact=True)).to_be_visible()
    gm.press("Import")
    expect(gm.page.get_by_role("article", name="0304 Ruined mill")).to_be_visible()
    gm.press("Tables", sections)
    gm.press("Paste or import a table")
    gm.type(gm.page.get_by_role("textbox", name="Rows"), "Marches (d6)\n1-2 wolves\n3 2d4 bandits\n4-6 a pedlar")
    gm.tap(gm.page.get_by_role("checkbox", name="plains", exact=True))
    gm.press("Import")
    expect(gm.page.get_by_role("article", name="Marches")).to_contain_text("plains")

    invite = gm.open("Invite")
    isk = room.phone(invite.get_by_role("textbox", name="Link for players", exact=True).input_value())
    isk.sit("Isk")
    tiles = [Image.open(BytesIO(tile)) for tile in isk.open_map_for_tiles()]
    assert any(shows(tile, LANDS[2]) for tile in tiles)
    gm.flip("Real dice", on=True)
    isk.pick("0304")
    isk.press("Propose to go", isk.place)
    gm.press("Apply", gm.queue)
    gm.type_dice(3, 4)
    expect(gm.token).to_have_attribute("data-label", "0304")
    isk.expect_to_fit()

    gm.turn_to("Prep")
    gm.press("Print and share")
    players = gm.page.get_by_role("region", name="Players’ map")
    with gm.page.expect_download() as download:
        gm.press("Save as PNG", players)
    gm.expect_accessible()
    assert download.value.suggested_filename == "The Marches, Players’ map.png"
    with Image.open(download.value.path()) as printed:
        assert shows(printed, LANDS[2])
        assert not shows(printed, RIVER)


def test_a_square_picture_is_aligned_by_keyboard_and_then_replaced(room, heath):
    painted = Painted("square", 20, 14, 50)
    gm = room.laptop(heath.links["gm"])
    gm.turn_to("Prep")
    bring(gm, "Crypt.png", painted.country())
    expect(gm.page.get_by_role("radio", name="Squares")).to_be_checked()
    for key in ("Enter", "Enter", "ArrowLeft", "ArrowUp", "Enter"):
        gm.page.get_by_role("application", name="The picture").press(key)
    expect(gm.page.get_by_text("Hex 0202 leads to 9,6")).to_be_visible()
    gm.tap(gm.page.get_by_role("radio", name="Now"))
    gm.press("Import")
    expect(gm.page.get_by_role("application", name="Map of Crypt")).to_be_visible()

    gm.turn_to("Prep")
    bring(gm, "Crypt.png", painted.picture())
    with gm.page.expect_response("**/api/tile"):
        gm.press("Replace")
    expect(gm.log).to_contain_text("Crypt has its new picture: 0 squares added")


def test_a_newer_hex_picture_shows_what_differs(room, heath):
    painted = Painted("pointy", 8, 5, 40, margin=50, raised=True)
    gm = room.laptop(heath.links["gm"])
    gm.turn_to("Prep")
    bring(gm, "Fen.png", painted.picture())
    for cell in ((0, 0), (7, 4)):
        click(gm, painted, painted.centre(cell))
    for choice in ("Left", "By hand"):
        gm.tap(gm.page.get_by_role("radio", name=choice, exact=True))
    gm.page.get_by_label("Number at the top left").fill("0000")
    click(gm, painted, painted.centre((6, 3)))
    expect(gm.page.get_by_text("The group starts at 0603")).to_be_visible()
    gm.press("Import")
    expect(gm.log).to_contain_text("Added the map Fen: 40 hexes")

    gm.turn_to("Prep")
    gm.press("Campaign")
    newer = painted.picture()
    newer.putpixel([round(at) for at in painted.centre((2, 2))], (255, 255, 255))
    bring(gm, "Fen.png", newer)
    gm.press("Show what differs")
    expect(gm.page.get_by_text("1 hex differs")).to_be_visible()
    gm.press("Replace")
    expect(gm.log).to_contain_text("1 hex changed, 0 added")
