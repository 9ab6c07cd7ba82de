"""One connection's updates: the parts of its view that have changed since it was last sent them."""

from collections.abc import Iterator, Sequence
from itertools import islice

from wending.engine.model.roll_result import RollResult
from wending.engine.model.world import AnyMap
from wending.journal.logs import ToldEntry
from wending.maps.identity_cache import Same
from wending.views.bulletins.alerts import Alert
from wending.views.bulletins.outbox import Bulletin, Posted
from wending.views.leads import lead_stamp, lead_views
from wending.views.log import PAGE, log_page, page_count, told_on
from wending.views.maps.markers import markers
from wending.views.maps.presenters import presenter
from wending.views.maps.shapes import Chunk, MapInfo, Marker
from wending.views.now import now
from wending.views.shapes import LeadView, LogPage, Now, Ping, Update
from wending.views.viewpoint import Viewpoint, VisibleWorld

FIRST_PAGES = 2
FIRST_CHUNKS, LATER_CHUNKS = 16, 2


class Feed:
    """Remembers what one connection has been sent, and gives it only what has changed.

    Worlds share whatever has not changed, so a change is found by identity, without building the part again.

    If it goes `in_parts`, an update may leave some of a large map to `rest_of`, so that play can go on meanwhile.
    """

    def __init__(self, *, in_parts: bool = False) -> None:
        self._in_parts = in_parts
        self._unsent: Iterator[Chunk] = iter(())
        self._version = 0
        self._now: Now | None = None
        self._edition = ""
        self._last_bulletin: int | None = None
        self._inputs: object = None
        self._start(None)

    def _start(self, info: MapInfo | None) -> None:
        self._info = info
        self._seen = VisibleWorld()
        self._markers: list[Marker] = []
        self._lead_stamp: list[object] = []
        self._leads: list[LeadView] = []
        self._pages: dict[int, Sequence[ToldEntry]] = {}

    def update(self, viewpoint: Viewpoint, pings: Sequence[Ping] = ()) -> Update | None:
        """What the viewer must be sent to catch up.

        None if nothing has changed, in the view or in the world that the viewer knows.
        """
        bulletins, inputs = self._new_bulletins(viewpoint.bulletins), _inputs_of(viewpoint)
        if inputs == self._inputs and not (pings or bulletins):
            return None
        self._inputs = inputs
        visible, land = viewpoint.visible, viewpoint.land
        info = presenter(land).info() if land else None
        # An amendment can change pages of the log that the screen fetched for itself.
        edition = viewpoint.log[-1].edition if viewpoint.log else ""
        rewritten = edition != self._edition or self._has_shifted(viewpoint.log)
        if fresh := not self._version or info != self._info or rewritten:
            self._start(info)
        self._edition = edition
        self._unsent = iter(presenter(land).chunks(visible, self._seen) if land else ())
        new_chunks = [*islice(self._unsent, FIRST_CHUNKS if self._in_parts else None)]
        stamp, self._lead_stamp = self._lead_stamp, [*lead_stamp(visible.world), *lead_stamp(visible.known)]
        leads_changed = stamp != self._lead_stamp
        new_leads = self._new_leads(visible) if leads_changed else None
        new_markers = self._new_markers(land, visible, leads_changed) if land else None
        # A screen fetches some panels for itself, such as a pack, and does so again at each update.
        learnt = visible.world != self._seen.world
        self._seen = visible
        present, count = now(viewpoint), page_count(viewpoint.log)
        shortened = any(page >= count for page in self._pages)
        pages = self._log(viewpoint.log, count)
        changed, self._now = fresh or present != self._now, present
        redrawn = new_chunks or new_markers is not None
        if not (changed or learnt or redrawn or pages or shortened or pings or bulletins):
            return None
        self._version += 1
        return Update(
            self._version,
            fresh,
            present if changed else None,
            info if fresh else None,
            new_chunks,
            new_markers,
            count,
            pages,
            list(pings),
            [each for each in bulletins if isinstance(each, RollResult)],
            [each for each in bulletins if isinstance(each, Alert)],
            leads=new_leads,
            more=self._in_parts and len(new_chunks) == FIRST_CHUNKS,
        )

    def rest_of(self, last: Update) -> Update | None:
        """The update that follows the `last`, if that promised more."""
        if not last.more:
            return None
        chunks = [*islice(self._unsent, LATER_CHUNKS)]
        self._version += 1
        return Update(self._version, False, None, None, chunks, None, last.pages, [], [], more=bool(chunks))

    def _new_bulletins(self, posted: Posted) -> list[Bulletin]:
        """Those posted since the last update. A new connection is sent none, so that a reload replays nothing."""
        last, self._last_bulletin = self._last_bulletin, posted.latest
        return [] if last is None else posted.since(last)

    def _new_leads(self, visible: VisibleWorld) -> list[LeadView] | None:
        before, self._leads = self._leads, lead_views(visible.world)
        return None if self._leads == before else self._leads

    def _has_shifted(self, log: Sequence[ToldEntry]) -> bool:
        """Whether lines have gone from before the pages that were sent, as when many from home follow an Undo."""
        page = min(self._pages, default=0)
        return page > 0 and log[page * PAGE : page * PAGE + 1] != self._pages[page][:1]

    def _new_markers(self, land: AnyMap, visible: VisibleWorld, leads_changed: bool) -> list[Marker] | None:
        seen = self._seen
        same_features = visible.world.features is seen.world.features and visible.known.features is seen.known.features
        if same_features and not leads_changed:
            return None
        before, self._markers = self._markers, markers(land, visible)
        return None if self._markers == before else self._markers

    def _log(self, log: Sequence[ToldEntry], count: int) -> list[LogPage]:
        """The pages of the log that have changed.

        A log changes only at its end, so the pages before one that is as it was are not read.
        """
        self._pages = {page: told for page, told in self._pages.items() if page < count}
        changed: list[LogPage] = []
        for page in reversed(range(max(0, min([*self._pages, count - FIRST_PAGES])), count)):
            told = told_on(log, page)
            if told != self._pages.get(page):
                self._pages[page] = told
                changed.insert(0, log_page(log, page))
            elif page <= count - FIRST_PAGES:
                break
        return changed


def _inputs_of(viewpoint: Viewpoint) -> dict[str, object]:
    """A viewpoint's fields, but for its bulletins, in a form that is quick to compare with a later one's."""
    scene, log = viewpoint.scene, viewpoint.log
    return vars(viewpoint) | {
        "scene": (Same(scene.world), Same(scene.state.minds), scene.by, scene.group_id),
        "log": (len(log), log[-1] if log else None),
        "bulletins": None,
    }
