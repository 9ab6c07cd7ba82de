"""Amending from the command line."""

from collections.abc import Iterator, Sequence
from secrets import token_hex
from typing import Any

from msgspec.structs import replace

from wending.app.amending.amendment import Amendment, Forgotten, amended_key
from wending.app.amending.applying import adjustment, recalculate
from wending.app.amending.preview import preview_amendment
from wending.app.amending.replay import Replay
from wending.app.campaign import Campaign
from wending.app.dice_roller import fair_die
from wending.app.viewpoints import said_to
from wending.engine.rules.command import Denied
from wending.views.previews.amendment_diff import AmendmentPreview


def amend(
    campaign: Campaign, amendment: Amendment, faces: Sequence[int], waive: tuple[str, ...], *, from_now: bool
) -> tuple[dict[str, Any], list[str]]:
    """Take an amendment, and give what happened, both as data and as lines to print."""
    if waive:
        amendment = replace(amendment, waive={amended_key(campaign.history, amendment): waive})
    replay = Replay(campaign.books, campaign.history, amendment, fair_die, faces)
    preview = preview_amendment(campaign, replay, amendment.key)
    if from_now:
        entries, way = campaign.act(adjustment(campaign, replay, amendment.key)), preview.adjust
        preview = replace(preview, asked=[], broken=[])
    elif replay.barred:
        raise Denied(f"{replay.barred} It can only be adjusted from now: add --from-now.")
    else:
        entries, way = [recalculate(campaign, replay, amendment.key)], preview.recalculate
    said, rulings, spare = said_to(None, entries), [*_newly_answered(replay, preview)], replay.amended.recorded.typed
    lines = [
        *said,
        *(f"  {each.who}, {each.about}: {each.before or 'none'} → {each.after or 'none'}" for each in way.shifts),
        *(f"Entry {each.entry} no longer works: {each.refusal.reason}" for each in preview.broken if each.refusal),
        *rulings,
    ]
    if spare:
        lines.append(f"Dice not needed: {', '.join(map(str, spare))}.")
    return {"said": said, "why": [], "rulings": rulings, "changes": way.shifts, "broken": preview.broken}, lines


def amendment_of(action: str, args: dict[str, str], before: int | None, *, strike: bool) -> Amendment:
    """The amendment that `act amend` or `act --before` asks for."""
    key = token_hex(8)
    if before is not None:
        return Amendment(key, before, before=Forgotten(action, args))
    rest = dict(args)
    entry = rest.pop("entry", "")
    if not entry.isdecimal():
        raise Denied("Say which line of the log to amend, with entry=N. `wending show` numbers them.")
    if strike and rest:
        raise Denied("--strike takes only entry=N.")
    return Amendment(key, int(entry), rest, strike=strike)


def _newly_answered(replay: Replay, preview: AmendmentPreview) -> Iterator[str]:
    own = [each.row for each in replay.amended.recorded.asked if each.new]
    for row in (*own, *preview.asked):
        values = ", ".join(str(field.value) for field in row.fields)
        yield f"{row.label.rstrip('.')}. {'Rolled' if row.note else 'Taken as suggested'}: {values}."
