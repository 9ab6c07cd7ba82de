"""Bringing a file into a campaign."""

from pathlib import Path
from typing import Annotated, get_args

import typer

from wending.app import files
from wending.app.books import installed_books
from wending.app.vantages import said_to
from wending.cli.program import File, Json, emit, named_values, typed
from wending.engine.command import Denied
from wending.formats.imported import MapKind
from wending.formats.reading import MOST_BYTES


def import_(
    file: File,
    source: Annotated[Path, typer.Argument(metavar="SOURCE", help="The file to bring in.")],
    kind: Annotated[str | None, typer.Option(help="What to bring it in as: hex, square or zone.")] = None,
    word: Annotated[
        list[str] | None, typer.Option(metavar="WORD=TERRAIN", help="Take a word for another terrain.")
    ] = None,
    start: Annotated[
        str | None, typer.Option(metavar="PLACE", help="Where to put the group, or where the entrance leads.")
    ] = None,
    entrance: Annotated[str | None, typer.Option(metavar="HEX", help="The hex that leads to this map.")] = None,
    as_json: Json = False,
) -> None:
    """Bring in a map."""
    from wending.app import imports  # It loads Pillow, which no other command here should wait for.

    kinds: dict[str, MapKind] = {each: each for each in get_args(MapKind)}
    if kind not in (None, *kinds):
        raise Denied(f"Wending cannot import a “{kind}”. It imports: {', '.join(kinds)}.")
    try:
        with source.open("rb") as stream:
            content = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise Denied(f"{source} could not be read: {error.strerror}.") from None
    imported = imports.read(content, typed(source.name), named_values(word), kind=kinds.get(kind or ""))
    adding = imports.adding(imported, typed(start or ""), entrance=typed(entrance or ""))
    with files.opened(file, installed_books(), writing=True) as campaign:
        said = said_to(None, campaign.act(adding, pictures=imports.pictures(imported)))
        report = imports.report(imported, [*campaign.state.world.maps.values()][-1].name)
    emit(as_json, report | {"said": said}, [*said, *(f"Not taken: {line}" for line in imported.skipped)])
