"""Actions: what can be commanded, who may send each, and which book's action a name means."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, Literal, TypedDict, Unpack

from wending.engine.model.icons import Icon
from wending.engine.rules.arguments import A, ActionSignature
from wending.engine.rules.command import Denied
from wending.engine.rules.rulebook import BasePart, Rulebook, ScopedPart
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.maps.kind import MapKind

Access = Literal["gm", "player", "leader", "follow-up"]
"""Who may send an action: the GM alone; any player too; a leader too, with others proposing it; or only a rule."""

Holds = Literal["nobody", "character", "group", "everyone"]
"""Who can start nothing else while an action waits for an answer. The character is its `who`, or else its sender."""


@dataclass(frozen=True)
class Foresight(Generic[A]):
    """What a forecast needs to know in order to play an action to its end.

    Whenever the action stops, `onward` names the one by which the group carries on, or gives None at the end. It is
    told whether the last command took no time. `others` gives alternatives to compare, as titles and changed arguments.
    """

    onward: Callable[[Scene, A, bool], str | None]
    others: Callable[[Scene, A], Iterable[tuple[str, dict[str, str]]]]


@dataclass(frozen=True)
class Action(BasePart, ActionSignature[A]):
    """Something that can be commanded.

    - `name`: what commands and saved campaigns call it, which must never change.
    - `args`: the struct of its arguments, which gives its form.
    - `rule`: the function that plays it.
    - `access`: who may send it.
    - `holds`: who must wait while it waits for an answer.
    - `maps`: if given, this is the book's version of the action for maps of those kinds.
    - `previews`: whether a preview is shown before it is sent.
    - `odds_only`: for an act that is all one roll. Its preview and its button give the odds, and not what the usual
      roll would bring.
    - `summary`: describes a player's proposal to the GM, from its arguments.
    - `restated`: turns a player's arguments into those that the GM would send for the same act.
    - `foresight`: what a forecast needs in order to play it to its end.
    - `slow`: whether, with these unchecked arguments, it may take long enough to be run in another thread.
    - `drafted`: for an action that needs what no rule has, such as a generator. Its rule only refuses what cannot be
      done. The program then drafts the result, and runs in its place a command that holds that.
    - `at_home`: whether a character who waits at home may send it. If so it must take no time, ask nothing, and leave
      their notional group unrecorded.
    """

    name: str
    title: str
    icon: Icon
    args: type[A]
    rule: Callable[[Table, A], None]
    access: Access = "gm"
    holds: Holds = "nobody"
    maps: tuple[MapKind, ...] = ()
    previews: bool = False
    odds_only: bool = False
    summary: Callable[[A], str] | None = None
    restated: Callable[[Scene, Mapping[str, Any]], Mapping[str, Any]] = lambda _, args: args
    foresight: Foresight[A] | None = None
    slow: Callable[[Scene, Mapping[str, Any]], bool] = lambda _scene, _args: False
    drafted: bool = False
    at_home: bool = False


class ActionOptions(TypedDict, Generic[A], total=False):
    """The optional fields of an `Action`, as `@action` takes them."""

    access: Access
    holds: Holds
    maps: tuple[MapKind, ...]
    previews: bool
    odds_only: bool
    summary: Callable[[A], str]
    restated: Callable[[Scene, Mapping[str, Any]], Mapping[str, Any]]
    foresight: Foresight[A]
    slow: Callable[[Scene, Mapping[str, Any]], bool]
    drafted: bool
    at_home: bool


def action(
    name: str, title: str, icon: Icon, args: type[A], **options: Unpack[ActionOptions[A]]
) -> Callable[[Callable[[Table, A], None]], Action[A]]:
    """Make the decorated function the rule of an `Action`."""
    return lambda rule: Action(name, title, icon, args, rule, **options)


@dataclass(frozen=True)
class Bar(ScopedPart):
    """A check that runs before every command that a person sends, and may refuse it."""

    rule: Callable[[Table, Action[Any]], None]


def action_named(scene: Scene, name: str) -> Action[Any]:
    """Find an action. `book.name` is that book's; a bare name is first sought in the book that runs the group's map."""
    book_id, _, bare = name.rpartition(".")
    found = [(book, each) for book, each in actions_called(scene.listed, bare) if book_id in ("", book.id)]
    if not found:
        raise Denied(f"There is no action “{name}” under this campaign's rules. `wending rules BOOK` lists them.")
    if len(found) == 1 and not found[0][1].maps:
        return found[0][1]
    usable = [(book, each) for book, each in found if not each.maps or scene.runs_here(book.id, *each.maps)]
    if not usable:
        raise Denied(f"That cannot be done on {scene.land.name}.")
    return next((each for book, each in usable if scene.runs_here(book.id)), usable[0][1])


@lru_cache(maxsize=1024)
def actions_called(books: tuple[Rulebook, ...], name: str) -> tuple[tuple[Rulebook, Action[Any]], ...]:
    """These books' actions that have this bare name, each with its book."""
    return tuple((book, each) for book in books for each in book.each(Action) if each.name == name)


def may_send(scene: Scene, action: Action[Any]) -> bool:
    """Whether the scene's viewer may send this action, if only as a proposal."""
    return action.access != "follow-up" and not (scene.is_a_players and action.access == "gm")


def must_propose(scene: Scene, action: Action[Any]) -> bool:
    """Whether the scene's viewer needs the GM's consent to this action, because they do not lead the group."""
    return action.access == "leader" and scene.by not in (None, scene.group.leader)
