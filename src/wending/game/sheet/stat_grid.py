"""A character's stats on their sheet, as they now stand. A tap on one rolls it."""

from collections.abc import Iterator
from fractions import Fraction

from wending.content.procedure.sheet import Stat, StatKind
from wending.engine.model.character import Character
from wending.engine.rules.scene import Scene, display
from wending.engine.widgets.vocabulary import Grid, GridCell, Readout, Widget
from wending.game.kept import rules_of
from wending.game.rolls.terms import terms_of
from wending.game.sheet.checks import attempt_of, offer_to_roll, rollable
from wending.game.sheet.stats import speed_of, stat_of, unburdened_speed
from wending.game.situation import Situation, in_figures, signed
from wending.game.switches.in_force import situation_here

_HEADINGS: dict[StatKind, str] = {"ability": "Abilities", "score": "Scores", "skill": "Skills", "save": "Saves"}
_ACROSS = 3


@display("character")
def stats_and_speed(scene: Scene, who: str) -> Iterator[Widget]:
    member, sheet, situation = scene.world.characters[who], rules_of(scene).procedure.sheet, situation_here(scene)
    speed, usual = speed_of(scene, member, situation).total, unburdened_speed(scene, member)
    text = str(usual) if speed == usual else f"{in_figures(speed)}, usually {usual}"
    yield Readout("walk", "Speed", text, warn=not speed)
    rows: list[tuple[str, tuple[GridCell, ...]]] = []
    for kind, heading in _HEADINGS.items():
        cells = [_cell(scene, situation, member, stat) for stat in rollable(sheet) if stat.kind == kind]
        rows += ((heading, tuple(cells[at : at + _ACROSS])) for at in range(0, len(cells), _ACROSS))
    if rows:
        yield Grid("Stats", (), tuple(rows))


def _cell(scene: Scene, situation: Situation, member: Character, stat: Stat) -> GridCell:
    """A stat with all that now alters it."""
    terms = terms_of(scene, situation, attempt_of(scene, member, stat.name))
    if terms.low_is_good:
        value = str(stat_of(scene, member, stat.name) + terms.bonus.total)
    else:
        value = signed(Fraction(terms.bonus.total))
    rolling = None
    if scene.acts_for(member) and member.id in scene.group.members:
        rolling = offer_to_roll(scene, member, stat)
    return GridCell(stat.name, value, "" if terms.edge == "neither" else terms.edge, rolling)


PARTS = (stats_and_speed,)
