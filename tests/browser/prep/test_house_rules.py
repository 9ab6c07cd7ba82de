"""Changing a book's table, and passing the change to another campaign."""

from playwright.sync_api import expect

from tests.support.browser.server import Server, run

CELL = "Kinds of weather, Drizzle, Severity"


def turn_to_the_common_rules(gm):
    gm.turn_to("Rules")
    gm.press("Common rules")


def second_campaign(home):
    home.mkdir()
    run(home, "new", home / "Other.wending", "--rules", "grid")
    return Server(home, home / "Other.wending")


def test_a_cell_is_changed_cited_saved_and_loaded(room, heath, tmp_path):
    gm = room.laptop(heath.links["gm"])
    page = gm.page
    cell, table = page.get_by_label(CELL, exact=True), page.get_by_role("table", name="Kinds of weather")

    def drizzle_and_travel(to, time):
        gm.turn_to("Run")
        gm.open("More actions")
        gm.press("Set the weather")
        form = page.get_by_role("form", name="Set the weather")
        gm.choose(form.get_by_label("Weather"), "Drizzle")
        gm.submit(form)
        gm.travel(to)
        gm.expect_group(to, time)

    drizzle_and_travel("0203", "10:00")
    turn_to_the_common_rules(gm)
    gm.type(cell, 7)
    cell.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Severity must be a whole number")
    expect(cell).to_have_value("0")
    gm.type(cell, 1)
    cell.press("Enter")
    expect(table).to_contain_text("house rule")
    gm.expect_accessible()
    with page.expect_download() as saved:
        gm.press("Save house rules")
    saved.value.save_as(file := tmp_path / saved.value.suggested_filename)

    drizzle_and_travel("0202", "13:00")
    newer, older = gm.log.get_by_role("listitem").filter(has_text="The weather turns").all()
    gm.tap(newer.get_by_text("The weather turns"))
    expect(newer.get_by_role("list", name="The sum")).to_contain_text("house rule · common.weather")
    expect(older).not_to_contain_text("house rule")
    expect(gm.log.get_by_text("To 0203")).to_contain_text("2 h")

    other = second_campaign(tmp_path / "other")
    try:
        gm = room.laptop(other.links["gm"])
        gm.turn_to("Rules")
        gm.press("Load house rules")
        gm.page.get_by_role("region", name="Load house rules").get_by_label("Choose a file").set_input_files(file)
        expect(gm.page.get_by_role("row", name=CELL).get_by_role("cell")).to_have_text(["0", "1"])
        expect(gm.page.get_by_text("does not list the book “zones”")).to_be_visible()
        gm.expect_accessible()
        gm.press("Import")
        gm.press("Common rules")
        expect(cell := gm.page.get_by_label(CELL, exact=True)).to_have_value("1")
        gm.press(f"{CELL}: Back to 0")
        expect(cell).to_have_value("0")
    finally:
        other.kill()
