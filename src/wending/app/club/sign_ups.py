"""Signing up for an expedition, dropping out, and forming its group. Each is harmless to repeat."""

from itertools import count

from msgspec.structs import replace

from wending.app.campaign import Campaign
from wending.app.club.expeditions import on_the_board
from wending.app.club.posting import Poster
from wending.app.club.standing import Standing, forming_key, home_place
from wending.engine.knowledge.state import State
from wending.engine.model.character import Character
from wending.engine.rules.command import Command, Denied
from wending.journal.club import Expedition, SignUp
from wending.journal.records import Entry

MOST_WAITING = 20
MOST_OF_A_PLAYER = 2
"""How many of one player's characters may sign up for one expedition."""

_FATES = {"dead": "is dead", "left": "has left", "dismissed": "has left"}


def why_not(poster: Poster, expedition: Expedition, standing: Standing, character: Character) -> str:
    """Why this character cannot be signed up, or blank if they can. One who is out now may be back in time."""
    listed = [each.character for each in (*standing.going, *standing.waiting)]
    if standing.stage != "open":
        return f"That expedition {'is cancelled' if standing.stage == 'cancelled' else 'has set out'}."
    if expedition.ends <= poster.now and not poster.is_gm:
        return "That expedition's date has passed."
    if character.fate in _FATES:
        return f"{character.name} {_FATES[character.fate]}."
    if character.id in listed:
        return f"{character.name} has signed up already."
    if len(standing.waiting) >= MOST_WAITING:
        return f"The waiting list is full, with {MOST_WAITING} on it."
    if sum(each in poster.characters for each in listed) >= MOST_OF_A_PLAYER:
        return f"A player can sign up at most {MOST_OF_A_PLAYER} characters for one expedition."
    return ""


def sign_up(campaign: Campaign, poster: Poster, id: str, who: str) -> None:
    """Give a character the next seat, or the next place on the waiting list."""
    expedition, character = on_the_board(campaign, id), campaign.state.world.characters.get(who)
    if character is None or character.kind != "player" or not poster.speaks_for(who):
        raise Denied("That character is not yours to sign up.")
    if any(each.character == who for each in expedition.sign_ups):
        return
    standing = campaign.standings.of(expedition)
    if reason := why_not(poster, expedition, standing, character):
        raise Denied(reason)
    added = SignUp(who, character.name, waited=len(standing.going) >= expedition.seats)
    campaign.board.save_expedition(replace(expedition, sign_ups=(*expedition.sign_ups, added)))


def drop_out(campaign: Campaign, poster: Poster, id: str, who: str) -> None:
    """Take a character off the list. Any seat of theirs goes to the first who waits."""
    expedition = on_the_board(campaign, id)
    if not poster.speaks_for(who):
        raise Denied("Only a GM can take another player's character off the list.")
    others = tuple(each for each in expedition.sign_ups if each.character != who)
    if others != expedition.sign_ups and campaign.standings.of(expedition).group:
        raise Denied("That expedition has set out.")
    campaign.board.save_expedition(replace(expedition, sign_ups=others))


def hindrance(state: State, who: str) -> str:
    """Why a character could not set out from home now, or blank if they could. It may be a secret from players."""
    world, home = state.world, home_place(state)
    group = world.group_of(who)
    if group and home and (group.believes or not world.is_with(group, home)):
        return f"is out with {group.name}"
    return _FATES.get(world.characters[who].fate or "", "")


def setting_out(state: State, expedition: Expedition, standing: Standing) -> list[SignUp]:
    """Those who would go if the group were formed now. The waiting list fills the seats of any who cannot."""
    able = [each for each in (*standing.going, *standing.waiting) if not hindrance(state, each.character)]
    return able[: expedition.seats]


def form_group(campaign: Campaign, id: str, attempt: int, gm: str = "") -> list[Entry]:
    """Form an expedition's group at home, in an ordinary act. `attempt` is as the board showed it."""
    expedition = on_the_board(campaign, id)
    standing = campaign.standings.of(expedition)
    if standing.group or attempt != standing.attempts:
        return []
    if standing.stage == "cancelled":
        raise Denied("That expedition is cancelled.")
    who = [each.character for each in setting_out(campaign.state, expedition, standing)]
    if not who:
        raise Denied("Nobody who has signed up is at home.")
    args = {"name": _free_name(campaign.state, expedition.title), "who": who}
    return campaign.act(Command(forming_key(id, attempt), "common.new-group", args, gm=gm))


def _free_name(state: State, title: str) -> str:
    taken = {each.name.casefold() for each in state.world.groups.values()}
    names = (title if number == 1 else f"{title} {number}" for number in count(1))
    return next(name for name in names if name.casefold() not in taken)
