"""Drawing maps of each kind, by mouse, touch and keyboard."""

import re

from playwright.sync_api import Locator, expect

from tests.support.browser.gm import Gm
from tests.support.browser.steps import new_campaign


def take(gm: Gm, tool: str, paint: str = "") -> Locator:
    gm.press(tool, gm.page.get_by_role("group", name="Drawing tools"))
    form = gm.page.get_by_role("form", name=f"{tool} tool")
    if paint:
        gm.press(paint, form)
    return form


def drag(gm: Gm, *stops: str | tuple[float, float], lift: bool = True) -> None:
    """Through places, or points in the map's own units. With one stop it is a tap."""
    first, *rest = map(gm.on_screen, stops)
    gm.taps += 1
    gm.page.mouse.move(*first)
    gm.page.mouse.down()
    for point in rest:
        gm.page.mouse.move(*point, steps=2)
    if lift:
        gm.page.mouse.up()


def improvise(gm: Gm, name: str, at: str) -> None:
    with gm.at_most(3):
        form = gm.use("New place")
        gm.type(form.get_by_label("Name"), name)
        gm.submit(form)
    expect(gm.log).to_contain_text(f"Keyed {name} to {at}")


def test_a_hex_map_is_redrawn_in_mid_play(room, heath):
    gm, isk = room.laptop(heath.links["gm"], has_touch=True), room.phone(heath.links["join"])
    isk.sit("Isk")
    isk.turn_to("Map")
    isk.pick("0303")
    improvise(gm, "Gibbet", "0202")
    gm.pick("0302")
    improvise(gm, "Cairn", "0302")

    editor = gm.open("Edit map")
    take(gm, "Terrain", "Swamp")
    drag(gm, "0302", "0303", lift=False)
    expect(gm.map.locator("path.area")).to_have_attribute("d", re.compile("^(M[^M]+){2}$"))
    gm.page.mouse.up()
    expect(isk.place).to_contain_text("0303, swamp")
    gm.expect_accessible()
    with gm.at_most(1):
        gm.press("Undo")
    expect(isk.place).to_contain_text("0303, plains")

    take(gm, "River")
    drag(gm, "0301", "0304", "0303")
    expect(gm.log).to_contain_text("Drew a river from 0301 to 0303")
    take(gm, "Crossing", "Ford")
    gm.page.touchscreen.tap(*gm.on_screen("0303"))
    expect(isk.place).to_contain_text("river, road, ford")
    take(gm, "Erase", "River")
    drag(gm, "0303")
    expect(isk.place).not_to_contain_text("river")

    take(gm, "Road", "Path")
    for key in ("ArrowDown", "Enter", "ArrowDown", "Escape", "Enter", "ArrowLeft", "Enter"):
        gm.map.press(key)
    expect(gm.log).to_contain_text("Drew a path from 0304 to 0204")
    gm.type(take(gm, "Region").get_by_label("Region"), "Wolfmoor")
    drag(gm, "0201", "0202")
    expect(gm.button("Wolfmoor", editor)).to_have_attribute("aria-pressed", "true")
    gm.press("West", editor)
    expect(gm.log).to_contain_text("grows west")
    gm.expect_group("0202", "08:00")


def test_a_dungeon_is_drawn_from_nothing(room, folder_server):
    gm = new_campaign(room, folder_server, "d20 Grid")
    gm.press("Squares")
    expect(gm.page.get_by_role("form", name="Room tool")).to_be_visible()
    drag(gm, "6,6", "2,3")
    expect(gm.log).to_contain_text("Drew a room at 2,3, 5 by 4 squares")
    drag(gm, "11,2", "15,8")
    take(gm, "Passage")
    drag(gm, "6,4", "9,4", "9,7", "11,7")
    expect(gm.log).to_contain_text("Dug a passage from 6,4 to 11,7")
    for tool, paint, stops, said in (
        ("Door", "Locked", [(6.9, 4.5)], "Hung a locked door at 6,4"),
        ("Door", "Secret", [(10.9, 7.5)], "Hung a secret door at 10,7"),
        ("Wall", "", [(11, 5), (16, 5)], "Drew a wall from 11,5 to 16,5"),
        ("Erase walls", "", [(13.5, 5.1)], "Erased the walls from 13,5 to 14,5"),
        ("Tiles", "Lava", ["12,2", "14,2"], "terrain lava"),
        ("Object", "Chest", ["15,8"], "Dropped Chest at 15,8"),
        ("Lock", "Difficult", ["15,8"], "Chest at 15,8 is locked, DC 20"),
        ("Trap", "Dart Trap", ["9,5"], "Dropped Dart Trap at 9,5"),
        ("Light", "Campfire", ["4,5"], "Dropped Campfire at 4,5"),
        ("Remove", "", [(7.1, 4.5)], "Removed Door from 6,4"),
    ):
        take(gm, tool, paint)
        drag(gm, *stops)
        expect(gm.log).to_contain_text(said)
    gm.page.keyboard.press("Control+z")
    expect(gm.log).not_to_contain_text("Removed Door")
    gm.expect_accessible()

    take(gm, "Room note")
    drag(gm, "12,7", "15,8")
    expect(gm.map.locator(".room")).to_have_count(1)
    take(gm, "Trap", "Gas Trap")
    drag(gm, "15,8")
    expect(gm.log).to_contain_text("Dropped Gas Trap")
    form = take(gm, "Remove")
    drag(gm, "12,7")
    drag(gm, "15,8")
    gm.press("Chest", form)
    expect(gm.log).to_contain_text("Removed Chest")
    expect(gm.map.locator(".room")).to_have_count(1)
    drag(gm, (12.05, 7.05))
    expect(gm.map.locator(".room")).to_have_count(0)

    take(gm, "Hand")
    gm.pick("3,4")
    improvise(gm, "Altar", "3,4")


def test_zones_are_added_linked_renamed_and_removed(room, folder_server):
    gm = new_campaign(room, folder_server)
    gm.press("Zones")
    names = gm.map.locator("[data-zone] .name")
    gm.type(take(gm, "Zone").get_by_label("Name"), "Cell")
    for point in ((4, 5), (9, 5)):
        drag(gm, point)
    expect(names).to_have_text(["Cell", "Cell 2"])
    for key in ("ArrowRight", "ArrowRight", "Shift+ArrowDown", "Enter"):
        gm.map.press(key)
    expect(names).to_have_count(3)

    take(gm, "Link", "Locked")
    drag(gm, "Cell", "Cell 2")
    expect(gm.map.locator(".sign")).to_have_count(1)
    gm.type(take(gm, "Rename").get_by_label("Name"), "Guardroom")
    drag(gm, "Cell")
    take(gm, "Remove")
    drag(gm, "Cell 3")
    expect(names).to_have_text(["Guardroom", "Cell 2"])
    gm.expect_accessible()
    take(gm, "Unlink")
    drag(gm, "Cell 2", "Guardroom")
    expect(gm.map.locator(".sign")).to_have_count(0)
    take(gm, "Hand")
    drag(gm, "Cell 2", (9, 10))
    expect(gm.log).to_contain_text("Redrew Cell 2")

    gm.pick("Guardroom")
    gm.press("More", gm.place)
    gm.press("Put the group here", gm.place)
    improvise(gm, "Brazier", "Guardroom")
