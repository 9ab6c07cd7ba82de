"""Notes that perception keeps for the GM. They are filed in a mind that is nobody's, so no view is built from them."""

from msgspec import json

from wending.engine.knowledge.state import Notice
from wending.engine.model.events import MarkSet
from wending.engine.rules.mark import H, Mark, T, holder_id
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table


def note(table: Table, mark: Mark[T, H], holder: H, value: T) -> None:
    table.notify(Notice((mark.name,), events=(MarkSet(holder_id(holder), mark.name, json.decode(json.encode(value))),)))


def noted(scene: Scene, mark: Mark[T, H], holder: H) -> T:
    return mark.value_in(scene.state.knows(mark.name), holder)


def all_noted(scene: Scene, mark: Mark[T]) -> dict[str, T]:
    holders = () if scene.state.partial else sorted(scene.state.knows(mark.name).marks)
    return {holder: noted(scene, mark, holder) for holder in holders}
