"""The handouts that are on show. Each screen has one at most, and each group's GM changes only their own."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from wending.engine.model.character import Group
from wending.views.shapes import ShownHandout


def with_shown(shown_handouts: Iterable[ShownHandout], new: ShownHandout) -> list[ShownHandout]:
    """The handouts once `new` has replaced the last one from its group, and any other on the screens that it names."""
    return [*_cleared(shown_handouts, new.group, new.characters, tv=new.tv), new]


def taken_down(shown_handouts: Iterable[ShownHandout], group: Group, *, tv: bool) -> list[ShownHandout]:
    """The handouts without what was shown from this group, or is on its screens. `tv` says whether the TV is one."""
    return _cleared(shown_handouts, group.id, group.members, tv=tv)


def handout_shown_to(shown_handouts: list[ShownHandout], group: Group, *, tv: bool) -> ShownHandout | None:
    """The newest handout that was shown from this group or is on its screens, if there is one."""
    return next((each for each in reversed(shown_handouts) if taken_down([each], group, tv=tv) != [each]), None)


def _cleared(
    shown_handouts: Iterable[ShownHandout], group: str | None, characters: Collection[str], *, tv: bool
) -> list[ShownHandout]:
    left = (
        replace(each, characters=tuple(id for id in each.characters if id not in characters), tv=each.tv and not tv)
        for each in shown_handouts
        if each.group != group
    )
    return [each for each in left if each.characters or each.tv]
