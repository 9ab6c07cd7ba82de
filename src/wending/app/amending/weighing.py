"""Previewing an amendment."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from wending.app.amending.amendment import first_entry
from wending.app.amending.choices import adjustment, why_not_recalculate
from wending.app.amending.course import Course
from wending.app.amending.recall import Asked
from wending.app.amending.rework import Rework
from wending.app.campaign import Campaign
from wending.app.viewpoints import said_to
from wending.engine.model.world import World
from wending.engine.rules.answers import Answers
from wending.engine.rules.command import Denied
from wending.engine.rules.run import Done, run
from wending.engine.widgets.vocabulary import Row
from wending.journal.history import History
from wending.journal.records import Entry
from wending.views.previews.amendment_diff import MOST_LINES, Retold, SecondThoughts, WayToAmend, shifts, unlearnt


def weighed(campaign: Campaign, rework: Rework, key: str) -> SecondThoughts:
    courses, world = rework.courses, rework.state.world
    later = (asked for course in courses.values() if course is not rework.amended for asked in course.recall.asked)
    thoughts = SecondThoughts(rework.key, changes=rework.changes, answers=_rows(world, rework.amended.recall.asked))
    if not rework.changes:
        return thoughts
    acts = [_retold(campaign.history, rework, root, course) for root, course in courses.items()]
    retold = [each for each in acts if each.before != each.after and not each.refusal]
    seen = [] if rework.barred else [*unlearnt(campaign.state, rework.state), *_unsaid(courses.values())]
    return replace(
        thoughts,
        asked=_rows(world, (each for each in later if each.new))[:MOST_LINES],
        recalculate=_recalculating(campaign, rework),
        adjust=_adjusting(campaign, rework, key),
        retold=retold[:MOST_LINES],
        more=len(retold[MOST_LINES:]),
        broken=[each for each in acts if each.refusal],
        seen=seen[:MOST_LINES],
    )


def _rows(world: World, asked: Iterable[Asked]) -> list[Row]:
    def row(each: Asked) -> Row:
        roller = world.characters.get(each.by or "")
        label = f"{roller.name}: {each.row.label}" if roller else each.row.label
        return replace(each.row, label=label, note=", ".join(filter(None, [each.row.note, "new" * each.new])))

    return [row(each) for each in asked]


def _retold(history: History, rework: Rework, root: str, course: Course) -> Retold:
    before, after = (" ".join(said_to(None, entries)) for entries in (course.old, course.new))
    number, refusal = (course.old or [rework.first])[0].number, course.refusal
    if refusal and "“" in refusal.reason:
        then = history.state_before(first_entry(history, number)[0]).world
        refusal = replace(refusal, reason=_with_names(then, refusal.reason))
    return Retold(root, number, before, after, refusal)


def _with_names(then: World, reason: str) -> str:
    """An act holds the id of what it was done to, and its refusal quotes that if the thing would not exist."""

    def name(quoted: re.Match[str]) -> str:
        items = {item.id: item for pack in then.packs.values() for item in pack}
        kinds = (then.maps, then.characters, then.groups, then.tables, then.features, items)
        return next((kind[quoted[0]].name for kind in kinds if quoted[0] in kind), quoted[0])

    return re.sub("(?<=“)[^“”]+(?=”)", name, reason)


def _unsaid(courses: Iterable[Course]) -> Iterator[str]:
    def public(entries: list[Entry]) -> dict[str, None]:
        return dict.fromkeys(each.text for entry in entries for each in entry.notices if each.audience and each.text)

    for course in courses:
        still = public(course.new)
        yield from (f"“{text}”" for text in public(course.old) if text not in still)


def _recalculating(campaign: Campaign, rework: Rework) -> WayToAmend:
    if reason := why_not_recalculate(campaign, rework):
        return WayToAmend(reason)
    return WayToAmend(shifts=shifts(campaign.books, campaign.state, rework.state))


def _adjusting(campaign: Campaign, rework: Rework, key: str) -> WayToAmend:
    try:
        outcome = run(campaign.books, campaign.state, adjustment(campaign, rework, key), Answers())
    except Denied as denied:
        return WayToAmend(str(denied))
    if not isinstance(outcome, Done):
        return WayToAmend(getattr(outcome, "reason", ""))
    return WayToAmend(shifts=shifts(campaign.books, campaign.state, outcome.state), note=outcome.headline)
