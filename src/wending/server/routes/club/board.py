"""The board: reading it, posting expeditions, signing up, forming a group, and the calendar file."""

from asyncio import to_thread

from litestar import Response
from litestar.params import JSONBody
from msgspec.structs import replace

from wending.app.club import expeditions, sign_ups
from wending.app.club.board_view import board_view
from wending.app.club.expeditions import Particulars
from wending.app.club.posting import DAY
from wending.engine.model.world import Knowledge
from wending.engine.rules.command import Denied
from wending.server.guard import ApiRequest, caller_of, route
from wending.server.messages import Named, Page, Seen
from wending.server.routes.play import reply
from wending.views.club.calendar_file import calendar_file
from wending.views.club.goals import GoalPick, goal_choices, goal_from
from wending.views.club.shapes import BoardView, GoalChoices, PickedGoal
from wending.views.shapes import Reply

DAYS_IN_THE_CALENDAR = 30
"""How long an expedition stays in the whole board's calendar file after its date."""


class PostExpedition(Seen, frozen=True, kw_only=True):
    """A new expedition. `key` is made up by the sender, and kept for a retry."""

    key: str
    plan: Particulars


class EditExpedition(Named, frozen=True, kw_only=True):
    plan: Particulars


class CancelExpedition(Named, frozen=True, kw_only=True):
    """An expedition to cancel, or to put on again."""

    cancelled: bool


class ListChange(Named, frozen=True, kw_only=True):
    """An expedition, and the id of a character `who` signs up for it or drops out."""

    who: str


class FormGroup(Named, frozen=True, kw_only=True):
    """An expedition whose group to form, with the `attempt` that the board gave, so that a late retry does nothing."""

    attempt: int


class WhichCalendar(Seen, frozen=True, kw_only=True):
    """A request for one expedition's calendar file, or with no `id` the whole board's."""

    id: str | None = None


@route("board", ("gm", "seat"))
async def read_board(request: ApiRequest, data: JSONBody[Page]) -> BoardView:
    caller = caller_of(request)
    return board_view(caller.served.campaign, caller.poster(data), caller.viewpoint(data), data.page)


def _known_for_goals(request: ApiRequest) -> Knowledge:
    caller = caller_of(request)
    return caller.poster(Seen()).known_for_goals(caller.served.campaign.state)


@route("board/goals", ("gm", "seat"))
async def read_goals(request: ApiRequest) -> GoalChoices:
    return await to_thread(goal_choices, _known_for_goals(request))


@route("board/goal", ("gm", "seat"))
async def word_goal(request: ApiRequest, data: JSONBody[GoalPick]) -> PickedGoal:
    return PickedGoal(goal_from(_known_for_goals(request), data))


@route("board/post", ("gm", "seat"))
async def post_expedition(request: ApiRequest, data: JSONBody[PostExpedition]) -> Reply:
    caller = caller_of(request)
    return reply(None, lambda: expeditions.post(caller.served.campaign, caller.poster(data), data.key, data.plan))


@route("board/edit", ("gm", "seat"))
async def edit_expedition(request: ApiRequest, data: JSONBody[EditExpedition]) -> Reply:
    caller = caller_of(request)
    return reply(None, lambda: expeditions.edit(caller.served.campaign, caller.poster(data), data.id, data.plan))


@route("board/cancel", ("gm", "seat"))
async def cancel_expedition(request: ApiRequest, data: JSONBody[CancelExpedition]) -> Reply:
    caller = caller_of(request)
    campaign = caller.served.campaign
    return reply(None, lambda: expeditions.set_cancelled(campaign, caller.poster(data), data.id, data.cancelled))


@route("board/sign-up", ("gm", "seat"))
async def sign_up(request: ApiRequest, data: JSONBody[ListChange]) -> Reply:
    caller = caller_of(request)
    return reply(None, lambda: sign_ups.sign_up(caller.served.campaign, caller.poster(data), data.id, data.who))


@route("board/drop-out", ("gm", "seat"))
async def drop_out(request: ApiRequest, data: JSONBody[ListChange]) -> Reply:
    caller = caller_of(request)
    return reply(None, lambda: sign_ups.drop_out(caller.served.campaign, caller.poster(data), data.id, data.who))


@route("board/form", ("gm",))
async def form_group(request: ApiRequest, data: JSONBody[FormGroup]) -> Reply:
    caller = caller_of(request)
    campaign = caller.served.campaign
    done = reply(None, lambda: sign_ups.form_group(campaign, data.id, data.attempt, caller.gm))
    if done.refusal:
        return done
    return replace(done, formed=campaign.standings.of(campaign.board.expeditions[data.id]).group)


@route("board/calendar", ("gm", "seat"))
async def calendar(request: ApiRequest, data: JSONBody[WhichCalendar]) -> Response[bytes]:
    caller = caller_of(request)
    campaign, since = caller.served.campaign, caller.poster(data).now - DAYS_IN_THE_CALENDAR * DAY
    if data.id is None:
        wanted = [each for each in campaign.board.expeditions.values() if each.ends > since]
    else:
        wanted = [expeditions.on_the_board(campaign, data.id)]
    if not wanted:
        raise Denied("There is no expedition to put in a calendar.")
    return Response(calendar_file(campaign.state.world.name, wanted), media_type="text/calendar")


ROUTES = (
    read_board,
    read_goals,
    word_goal,
    post_expedition,
    edit_expedition,
    cancel_expedition,
    sign_up,
    drop_out,
    form_group,
    calendar,
)
