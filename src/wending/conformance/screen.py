"""What a screen holds, put together from its updates as the browser does it."""

from typing import Any

from msgspec.structs import asdict, replace

from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Widget
from wending.views.feed import Feed
from wending.views.log import log_page
from wending.views.viewpoint import Viewpoint


class SimulatedScreen:
    """Holds what a browser would, by applying one connection's updates in turn."""

    def __init__(self) -> None:
        self._feed = Feed()
        self._parts: dict[str, Any] = {}
        self._chunks: dict[str, Any] = {}
        self._pages: dict[int, Any] = {}

    def show(self, viewpoint: Viewpoint) -> dict[str, Any]:
        """Take the next update, and give all that is now held. Older pages of the log are fetched if they are not.

        A phone's packs and sheet are fetched again with each update, and only then. Rolls and alerts are not held.
        """
        if update := self._feed.update(viewpoint):
            if update.fresh:
                self._parts, self._chunks, self._pages = {}, {}, {}
            whole = asdict(replace(update, version=0, fresh=False, chunks=[], log=[], rolls=[], alerts=[]))
            self._parts |= {name: part for name, part in whole.items() if part is not None}
            self._parts["fetched"] = _packs_and_sheet(viewpoint.scene)
            self._chunks |= {chunk.key: chunk for chunk in update.chunks}
            pages = self._pages | {page.page: page for page in update.log}
            self._pages = {
                number: pages.get(number) or log_page(viewpoint.log, number) for number in range(update.pages)
            }
        # A part that has been emptied looks the same as one that was never sent.
        parts = {name: part for name, part in sorted(self._parts.items()) if part}
        chunks = [chunk for key, chunk in sorted(self._chunks.items()) if any(asdict(replace(chunk, key="")).values())]
        return parts | {"chunks": chunks, "log": [*self._pages.values()]}


def fresh_load(viewpoint: Viewpoint) -> dict[str, Any]:
    """All that a screen would hold if it connected just now."""
    return SimulatedScreen().show(viewpoint)


def _packs_and_sheet(scene: Scene) -> list[Widget]:
    if scene.by is None or scene.group_id is None:
        return []
    return scene.widgets("packs") + scene.widgets("character", scene.by)
