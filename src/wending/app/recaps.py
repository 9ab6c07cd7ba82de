"""A campaign's recaps: the GM's from the truth, and anyone else's from what they were told."""

from wending.app.campaign import Campaign
from wending.engine.knowledge.home import outings
from wending.engine.model.events import GroupSet
from wending.engine.model.world import AnyMap, World
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import named
from wending.journal.evenings import Evenings, Stretch
from wending.views.drawing.places import Trail
from wending.views.drawing.sheet import svg
from wending.views.maps.presenters import presenter
from wending.views.maps.tiles import Tiles
from wending.views.recap.diary import Diary, every_diary, own_diary
from wending.views.recap.outing import stretch_of
from wending.views.recap.shapes import Recap, Restocking
from wending.views.recap.story import WHOLE_STORY, recap, span, tale
from wending.views.recap.touched import restocking
from wending.views.recap.witnessed import as_it_was, as_told_to


class Recaps:
    """Makes recaps from history as it stood when this was made, so another thread can do so while play goes on.

    Recaps that are not `drawn` have no maps.
    """

    def __init__(self, campaign: Campaign, *, drawn: bool = True) -> None:
        self._timeline, self._logs = campaign.history.timeline.copy(), campaign.history.logs.copy()
        self._state, self._tiles = campaign.state, Tiles(campaign.store.picture)
        self._draw = self.map if drawn else None

    def group_named(self, name: str) -> str:
        """The id of the group with this name.

        One that has ended still has its story, unless a present one has taken its name.
        """
        events = self._timeline.whereabouts()
        ever = {each.group.id: each.group for each in events if isinstance(each, GroupSet)}
        present = [each for each in self._state.world.groups.values() if each.name.casefold() == name.casefold()]
        return named(present or ever.values(), name, "group").id

    def for_gm(self, evening: int = WHOLE_STORY, group: str | None = None, counted_by: str | None = None) -> Recap:
        """The GM's recap of every group, or of the one with this id.

        Its evenings are that group's, or those of `counted_by`.
        """

        def diaries(stretch: Stretch) -> list[Diary]:
            return [each for id, each in every_diary(as_it_was(stretch)).items() if group in (None, id)]

        return recap(self._state.world.name, self._evenings(group or counted_by), evening, None, diaries, self._draw)

    def for_players(self, mind: str, evening: int = WHOLE_STORY) -> Recap:
        """A character's own recap, or a group's, which has no private finds and so is safe for all of its players."""

        def diaries(stretch: Stretch) -> list[Diary]:
            return [own_diary(mind, as_told_to(mind, stretch))]

        return recap(self._state.world.name, self._evenings(mind), evening, mind, diaries, self._draw)

    def of_outing(self, id: str) -> Recap:
        """The story of an outing that has come home, as its group knew it on arriving. Anyone at home may read it."""
        outing = next((each for each in outings(self._state) if each.id == id), None)
        if outing is None:
            raise Denied("No such story has been brought home.")
        stretch = stretch_of(outing, self._timeline, self._logs)
        diary = own_diary(outing.group, as_told_to(outing.group, stretch))
        tales = [tale(outing.name, diary.days, self._draw)] if diary.days else []
        return Recap(self._state.world.name, span((outing.left, outing.back)), False, WHOLE_STORY, [], tales)

    def restocking(self, group: str | None = None) -> Restocking:
        """The places touched in the evening of the group with this id."""
        return restocking(self._evenings(group), self._state.world)

    def _evenings(self, whose: str | None) -> Evenings:
        return Evenings(self._timeline, self._logs, whose)

    def map(self, world: World, land: AnyMap, trail: Trail) -> str:
        """Draw a map as a world has it."""
        return svg(world, land, trail, presenter(land).mosaic(self._tiles, self._state.world))
