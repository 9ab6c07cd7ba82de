"""Replacing a key that has got out, and giving one to a second GM."""

from typing import Annotated, Literal

from litestar.datastructures import State
from litestar.params import JSONBody
from msgspec import Meta, Struct

from wending.engine.rules.arguments import LONGEST_LINE
from wending.engine.rules.command import Denied
from wending.server.access_keys import AccessKeys, SecondGm, new_access_key
from wending.server.guard import ApiRequest, caller_of, route
from wending.server.messages import AccessKeyReply, Named
from wending.server.routes.access.invite import Invitation, invitation_for

MOST_SECOND_GMS = 20


class Replacement(Struct, frozen=True):
    """Which access key to replace. `seat` is the id of the seat, if the key is a seat's."""

    of: Literal["join", "screen", "seat"]
    seat: str = ""


class NewGm(Struct, frozen=True):
    """A request for a link for a second GM."""

    name: Annotated[str, Meta(max_length=LONGEST_LINE)]


@route("keys/replace", ("owner",))
async def replace_key(request: ApiRequest, state: State, data: JSONBody[Replacement]) -> Invitation:
    caller = caller_of(request)
    access = caller.served.access
    with caller.served.changing_keys():
        if data.of == "join":
            access.join = new_access_key()
        elif data.of == "screen":
            access.screen = new_access_key()
        elif seat := next((seat for seat in access.seats if seat.id == data.seat), None):
            # The claim too, or whoever took the seat could repeat that request and be given the new key.
            seat.key, seat.claim = new_access_key(), new_access_key()
        else:
            raise Denied("That seat has been freed.")
    return invitation_for(caller, state.endpoint)


@route("keys/replace-own", ("owner",))
async def replace_own_key(request: ApiRequest) -> AccessKeyReply:
    served = caller_of(request).served
    with served.changing_keys():
        served.access.gm = new_access_key()
    return AccessKeyReply(served.access.gm)


@route("keys/replace-host", ("host",))
async def replace_host_key(state: State) -> AccessKeyReply:
    access: AccessKeys = state.campaigns.access
    with access.changing():
        access.gm = new_access_key()
    return AccessKeyReply(access.gm)


@route("gms/add", ("owner",))
async def add_gm(request: ApiRequest, state: State, data: JSONBody[NewGm]) -> Invitation:
    caller, name = caller_of(request), data.name.strip()
    gms = caller.served.access.second_gms
    if not name:
        raise Denied("Give their name, so that you can tell their link from the others.")
    if any(each.name.casefold() == name.casefold() for each in gms):
        raise Denied(f"{name} has a link already.")
    if len(gms) >= MOST_SECOND_GMS:
        raise Denied(f"A campaign can have {MOST_SECOND_GMS} other GMs at most.")
    with caller.served.changing_keys():
        gms.append(SecondGm(name))
    return invitation_for(caller, state.endpoint)


@route("gms/remove", ("owner",))
async def remove_gm(request: ApiRequest, state: State, data: JSONBody[Named]) -> Invitation:
    caller = caller_of(request)
    access = caller.served.access
    with caller.served.changing_keys():
        access.second_gms = [each for each in access.second_gms if each.id != data.id]
    return invitation_for(caller, state.endpoint)


ROUTES = (replace_key, replace_own_key, replace_host_key, add_gm, remove_gm)
