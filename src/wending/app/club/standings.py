"""Keeping the board in step with play, and telling players of what touches their own seats."""

from collections.abc import Iterator

from wending.app.club.board import Board
from wending.app.club.standing import Standing, home_place, standing_of
from wending.engine.knowledge.home import outings
from wending.journal.club import Expedition, SignUp
from wending.journal.history import History
from wending.views.bulletins.alerts import Alert
from wending.views.bulletins.outbox import Outbox


class Standings:
    """How each of a campaign's expeditions stands.

    They are worked out again only when the board changes, or someone joins, leaves or comes home. A move does neither.
    """

    def __init__(self, history: History, board: Board, outbox: Outbox) -> None:
        self._history, self._board, self._outbox = history, board, outbox
        self._standings: dict[str, tuple[Expedition, Standing]] = {}
        self._checked: tuple[int, int] | None = None
        self._rest_on: object = None
        self._changes_seen = self._changes_by_play = 0

    def of(self, expedition: Expedition) -> Standing:
        self._catch_up()
        return self._standings[expedition.id][1]

    @property
    def edition(self) -> int:
        """A number that changes whenever what players can read on the board does. It is 0 until something is posted."""
        if not (self._board.expeditions or self._board.every_report):
            return 0
        self._catch_up()
        return 1 + self._board.changes + self._changes_by_play

    def follow(self) -> None:
        """Take in a change, and post its alerts. Until someone has looked at the board, there is nobody to tell."""
        if self._checked:
            self._catch_up()

    def _catch_up(self) -> None:
        checked = self._history.length, self._board.changes
        if checked == self._checked:
            return
        self._checked = checked
        state = self._history.state
        rest_on = (
            outings(state),
            home_place(state),
            [(each.id, each.members) for each in state.world.groups.values()],
            [(each.id, each.name, each.fate) for each in state.world.characters.values()],
        )
        play_has_moved_on, self._rest_on = rest_on != self._rest_on, rest_on
        if not play_has_moved_on and self._changes_seen == self._board.changes:
            return
        self._changes_seen = self._board.changes
        first_outings = {each.group: each for each in outings(state)}
        for id, expedition in self._board.expeditions.items():
            old = self._standings.get(id)
            if old is None or old[0] is not expedition or play_has_moved_on:
                new = self._standings[id] = expedition, standing_of(self._history, expedition, first_outings)
                if old and new != old:
                    self._changes_by_play += 1
                    self._alert(old, new)

    def _alert(self, old: tuple[Expedition, Standing], new: tuple[Expedition, Standing]) -> None:
        for sign_up, text in _news(*old, *new):
            self._outbox.post(sign_up.character, [Alert("board", text)])


def _news(was: Expedition, stood: Standing, now: Expedition, stands: Standing) -> Iterator[tuple[SignUp, str]]:
    """What each of those who have signed up should hear of a change."""
    listed, title = (*stands.going, *stands.waiting), f"“{now.title}”"
    if (stood.stage, stands.stage) == ("open", "cancelled"):
        yield from ((each, f"{title} is cancelled.") for each in listed)
    elif (stood.stage, stands.stage) == ("cancelled", "open"):
        yield from ((each, f"{title} is on again.") for each in listed)
    elif stands.stage == stood.stage == "open":
        had_waited, had_seats = {each.character for each in stood.waiting}, {each.character for each in stood.going}
        moved = f"{title} has a new date or time. " if now.starts != was.starts else ""
        for each in listed:
            if each in stands.going and each.character in had_waited:
                yield each, f"{moved}{each.name} now has a seat on {title}."
            elif each in stands.waiting and each.character in had_seats:
                yield each, f"{moved}{each.name} is now on the waiting list for {title}."
            elif moved:
                yield each, moved.strip()
