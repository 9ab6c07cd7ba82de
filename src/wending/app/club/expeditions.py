"""Posting, changing and cancelling expeditions. Each raises `Denied` and changes nothing, or is harmless to repeat."""

from msgspec import Struct
from msgspec.structs import replace

from wending.app.campaign import Campaign
from wending.app.club.posting import DAY, Poster, checked_text, checked_title, require_room
from wending.engine.rules.command import Denied
from wending.journal.club import HOUR, Expedition
from wending.views.club.goals import GoalPick, goal_from

LONGEST_DETAILS = 1000
MOST_SEATS = 20
MOST_HOURS = 24
MOST_DAYS_AHEAD = 366
MOST_COMING = 60
MOST_COMING_OF_A_PLAYER = 5
MOST_EDITS = 20
"""How often a player may change one expedition, since each change may be announced."""


class Particulars(Struct, frozen=True, kw_only=True):
    """An expedition as someone has typed it. With no `goal`, one that is being edited keeps its own."""

    title: str
    goal: GoalPick | None = None
    details: str = ""
    starts: int
    hours: int = 4
    seats: int


def on_the_board(campaign: Campaign, id: str) -> Expedition:
    if id not in campaign.board.expeditions:
        raise Denied("That expedition is not on the board.")
    return campaign.board.expeditions[id]


def post(campaign: Campaign, poster: Poster, key: str, plan: Particulars) -> None:
    """Post an expedition. If this `key` has posted one, that is edited instead, as its reply may have been lost."""
    id, now = poster.id_for(key), poster.now
    if id in campaign.board.expeditions:
        edit(campaign, poster, id, plan)
        return
    require_room(poster, campaign.board.expeditions.values(), "expeditions")
    blank = Expedition(id=id, title="", starts=0, seats=0, author=poster.author, posted=now, changed=now)
    _require_date(plan.starts, now)
    _save(campaign, poster, _as_planned(campaign, poster, blank, plan))


def edit(campaign: Campaign, poster: Poster, id: str, plan: Particulars) -> None:
    expedition = on_the_board(campaign, id)
    if plan.starts != expedition.starts:
        _require_date(plan.starts, poster.now)
    _revise(campaign, poster, expedition, _as_planned(campaign, poster, expedition, plan))


def set_cancelled(campaign: Campaign, poster: Poster, id: str, cancelled: bool) -> None:
    """Cancel an expedition, or put it on again. It keeps its sign-ups."""
    expedition = on_the_board(campaign, id)
    _revise(campaign, poster, expedition, replace(expedition, cancelled=cancelled))


def _revise(campaign: Campaign, poster: Poster, old: Expedition, new: Expedition) -> None:
    if not (poster.is_gm or poster.wrote(old)):
        raise Denied("Only a GM, or the player who posted it, can change an expedition.")
    if new == old:
        return
    if not poster.is_gm and campaign.standings.of(old).group:
        raise Denied("That expedition has set out, so only a GM can change it.")
    if not poster.is_gm and old.sequence >= MOST_EDITS and new != replace(old, cancelled=True):
        raise Denied(f"A player can change an expedition at most {MOST_EDITS} times. Ask a GM.")
    _save(campaign, poster, replace(new, changed=max(poster.now, old.changed), sequence=old.sequence + 1))


def _save(campaign: Campaign, poster: Poster, expedition: Expedition) -> None:
    """Save an expedition, unless it would make too many that are still to come."""
    board = campaign.board

    def is_coming(each: Expedition) -> bool:
        return not each.cancelled and each.ends > poster.now

    coming = [each for each in board.expeditions.values() if is_coming(each) and not campaign.standings.of(each).group]
    if is_coming(expedition) and all(each.id != expedition.id for each in coming):
        if len(coming) >= MOST_COMING:
            raise Denied(f"The board holds at most {MOST_COMING} expeditions that are still to come.")
        if sum(map(poster.wrote, coming)) >= MOST_COMING_OF_A_PLAYER:
            raise Denied(f"A player can have at most {MOST_COMING_OF_A_PLAYER} expeditions still to come.")
    board.save_expedition(expedition)


def _require_date(starts: int, now: int) -> None:
    if starts < now - HOUR:
        raise Denied("That date and time have passed.", argument="starts")
    if starts > now + MOST_DAYS_AHEAD * DAY:
        raise Denied("An expedition can be at most a year ahead.", argument="starts")


def _as_planned(campaign: Campaign, poster: Poster, expedition: Expedition, plan: Particulars) -> Expedition:
    if not 1 <= plan.seats <= MOST_SEATS:
        raise Denied(f"An expedition has from 1 to {MOST_SEATS} seats.", argument="seats")
    if not 1 <= plan.hours <= MOST_HOURS:
        raise Denied(f"An expedition lasts from 1 to {MOST_HOURS} hours.", argument="hours")
    return replace(
        expedition,
        title=checked_title(plan.title),
        goal=goal_from(poster.known_for_goals(campaign.state), plan.goal) if plan.goal else expedition.goal,
        details=checked_text(plan.details, "details", LONGEST_DETAILS),
        starts=plan.starts,
        hours=plan.hours,
        seats=plan.seats,
    )
