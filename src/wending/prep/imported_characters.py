"""A character from another program's file: a newcomer, or a newer copy of someone who is already here."""

from typing import Any

from msgspec import Struct

from wending.content.character_draft import CharacterDraft
from wending.content.sheet_value import sheet_values
from wending.engine.model.character import Character
from wending.engine.rules.action import action
from wending.engine.rules.command import Denied
from wending.engine.rules.table import Table
from wending.merging.three_way import merge_amount
from wending.play.party.characters import AddCharacter, EditCharacter, add_character, edit_character
from wending.procedures.characters.conversion import Conversion
from wending.procedures.supplies.packs import stow


class ImportCharacter(Struct, frozen=True):
    draft: CharacterDraft


@action("import-character", "Import a character", "person", ImportCharacter)
def import_character(table: Table, args: ImportCharacter) -> None:
    """Add a character, or update their namesake. The GM is warned of whatever is not taken."""
    draft, name = args.draft, args.draft.name.strip().casefold()
    sheet = _for_the_listed_books(table, draft)
    if old := next((each for each in table.world.characters.values() if each.name.casefold() == name), None):
        _bring_up_to_date(table, old, draft, sheet)
        return
    # A file that lists no food or light was more likely never filled in than meant to starve them.
    kinds = {item.kind for item in draft.pack}
    supplies: dict[str, Any] = {
        supply: 0 for supply, kind in (("rations", "food"), ("torches", "light")) if kind in kinds
    }
    add_character.rule(table, AddCharacter(draft.name, draft.level, draft.max_hp, **supplies, more=sheet))
    for item in draft.pack:
        stow(table, table.group.members[-1], item)


def _for_the_listed_books(table: Table, draft: CharacterDraft) -> dict[str, object]:
    """The values that the campaign's books take or convert from the draft, by their full names."""
    known, sheet = sheet_values(table), {}
    taken = [each for each in known if each.short_name in draft.sheet]
    values: dict[str, object] = {each.name: draft.sheet[each.short_name] for each in taken}
    values |= _converted(table, draft)
    for value in (each for each in known if each.name in values):
        try:
            sheet[value.name] = value.argument.read(values[value.name])
        except Denied as denied:
            table.warn(denied.refusal.reason)
    accounted_for = {*(each.short_name for each in taken), *draft.modifiers}
    if unused := [name for name, value in draft.sheet.items() if value and name not in accounted_for]:
        table.warn(f"What this campaign's rules have no use for: {', '.join(unused).replace('_', ' ')}.")
    return sheet


def _converted(table: Table, draft: CharacterDraft) -> dict[str, object]:
    """The values that the books work out from the draft. The GM is warned of what they leave out."""
    values: dict[str, object] = {}
    left_out: list[str] = []
    for conversion in table.parts(Conversion):
        values |= conversion.rule(table, draft)
        left_out += conversion.left_out(table, draft)
    if draft.totals and not (values or left_out):
        left_out.append("Skills and saves, which this campaign's rules reckon in their own way.")
    for line in left_out:
        table.warn(line)
    return values


def _bring_up_to_date(table: Table, old: Character, draft: CharacterDraft, sheet: dict[str, object]) -> None:
    """Update a character from a newer copy. The copy's numbers all win, since no last copy is kept to merge against.

    Lost hit points stay lost, but never so many as to fell the character. The pack stays as play has left it.
    """
    if old.kind != "player":
        raise Denied(f"There is already someone called {old.name}, who is no player's character.")
    hp = max(1, merge_amount(old.max_hp, draft.max_hp, old.hp)) if old.hp else 0
    changes = {"level": draft.level, "max_hp": draft.max_hp, "hp": hp}
    changed: dict[str, Any] = {name: value for name, value in changes.items() if getattr(old, name) != value}
    if changed or sheet:
        edit_character.rule(table, EditCharacter(old.id, **changed, more=sheet))
    else:
        table.tell_gm(f"{old.name}: no change.")
    if draft.pack:
        table.warn(f"Gear and money: {old.name} keeps the pack that play has left them.")


PARTS = (import_character,)
