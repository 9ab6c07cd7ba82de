"""Phones that sleep, drop out and tap twice."""

from playwright.sync_api import Route, expect

from tests.support.browser.phone import Phone


def everything_shown(phone: Phone) -> list[str]:
    """Each tab, once the story and the log's links, which are fetched apart, have come."""
    phone.turn_to("Now")
    expect(phone.page.get_by_role("region", name="Here", exact=True)).to_be_visible()
    expect(phone.page.get_by_role("region", name="The story")).to_contain_text("the road north-east")
    shown = [phone.page.locator("body").aria_snapshot()]
    phone.turn_to("Map")
    phone.press("Exits")
    shown.append(phone.page.get_by_role("region", name="Map", exact=True).aria_snapshot())
    phone.show("Journal")
    expect(phone.log.get_by_role("link", name="0202").first).to_be_visible()
    return [*shown, phone.page.get_by_role("region", name="Me", exact=True).aria_snapshot()]


def test_a_player_who_drops_out_comes_back_to_the_present(room, heath):
    gm, isk = room.laptop(heath.links["gm"]), room.phone(heath.links["join"])
    isk.sit("Isk")
    isk.page.context.set_offline(True)
    expect(isk.lost).to_be_visible()

    gm.travel("0302")
    gm.expect_group("0302", "09:00")
    gm.add_an_hour()
    with gm.at_most(3):
        sheet = gm.open_sheet("Isk")
        gm.press("Lower Health", sheet)
    expect(gm.party.get_by_role("button", name="Isk")).to_contain_text("9/10")
    gm.hand_the_lead("Oda")
    gm.call_roll("Isk")
    expect(isk.clock).to_contain_text("08:00")

    isk.page.context.set_offline(False)
    expect(isk.lost).to_be_hidden()
    expect(isk.clock).to_contain_text("10:00")
    expect(isk.button("Roll 1d20")).to_be_visible()
    alerts = isk.page.get_by_role("region", name="Alerts")
    expect(alerts).to_contain_text("While you were away, Isk's health fell from 10 to 9.")
    isk.press("OK", alerts)
    returned = everything_shown(isk)
    isk.page.goto(heath.links["join"])
    isk.expect_to_be("Isk")
    assert everything_shown(isk) == returned


def test_a_move_whose_reply_is_lost_happens_once(room, heath):
    gm, isk = room.laptop(heath.links["gm"]), room.phone(heath.links["join"])
    isk.sit("Isk")
    gm.hand_the_lead("Isk")
    keys = []

    def note_the_key(route: Route) -> None:
        keys.append(route.request.post_data_json["key"])
        route.continue_()

    isk.page.route("**/api/act", note_the_key)
    isk.page.evaluate(
        """() => {
            const working = window.fetch;
            window.fetch = async (...request) => {
                const reply = await working(...request);
                if (request[0] !== '/api/act') return reply;
                window.fetch = working;
                throw new TypeError('The reply was lost.');
            };
        }"""
    )
    isk.turn_to("Map")
    isk.pick("0302")
    with isk.page.expect_response(lambda reply: reply.url.endswith("/act") and len(keys) == 2) as retry:
        isk.press("Go", isk.place)

    assert keys[0] == keys[1]
    assert retry.value.json()["refusal"] is None
    gm.expect_group("0302", "09:00")
    expect(gm.log.get_by_role("listitem").filter(has_text="To 0302")).to_have_count(1)


def test_a_double_tap_acts_once(room, heath):
    gm = room.laptop(heath.links["gm"])
    gm.add_an_hour()
    gm.add_an_hour()
    expect(gm.clock).to_contain_text("10:00")

    sent = []
    gm.page.on("request", lambda request: sent.append(request.url))
    gm.button("Undo").dblclick()
    expect(gm.button("Undo")).to_be_enabled()
    expect(gm.clock).to_contain_text("09:00")
    assert sum(url.endswith("/undo") for url in sent) == 1


def test_an_update_refreshes_a_preview_and_keeps_what_was_filled_in(room, heath):
    gm, isk = room.laptop(heath.links["gm"]), room.phone(heath.links["join"])
    isk.sit("Isk")
    isk.turn_to("Map")
    isk.pick("0302")
    isk.tap(isk.place.get_by_role("radio", name="Cautious"))
    expect(isk.place).to_contain_text("10:00")
    gm.add_an_hour()
    expect(isk.place).to_contain_text("11:00")
    expect(isk.place.get_by_role("radio", name="Cautious")).to_be_checked()
