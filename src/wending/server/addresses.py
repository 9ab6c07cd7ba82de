"""This machine's addresses on the local network."""

from ipaddress import IPv4Address

import ifaddr

from wending.engine.widgets.vocabulary import Option

_WIRELESS = ("wl", "wi-fi", "wifi", "wireless", "en0")
_VIRTUAL = (
    "docker", "br-", "bridge", "veth", "virbr", "vbox", "virtual", "vmnet", "vmware", "hyper-v", "tun", "tap", "wg",
    "tailscale", "zt", "vpn",
)  # fmt: skip


def local_addresses() -> list[Option]:
    """This machine's local addresses, with the one that phones on the same wifi are likeliest to reach first.

    Nothing is sent to find them.
    """
    return ranked(
        [
            (adapter.nice_name, ip.ip)
            for adapter in ifaddr.get_adapters()
            for ip in adapter.ips
            if isinstance(ip.ip, str)
        ]
    )


def ranked(found: list[tuple[str, str]]) -> list[Option]:
    """Order adapters' names and addresses by how likely a phone is to reach them.

    An address on the open internet is never offered.
    """

    def unlikeliness(each: tuple[str, str]) -> tuple[bool, bool, bool]:
        name, address = each[0].lower(), each[1]
        return (
            any(word in name for word in _VIRTUAL),
            not any(word in name for word in _WIRELESS),
            not address.startswith("192.168."),
        )

    def is_local(address: IPv4Address) -> bool:
        return not (address.is_global or address.is_loopback or address.is_link_local)

    usable = sorted((each for each in found if is_local(IPv4Address(each[1]))), key=unlikeliness)
    return [Option(address, f"{address} ({name})") for name, address in usable]
