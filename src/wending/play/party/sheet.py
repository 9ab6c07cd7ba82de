"""A character's sheet on screen: their health and state, and the controls that edit it."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from wending.content.sheet_value import sheet_values
from wending.engine.model.character import Character
from wending.engine.rules.offers import field_of, offer, value_offer
from wending.engine.rules.scene import Scene, display
from wending.engine.widgets.vocabulary import Field, Readout, Widget
from wending.play.party.characters import edit_character, lead
from wending.procedures.supplies.packs import RATIONS, TORCHES, count_of


@display("character")
def sheet(scene: Scene, who: str) -> Iterator[Widget]:
    character = scene.world.characters[who]
    yield Readout(
        "health", "Health", f"{character.hp} of {character.max_hp}", warn=character.hp * 4 <= character.max_hp
    )
    yield from scene.widgets("member", who)
    if not scene.acts_for(character):
        return
    yield from _editors(scene, character)
    if who == scene.group.leader:
        yield offer(scene, lead, {"who": ""}, title="Take back the lead")
    elif who in scene.minds:
        yield offer(scene, lead, {"who": who})


def _editors(scene: Scene, character: Character) -> Iterator[Widget]:
    """The controls that edit a character: one for each value in common use, and a form for each set of the rest."""
    fixed = {"who": character.id}

    def control(field: Field) -> Widget:
        return value_offer(scene, edit_character, fixed, field)

    def form(title: str, fields: Iterable[Field]) -> Widget:
        return replace(offer(scene, edit_character, fixed, ask=[], title=title), fields=tuple(fields))

    yield control(replace(field_of(edit_character, "hp", character.hp), most=character.max_hp))
    for name, sort in (("rations", RATIONS), ("torches", TORCHES)):
        yield control(field_of(edit_character, name, count_of(scene, character.id, sort)))
    forms: dict[str, list[Field]] = {}
    for each in sheet_values(scene):
        field = replace(each.argument.field, name=each.name, value=each.read(scene, character), minor=False)
        if each.form:
            forms.setdefault(each.form, []).append(field)
        else:
            yield control(field)
    yield from (form(title, fields) for title, fields in forms.items())
    basics = ("name", "level", "max_hp", "size")
    yield form("Name and level", (field_of(edit_character, name, getattr(character, name)) for name in basics))


PARTS = (sheet,)
