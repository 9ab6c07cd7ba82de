"""A draft as a page, with each contradiction at its place."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec import json
from msgspec.structs import replace

from wending.content.procedure.contradictions import contradictions
from wending.content.procedure.paths import Fault
from wending.content.procedure.shape import Procedure
from wending.views.procedure.chapters import chapters
from wending.views.procedure.draft import Draft, fingerprint, name_blank
from wending.views.procedure.shapes import Blank, BlankOption, Clause, FormLine, GamePage, PlacedFault
from wending.views.procedure.spot import Form

_Lineage = tuple[FormLine, ...]
"""A line, after each of the lines that it is under."""


def preset_names(presets: Mapping[str, Procedure]) -> dict[str, str]:
    return {id: preset.name for id, preset in presets.items()}


def game_page(draft: Draft, saved: Procedure, presets: Mapping[str, Procedure]) -> GamePage:
    """The page for a draft, in a campaign whose procedure is now the `saved` one."""
    now, own = fingerprint(saved), fingerprint(draft.procedure)
    if own == now:
        draft = Draft(draft.procedure, now, slips=draft.slips)
    elif own == draft.begun_from and not draft.slips:
        # With no work in it, a draft follows the campaign.
        draft, own = Draft(saved, now), now
    form = Form(draft.procedure, preset_names(presets))
    name, lines = name_blank(form), chapters(form)
    places = dict(_places([FormLine("@", "sentence", [name]), *lines]))
    slips = {id: slip for id, slip in draft.slips.items() if id in places}
    faults = []
    for id, slip in slips.items():
        form.blanks[id].value = slip.typed
        faults.append(_shown(form, places[id], id, slip.reason))
    for fault in contradictions(draft.procedure):
        id = _nearest(form, places, fault)
        faults.append(_shown(form, places[id], id, fault.text))
    return GamePage(
        json.encode(replace(draft, slips=slips)).decode(),
        name,
        lines,
        faults,
        [BlankOption(id, preset.name, preset.plays) for id, preset in presets.items()],
        changed=bool(slips) or own != draft.begun_from,
        overtaken=now != draft.begun_from,
    )


def _places(lines: Iterable[FormLine], above: _Lineage = ()) -> Iterator[tuple[str, _Lineage]]:
    """Where each line and each blank is, by its id."""
    for line in lines:
        lineage = (*above, line)
        yield from ((blank.id, lineage) for blank in line.blanks)
        yield line.id, lineage
        yield from _places(line.under, lineage)


def _nearest(form: Form, places: Mapping[str, _Lineage], fault: Fault) -> str:
    """The id of the blank or the line that has the most of a fault's path."""

    def closeness(id: str) -> tuple[int, bool]:
        path = form.paths.get(id, ())
        return len(path) if fault.path[: len(path)] == path else -1, "#" not in id

    return max(places, key=closeness)


def _shown(form: Form, lineage: _Lineage, id: str, text: str) -> PlacedFault:
    """Put a fault on its line and its blank, and unfold whatever hides them."""
    line, blank = lineage[-1], form.blanks.get(id)
    for each in lineage:
        each.folded = False
    line.faults.append(text)
    if blank:
        blank.faulty = True
        for part in line.parts:
            if isinstance(part, Clause) and blank in part.parts:
                part.folded = False
    titles = [each.parts[0] for each in lineage if each.layout in ("chapter", "box")] or ["Name"]
    return PlacedFault(line.id, titles[-1].words if isinstance(titles[-1], Blank) else str(titles[-1]), text)
