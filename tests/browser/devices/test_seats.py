"""Who holds which character."""

from playwright.sync_api import expect


def test_one_seat_plays_two_characters(room, heath):
    gm, phone = room.laptop(heath.links["gm"]), room.phone(heath.links["join"])
    phone.sit("Isk")
    phone.turn_to("Me")
    phone.press("Play another character")
    phone.sit("Oda")

    gm.call_roll("Isk")
    phone.press("Isk asked")
    with phone.at_most(1):
        phone.press("Roll 1d20")
    expect(gm.log).to_contain_text("Isk rolls")


def test_a_seat_is_its_owners_until_the_gm_frees_it(room, heath):
    gm, owner, other = room.laptop(heath.links["gm"]), room.phone(heath.links["join"]), room.phone(heath.links["join"])
    expect(other.button("Isk")).to_be_visible()
    owner.sit("Isk")
    other.press("Isk")
    expect(other.page.get_by_role("alert")).to_be_visible()
    expect(other.button("Isk taken")).to_be_disabled()

    gm.press("Free the seat of Isk", gm.open("Invite"))
    owner.tap(owner.page.get_by_role("link", name="Join again"))
    owner.sit("Oda")


def test_a_dead_characters_player_takes_another_in_the_same_seat(room, heath):
    gm, phone = room.laptop(heath.links["gm"]), room.phone(heath.links["join"])
    phone.sit("Isk")
    seat = phone.page.url
    gm.press("Leave, dismiss or mark dead", gm.open_sheet("Isk"))
    form = gm.page.get_by_role("form", name="Leave, dismiss or mark dead")
    gm.tap(form.get_by_role("radio", name="Dead"))
    gm.press("Leave, dismiss or mark dead", form)

    phone.expect_to_be("Isk has fallen")
    phone.expect_accessible()
    with phone.at_most(3):
        phone.press("Play someone new")
        phone.send("Or someone new", "Wren", "Join")
    phone.expect_to_be("Wren")
    assert phone.page.url == seat
    phone.page.reload()
    phone.expect_to_be("Wren")
    expect(phone.button("Isk")).to_have_count(0)
