"""What each kind of viewer is allowed to have their view built from."""

from collections.abc import Sequence

from msgspec.structs import replace

from wending.app.campaign import Campaign
from wending.app.handouts import handout_shown_to
from wending.app.tv import followed_group
from wending.app.undoing.own_undo import undoable
from wending.engine.knowledge.echoes import sentences_of
from wending.engine.knowledge.home import outings
from wending.engine.knowledge.state import State
from wending.engine.model.world import Knowledge, World
from wending.engine.rules.scene import Scene
from wending.journal.archive import Act
from wending.journal.records import Entry
from wending.views.bulletins.to_roll import still_to_roll
from wending.views.shapes import Step
from wending.views.viewpoint import Viewpoint
from wending.views.waits import gm_waits, player_waits

LONGEST_SAID = 400
FIRST_GM = "The first GM"


def gm_scene(campaign: Campaign, group: str | None) -> Scene:
    """The GM's scene of the true world, for the group with this id, or for the first if there is none."""
    return Scene(campaign.books, campaign.state, group=group if group in campaign.state.world.groups else None)


def gm_viewpoint(campaign: Campaign, group: str | None = None, map: str | None = None, gm: str = "") -> Viewpoint:
    """What a GM's screen is built from. `gm` is the name of a second GM."""
    history, scene = campaign.history, gm_scene(campaign, group)
    on_tv = followed_group(history, campaign.switches.screen)
    showing = handout_shown_to(campaign.shown_handouts, scene.group, tv=on_tv == scene.group_id)
    return Viewpoint(
        scene,
        history.log(None),
        gm_waits(scene, campaign.waiting),
        campaign.switches.frozen,
        undo=_gm_undo(scene, campaign.last_at_table, gm) if history.last_at_table() > 0 else None,
        redo=_gm_redo(scene, history.undone[-1], gm) if history.undone else None,
        switches=campaign.switches,
        handout=showing.handout if showing else None,
        showing=showing,
        map=map,
        on_tv=on_tv,
        underway=[each.command for each in campaign.waiting if each.holds],
        board=campaign.standings.edition,
    )


def player_viewpoint(campaign: Campaign, me: str, map: str | None = None) -> Viewpoint:
    """What a player's screen is built from, which is also what the GM gets with "View as".

    One who waits at home may look at any `map` that is known there.
    """
    known, history = Scene(campaign.books, campaign.state, me).believed(), campaign.history
    own = undoable(campaign.books, history, me)
    undo = None if own is None else _step(history.whole(own)[1], me)
    handout = next((each.handout for each in campaign.shown_handouts if me in each.characters), None)
    rolled_in = (each for each in campaign.waiting if me in each.shown.values())
    return Viewpoint(
        known,
        history.log(me),
        player_waits(known, campaign.waiting),
        campaign.switches.frozen and not known.is_from_home,
        undo,
        handout=handout,
        bulletins=campaign.outbox.posted_for(me),
        to_roll=still_to_roll(known.world, rolled_in),
        map=map if known.is_from_home else None,
        board=campaign.standings.edition,
        outings=outings(campaign.state) if known.is_from_home else (),
    )


def tv_viewpoint(campaign: Campaign) -> Viewpoint:
    """What the TV's screen is built from. With no group to follow it is blank, and is sent nothing of any group."""
    screen = campaign.switches.screen
    group = followed_group(campaign.history, screen)
    if group is None:
        nothing = State.believed(Knowledge(World(campaign.state.world.name)))
        blank = replace(screen, blank=True)
        return Viewpoint(Scene(campaign.books, nothing), (), screen=blank, bulletins=campaign.outbox.posted_for(""))
    known = Scene(campaign.books, State.believed(campaign.state.knows(group)), group=group)
    handout = next((each.handout for each in campaign.shown_handouts if each.tv), None)
    return Viewpoint(
        known,
        campaign.history.log(group),
        screen=screen,
        handout=handout,
        bulletins=campaign.outbox.posted_for(group),
        to_roll=still_to_roll(known.world, (each for each in campaign.waiting if each.command.group == group)),
    )


def said_to(reader: str | None, entries: Sequence[Entry]) -> list[str]:
    """Each sentence of these entries that a character, or with None the GM, was told."""
    said: list[str] = []
    for entry in entries:
        said += sentences_of(notice for notice in entry.notices if notice.is_read_by(reader))
    return said


def _step(act: Act, reader: str | None) -> Step:
    """An act to undo or redo, described by all of its sentences.

    The first sentence would not do: it may be only a torch that gutters meanwhile.
    """
    text = " ".join(said_to(reader, act.entries)) or "The last change"
    return Step(act.id, text if len(text) <= LONGEST_SAID else f"{text[: LONGEST_SAID - 1]}…")


def _gm_undo(scene: Scene, act: Act, gm: str) -> Step:
    return replace(_step(act, None), other=_other_sender(scene, act, gm))


def _gm_redo(scene: Scene, act: Act, gm: str) -> Step:
    undone_by = act.indexed.undone_by
    if undone_by is None or undone_by == gm or _other_sender(scene, act, gm):
        return _step(act, None)
    return replace(_step(act, None), other=undone_by or FIRST_GM)


def _other_sender(scene: Scene, act: Act, gm: str) -> str:
    """The name of whoever sent the act, or blank if that was this GM or a player in the group that they are running."""
    command = act.entries[0].command
    if command.by is None:
        if command.gm == gm:
            return ""
        return command.gm or FIRST_GM
    player = scene.world.characters.get(command.by)
    return player.name if player and player.id not in scene.group.members else ""
