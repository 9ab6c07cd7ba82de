"""Bringing a file of house rules into a campaign, and taking one out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from wending.app.files import command
from wending.app.importing.imports import refusing
from wending.content.house_rules import Revision, revision
from wending.engine.rules.command import Command
from wending.engine.rules.rulebook import Books, setting_for
from wending.engine.rules.scene import Scene
from wending.formats import house_rules
from wending.formats.source import Source


@dataclass(frozen=True)
class RulesImport:
    """The `command` makes the `revision`, as one act."""

    revision: Revision
    command: Command

    @property
    def report(self) -> dict[str, Any]:
        changes, skipped = self.revision.changes, self.revision.skipped
        notes = [f"{each.key}: {each.before} to {each.after}" for each in changes]
        return {"kind": "rules", "changes": changes, "skipped": skipped, "notes": notes}


def read(scene: Scene, source: Source, *, only: bool = False) -> RulesImport:
    """With `only`, the campaign's other house rules are dropped. Raises `Denied`."""
    with refusing():
        given = house_rules.read(source)
    revised = revision(scene, given, only=only)
    usable = {key: given[key] for key in revised.taken}
    return RulesImport(revised, command("house-rules", {"values": usable, "only": only}))


def as_toml(scene: Scene) -> bytes:
    """In the books' own order."""
    order = {name: at for at, name in enumerate(name for book in scene.listed for name in book.settings_by_name)}
    settings = scene.world.settings
    keys = sorted(settings, key=lambda key: (order.get(key, len(order)), key))
    return house_rules.write({_sections(scene.books, key): settings[key] for key in keys})


def _sections(books: Books, key: str) -> Sequence[str]:
    """A table's row has a section of its own. A terrain's value has not, since its setting may have one too."""
    found = setting_for(books, key)
    return tuple(key.split(".") if found and found[0].within else key.split(".", 1))
