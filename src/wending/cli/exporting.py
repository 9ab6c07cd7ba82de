"""Taking a key, the tables, the house rules, the procedure or the town crier out of a campaign."""

from pathlib import Path
from time import time
from typing import Annotated, Literal

import typer

from wending.app import files
from wending.app.books import installed_books
from wending.cli.program import File, Json, emit, typed
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene, named
from wending.journal.storage.disk import drafted


def export(
    file: File,
    what: Annotated[
        Literal["key", "tables", "rules", "procedure", "crier"],
        typer.Argument(help="A map's key, all the tables, the house rules, your game, or the town crier."),
    ],
    out: Annotated[Path, typer.Argument(metavar="OUT", help="The file to write. It must not exist yet.")],
    map: Annotated[str | None, typer.Option(help="Whose key, if not the newest map's.")] = None,
    as_json: Json = False,
) -> None:
    """Write a key or the tables as CSV, the house rules or your game as TOML, or the town crier as HTML."""
    # They load readers that other commands do not need.
    from wending.app.club.crier import Crier
    from wending.importing.house_rules import house_rules_as_toml
    from wending.importing.map_keys.listing import key_as_csv
    from wending.importing.procedure import procedure_as_toml
    from wending.importing.roll_tables.reading import tables_as_csv

    with files.opened(file, installed_books(), writing=False) as campaign:
        scene, world = Scene(campaign.books, campaign.state), campaign.state.world
        if what == "crier":
            content = Crier(campaign, time()).page().encode()
        elif what == "rules":
            content = house_rules_as_toml(scene)
        elif what == "procedure":
            content = procedure_as_toml(scene)
        elif what == "tables":
            content = tables_as_csv(world)
        elif world.maps:
            maps = [*world.maps.values()]
            content = key_as_csv(world, named(maps, typed(map), "map") if map else maps[-1])
        else:
            raise Denied("The campaign has no map, and so no key.")
    with drafted(out) as draft:
        draft.write_bytes(content)
    emit(as_json, {"file": typed(str(out))}, [f"Wrote {typed(str(out))}."])
