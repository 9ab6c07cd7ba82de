"""The second half of a double click never lands on another button, and a stepper says why it snaps back."""

from playwright.sync_api import expect

SLOW_DOUBLE_CLICK_MS = 600


def test_a_slow_double_click_does_one_thing(room, vale):
    """The page's clock is held, so the two clicks are as far apart however busy the machine is."""
    gm = room.laptop(vale.links["gm"])
    gm.button("Roll an encounter").hover()
    box = gm.button("Roll an encounter").bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    gm.page.clock.install(time=0)
    gm.page.clock.pause_at(3600)
    gm.page.mouse.click(*spot)
    expect(gm.button("Morale")).to_be_visible()
    gm.page.clock.run_for(SLOW_DOUBLE_CLICK_MS)
    gm.page.evaluate("addEventListener('click', (click) => (window.hit = click.target.closest('button')), true)")
    gm.page.mouse.click(*spot)
    assert gm.page.evaluate("window.hit") is None
    gm.page.clock.run_for(SLOW_DOUBLE_CLICK_MS)
    gm.page.mouse.click(*spot)
    assert gm.page.evaluate("window.hit.textContent.trim()")


def test_a_stepper_takes_quick_taps_and_refuses_a_blank_in_words(room, heath):
    gm = room.laptop(heath.links["gm"])
    sheet = gm.open_sheet("Isk")
    health = sheet.get_by_role("spinbutton", name="Health", exact=True)
    full = int(health.input_value())
    gm.button("Lower Health", sheet).click(click_count=3)
    gm.expect_health("Isk", f"{full - 3}")
    health.fill("")
    health.blur()
    expect(gm.page.get_by_text("Health needs a number")).to_be_visible()
    expect(health).to_have_value(str(full - 3))
