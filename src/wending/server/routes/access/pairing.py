"""Pairing a TV, which shows a short code for the GM to approve and is then given the screen's key."""

from litestar.datastructures import State
from litestar.params import JSONBody
from msgspec import Struct

from wending.server.guard import ANYONE, ApiRequest, caller_of, route
from wending.server.messages import Code
from wending.server.routes.access.invite import Invitation, invitation_for


class Ticket(Struct, frozen=True):
    """A TV's request to be paired. The `ticket` is blank the first time."""

    ticket: str = ""


class Paired(Struct, frozen=True):
    """How a TV's pairing stands.

    A TV shows `code`, and asks again with `ticket` until the GM has approved and it is given the screen's `key`.
    """

    code: str
    ticket: str
    key: str | None


@route("pair", ANYONE)
async def pair(state: State, data: JSONBody[Ticket]) -> Paired:
    pairing = state.pairings.of(data.ticket)
    return Paired(pairing.code, pairing.ticket, pairing.key)


@route("pair/approve", ("gm",))
async def approve(request: ApiRequest, state: State, data: JSONBody[Code]) -> Invitation:
    served = caller_of(request).served
    state.pairings.approve(data.plain, served.access.screen)
    return invitation_for(caller_of(request), state.endpoint)


ROUTES = (pair, approve)
