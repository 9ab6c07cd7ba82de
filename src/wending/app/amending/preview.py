"""Previewing an amendment."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from wending.app.amending.amendment import first_entry
from wending.app.amending.applying import adjustment, why_not_recalculate
from wending.app.amending.campaign_copy import Amendable
from wending.app.amending.command_chain import CommandChain
from wending.app.amending.recorded_answers import Asked
from wending.app.amending.replay import Replay
from wending.app.viewpoints import said_to
from wending.engine.model.world import World
from wending.engine.rules.answers import Answers
from wending.engine.rules.command import Denied
from wending.engine.rules.run import Done, run
from wending.engine.widgets.vocabulary import Row
from wending.journal.history import History
from wending.journal.records import Entry
from wending.views.previews.amendment_diff import (
    MOST_LINES,
    AmendmentPreview,
    ChangedAct,
    WayToAmend,
    fact_changes,
    unlearnt,
)


def preview_amendment(campaign: Amendable, replay: Replay, key: str) -> AmendmentPreview:
    """What a replay would change, both if it is recalculated and if it is adjusted from now."""
    chains, world = replay.chains, replay.state.world
    later = (asked for chain in chains.values() if chain is not replay.amended for asked in chain.recorded.asked)
    preview = AmendmentPreview(replay.key, changes=replay.changes, answers=_rows(world, replay.amended.recorded.asked))
    if not replay.changes:
        return preview
    acts = [_changed_act(campaign.history, replay, root, chain) for root, chain in chains.items()]
    retold = [each for each in acts if each.before != each.after and not each.refusal]
    seen = [] if replay.barred else [*unlearnt(campaign.state, replay.state), *_unsaid(chains.values())]
    return replace(
        preview,
        asked=_rows(world, (each for each in later if each.new))[:MOST_LINES],
        recalculate=_recalculating(campaign, replay),
        adjust=_adjusting(campaign, replay, key),
        retold=retold[:MOST_LINES],
        more=len(retold[MOST_LINES:]),
        broken=[each for each in acts if each.refusal],
        seen=seen[:MOST_LINES],
    )


def _rows(world: World, asked: Iterable[Asked]) -> list[Row]:
    def row(each: Asked) -> Row:
        roller = world.characters.get(each.by or "")
        label = f"{roller.name}: {each.row.label}" if roller else each.row.label
        note = each.row.note
        if each.new:
            note = f"{note}, new" if note else "new"
        return replace(each.row, label=label, note=note)

    return [row(each) for each in asked]


def _changed_act(history: History, replay: Replay, root: str, chain: CommandChain) -> ChangedAct:
    before, after = (" ".join(said_to(None, entries)) for entries in (chain.old, chain.new))
    number, refusal = (chain.old or [replay.first])[0].number, chain.refusal
    if refusal and "“" in refusal.reason:
        then = history.state_before(first_entry(history, number)[0]).world
        refusal = replace(refusal, reason=_with_names(then, refusal.reason))
    return ChangedAct(root, number, before, after, refusal)


def _with_names(then: World, reason: str) -> str:
    """Put names in place of the ids that a refusal quotes.

    An act holds the id of what it was done to, and its refusal quotes that if the thing would not exist.
    """

    def name(quoted: re.Match[str]) -> str:
        items = {item.id: item for pack in then.packs.values() for item in pack}
        kinds = (then.maps, then.characters, then.groups, then.tables, then.features, items)
        return next((kind[quoted[0]].name for kind in kinds if quoted[0] in kind), quoted[0])

    return re.sub("(?<=“)[^“”]+(?=”)", name, reason)


def _unsaid(chains: Iterable[CommandChain]) -> Iterator[str]:
    """The sentences that players were told, and would not be after the amendment."""

    def public(entries: list[Entry]) -> dict[str, None]:
        return dict.fromkeys(each.text for entry in entries for each in entry.notices if each.audience and each.text)

    for chain in chains:
        still = public(chain.new)
        yield from (f"“{text}”" for text in public(chain.old) if text not in still)


def _recalculating(campaign: Amendable, replay: Replay) -> WayToAmend:
    if reason := why_not_recalculate(campaign, replay):
        return WayToAmend(reason)
    return WayToAmend(shifts=fact_changes(campaign.books, campaign.state, replay.state))


def _adjusting(campaign: Amendable, replay: Replay, key: str) -> WayToAmend:
    try:
        outcome = run(campaign.books, campaign.state, adjustment(campaign, replay, key), Answers())
    except Denied as denied:
        return WayToAmend(str(denied))
    if not isinstance(outcome, Done):
        return WayToAmend(getattr(outcome, "reason", ""))
    return WayToAmend(shifts=fact_changes(campaign.books, campaign.state, outcome.state), note=outcome.headline)
