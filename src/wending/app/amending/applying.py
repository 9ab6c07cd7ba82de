"""The two ways to take an amendment: recalculate, or adjust from now."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import convert, json

from wending.app.amending.amendment import root_of
from wending.app.amending.campaign_copy import Amendable
from wending.app.amending.replay import ADJUST, Replay
from wending.app.campaign import Campaign
from wending.app.undoing.set_aside import broken_at_home
from wending.app.viewpoints import said_to
from wending.engine.knowledge.state import Notice, State
from wending.engine.model.events import fold
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.scene import Scene
from wending.journal.history import History
from wending.journal.records import AMEND, Entry
from wending.merging.world_difference import Difference, can_be_overtaken, differences, outlasting

LONGEST_QUOTE = 160


def why_not_recalculate(campaign: Amendable, replay: Replay) -> str:
    """The reason that a replay cannot take the place of history, or blank if it can."""
    if not replay.changes:
        return "Say what to change."
    if replay.barred:
        return f"{replay.barred} It can only be adjusted from now."
    for pending in campaign.waiting:
        chain = replay.chains.get(root_of(pending.command))
        if chain and not (pending.ended or pending.dropped) and chain.queue != (pending.command, *pending.queue):
            return "A roll or a ruling is open that would no longer be asked. Answer or cancel it first."
    return ""


def recalculate(campaign: Campaign, replay: Replay, key: str, gm: str = "") -> Entry:
    """Put a replay in the place of history, and give the entry that notes it.

    Those whose own log has changed are told so, and nobody else.
    """
    if reason := why_not_recalculate(campaign, replay):
        raise Denied(reason)
    old = (entry for act in campaign.history.acts[replay.kept :] for entry in act.entries)
    was, now = _heard(old), _heard(replay.entries)
    told = tuple(sorted(mind for mind in was.keys() | now.keys() if was[mind] != now[mind]))
    notices = [Notice((), _noted(replay))]
    if told:
        notices.append(Notice(told, "The GM has corrected the past.", cover=True))
    scene = Scene(campaign.books, replay.state, group=_its_group(replay, replay.state))
    command = Command(key, AMEND, {"entry": replay.first.number}, group=scene.group_id, gm=gm)
    note = Entry(
        replay.number + 1, key, command, (), (), tuple(notices), scene.group_id, scene.group.place, scene.clock, {}
    )
    waiting = [*campaign.waiting, *broken_at_home(replay.chains.values(), key)]
    campaign.amend(campaign.history.amendment(replay.kept, replay.entries, note), replay.state, waiting)
    return note


def adjustment(campaign: Amendable, replay: Replay, key: str, gm: str = "") -> Command:
    """The command that applies the difference to the present. Raises `Denied` if there is none that it could apply."""
    if not replay.changes:
        raise Denied("Say what to change.")
    old, new = replay.compared
    found: list[Difference] = []
    for at, earlier in reversed(replay.outstanding):
        applied = convert(earlier.args["differences"], list[Difference])
        found += _still_standing(campaign.history, replay, at, [each.reversed() for each in reversed(applied)])
    found += _still_standing(campaign.history, replay, replay.until, differences(old.world, new.world))
    if not found:
        raise Denied("It makes no difference to anyone or anything as they are now.")
    args = json.decode(json.encode({"differences": found, "reason": _noted(replay), "amends": replay.key}))
    # As only a rule can send a follow-up, being one keeps it from being typed or offered.
    return Command(key, ADJUST, args, group=_its_group(replay, campaign.state), follows=key, gm=gm)


def _still_standing(history: History, replay: Replay, since: int, found: list[Difference]) -> list[Difference]:
    """The differences, less what the acts from this index on have set again. Adjustments being replaced set nothing."""
    replaced = {command.key for _, command in replay.outstanding}
    world, found = history.state_before(since).world, list(found)
    watched = [index for index, each in enumerate(found) if can_be_overtaken(each)]
    for entry in (entry for at in range(since, len(history.acts)) for entry in history.acts[at].entries):
        if not watched:
            break
        before, world = world, fold(world, entry.events)
        if entry.command.key not in replaced:
            for index in watched:
                found[index] = outlasting(found[index], before, world)
            watched = [index for index in watched if can_be_overtaken(found[index])]
    return found


def _its_group(replay: Replay, state: State) -> str | None:
    """The id of the amended act's group, unless that has ended since."""
    return replay.first.group if replay.first.group in state.world.groups else None


def _noted(replay: Replay) -> str:
    """The GM's log line for an amendment."""
    chain = replay.amended
    if not chain.old:
        verb = "Slipped in before"
    elif chain.new:
        verb = "Amended"
    else:
        verb = "Struck"
    words = " ".join(said_to(None, chain.new or chain.old))
    quote = words if len(words) <= LONGEST_QUOTE else f"{words[:LONGEST_QUOTE].rpartition(' ')[0]} …"
    opening = f"{verb} entry {replay.first.number}"
    return f"{opening}: {quote}" if quote else f"{opening}."


def _heard(entries: Iterable[Entry]) -> dict[str, list[object]]:
    """What each character and group was told in these entries, and when."""
    heard: dict[str, list[object]] = defaultdict(list)
    for entry in entries:
        for notice in (each for each in entry.notices if each.text or each.why):
            for mind in notice.audience:
                heard[mind].append((entry.clock, notice.text, notice.why))
    return heard
