"""What a real table depends on: a QR code that a camera can read, fingers on glass, and the clipboard."""

from contextlib import closing
from io import BytesIO

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.server.served import Served


class Fingers:
    """Touches as the screen reports them, so that the browser makes its own pointer events and clicks of them."""

    STEPS = 6

    def __init__(self, page):
        self._device = page.context.new_cdp_session(page)

    def _send(self, kind, points):
        touches = [{"id": id, "x": x, "y": y} for id, (x, y) in enumerate(points)]
        self._device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def slide(self, *strokes):
        """Each stroke is one finger's first and last point."""
        self._send("touchStart", [start for start, _ in strokes])
        for step in range(1, self.STEPS + 1):
            along = step / self.STEPS
            self._send(
                "touchMove", [(x + (to_x - x) * along, y + (to_y - y) * along) for (x, y), (to_x, to_y) in strokes]
            )
        # Leaflet moves the map on the next frame.
        self._device.send(
            "Runtime.evaluate", {"expression": "new Promise(requestAnimationFrame)", "awaitPromise": True}
        )
        self._send("touchEnd", [])

    def spread(self, x, y):
        self.slide(((x - 20, y), (x - 40, y)), ((x + 20, y), (x + 40, y)))


def expect_zoom(screen, gesture):
    overlay = screen.map.locator("[data-scale]")
    before = overlay.get_attribute("data-scale")
    gesture()
    expect(overlay).not_to_have_attribute("data-scale", before)
    assert float(overlay.get_attribute("data-scale")) > float(before)


@pytest.fixture
def served(game):
    game.close()
    server = Served(game.path)
    yield server
    server.stop()


def test_invite_opens_the_network_and_its_qr_code_leads_a_phone_to_a_seat(room, served, wifi):
    gm = room.laptop(served.links["gm"])
    expect(gm.button("Invite")).to_be_visible()
    assert not served.listens_at(wifi)

    picture = gm.open("Invite").get_by_role("img", name="QR code").screenshot()
    (code,) = zxingcpp.read_barcodes(Image.open(BytesIO(picture)))
    assert code.text == f"http://{wifi}:{served.port}/join#{served.keys['join']}"
    phone = room.phone(code.text)
    phone.sit("Ash")

    gm.press("Close to the network")
    expect(phone.lost).to_be_visible()
    assert not served.listens_at(wifi)


def test_on_a_phone_one_finger_moves_the_map_and_two_zoom_it(room, heath):
    phone = room.phone(heath.links["join"])
    phone.sit("Isk")
    phone.turn_to("Map")
    phone.expect_group("0202", "08:00")
    fingers, (x, y) = Fingers(phone.page), phone.on_screen("0202")

    fingers.slide(((x, y), (x + 60, y + 40)))
    moved_x, moved_y = phone.on_screen("0202")
    assert (moved_x - x, moved_y - y) == (pytest.approx(60, abs=15), pytest.approx(40, abs=15))
    expect_zoom(phone, lambda: fingers.spread(moved_x, moved_y))
    expect(phone.place).to_be_hidden()
    phone.pick("0202")


def test_on_a_tablet_one_finger_draws_and_two_draw_nothing(room, heath):
    gm = room.laptop(heath.links["gm"], has_touch=True)
    gm.open("Edit map")
    gm.press("River", gm.page.get_by_role("group", name="Drawing tools"))
    fingers = Fingers(gm.page)

    fingers.slide((gm.on_screen("0301"), gm.on_screen("0303")))
    expect(gm.log).to_contain_text("Drew a river from 0301 to 0303")
    expect_zoom(gm, lambda: fingers.spread(*gm.on_screen("0202")))
    gm.press("Undo")
    expect(gm.log).not_to_contain_text("Drew a river")


def test_cells_copied_from_another_program_are_pasted_as_a_table(room, heath):
    gm = room.laptop(heath.links["gm"])
    with closing(gm.page.context.new_page()) as other:
        rows = [("d4", "Fen"), ("1-3", "a heron’s nest"), ("4", "eels")]
        other.set_content(f"<table>{''.join(f'<tr><td>{roll}<td>{result}' for roll, result in rows)}</table>")
        other.keyboard.press("ControlOrMeta+A")
        other.keyboard.press("ControlOrMeta+C")

    gm.turn_to("Prep")
    gm.press("Tables", gm.page.get_by_role("navigation", name="Sections"))
    gm.press("Paste or import a table")
    gm.page.get_by_role("textbox", name="Rows").press("ControlOrMeta+V")
    expect(gm.page.get_by_role("list", name="Rows of Fen")).to_contain_text("a heron’s nest")
    gm.press("Import")
    expect(gm.page.get_by_role("article", name="Fen")).to_contain_text("eels")
