"""Pasting tables: their columns, the GM's choices while the text is edited, and text that is left unfinished."""

from playwright.sync_api import expect

PASTE = "Fen\nd2\tEncounter\tMood\n1\teels\tsly\n2\tmist\tcold\n\nCrag\nd2\tEncounter\n1\tgoats\n2\train"


def test_choices_and_unfinished_text_are_kept(room, heath):
    gm = room.laptop(heath.links["gm"])
    page = gm.page
    sections, rows = page.get_by_role("navigation", name="Sections"), page.get_by_role("textbox", name="Rows")
    gm.turn_to("Prep")
    gm.press("Tables", sections)
    gm.press("Paste or import a table")
    gm.type(rows, PASTE)
    gm.tap(page.get_by_role("checkbox", name="jungle"))
    page.get_by_label("Take Mood as").select_option("result")
    expect(page.get_by_role("list", name="Rows of Fen")).to_contain_text("sly")

    rows.fill(f"Inn\n1\tale\n2\tpie\n\n{PASTE}")
    expect(page.get_by_text("3 tables", exact=True)).to_be_visible()
    gm.press("Maps", sections)
    gm.turn_to("Run")
    expect(rows).to_be_hidden()
    gm.turn_to("Prep")
    gm.press("Tables", sections)
    gm.press("Roll it ten times")
    expect(page.get_by_role("list", name="Ten rolls").get_by_role("listitem")).to_have_count(10)
    gm.expect_accessible()
    gm.press("Import")
    expect(page.get_by_role("article", name="Fen")).to_contain_text("swamp, jungle")

    gm.type(page.get_by_role("searchbox", name="Find a table"), "goats")
    expect(page.get_by_role("article", name="Fen")).to_be_hidden()
    gm.press("Write a table")
    gm.type(page.get_by_role("form", name="Write a table").get_by_label("Rows"), "a heron")
    gm.turn_to("World")
    gm.turn_to("Prep")
    expect(page.get_by_role("form", name="Write a table").get_by_label("Rows")).to_have_value("a heron")


def test_text_outlasts_a_refused_import_and_a_reload(room, heath):
    gm = room.laptop(heath.links["gm"])
    page, rows = gm.page, gm.page.get_by_role("textbox", name="Rows")

    def open_the_board():
        gm.turn_to("Prep")
        gm.press("Tables", page.get_by_role("navigation", name="Sections"))
        gm.press("Paste or import a table")

    open_the_board()
    gm.type(rows, PASTE)
    expect(page.get_by_text("2 tables", exact=True)).to_be_visible()
    refusal = {"refusal": {"reason": "The disk is full.", "rule": None, "argument": None}, "said": "", "formed": None}
    page.route("**/api/import/tables", lambda route: route.fulfill(json=refusal))
    gm.press("Import")
    expect(page.get_by_text("The disk is full.")).to_be_visible()
    page.reload()
    open_the_board()
    expect(rows).to_have_value(PASTE)


def test_a_table_that_the_menus_leave_out_is_found_rolled_and_given_to_a_hex(room, heath):
    gm = room.laptop(heath.links["gm"])
    page = gm.page
    gm.turn_to("Prep")
    gm.press("Tables", page.get_by_role("navigation", name="Sections"))
    gm.press("Paste or import a table")
    gm.type(page.get_by_role("textbox", name="Rows"), "".join(f";Lair {n}\n1,beast {n}\n" for n in range(120)))
    expect(page.get_by_text("120 tables", exact=True)).to_be_visible()
    gm.press("Import")
    expect(page.get_by_role("article", name="Lair 119")).to_be_visible()

    gm.turn_to("Run")
    gm.type(gm.party.get_by_role("searchbox"), "lair 7")
    gm.press("Lair 7", gm.party)
    expect(gm.log.get_by_text("Lair 7: beast 7.")).to_be_visible()

    gm.pick("0302")
    gm.start_editing()
    gm.press("This hex's encounters", gm.place)
    form = gm.place.get_by_role("form", name="This hex's encounters")
    gm.type(form.get_by_role("searchbox"), "lair 7")
    gm.press("Lair 7", form)
    gm.submit(form)
    expect(gm.log.get_by_text("Encounters at 0302: Lair 7.")).to_be_visible()
