"""Records that perception rules keep for the GM. They are filed in a mind that is nobody's, so no view shows them."""

from msgspec import json

from wending.engine.knowledge.state import Notice
from wending.engine.model.events import MarkSet
from wending.engine.rules.mark import H, Mark, T, holder_id
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table


def write_record(table: Table, mark: Mark[T, H], holder: H, value: T) -> None:
    """Set the record of this mark for a holder."""
    event = MarkSet(holder_id(holder), mark.name, json.decode(json.encode(value)))
    table.notify(Notice((mark.name,), events=(event,)))


def read_record(scene: Scene, mark: Mark[T, H], holder: H) -> T:
    """The record of this mark for a holder, or the mark's default."""
    return mark.value_in(scene.state.knows(mark.name), holder)


def all_records(scene: Scene, mark: Mark[T]) -> dict[str, T]:
    """Every record of this mark, by its holder's id. A player's scene has none."""
    if scene.state.partial:
        return {}
    return {holder: read_record(scene, mark, holder) for holder in sorted(scene.state.knows(mark.name).marks)}
