"""Importing a file of house rules, and writing one out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from wending.app.files import command
from wending.content.house_rules import Revision, RuleChange, revision
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.rulebook import Books, setting_for
from wending.engine.rules.scene import Scene
from wending.formats import house_rules, procedure
from wending.formats.source import Source
from wending.importing.plan import Plan, Report
from wending.importing.refusals import refusing


@dataclass(frozen=True)
class RulesImport(Plan):
    """The plan to take a file's house rules in one act.

    - `revision`: what would change.
    - `values`: the settings' values, by key.
    - `only`: whether the campaign's other house rules are dropped.
    """

    revision: Revision
    values: dict[str, Any]
    only: bool

    @property
    def command(self) -> Command:
        return command("house-rules", {"values": self.values, "only": self.only})

    @property
    def report(self) -> Report:
        changes, skipped = self.revision.changes, self.revision.skipped
        notes = [f"{each.key}: {each.before} to {each.after}" for each in changes]
        return {"kind": "rules", "changes": changes, "skipped": skipped, "notes": notes}


class RulesPreview(Struct, frozen=True):
    """The settings that a file of house rules would change, and lines on the keys that would be skipped."""

    changes: list[RuleChange]
    skipped: list[str]


def plan_house_rules(scene: Scene, source: Source, *, only: bool = False) -> RulesImport:
    """Plan to take a file's house rules. With `only`, the campaign's others are dropped. Raises `Denied`."""
    if procedure.is_one(source):
        raise Denied("That is a whole game, not house rules. Load it from Your game.")
    with refusing():
        given = house_rules.read(source)
    revised = revision(scene, given, only=only)
    return RulesImport(revised, {key: given[key] for key in revised.taken}, only)


def rules_preview(plan: RulesImport) -> RulesPreview:
    return RulesPreview(plan.revision.changes, plan.revision.skipped)


def house_rules_as_toml(scene: Scene) -> bytes:
    """The campaign's house rules as a file, in the books' own order."""
    order = {name: at for at, name in enumerate(name for book in scene.listed for name in book.settings_by_name)}
    settings = scene.world.settings
    keys = sorted(settings, key=lambda key: (order.get(key, len(order)), key))
    return house_rules.write({_sections(scene.books, key): settings[key] for key in keys})


def _sections(books: Books, key: str) -> Sequence[str]:
    """Split a setting's key into TOML sections.

    A row of a book's table gets a section of its own. A value for one terrain does not, since the setting may also have
    a general value under the same name.
    """
    found = setting_for(books, key)
    return tuple(key.split(".") if found and found[0].within else key.split(".", 1))
