"""Replacing a key that has got out, and giving one to a second GM."""

from typing import Annotated, Literal

from litestar.datastructures import State
from litestar.params import JSONBody
from msgspec import Meta, Struct

from wending.engine.rules.arguments import LONGEST_LINE
from wending.engine.rules.command import Denied
from wending.server.access_keys import Door, SecondGm, new_key
from wending.server.guard import Call, guest_of, route
from wending.server.messages import Key, Named
from wending.server.routes.invite import Invitation, invitation_for

MOST_SECOND_GMS = 20


class Replacement(Struct, frozen=True):
    """`seat` is the id of the seat, if the key is a seat's."""

    of: Literal["join", "screen", "seat"]
    seat: str = ""


class NewGm(Struct, frozen=True):
    name: Annotated[str, Meta(max_length=LONGEST_LINE)]


@route("keys/replace", ("owner",))
async def replace_key(request: Call, state: State, data: JSONBody[Replacement]) -> Invitation:
    guest = guest_of(request)
    door = guest.room.door
    with guest.room.changing_keys():
        if data.of == "join":
            door.join = new_key()
        elif data.of == "screen":
            door.screen = new_key()
        elif seat := next((seat for seat in door.seats if seat.id == data.seat), None):
            # The claim too, or whoever took the seat could repeat that request and be given the new key.
            seat.key, seat.claim = new_key(), new_key()
        else:
            raise Denied("That seat has been freed.")
    return invitation_for(guest, state.reach)


@route("keys/replace-own", ("owner",))
async def replace_own_key(request: Call) -> Key:
    room = guest_of(request).room
    with room.changing_keys():
        room.door.gm = new_key()
    return Key(room.door.gm)


@route("keys/replace-host", ("host",))
async def replace_host_key(state: State) -> Key:
    door: Door = state.hall.door
    with door.changing():
        door.gm = new_key()
    return Key(door.gm)


@route("gms/add", ("owner",))
async def add_gm(request: Call, state: State, data: JSONBody[NewGm]) -> Invitation:
    guest, name = guest_of(request), data.name.strip()
    gms = guest.room.door.second_gms
    if not name:
        raise Denied("Give their name, so that you can tell their link from the others.")
    if any(each.name.casefold() == name.casefold() for each in gms):
        raise Denied(f"{name} has a link already.")
    if len(gms) >= MOST_SECOND_GMS:
        raise Denied(f"A campaign can have {MOST_SECOND_GMS} other GMs at most.")
    with guest.room.changing_keys():
        gms.append(SecondGm(name))
    return invitation_for(guest, state.reach)


@route("gms/remove", ("owner",))
async def remove_gm(request: Call, state: State, data: JSONBody[Named]) -> Invitation:
    guest = guest_of(request)
    door = guest.room.door
    with guest.room.changing_keys():
        door.second_gms = [each for each in door.second_gms if each.id != data.id]
    return invitation_for(guest, state.reach)


ROUTES = (replace_key, replace_own_key, replace_host_key, add_gm, remove_gm)
