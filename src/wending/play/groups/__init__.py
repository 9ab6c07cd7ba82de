"""Many groups in one world: splitting and rejoining, home, and who is where and when."""

from wending.engine.rules.rulebook import Part
from wending.play.groups import attendance, charts, future, home, outings, rejoining, splitting, waiting

PARTS: tuple[Part, ...] = tuple(
    part
    for chapter in (future, splitting, rejoining, waiting, attendance, home, charts, outings)
    for part in chapter.PARTS
)
