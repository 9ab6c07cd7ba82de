"""The numbers in donjon's descriptions, such as "Locked Iron Door (DC 15 to open, DC 30 to break; 60 hp)"."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wending.content.maps.draft import FeatureDraft
from wending.engine.model.feature import Numbers
from wending.engine.rules.arguments import LONGEST_LINE, LONGEST_TEXT

MOST_TREASURES = 100

_SAVE_BEYOND_ATTACK = 8
"""An attack at +3 is about as hard to escape as a save at DC 11."""
_DAMAGE = re.compile(r"\b([1-9][0-9]?d(?:4|6|8|10|12|20))(?: ([a-z]{1,20}))? damage")
_TITLE = re.compile(r"([^\d:;,.]{1,60}):")
_TREASURE = re.compile(r"(?:\([^()]{0,200}\)|[^,;|])+")


def plain(text: str) -> str:
    return " ".join(text.split())[:LONGEST_TEXT]


def _number(text: str, pattern: str) -> int:
    found = re.search(pattern.replace("#", r"\b([0-9]{1,2})\b"), text)
    return int(found[1]) if found else 0


def _dc(text: str, *deeds: str) -> int:
    """The DC of the first of these deeds that has one, or else 0."""
    dcs = (_number(text, pattern) for deed in deeds for pattern in (f"DC # to {deed}", f"{deed} DC #"))
    return next((dc for dc in dcs if dc), 0)


def described(thing: FeatureDraft, words: str) -> FeatureDraft:
    """A door or a chest, with what these words say of it. One that is stuck is as good as locked."""
    words = plain(words)
    numbers = Numbers(
        find=_dc(words, "find"), open=_dc(words, "open", "unlock", "lift", "break"), hp=_number(words, "# hp")
    )
    locked = thing.locked or bool(re.search(r"\b(?:Locked|Stuck)\b", words))
    return replace(thing, gm_text=words, locked=locked, numbers=numbers)


def is_trap(words: str) -> bool:
    return bool(_dc(plain(words), "disable"))


def trap_at(at: str, words: str, *, on_opening: bool = False) -> FeatureDraft:
    words = plain(words)
    harm, save = _DAMAGE.search(words), _number(words, "DC # save")
    damage, damage_kind = harm.groups("") if harm else ("", "")
    if not save and (attack := _number(words, r"\+# to hit")):
        save = min(99, attack + _SAVE_BEYOND_ATTACK)
    numbers = Numbers(
        find=_dc(words, "find"),
        disarm=_dc(words, "disable"),
        save=save,
        damage=damage,
        damage_kind=damage_kind,
        on_opening=on_opening,
    )
    titled = _TITLE.match(words)
    name = titled[1] if titled else "Trap"
    return FeatureDraft(at, name, "trap", "hidden", gm_text=words, kind="trap", numbers=numbers)


def hoard_at(at: str, lines: Sequence[str]) -> Iterator[FeatureDraft]:
    """A chest and any traps on it. The lines are the chest, its traps, a rule of `--`, and then what it holds."""
    rule = lines.index("--") if "--" in lines else 0
    above, treasure = lines[:rule], plain(", ".join(line for line in lines[rule:] if line != "--"))
    things = [thing.strip()[:LONGEST_LINE] for thing in _TREASURE.findall(treasure) if thing.strip()]
    chest = FeatureDraft(at, "Chest", "chest", "hidden", kind="object", state="closed")
    chest = described(chest, above[0] if above else "")
    gm_text = f"{chest.gm_text}\n{treasure}".strip()[:LONGEST_TEXT]
    yield replace(chest, gm_text=gm_text, holds="\n".join(things[:MOST_TREASURES]).replace("|", " "))
    yield from (trap_at(at, line, on_opening=True) for line in above[1:] if is_trap(line))
