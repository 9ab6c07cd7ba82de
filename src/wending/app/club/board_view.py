"""The board, as one reader is shown it."""

from collections import Counter
from collections.abc import Sequence

from wending.app.campaign import Campaign
from wending.app.club.posting import DAY, Poster
from wending.app.club.reports import readable_by
from wending.app.club.sign_ups import hindrance, setting_out, why_not
from wending.app.club.standing import Standing
from wending.engine.widgets.vocabulary import Option
from wending.journal.club import Expedition, SignUp
from wending.views.club.pages import page_of, posted_note
from wending.views.club.shapes import BoardView, ExpeditionView, Forming, SignUpView
from wending.views.viewpoint import Viewpoint

DAYS_AWAITED = 14
"""How long after its date an expedition that has not come home stays at the top of the board."""


def board_view(campaign: Campaign, reader: Poster, viewpoint: Viewpoint, page: int) -> BoardView:
    by_date = sorted(campaign.board.expeditions.values(), key=lambda each: (each.starts, each.posted, each.id))
    coming = [each for each in by_date if _is_coming(each, campaign.standings.of(each), reader.now)]
    at_the_top = {each.id for each in coming}
    past, pages = page_of([each for each in reversed(by_date) if each.id not in at_the_top], page)
    reports = Counter(each.expedition for each in readable_by(campaign.board, reader))

    def views(shown: Sequence[Expedition]) -> list[ExpeditionView]:
        return [_expedition_view(campaign, reader, viewpoint, each, reports[each.id]) for each in shown]

    return BoardView(views(coming), views(past), pages)


def _is_coming(expedition: Expedition, standing: Standing, now: int) -> bool:
    """Whether an expedition is at the top. One that is cancelled stays for a day or two, so that people see it."""
    if standing.stage == "out":
        return now < expedition.ends + DAYS_AWAITED * DAY
    if standing.stage == "cancelled":
        return now < min(expedition.ends, expedition.changed + 2 * DAY)
    return standing.stage == "open" and now < expedition.ends


def _expedition_view(
    campaign: Campaign, reader: Poster, viewpoint: Viewpoint, expedition: Expedition, reports: int
) -> ExpeditionView:
    state, standing = campaign.state, campaign.standings.of(expedition)
    is_open = standing.stage == "open"
    theirs = (each for each in state.world.characters.values() if each.kind == "player" and reader.speaks_for(each.id))
    forming = None
    if is_open and reader.is_gm:
        forming = Forming([each.name for each in setting_out(state, expedition, standing)], standing.attempts)

    def listed(each: SignUp, *, seated: bool) -> SignUpView:
        return SignUpView(
            each.character,
            each.name,
            mine=each.character in reader.characters,
            moved_up=is_open and seated and each.waited,
            can_drop=is_open and reader.speaks_for(each.character),
            hindrance=hindrance(state, each.character) if forming else "",
        )

    return ExpeditionView(
        id=expedition.id,
        title=expedition.title,
        goal=expedition.goal,
        details=expedition.details,
        note=posted_note(viewpoint, expedition.details) if expedition.details else None,
        starts=expedition.starts,
        hours=expedition.hours,
        seats=expedition.seats,
        author=expedition.author.name if expedition.author else "",
        stage=standing.stage,
        going=[listed(each, seated=True) for each in standing.going],
        waiting=[listed(each, seated=False) for each in standing.waiting],
        can_sign_up=[Option(each.id, each.name) for each in theirs if not why_not(reader, expedition, standing, each)],
        can_edit=not standing.group and (reader.is_gm or reader.wrote(expedition)),
        forming=forming,
        outing=standing.outing,
        reports=reports,
    )
