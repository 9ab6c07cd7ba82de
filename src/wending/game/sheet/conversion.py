"""Filling in a procedure's sheet for a character who comes from another program."""

from collections.abc import Iterator

from wending.content.character_draft import ABILITIES, FIFTH_EDITION, PATHFINDER, CharacterDraft
from wending.content.procedure.shape import Procedure
from wending.engine.rules.scene import Scene
from wending.game.kept import rules_of
from wending.game.presets import presets
from wending.game.sheet.counterparts import counterparts, matching_speed
from wending.game.sheet.stats import SPEED, STATS
from wending.naming import first_few
from wending.procedures.characters.conversion import Conversion

_PRESETS = {FIFTH_EDITION: ("5e", "5e2014"), PATHFINDER: ("pf2e",)}
"""The presets of each game that a character can have been made for."""

_MOST_NAMED = 10


def _is_another_games(procedure: Procedure, draft: CharacterDraft) -> bool:
    """Whether the procedure is that of a game whose skills grow on another scale than the character's."""
    return any(procedure.based_on in ids for game, ids in _PRESETS.items() if game != draft.game)


def _totals(draft: CharacterDraft) -> dict[str, int]:
    return {name: total for name, total in draft.totals.items() if isinstance(total, int)}


def _stats(procedure: Procedure, draft: CharacterDraft) -> dict[str, tuple[str, int]]:
    modifiers = {ABILITIES[key]: each for key, each in draft.modifiers.items() if key in ABILITIES}
    scores = {ABILITIES[key]: each for key, each in draft.scores.items() if key in ABILITIES}
    if not _is_another_games(procedure, draft):
        modifiers |= _totals(draft)
    return counterparts(procedure.sheet, modifiers, scores)


def _converted(scene: Scene, draft: CharacterDraft) -> dict[str, object]:
    """Each stat that has a counterpart. In another game than the character's own, speed is in proportion."""
    procedure = rules_of(scene).procedure
    values: dict[str, object] = {f"{STATS.name}.{name}": value for name, (_, value) in _stats(procedure, draft).items()}
    own, speed = _PRESETS.get(draft.game), draft.sheet.get("speed")
    if own and procedure.based_on not in own and isinstance(speed, int):
        values[SPEED.name] = matching_speed(procedure.sheet, speed, presets()[own[0]].sheet.speed)
    return values


def _left_out(scene: Scene, draft: CharacterDraft) -> Iterator[str]:
    procedure = rules_of(scene).procedure
    taken = {source for source, _ in _stats(procedure, draft).values()}
    if _is_another_games(procedure, draft):
        yield f"Skills and saves, whose sums are those of {draft.game}. Each is asked for when a roll first needs it."
    elif left := [name for name in _totals(draft) if name not in taken]:
        yield f"What the sheet has no place for: {first_few(left, _MOST_NAMED)}."


PARTS = (Conversion(_converted, _left_out),)
