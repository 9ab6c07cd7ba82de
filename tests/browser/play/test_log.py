"""The log below the map."""

from playwright.sync_api import expect

from wending.views.log import PAGE


def test_older_pages_come_on_demand(room, heath):
    link = heath.links["gm"]
    gm = room.laptop(link)
    origin, key = link.split("/gm#")
    for number in range(2 * PAGE):
        note = {"action": "note", "args": {"text": f"Number {number}"}, "key": f"note-{number}"}
        assert gm.page.request.post(f"{origin}/api/act", data=note, headers={"Authorization": f"Bearer {key}"}).ok
    gm.page.reload()
    expect(gm.log.get_by_role("listitem").first).to_contain_text(f"Number {2 * PAGE - 1}")
    expect(gm.log).not_to_contain_text("Number 0")
    gm.press("Show older")
    expect(gm.log).to_contain_text("Number 0")


def test_a_line_opens_to_its_sum(room, heath):
    gm = room.laptop(heath.links["gm"])
    gm.travel("0203")
    gm.tap(gm.log.get_by_text("To 0203"))
    expect(
        gm.log.get_by_role("list", name="The sum").get_by_role("listitem").filter(has_text="No path")
    ).to_contain_text("from the rules · zones.hex")
