"""Which parts of a procedure an edit has changed, in words."""

from collections.abc import Sequence

from msgspec.structs import asdict

from wending.content.procedure.rolls import Job, Roll
from wending.content.procedure.shape import Procedure
from wending.content.procedure.switches import Switch
from wending.content.procedure.upkeep import Condition, Supply
from wending.naming import first_few

_LISTS = ("switches", "jobs", "rolls", "supplies", "conditions")
_MOST_NAMED = 5

_Named = Switch | Job | Roll | Supply | Condition


def changed_parts(old: Procedure, new: Procedure) -> list[str]:
    """Each part that differs, such as "travel" or "rolls (Forage, Hunt)"."""
    before, after = asdict(old), asdict(new)
    changed = (part for part in after if before[part] != after[part])
    return [f"{part} ({_names(before[part], after[part])})" if part in _LISTS else part for part in changed]


def _names(before: Sequence[_Named], after: Sequence[_Named]) -> str:
    """The names of the entries of a list that were added, edited or removed."""
    names = dict.fromkeys(each.name for each in (*after, *before) if each not in before or each not in after)
    return first_few(names, _MOST_NAMED) if names else "their order"
