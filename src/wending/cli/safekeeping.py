"""Commands that look after a campaign's file."""

from pathlib import Path
from typing import Annotated

import typer

from wending.analysis.prep_checks import findings
from wending.app import files
from wending.app.books import installed_books
from wending.cli.program import File, Json, emit, typed
from wending.engine.rules.rulebook import missing_books, unplayable


def check(file: File, as_json: Json = False) -> None:
    """Verify a campaign's file, and list the gaps in its prep. It fails only if the file is damaged."""
    from wending.app.safekeeping.soundness import verify

    with files.refolded(file, books := installed_books()) as campaign:
        verify(campaign)
    world, format = campaign.state.world, campaign.store.format
    gaps, refusal = findings(world), unplayable(books, world)
    lines = [f"{typed(str(file))} is sound."]
    if refusal:
        lines.append(refusal.reason)
    lines.append("Gaps in the prep:" if gaps else "No gaps were found in the prep.")
    lines += [f"  {each.text}" for each in gaps]
    listed = [{"topic": each.topic, "text": each.text} for each in gaps]
    emit(
        as_json, {"sound": True, "format": format, "missing_books": missing_books(books, world), "gaps": listed}, lines
    )


def backup(
    file: File,
    out: Annotated[Path, typer.Argument(metavar="OUT", help="The copy to make.")],
    as_json: Json = False,
) -> None:
    """Copy a campaign whole, even while it is served. It never overwrites."""
    from wending.app.safekeeping.soundness import copy_of

    copy_of(file, out)
    emit(as_json, {"file": typed(str(out))}, [f"Copied {typed(str(file))} to {typed(str(out))}."])
