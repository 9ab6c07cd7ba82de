"""Finding out what a file is, when the GM has not said."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from wending.engine.rules.scene import Scene
from wending.formats.imported import ImportedCharacter, ImportedMap, Kind
from wending.formats.recognising import Found, recognise
from wending.formats.source import Source
from wending.importing.characters import CharacterPreview, character_preview, plan_character, renamed
from wending.importing.maps.plan import plan_map
from wending.importing.maps.preview import MapPreview, map_preview
from wending.importing.maps.reading import as_chosen
from wending.importing.maps.updatable import UpdatableMap
from wending.importing.refusals import InDoubt, refusing


class Recognised(Struct, frozen=True, tag="other"):
    """A file whose kind is known or guessed, but which has not been read.

    - `kinds`: the kinds that the file could be.
    - `surely`: whether there is just one, which has a preview of its own. If not, the GM must choose.
    """

    kinds: tuple[Kind, ...]
    surely: bool = True


def look_into(source: Source, words: Mapping[str, str] = {}, name: str = "", kind: Kind | None = None) -> Found:
    """Read the map or the character in a file, or else say what kind of file it is. Raises `Denied`, or `InDoubt`.

    - `words`: the GM's choice of terrain for each of a map's own words.
    - `name`: the GM's name for the map or the character, if any.
    - `kind`: the kind of file, if the GM has said.
    """
    with refusing():
        found = recognise(source, words, kind)
    if isinstance(found, ImportedMap):
        return as_chosen(found, source, words, name)
    if isinstance(found, ImportedCharacter):
        return renamed(found, name)
    return found


def file_preview(
    scene: Scene,
    updatable: Sequence[UpdatableMap],
    source: Source,
    *,
    words: Mapping[str, str],
    name: str,
    kind: Kind | None,
    update: str | None,
) -> MapPreview | CharacterPreview | Recognised:
    """What the GM is first shown of a file. The choices are as for `look_into` and `plan_map`."""
    try:
        found = look_into(source, words, name, kind)
    except InDoubt as doubt:
        return Recognised(doubt.could_be, surely=False)
    if isinstance(found, ImportedMap):
        return map_preview(scene, plan_map(source, found, updatable, update=update), updatable)
    if isinstance(found, ImportedCharacter):
        return character_preview(plan_character(scene, found))
    return Recognised((found,))
