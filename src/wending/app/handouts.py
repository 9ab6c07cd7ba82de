"""The handouts that are on show. Each screen has one at most, and each group's GM changes only their own."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from wending.engine.model.character import Group
from wending.views.parts import Showing


def with_shown(showings: Iterable[Showing], new: Showing) -> list[Showing]:
    """The showings once `new` has replaced the last one from its group, and any other on the screens that it names."""
    return [*_cleared(showings, new.group, new.characters, tv=new.tv), new]


def taken_down(showings: Iterable[Showing], group: Group, *, tv: bool) -> list[Showing]:
    """The showings without what was shown from this group, or is on its screens. `tv` says whether the TV is one."""
    return _cleared(showings, group.id, group.members, tv=tv)


def showing_for(showings: list[Showing], group: Group, *, tv: bool) -> Showing | None:
    """The newest of those that `taken_down` would change."""
    return next((each for each in reversed(showings) if taken_down([each], group, tv=tv) != [each]), None)


def _cleared(showings: Iterable[Showing], group: str | None, characters: Collection[str], *, tv: bool) -> list[Showing]:
    left = (
        replace(each, characters=tuple(id for id in each.characters if id not in characters), tv=each.tv and not tv)
        for each in showings
        if each.group != group
    )
    return [each for each in left if each.characters or each.tv]
