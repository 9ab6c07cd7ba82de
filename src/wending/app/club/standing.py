"""How an expedition stands: who has its seats, and whether it has set out or come home.

None of this is saved. It is read from history, so an Undo or an amendment at the table always leaves it true.
"""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.knowledge.home import HOME_GROUP, Outing, known_at_home, outings
from wending.engine.knowledge.state import State
from wending.engine.model.character import Character, Group
from wending.engine.model.events import GroupSet
from wending.engine.model.feature import Place
from wending.engine.rules.command import derived_id
from wending.journal.club import Expedition, SignUp
from wending.journal.history import History
from wending.views.club.shapes import Stage


class Standing(Struct, frozen=True):
    """An expedition as things now are, in no more detail than is known at home.

    `going` have its seats, or set out on it. `attempts` counts the times that its `group` has been formed, undone ones
    included. `outing` is the id of the story that it brought home.
    """

    stage: Stage
    going: tuple[SignUp, ...]
    waiting: tuple[SignUp, ...] = ()
    attempts: int = 0
    group: str | None = None
    outing: str | None = None


def forming_key(expedition: str, attempt: int) -> str:
    """The key of the command that forms an expedition's group. A key acts only once, so each attempt has its own."""
    return derived_id(expedition, "forming", str(attempt))


def home_place(state: State) -> Place | None:
    home = known_at_home(state).groups.get(HOME_GROUP)
    return home.place if home else None


def standing_of(history: History, expedition: Expedition, first_outings: Mapping[str, Outing]) -> Standing:
    """Work out how an expedition stands. `first_outings` has each group's first, by the group's id."""
    state, attempts = history.state, 0
    while (key := forming_key(expedition.id, attempts)) in history.command_keys:
        attempts += 1
        if group := _as_formed(history, derived_id(key, "group")):
            went = [state.world.characters[id] for id in group.members if id in state.world.characters]
            outing = first_outings.get(group.id) or _outing_with_others(state, group, went)
            stage: Stage = "home" if outing or _ended_at_home(state, group.id) else "out"
            going = tuple(SignUp(each.id, each.name) for each in went)
            return Standing(stage, going, (), attempts, group.id, outing.id if outing else None)
    listed = _still_listed(state, expedition.sign_ups)
    stage = "cancelled" if expedition.cancelled else "open"
    return Standing(stage, listed[: expedition.seats], listed[expedition.seats :], attempts)


def _as_formed(history: History, id: str) -> Group | None:
    """A group as it was when it had been formed, or None if that act no longer stands."""
    first_line = next(history.logs.lines_of(id), None)
    if first_line is None:
        return None
    events = history.timeline.acts[first_line.act].refs[first_line.entry].whereabouts
    versions = [each.group for each in events if isinstance(each, GroupSet) and each.group.id == id]
    # After a recovery an old entry may be only words.
    return versions[-1] if versions else Group(id, "")


def _has_ended(state: State, group: str) -> bool:
    return group not in state.world.groups or not state.world.groups[group].members


def _ended_at_home(state: State, group: str) -> bool:
    last_seen = state.knows(group).groups.get(group)
    return _has_ended(state, group) and last_seen is not None and last_seen.place == home_place(state)


def _outing_with_others(state: State, group: Group, went: Sequence[Character]) -> Outing | None:
    """The outing by which a group's members came home, if they joined another group on the way."""
    if not _has_ended(state, group.id) or _ended_at_home(state, group.id):
        return None
    names = {each.name for each in went}
    later = (each for each in reversed(outings(state)) if each.back > group.clock)
    return next((each for each in later if names.intersection(each.members)), None)


def _still_listed(state: State, sign_ups: Sequence[SignUp]) -> tuple[SignUp, ...]:
    """The sign-ups of characters who are still in the campaign, as far as home knows, under their present names."""
    characters = state.world.characters
    found = ((each, characters[each.character]) for each in sign_ups if each.character in characters)
    return tuple(replace(each, name=who.name) for each, who in found if not _is_known_to_be_gone(state, who))


def _is_known_to_be_gone(state: State, character: Character) -> bool:
    """Whether a character has died or left, and word of that has come home. Until it has, they keep their seat."""
    if character.fate in (None, "home"):
        return False
    if character.place in (None, home_place(state)):
        return True
    companions = state.knows(character.id).groups
    return any(each.group in companions and each.back >= character.clock for each in outings(state))
