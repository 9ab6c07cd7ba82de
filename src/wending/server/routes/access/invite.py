"""The invitation: the links that let everyone in, and the seats that they have taken."""

from time import time

import segno
from litestar.datastructures import State
from litestar.exceptions import PermissionDeniedException
from litestar.params import JSONBody
from msgspec import Struct

from wending.engine.widgets.vocabulary import Option
from wending.server.caller import Caller
from wending.server.codes import rejoin_codes
from wending.server.guard import ApiRequest, caller_of, route
from wending.server.listening import Endpoint, origin_of
from wending.server.messages import Named
from wending.server.served_campaign import ServedCampaign


class SeatView(Struct, frozen=True):
    """A seat as the GM sees it, with the `code` that gets it back."""

    id: str
    characters: list[Option]
    connected: bool
    code: str


class JoinCode(Struct, frozen=True):
    """The players' link, and its QR code as a data URI."""

    url: str
    qr: str


class Links(Struct, frozen=True):
    """The players' and the TV's links for someone far away, through the tunnel at `origin`."""

    origin: str
    join: str
    screen: str


class GmLink(Struct, frozen=True):
    """A second GM's link. `far` is the same link through the tunnel."""

    id: str
    name: str
    connected: bool
    url: str
    far: str | None


class Invitation(Struct, frozen=True):
    """Every way into a campaign, as the Invite screen shows it.

    Until it is `open`, the links work on this computer only.

    The links use `address`, one of `addresses`. A TV opens `pair` to be given a code. `screens` counts the connected
    TVs, and `heard` is whether any other device has reached the server at all. Only the campaign's owner is told of the
    second `gms`.
    """

    open: bool
    join: JoinCode
    screen: str
    pair: str
    seats: list[SeatView]
    screens: int
    address: str
    addresses: list[Option]
    heard: bool
    far: Links | None
    gms: list[GmLink] | None


class Invite(Struct, frozen=True):
    """A change to the invitation.

    What is left out stays as it was. An empty `tunnel` forgets it, and so does closing.
    """

    open: bool
    address: str | None = None
    tunnel: str | None = None


def _join_code(endpoint: Endpoint, served: ServedCampaign) -> JoinCode:
    url = f"{endpoint.nearby}/join#{served.access.join}"
    return JoinCode(url, segno.make(url, error="m").svg_data_uri(scale=8, border=3, light="#fff"))


def invitation_for(caller: Caller, endpoint: Endpoint) -> Invitation:
    served = caller.served
    access, characters, tunnel = served.access, served.campaign.state.world.characters, endpoint.access.tunnel
    seats = [
        SeatView(
            seat.id,
            [Option(id, characters[id].name) for id in seat.characters if id in characters],
            served.present[seat.key] > 0,
            rejoin_codes(seat)[0],
        )
        for seat in access.seats
    ]
    gms = [
        GmLink(
            gm.id,
            gm.name,
            served.present[gm.key] > 0,
            f"{endpoint.nearby}/gm#{gm.key}",
            f"{tunnel}/gm#{gm.key}" if tunnel else None,
        )
        for gm in access.second_gms
    ]
    return Invitation(
        open=endpoint.is_open,
        join=_join_code(endpoint, served),
        screen=f"{endpoint.nearby}/screen#{access.screen}",
        pair=f"{endpoint.nearby}/tv",
        seats=[seat for seat in seats if seat.characters],
        screens=served.present[access.screen],
        address=endpoint.address,
        addresses=endpoint.listening,
        heard=endpoint.heard,
        far=Links(tunnel, f"{tunnel}/join#{access.join}", f"{tunnel}/screen#{access.screen}") if tunnel else None,
        gms=gms if caller.is_owner else None,
    )


@route("invitation", ("gm",))
async def invitation(request: ApiRequest, state: State) -> Invitation:
    return invitation_for(caller_of(request), state.endpoint)


@route("invite", ("owner",))
async def invite(request: ApiRequest, state: State, data: JSONBody[Invite]) -> Invitation:
    endpoint: Endpoint = state.endpoint
    access = endpoint.access
    # Saved first, since closing can cut off the very request that asked for it.
    with access.changing():
        if data.tunnel is not None:
            access.tunnel = origin_of(data.tunnel) if data.tunnel.strip() else ""
        access.invited, access.address = data.open, data.address or access.address
        access.invited_on, access.invited_until = endpoint.network, time()
        if not data.open:
            access.tunnel = ""
    if data.open:
        await endpoint.invite()
    else:
        await endpoint.withdraw()
    endpoint.remember()
    return invitation_for(caller_of(request), endpoint)


@route("seats/free", ("gm",))
async def free_seat(request: ApiRequest, state: State, data: JSONBody[Named]) -> Invitation:
    served = caller_of(request).served
    with served.changing_keys():
        served.access.seats = [seat for seat in served.access.seats if seat.id != data.id]
    return invitation_for(caller_of(request), state.endpoint)


@route("join-code", ("screen",))
async def join_code(request: ApiRequest, state: State) -> JoinCode:
    served = caller_of(request).served
    if not served.campaign.switches.screen.join_code:
        raise PermissionDeniedException("The GM is not showing the join code.")
    return _join_code(state.endpoint, served)


ROUTES = (invitation, invite, free_seat, join_code)
