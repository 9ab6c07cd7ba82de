"""Getting everyone in."""

from playwright.sync_api import expect

from tests.support.browser.server import HOST


def test_a_tv_is_paired_by_its_code(room, heath):
    gm = room.laptop(heath.links["gm"])
    invite = gm.open("Invite")
    expect(invite).to_contain_text("none connected")
    tv = room.tv(f"http://{invite.get_by_text(f'{HOST}:').inner_text()}")
    code = tv.page.get_by_role("code").inner_text()
    tv.expect_accessible()

    gm.send("The code on the TV", "000000", "Approve")
    expect(invite.get_by_role("alert")).to_contain_text("No TV is showing that code")
    gm.send("The code on the TV", code.lower(), "Approve")
    tv.expect_group("0202", "08:00")
    expect(invite).to_contain_text("1 connected")


def test_a_rejoin_code_gets_a_seat_back_on_another_phone(room, heath):
    gm, old, new = room.laptop(heath.links["gm"]), room.phone(heath.links["join"]), room.phone(heath.links["join"])
    old.sit("Isk")
    old.turn_to("Me")
    code = old.page.get_by_role("code").inner_text()
    seat = gm.open("Invite").get_by_role("listitem")
    expect(seat).to_contain_text(f"Isk here Rejoin code {code}")
    old.page.close()
    expect(seat).to_contain_text("away")

    new.press("I have a rejoin code")
    new.send("Your rejoin code", "000000", "Rejoin")
    expect(new.page.get_by_role("alert")).to_contain_text("No seat has that code")
    new.expect_to_fit()
    new.send("Your rejoin code", code, "Rejoin")
    new.expect_to_be("Isk")


def test_thirty_silent_seconds_bring_advice(room, heath):
    gm = room.laptop(heath.links["gm"])
    expect(gm.button("Invite")).to_be_visible()
    gm.page.clock.install(time=0)
    gm.page.clock.pause_at(60)
    invite = gm.open("Invite")
    expect(invite).to_contain_text("Waiting for the first device")
    gm.page.clock.fast_forward(29_000)
    expect(invite).not_to_contain_text("firewall")
    gm.page.clock.fast_forward(1000)
    for cause in ("firewall", "VPN", "Guest wifi"):
        expect(invite).to_contain_text(cause)

    gm.page.clock.resume()
    phone = room.phone(heath.links["join"])
    expect(phone.page.get_by_role("main")).to_be_visible()  # Or the server may stop while the page is still loading.
    expect(invite).not_to_contain_text("firewall")


def invite_on_another_network(gm, network):
    """The server is kept to loopback, so what it says of the network is replaced by `network(what was asked)`."""

    def reply(route):
        route.fulfill(json=route.fetch().json() | network(route.request.post_data_json))

    gm.page.route("**/api/invitation", lambda route: route.abort())
    gm.page.route("**/api/invitation", lambda route: route.continue_(), times=1)
    gm.page.route("**/api/invite", reply)
    return gm.open("Invite")


def test_having_no_network_is_said_at_once(room, heath):
    gm = room.laptop(heath.links["gm"])
    invite = invite_on_another_network(gm, lambda _: {"open": False, "join": {"url": heath.links["gm"], "qr": ""}})
    expect(invite.get_by_role("alert")).to_contain_text("no network address")
    expect(invite.get_by_role("img", name="QR code")).to_have_count(0)


def test_another_address_can_be_picked(room, heath):
    def network(asked):
        address, offered = asked.get("address", "wifi.test"), ("wifi.test", "cable.test")
        options = [{"value": each, "label": each} for each in offered]
        return {"address": address, "addresses": options, "join": {"url": f"http://{address}/join", "qr": ""}}

    invite = invite_on_another_network(room.laptop(heath.links["gm"]), network)
    invite.get_by_role("combobox", name="Address").select_option("cable.test")
    expect(invite.get_by_role("textbox", name="Link for players")).to_have_value("http://cable.test/join")


def test_a_tunnel_gives_links_to_copy(room, heath):
    gm = room.laptop(heath.links["gm"], permissions=["clipboard-read", "clipboard-write"])
    invite = gm.open("Invite")
    gm.tap(invite.get_by_text("Someone far away"))
    gm.send("The tunnel’s address", "not an address", "Get links")
    expect(invite.get_by_role("alert")).to_contain_text("is not an address")
    gm.send("The tunnel’s address", "far.test", "Get links")
    gm.press("Copy: Link for players far away")
    expect(gm.page.get_by_text("Copied.")).to_be_visible()
    key = heath.links["join"].partition("#")[2]
    assert gm.page.evaluate("navigator.clipboard.readText()") == f"https://far.test/join#{key}"
    gm.press("Forget the tunnel")
    expect(invite.get_by_label("The tunnel’s address")).to_be_empty()
