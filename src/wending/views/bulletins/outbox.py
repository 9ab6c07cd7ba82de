"""The newest rolls and alerts for each phone and for the TV, kept in memory until their screens have been sent them."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from functools import partial

from msgspec import Struct

from wending.engine.knowledge.state import State
from wending.engine.model.roll_result import Landed, RollResult
from wending.journal.records import Entry
from wending.views.bulletins.alerts import Alert, alerts_for

KEPT = 24
"""How many bulletins are kept for each reader. A screen that falls further behind misses the oldest."""

Bulletin = RollResult | Alert


class Posted(Struct, frozen=True):
    """One reader's bulletins, each after its number, and the number of the `latest` for any reader.

    The numbers count other readers' bulletins too, so they are never sent.
    """

    numbered: tuple[tuple[int, Bulletin], ...] = ()
    latest: int = 0

    def since(self, number: int) -> list[Bulletin]:
        return [bulletin for each, bulletin in self.numbered if each > number]


class Outbox:
    """A campaign's bulletins, by reader: a player's character, or a group for the TV that follows it."""

    def __init__(self) -> None:
        self._latest = 0
        self._posted: dict[str, deque[tuple[int, Bulletin]]] = defaultdict(partial(deque, maxlen=KEPT))

    def post(self, reader: str, bulletins: Iterable[Bulletin]) -> None:
        for bulletin in bulletins:
            self._latest += 1
            self._posted[reader].append((self._latest, bulletin))

    def post_rolls(self, rolls: Iterable[Landed]) -> None:
        """Post each roll for the player who made it, and for the group that saw it."""
        for landed in rolls:
            for reader in (landed.player, landed.group):
                if reader:
                    self.post(reader, [landed.result])

    def post_alerts(self, before: State, after: State, entries: Sequence[Entry]) -> None:
        """Post every player's alerts for the entries that led from one state to the other."""
        for id, character in before.world.characters.items():
            if character.kind == "player":
                self.post(id, alerts_for(id, before.knows(id), after.knows(id), entries))

    def posted_for(self, reader: str) -> Posted:
        return Posted(tuple(self._posted.get(reader, ())), self._latest)
