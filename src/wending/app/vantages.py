"""What each kind of viewer is allowed to have their view built from."""

from collections.abc import Sequence

from msgspec.structs import replace

from wending.app.campaign import Campaign, players_own
from wending.engine.scene import Scene
from wending.engine.state import State
from wending.journal.archive import Act
from wending.journal.records import Entry
from wending.views.parts import Step
from wending.views.vantage import Vantage
from wending.views.waits import gm_waits, player_waits

LONGEST_SAID = 400


def gm_vantage(campaign: Campaign, group: str | None = None, map: str | None = None) -> Vantage:
    history = campaign.history
    scene = Scene(campaign.books, campaign.state, group=group if group in campaign.state.world.groups else None)
    return Vantage(
        scene,
        history.log(None),
        gm_waits(scene, campaign.waiting),
        campaign.desk.frozen,
        undo=_step(history.acts[-1], None) if len(history.acts) > 1 else None,
        redo=_step(history.undone[-1], None) if history.undone else None,
        desk=campaign.desk,
        handout=campaign.showing.handout if campaign.showing else None,
        showing=campaign.showing,
        map=map,
    )


def player_vantage(campaign: Campaign, me: str) -> Vantage:
    """Also what the GM gets with "View as"."""
    known, log = Scene(campaign.books, State.believed(campaign.state.knows(me)), me), campaign.history.log(me)
    # Offered on the strength of their own log, so that it does not vanish when the GM does something secret.
    last = campaign.history.last_told(me)
    undo = _step(last, me) if last and players_own(last, me) else None
    handout = campaign.showing.handout if campaign.showing and me in campaign.showing.characters else None
    return Vantage(known, log, player_waits(known, campaign.waiting), campaign.desk.frozen, undo, handout=handout)


def tv_vantage(campaign: Campaign) -> Vantage:
    groups, screen = campaign.state.world.groups, campaign.desk.screen
    first = next(iter(groups))
    chosen = _carrying_on(campaign.state, screen.group or first)
    # Another group's map is not for this table's eyes.
    group, screen = chosen or first, screen if chosen or len(groups) == 1 else replace(screen, blank=True)
    known = Scene(campaign.books, State.believed(campaign.state.knows(group)), group=group)
    handout = campaign.showing.handout if campaign.showing and campaign.showing.tv else None
    return Vantage(known, campaign.history.log(group), screen=screen, handout=handout)


def _carrying_on(state: State, group: str) -> str | None:
    """That group or, once it has ended, the one that its members are now in."""
    last = state.knows(group).groups.get(group)
    heirs = map(state.world.group_of, (group, *(last.members if last else ())))
    return next((each.id for each in heirs if each), None)


def said_to(reader: str | None, entries: Sequence[Entry]) -> list[str]:
    """Each sentence of these entries that a character, or the GM, was told."""
    heard = (
        (notice for notice in entry.notices if (reader in notice.audience if reader else not notice.cover))
        for entry in entries
    )
    return [text for notices in heard for text in dict.fromkeys(notice.text for notice in notices) if text]


def _step(act: Act, reader: str | None) -> Step:
    return Step(act.id, next(iter(said_to(reader, act.entries)), "The last change")[:LONGEST_SAID])
