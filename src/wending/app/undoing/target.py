"""Which act an Undo takes back, and whether its sender may."""

from wending.app.undoing.own_undo import last_known, undoable
from wending.engine.rules.command import Denied
from wending.engine.rules.rulebook import Books
from wending.journal.history import History

_OVERTAKEN = "Something else has happened since."


def index_to_undo(books: Books, history: History, act: str, by: str | None, *, frozen: bool) -> int | None:
    """The index of the act that an Undo names, or None if that has been taken back already. Raises `Denied`."""
    if act in history.command_keys and all(each.id != act for each in reversed(history.timeline.acts)):
        return None
    index = _players_own(books, history, act, by, frozen=frozen) if by else history.last_at_table()
    if history.acts[index].id != act:
        raise Denied(_OVERTAKEN)
    if index == 0:
        raise Denied("There is nothing to undo.")
    return index


def _players_own(books: Books, history: History, act: str, player: str, *, frozen: bool) -> int:
    """The index of the act that a player may take back."""
    index = undoable(books, history, player)
    if index is not None and (history.acts[index].from_home or not frozen):
        return index
    last = last_known(history, player)
    is_last = last is not None and history.acts[last].id == act
    raise Denied("Only the GM can undo that." if is_last else _OVERTAKEN)
