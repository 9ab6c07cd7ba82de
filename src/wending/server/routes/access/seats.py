"""Players taking their seats, and getting them back."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from litestar.datastructures import State
from litestar.params import JSONBody
from msgspec import Meta, Struct
from msgspec.structs import replace

from wending.engine.knowledge.home import HOME_GROUP, known_at_home
from wending.engine.model.character import Fate, Group
from wending.engine.model.world import World
from wending.engine.rules.command import Command, Denied, derived_id
from wending.engine.rules.scene import named
from wending.engine.widgets.vocabulary import Option
from wending.server.access_keys import Seat, same_secret
from wending.server.codes import rejoin_codes
from wending.server.guard import ApiRequest, caller_of, route
from wending.server.messages import AccessKeyReply, Code
from wending.server.served_campaign import ServedCampaign

MOST_PLAYED = 12
"""Living characters to a seat, out or at home."""

MOST_IN_A_GROUP = 2
"""The most characters that a seat may take in one group."""


class LobbyCharacter(Struct, frozen=True):
    """A character in the lobby.

    Only the seat's own are listed once they have any `fate` but home. `group` is a name, or blank.
    """

    id: str
    name: str
    taken: bool
    mine: bool
    fate: Fate | None
    group: str


class Lobby(Struct, frozen=True):
    """The characters and groups that a player can choose from.

    Home is among the `groups` once it is named. `usual_group` is where someone new would start, if that is clear.

    `code` is the seat's rejoin code. `removed` has the ids of its characters that are out of the campaign.
    """

    campaign: str
    characters: list[LobbyCharacter]
    groups: list[Option]
    code: str | None
    removed: list[str]
    usual_group: str | None


class Sit(Struct, frozen=True):
    """Take a character, or make one by `name` in a `group`.

    `key` is made up by the sender, and gets the same seat on a retry.
    """

    key: Annotated[str, Meta(min_length=16)]
    character: str | None = None
    name: str | None = None
    group: str | None = None


@route("lobby", ("join", "seat"))
async def lobby(request: ApiRequest) -> Lobby:
    caller = caller_of(request)
    world = caller.served.campaign.state.world
    characters = [*_listed(caller.served, caller.seat.characters if caller.seat else [])]
    groups = [Option(group.id, group.name) for group in world.groups.values()]
    if home := _home(caller.served):
        groups.insert(0, Option(HOME_GROUP, f"At home in {home.name}"))
    code = rejoin_codes(caller.seat)[0] if caller.seat else None
    return Lobby(world.name, characters, groups, code, caller.removed_characters, _usual_group(caller.served))


def _listed(served: ServedCampaign, mine: Sequence[str]) -> Iterator[LobbyCharacter]:
    """The players' characters that are living, or the caller's own.

    Of another player's, a club says only whether they are at home. Word of a death or a split has to be brought there.
    """
    world, is_a_club = served.campaign.state.world, _is_a_club(served)
    names = {member: group.name for group in world.groups.values() for member in group.members}
    for each in (each for each in world.characters.values() if each.kind == "player"):
        taken, is_mine = served.seat_of(each.id) is not None, each.id in mine
        if is_a_club and taken and not is_mine:
            yield LobbyCharacter(each.id, each.name, taken, is_mine, "home" if each.fate == "home" else None, "")
        elif is_mine or each.fate in (None, "home"):
            yield LobbyCharacter(each.id, each.name, taken, is_mine, each.fate, names.get(each.id, ""))


def _home(served: ServedCampaign) -> Group | None:
    """The notional group of those at home, while the campaign has a home."""
    group = known_at_home(served.campaign.state).groups.get(HOME_GROUP)
    return group if group and group.place else None


def _is_a_club(served: ServedCampaign) -> bool:
    """Whether the campaign has a home, and is anything other than one party with nothing on the board."""
    world = served.campaign.state.world
    is_one_party = [bool(group.members) for group in world.groups.values()] == [True]
    is_anyone_home = any(each.fate == "home" for each in world.characters.values())
    return _home(served) is not None and (not is_one_party or is_anyone_home or bool(served.campaign.board.expeditions))


def _usual_group(served: ServedCampaign) -> str | None:
    """Where someone new starts: at home in a club, and otherwise with the group, if there is just one."""
    world = served.campaign.state.world
    if _is_a_club(served):
        return HOME_GROUP
    return next(iter(world.groups)) if len(world.groups) == 1 else None


@route("sit", ("join", "seat"))
async def sit(request: ApiRequest, data: JSONBody[Sit]) -> AccessKeyReply:
    caller = caller_of(request)
    served, world = caller.served, caller.served.campaign.state.world
    if retried := next((seat for seat in served.access.seats if same_secret(seat.claim, data.key)), None):
        return AccessKeyReply(retried.key)
    seat = caller.seat or Seat([], data.key)
    data = replace(data, group=data.group or _usual_group(served) or next(iter(world.groups)))
    _require_room(world, seat, world.group_of(data.character or data.group or ""))
    character = _unclaimed(served, data.character) if data.character else _new_character(served, data)
    with served.access.changing():
        seat.claim = data.key
        seat.characters.append(character)
        if seat is not caller.seat:
            served.access.seats.append(seat)
    return AccessKeyReply(seat.key)


def _require_room(world: World, seat: Seat, joining: Group | None) -> None:
    theirs = [world.characters[id] for id in seat.characters if id in world.characters]
    if sum(each.fate in (None, "home") for each in theirs) >= MOST_PLAYED:
        raise Denied(f"A player can have {MOST_PLAYED} characters at most.")
    if joining and sum(each.id in joining.members for each in theirs) >= MOST_IN_A_GROUP:
        raise Denied(f"A player can run {MOST_IN_A_GROUP} characters at most in one group.")


def _unclaimed(served: ServedCampaign, id: str) -> str:
    character = served.campaign.state.world.characters.get(id)
    if character is None or character.kind != "player" or character.fate not in (None, "home"):
        raise Denied("There is no such character to play.")
    if served.seat_of(id):
        raise Denied(f"{character.name} is taken. Use that seat's rejoin code, or ask the GM to free it.")
    return id


def _new_character(served: ServedCampaign, sit: Sit) -> str:
    campaign = served.campaign
    if campaign.switches.frozen and sit.group != HOME_GROUP:
        raise Denied("The GM has frozen play. Pick a character who is already there, or try again in a moment.")
    campaign.act(Command(derived_id("sit", sit.key), "add-character", {"name": sit.name or ""}, group=sit.group))
    # By name, since on a retry the character may have been made already.
    return _unclaimed(served, named(campaign.state.world.characters.values(), (sit.name or "").strip(), "character").id)


@route("rejoin", ("join",))
async def rejoin(request: ApiRequest, state: State, data: JSONBody[Code]) -> AccessKeyReply:
    state.guesses.allow()
    seats = caller_of(request).served.access.seats
    seat = next((seat for seat in seats for code in rejoin_codes(seat) if same_secret(code, data.plain)), None)
    if seat is None:
        state.guesses.missed()
        raise Denied("No seat has that code. A code lasts a day at most: the GM can read today’s from Invite.")
    return AccessKeyReply(seat.key)


ROUTES = (lobby, sit, rejoin)
