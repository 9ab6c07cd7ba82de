"""Who has which role, and the trials that go with it.

`ROLES_IN` lists the roles, and each has a row in the table `roles` of `rules.toml`. What a role does is in `jobs.py` if
that is the same everywhere, and otherwise with its phase: in `delving`, `travel` or `resting/camp.py`.
"""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.procedures.characters.people import people
from wending.rulebooks.mastery.sheet import tiers_of
from wending.rulebooks.mastery.text import TEXT
from wending.rulebooks.mastery.trials import Trial, with_help
from wending.sdk import (
    ON_ITS_MAPS,
    Character,
    Denied,
    Mark,
    Option,
    Readout,
    Scene,
    Table,
    Widget,
    about,
    action,
    as_label,
    display,
    field_of,
    line,
    named,
    only,
    value_offer,
)

ROLES = TEXT.rule("roles")
CLASH_EXHAUSTED = TEXT.setting("clash_exhausted", int)
PLAYERS_ROLL = TEXT.setting("players_roll_jobs", bool)

Phase = Literal["exploring", "travelling", "camping"]
_ANYWHERE = ("none", "watchman", "helper", "healer", "sage")
ROLES_IN: dict[Phase, tuple[str, ...]] = {
    "exploring": (*_ANYWHERE, "scout", "investigator", "throatcutter", "smith"),
    "travelling": (*_ANYWHERE, "scout", "forager", "teamster"),
    "camping": (*_ANYWHERE, "smith", "forager", "animal_handler", "camouflage", "manager", "cook", "snare", "rest"),
}
_ACTIVE = TEXT.column("roles", "active", bool)


class Post(Struct, frozen=True):
    """A member's role in one phase. A Helper `helps` another member."""

    role: str = "none"
    helps: str = ""


POSTS = Mark("mastery.roles", dict[Phase, Post], {}, on=Character, seen_by="group")


def post_of(scene: Scene, who: str, phase: Phase) -> Post:
    """A member's post in a phase. A Helper helps nobody while the one whom they chose is away."""
    post = scene.mark(POSTS, scene.world.characters[who]).get(phase, Post())
    return post if post.helps in scene.group.members else Post(post.role)


def those_as(scene: Scene, phase: Phase, *roles: str) -> list[Character]:
    """The people who have any of these roles in a phase."""
    return [member for member in people(scene) if post_of(scene, member.id, phase).role in roles]


def _is_work(scene: Scene, role: str) -> bool:
    return role in _ACTIVE and scene.setting(_ACTIVE[role]).value


def is_active(scene: Scene, who: str, phase: Phase) -> bool:
    """Whether a member's role, or that of the one whom they help, is Active work."""
    post = post_of(scene, who, phase)
    return _is_work(scene, (post_of(scene, post.helps, phase) if post.role == "helper" else post).role)


def clashes(scene: Scene, who: str, camp_role: str) -> bool:
    """Whether this role in camp repeats the member's Active work on the road."""
    return is_active(scene, who, "travelling") and camp_role == post_of(scene, who, "travelling").role


def helped(scene: Scene, member: Character, phase: Phase, trial: Trial) -> Trial:
    """The trial with the bonus of this member's Helper, if they have one. A Watchman cannot be helped."""
    helper = next(
        (each for each in those_as(scene, phase, "helper") if post_of(scene, each.id, phase).helps == member.id), None
    )
    if helper is None or post_of(scene, member.id, phase).role == "watchman":
        return trial
    return with_help(scene, trial, helper)


def roller(scene: Scene, member: Character) -> str | None:
    """Who rolls a role's trials: the member if the campaign says so, or else None, for the app.

    With the app rolling, a whole evening is one tap.
    """
    return member.id if scene.setting(PLAYERS_ROLL).value else None


def phase_now(scene: Scene) -> Phase:
    """Whether the group is travelling, or exploring a site."""
    return "travelling" if scene.group.place == scene.group.outside else "exploring"


def _one_to_help(table: Table, helper: Character, phase: Phase, name: str) -> str:
    """The id of the member whom a Helper helps: the one named, or else the first who can use it."""
    wanted = named(people(table), name, "member") if name else None
    taken = [post_of(table, each.id, phase).helps for each in those_as(table, phase, "helper") if each != helper]
    free = [
        each
        for each in people(table)
        if each != helper
        and each.id not in taken
        and post_of(table, each.id, phase).role not in ("none", "watchman", "helper", "rest")
    ]
    chosen = wanted or next(iter(free), None)
    table.require(chosen in free, "A Helper needs someone with a job and no Helper, who is not a Watchman.", ROLES)
    return chosen.id if chosen else ""


def take_post(table: Table, member: Character, phase: Phase, role: str, helps: str = "") -> Post:
    """Give a member a role for a phase. With nobody named, a Helper helps the first who can use it."""
    if role not in ROLES_IN[phase]:
        raise Denied(f"While {phase}, the roles are: {', '.join(ROLES_IN[phase])}.")
    post = Post(role, _one_to_help(table, member, phase, helps) if role == "helper" else "")
    table.set_mark(POSTS, member, table.mark(POSTS, member) | {phase: post})
    return post


class TakeRole(Struct, frozen=True):
    role: Annotated[str, line("Role")] = "helper"
    phase: Annotated[Phase, about("While", "as they are now, if left empty")] | None = None
    helps: Annotated[str, line("Helps")] = ""
    who: str = ""


@action("role", "Take a role", "compass", TakeRole, access="player")
def take_role(table: Table, args: TakeRole) -> None:
    member = table.character(args.who)
    phase = args.phase or phase_now(table)
    if member not in people(table):
        raise Denied(f"{member.name} cannot take a role: that is for the people who are with the group.")
    post = take_post(table, member, phase, args.role, args.helps)
    table.tell_group(f"{member.name}, {phase}: {_worded(table, post)}.")
    if phase != "exploring" and clashes(table, member.id, post_of(table, member.id, "camping").role):
        cost = tiers_of(table.setting(CLASH_EXHAUSTED).value)
        table.tell_group(f"Doing that both on the road and in camp will cost {member.name} {cost}.")


def _worded(scene: Scene, post: Post) -> str:
    return f"helps {scene.world.characters[post.helps].name}" if post.helps else as_label(post.role)


def role_options(scene: Scene, who: str, phase: Phase) -> tuple[Option, ...]:
    """The roles of a phase as options, marked where they are Active or would clash with the member's other work."""
    other: Phase = "travelling" if phase == "camping" else "camping"
    twice = "" if phase == "exploring" else post_of(scene, who, other).role

    def label(role: str) -> str:
        if not _is_work(scene, role):
            return as_label(role)
        return as_label(role) + (" (Active, clashes)" if role == twice else " (Active)")

    return tuple(Option(role, label(role)) for role in ROLES_IN[phase])


def _choices(scene: Scene, who: str, phase: Phase) -> Iterator[Widget]:
    post = post_of(scene, who, phase)
    fixed = {"who": who, "phase": phase}
    field = field_of(take_role, "role", post.role, f"{phase.capitalize()} role")
    yield value_offer(scene, take_role, fixed, replace(field, kind="choice", options=role_options(scene, who, phase)))
    if post.role == "helper":
        others = tuple(Option(each.id, each.name) for each in people(scene) if each.id != who)
        yield value_offer(
            scene, take_role, fixed, replace(field_of(take_role, "helps", post.helps), kind="choice", options=others)
        )


@display("character")
def roles_on_the_sheet(scene: Scene, who: str) -> Iterator[Widget]:
    member = scene.world.characters[who]
    if member in people(scene) and scene.acts_for(member):
        yield from (widget for phase in ROLES_IN for widget in _choices(scene, who, phase))


@display("status")
def my_role(scene: Scene, _: str) -> Iterator[Widget]:
    if scene.by:
        yield from _choices(scene, scene.by, phase_now(scene))
        if phase_now(scene) == "travelling":
            yield from _choices(scene, scene.by, "camping")
        if clashes(scene, scene.by, post_of(scene, scene.by, "camping").role):
            yield Readout("tired", "The same work", "on the road and in camp adds Exhausted", warn=True)


@display("member")
def role_in_brief(scene: Scene, who: str) -> Iterator[Widget]:
    post = post_of(scene, who, phase_now(scene))
    if post.role != "none":
        yield Readout("compass", "Role", _worded(scene, post))


@display("member")
def clash_warning(scene: Scene, who: str) -> Iterator[Widget]:
    if clashes(scene, who, post_of(scene, who, "camping").role):
        yield Readout("tired", "Clash", "Same work in camp", warn=True)


PARTS = (POSTS, take_role, roles_on_the_sheet, *only(ON_ITS_MAPS, my_role, role_in_brief), clash_warning)
