"""Getting everyone in: the invitation, and pairing the TV."""

from time import time

import segno
from litestar.datastructures import State
from litestar.exceptions import PermissionDeniedException
from litestar.params import JSONBody
from msgspec import Struct

from wending.engine.widgets.vocabulary import Option
from wending.server.codes import rejoin_codes
from wending.server.guard import ANYONE, Call, guest_of, route
from wending.server.listening import Reach, origin_of
from wending.server.messages import Code, Named
from wending.server.room import Guest, Room


class SeatView(Struct, frozen=True):
    id: str
    characters: list[Option]
    connected: bool
    code: str


class JoinCode(Struct, frozen=True):
    """`qr` is a data URI."""

    url: str
    qr: str


class Links(Struct, frozen=True):
    """For someone far away, through the tunnel at `origin`."""

    origin: str
    join: str
    screen: str


class GmLink(Struct, frozen=True):
    """A second GM's. `far` is the same link through the tunnel."""

    id: str
    name: str
    connected: bool
    url: str
    far: str | None


class Invitation(Struct, frozen=True):
    """Until it is `open`, the links work on this computer only.

    The links use `address`, one of `addresses`. A TV opens `pair` to be given a code. `screens` counts the connected
    TVs, and `heard` is whether any other device has reached the server at all. Only the campaign's owner is told
    of the second `gms`.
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
    """What is left out stays as it was. An empty `tunnel` forgets it, and so does closing."""

    open: bool
    address: str | None = None
    tunnel: str | None = None


class Ticket(Struct, frozen=True):
    ticket: str = ""


class Paired(Struct, frozen=True):
    """A TV shows `code`, and asks again with `ticket` until the GM has approved and it is given the screen's `key`."""

    code: str
    ticket: str
    key: str | None


def _join_code(reach: Reach, room: Room) -> JoinCode:
    url = f"{reach.nearby}/join#{room.door.join}"
    return JoinCode(url, segno.make(url, error="m").svg_data_uri(scale=8, border=3, light="#fff"))


def invitation_for(guest: Guest, reach: Reach) -> Invitation:
    room = guest.room
    door, characters, tunnel = room.door, room.campaign.state.world.characters, reach.door.tunnel
    seats = [
        SeatView(
            seat.id,
            [Option(id, characters[id].name) for id in seat.characters if id in characters],
            room.present[seat.key] > 0,
            rejoin_codes(seat)[0],
        )
        for seat in door.seats
    ]
    gms = [
        GmLink(
            gm.id,
            gm.name,
            room.present[gm.key] > 0,
            f"{reach.nearby}/gm#{gm.key}",
            f"{tunnel}/gm#{gm.key}" if tunnel else None,
        )
        for gm in door.second_gms
    ]
    return Invitation(
        open=reach.is_open,
        join=_join_code(reach, room),
        screen=f"{reach.nearby}/screen#{door.screen}",
        pair=f"{reach.nearby}/tv",
        seats=[seat for seat in seats if seat.characters],
        screens=room.present[door.screen],
        address=reach.address,
        addresses=reach.listening,
        heard=reach.heard,
        far=Links(tunnel, f"{tunnel}/join#{door.join}", f"{tunnel}/screen#{door.screen}") if tunnel else None,
        gms=gms if guest.is_owner else None,
    )


@route("invitation", ("gm",))
async def invitation(request: Call, state: State) -> Invitation:
    return invitation_for(guest_of(request), state.reach)


@route("invite", ("owner",))
async def invite(request: Call, state: State, data: JSONBody[Invite]) -> Invitation:
    reach: Reach = state.reach
    door = reach.door
    # Saved first, since closing can cut off the very request that asked for it.
    with door.changing():
        if data.tunnel is not None:
            door.tunnel = origin_of(data.tunnel) if data.tunnel.strip() else ""
        door.invited, door.address = data.open, data.address or door.address
        door.invited_on, door.invited_until = reach.network, time()
        if not data.open:
            door.tunnel = ""
    await (reach.invite() if data.open else reach.withdraw())
    reach.remember()
    return invitation_for(guest_of(request), reach)


@route("seats/free", ("gm",))
async def free_seat(request: Call, state: State, data: JSONBody[Named]) -> Invitation:
    room = guest_of(request).room
    with room.changing_keys():
        room.door.seats = [seat for seat in room.door.seats if seat.id != data.id]
    return invitation_for(guest_of(request), state.reach)


@route("join-code", ("screen",))
async def join_code(request: Call, state: State) -> JoinCode:
    room = guest_of(request).room
    if not room.campaign.desk.screen.join_code:
        raise PermissionDeniedException("The GM is not showing the join code.")
    return _join_code(state.reach, room)


@route("pair", ANYONE)
async def pair(state: State, data: JSONBody[Ticket]) -> Paired:
    pairing = state.pairings.of(data.ticket)
    return Paired(pairing.code, pairing.ticket, pairing.key)


@route("pair/approve", ("gm",))
async def approve(request: Call, state: State, data: JSONBody[Code]) -> Invitation:
    room = guest_of(request).room
    state.pairings.approve(data.plain, room.door.screen)
    return invitation_for(guest_of(request), state.reach)


ROUTES = (invitation, invite, free_seat, join_code, pair, approve)
