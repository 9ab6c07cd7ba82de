"""Where the server listens: Invite, tunnels, and the command line's addresses."""

import socket

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.server.served import PATIENCE
from wending.engine.rules.command import Denied
from wending.server.addresses import ranked
from wending.server.listening import origin_of

FAR = {"host": "far.test", "origin": "https://far.test"}


def test_it_is_on_loopback_until_invite_and_after(served, wifi):
    assert not served.listens_at(wifi)
    assert not served.ask("invitation", "gm")["open"]
    assert served.post("lobby", "join", headers={"host": wifi}).status_code == 403

    invitation = served.ask("invite", "gm", open=True)
    assert invitation["join"]["url"] == f"http://{wifi}:{served.port}/join#{served.keys['join']}"
    assert (invitation["open"], invitation["heard"], invitation["screens"]) == (True, False, 0)
    tv, gm = served.watch("screen", at=wifi), served.watch("gm")
    invitation = served.ask("invite", "gm", open=True)
    assert (invitation["heard"], invitation["screens"]) == (True, 1)

    invitation = served.ask("invite", "gm", open=False)
    assert (invitation["open"], invitation["heard"], served.listens_at(wifi)) == (False, False, False)
    with pytest.raises(ConnectionClosed):
        tv.socket.recv(PATIENCE)
    assert gm.catch_up() == []


def test_choosing_another_address_drops_nobody(serve, file, wifi):
    served = serve(file, addresses=(wifi, "127.0.0.3", "127.0.0.4"))
    with socket.create_server(("127.0.0.4", served.port)):
        offered = served.ask("invite", "gm", open=True)["addresses"]
        assert [each["value"] for each in offered] == [wifi, "127.0.0.3"]
        tv = served.watch("screen", at=wifi)
        assert served.ask("invite", "gm", open=True, address="127.0.0.3")["pair"].startswith("http://127.0.0.3:")
        assert tv.catch_up() == []


def test_with_no_network_the_invitation_stays_shut(serve, file):
    invitation = serve(file, addresses=()).ask("invite", "gm", open=True)
    assert (invitation["open"], invitation["addresses"]) == (False, [])


def test_port_keys_seats_and_invite_survive_a_restart_outside_the_campaign(seated, serve, file, wifi):
    before = seated.ask("invite", "gm", open=True, tunnel="far.test")
    seated.stop()
    again = serve(file, port=None)
    assert again.port == seated.port
    assert again.ask("invitation", seated.keys["gm"]) == before
    assert again.post("lobby", seated.keys["Ash"], at=wifi).status_code == 200
    assert not [name for name, key in seated.keys.items() if key.encode() in file.read_bytes()]

    again.ask("invite", "gm", open=False)
    again.stop()
    assert not serve(file, port=None).listens_at(wifi)


def test_another_campaign_in_the_same_file_gets_new_keys_and_is_not_invited(serve, new_game, tmp_path, wifi):
    file = tmp_path / "Ours.wending"
    file.write_bytes(new_game().path.read_bytes())
    old = serve(file)
    old.ask("invite", "gm", open=True)
    old.stop()
    file.write_bytes(new_game().path.read_bytes())
    new = serve(file, port=None)
    assert new.post("lobby", old.keys["join"]).status_code == 401
    assert not new.listens_at(wifi)


def test_a_taken_port_is_passed_over_unless_it_was_asked_for(served, serve, file):
    served.stop()
    with socket.create_server(("127.0.0.1", served.port)):
        with pytest.raises(Denied, match=f"Could not listen on 127.0.0.1, port {served.port}: "):
            serve(file, port=served.port)
        assert serve(file, port=None).port != served.port


def test_a_tunnel_is_answered_while_the_gm_names_it(serve, file):
    served = serve(file, addresses=())
    assert served.post("lobby", "join", headers=FAR).status_code == 403
    assert "not an address" in served.refused("invite", "gm", open=True, tunnel="far.test/join")
    assert not served.ask("invitation", "gm")["open"]

    far = served.ask("invite", "gm", open=True, tunnel=" https://Far.test/ ")["far"]
    assert far["join"] == f"https://far.test/join#{served.keys['join']}"
    assert served.post("lobby", "join", headers=FAR).status_code == 200
    assert served.post("lobby", "join", headers={"origin": FAR["origin"]}).status_code == 200  # Some rewrite Host.
    assert served.post("lobby", None, headers=FAR).status_code == 401
    served.socket(**FAR).close()

    closed = served.ask("invite", "gm", open=False)
    assert (closed["far"], closed["heard"]) == (None, False)
    assert served.post("lobby", "join", headers=FAR).status_code == 403


def test_a_public_url_is_in_the_links_and_opens_no_interface(serve, file, wifi):
    served = serve(file, public_url="https://far.test")
    assert served.links["join"].startswith("https://far.test/join#")
    assert served.links["gm"].startswith("http://127.0.0.1:")
    assert served.ask("invite", "gm", open=True)["open"]
    assert served.post("lobby", "join", headers=FAR).status_code == 200
    assert not served.listens_at(wifi)


def test_a_host_is_open_from_the_start_beside_loopback(serve, file, wifi):
    served = serve(file, host=wifi)
    assert served.links["screen"].startswith(f"http://{wifi}:")
    assert served.post("lobby", "join", at=wifi).status_code == 200
    assert served.ask("invitation", "gm")["open"]


@pytest.mark.parametrize(
    ("pasted", "origin"),
    [
        ("far.test", "https://far.test"),
        ("HTTPS://Far.test:443/", "https://far.test"),
        ("http://far.test:8080", "http://far.test:8080"),
        ("http://[::1]:80", "http://[::1]"),
    ],
)
def test_an_address_is_read_as_pasted(pasted, origin):
    assert origin_of(pasted) == origin


@pytest.mark.parametrize(
    "pasted", ["https://", "ftp://far.test", "two words", "far.test:0", "far.test:99999", ":pw@far.test", "far.test?a"]
)
def test_anything_else_is_no_address(pasted):
    with pytest.raises(Denied, match="not an address"):
        origin_of(pasted)


@pytest.mark.parametrize(
    "likeliest_first",
    [
        [("wlp3s0", "10.0.0.8"), ("enp0s1", "192.168.1.4"), ("docker0", "172.17.0.1")],
        [("en0", "192.168.1.4"), ("en5", "10.0.0.8"), ("utun3", "100.64.0.2")],
        [("Intel(R) Wi-Fi 6", "10.0.0.8"), ("Realtek PCIe", "10.0.0.9"), ("Wi-Fi Direct Virtual", "192.168.137.1")],
    ],
)
def test_wifi_is_ranked_above_cable_and_cable_above_virtual_adapters(likeliest_first):
    assert [each.value for each in ranked(likeliest_first[::-1])] == [address for _, address in likeliest_first]


def test_addresses_that_no_phone_should_use_are_not_offered():
    assert ranked([("lo", "127.0.0.1"), ("wlan0", "169.254.3.4"), ("eth0", "93.184.0.1")]) == []
