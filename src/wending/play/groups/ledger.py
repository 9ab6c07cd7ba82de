"""Notes that perception keeps for the GM. They are filed in a mind that is nobody's, so no view is built from them."""

from msgspec import convert, json

from wending.engine.knowledge.state import Notice
from wending.engine.model.events import MarkSet
from wending.engine.rules.mark import Mark, T
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table


def note(table: Table, mark: Mark[T], holder: str, value: T) -> None:
    table.notify(Notice((mark.name,), events=(MarkSet(holder, mark.name, json.decode(json.encode(value))),)))


def noted(scene: Scene, mark: Mark[T], holder: str) -> T:
    stored = scene.state.knows(mark.name).marks.get(holder, {}).get(mark.name)
    value: T = mark.default if stored is None else convert(stored, mark.kind)
    return value


def all_noted(scene: Scene, mark: Mark[T]) -> dict[str, T]:
    holders = () if scene.state.partial else sorted(scene.state.knows(mark.name).marks)
    return {holder: noted(scene, mark, holder) for holder in holders}
