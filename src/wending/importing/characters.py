"""Importing a character from another program, as a newcomer or as a newer copy of someone who is already here."""

from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from wending.app.files import command
from wending.content.sheet_value import SheetValues
from wending.engine.model.character import Character
from wending.engine.model.item import Item
from wending.engine.model.world import World
from wending.engine.rules.command import Command
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Option
from wending.formats.imported import ImportedCharacter
from wending.importing.plan import LONGEST_NAME, Plan, Report, said_in


@dataclass(frozen=True)
class CharacterImport(Plan):
    """The plan to bring in a character. `group` is the id of the group that they join."""

    scene: Scene
    imported: ImportedCharacter
    group: str

    @property
    def command(self) -> Command:
        return command("import-character", {"draft": self.imported.draft}, group=self.group)

    @property
    def report(self) -> Report:
        draft, warnings = self.imported.draft, self.tried(self.scene).warnings
        numbers = {"level": draft.level, "speed": draft.sheet.get("speed"), "max_hp": draft.max_hp}
        return {"kind": "character", "name": draft.name, **numbers, "skipped": (*self.imported.skipped, *warnings)}


class CharacterPreview(Struct, frozen=True, tag="character"):
    """A character as they would come in.

    - `sheet`: each number's label and value.
    - `skipped`: lines on what is not taken.
    - `changes`: lines on what would change for someone who is already here, or None for a newcomer.
    """

    name: str
    sheet: list[Option]
    pack: list[str]
    skipped: tuple[str, ...]
    changes: list[str] | None


def renamed(imported: ImportedCharacter, name: str) -> ImportedCharacter:
    """The character under the GM's name for them, unless that is blank."""
    return replace(imported, draft=replace(imported.draft, name=name.strip()[:LONGEST_NAME] or imported.draft.name))


def plan_character(scene: Scene, imported: ImportedCharacter) -> CharacterImport:
    """Plan to bring a character into the scene's group, unless someone of that name is already with another."""
    for namesake in _called(scene.world, imported.draft.name):
        if group := scene.world.group_of(namesake.id):
            return CharacterImport(scene, imported, group.id)
    return CharacterImport(scene, imported, scene.group.id)


def character_preview(plan: CharacterImport) -> CharacterPreview:
    done, draft = plan.tried(plan.scene), plan.imported.draft
    after = Scene(plan.scene.books, done.state)
    who = _called(after.world, draft.name)[0]
    values = {"Level": draft.level, "Most health": draft.max_hp} | _sheet(after, who)
    sheet = [Option(_value_in_words(value), label) for label, value in values.items()]
    skipped = (*plan.imported.skipped, *done.warnings)
    if who.id in plan.scene.world.characters:
        return CharacterPreview(draft.name, sheet, [], skipped, said_in(done))
    return CharacterPreview(
        draft.name, sheet, [_item_in_words(item) for item in after.world.pack(who.id)], skipped, None
    )


def _called(world: World, name: str) -> list[Character]:
    return [each for each in world.characters.values() if each.name.casefold() == name.casefold()]


def _sheet(scene: Scene, who: Character) -> dict[str, object]:
    """The values on a character's sheet, by label. Where two books differ over a label, the second is named."""
    values: dict[str, object] = {}
    for book in scene.listed:
        for mark in book.each(Mark):
            if mark.sheet and mark.is_set(scene.world, who):
                label, value = mark.argument.field.label, scene.mark(mark, who)
                if values.get(label, value) != value:
                    label = f"{label} ({book.text.title})"
                values[label] = value
    in_forms = (each for part in scene.parts(SheetValues) for each in part.values(scene) if each.form)
    return values | {each.argument.field.label: each.read(scene, who) for each in in_forms}


def _value_in_words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


def _item_in_words(item: Item) -> str:
    if item.kind == "coin":
        return item.amount
    return f"{item.name} × {item.count}" if item.count > 1 else item.name
