"""Who has which role, and the trials that go with it."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.rulebooks.mastery.called import HELPER_BONUS
from wending.rulebooks.mastery.sheet import people, tiers_of
from wending.rulebooks.mastery.text import TEXT
from wending.rulebooks.mastery.trials import Trial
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
    """A Helper `helps` another member."""

    role: str = "none"
    helps: str = ""


POSTS = Mark("mastery.roles", dict[Phase, Post], {}, on=Character, seen_by="group")


def post_of(scene: Scene, who: str, phase: Phase) -> Post:
    """A Helper helps nobody while the one whom they chose is away."""
    post = scene.mark(POSTS, scene.world.characters[who]).get(phase, Post())
    return post if post.helps in scene.group.members else Post(post.role)


def those_as(scene: Scene, phase: Phase, *roles: str) -> list[Character]:
    return [member for member in people(scene) if post_of(scene, member.id, phase).role in roles]


def _is_work(scene: Scene, role: str) -> bool:
    return role in _ACTIVE and scene.setting(_ACTIVE[role]).value


def is_active(scene: Scene, who: str, phase: Phase) -> bool:
    post = post_of(scene, who, phase)
    return _is_work(scene, (post_of(scene, post.helps, phase) if post.role == "helper" else post).role)


def clashes(scene: Scene, who: str, camp_role: str) -> bool:
    return is_active(scene, who, "travelling") and camp_role == post_of(scene, who, "travelling").role


def helped(scene: Scene, member: Character, phase: Phase, trial: Trial) -> Trial:
    helper = next(
        (each for each in those_as(scene, phase, "helper") if post_of(scene, each.id, phase).helps == member.id), None
    )
    bonus = scene.setting(HELPER_BONUS)
    if helper is None or post_of(scene, member.id, phase).role == "watchman":
        return trial
    return trial.plus(bonus.value, bonus.why(f"{helper.name} helps: +{bonus.value}"))


def roller(scene: Scene, member: Character) -> str | None:
    """The app rolls a role's trials, so that a whole evening is one tap, unless the campaign says otherwise."""
    return member.id if scene.setting(PLAYERS_ROLL).value else None


def phase_now(scene: Scene) -> Phase:
    return "travelling" if scene.group.place == scene.group.outside else "exploring"


def take_post(table: Table, member: Character, phase: Phase, role: str, helps: str = "") -> Post:
    """With nobody named, a Helper helps the first who can use it."""
    if role not in ROLES_IN[phase]:
        raise Denied(f"While {phase}, the roles are: {', '.join(ROLES_IN[phase])}.")
    post = Post(role)
    if role == "helper":
        wanted = named(people(table), helps, "member") if helps else None
        taken = [post_of(table, each.id, phase).helps for each in those_as(table, phase, "helper") if each != member]
        free = [
            each
            for each in people(table)
            if each != member
            and each.id not in taken
            and post_of(table, each.id, phase).role not in ("none", "watchman", "helper", "rest")
        ]
        table.require(
            wanted in free if wanted else bool(free),
            "A Helper needs someone with a job and no Helper, who is not a Watchman.",
            ROLES,
        )
        post = Post(role, chosen.id if (chosen := wanted or next(iter(free), None)) else "")
    table.set_mark(POSTS, member, table.mark(POSTS, member) | {phase: post})
    return post


class TakeRole(Struct, frozen=True):
    role: Annotated[str, line("Role")] = "helper"
    phase: Annotated[Phase, about("While", "as they are now, if left empty")] | None = None
    helps: Annotated[str, line("Helps")] = ""
    who: str = ""


@action("role", "Take a role", "compass", TakeRole, access="player")
def take_role(table: Table, args: TakeRole) -> None:
    member, phase = table.character(args.who), args.phase or phase_now(table)
    if member not in people(table):
        raise Denied(f"{member.name} cannot take a role: that is for the people who are with the group.")
    post = take_post(table, member, phase, args.role, args.helps)
    table.tell_group(f"{member.name}, {phase}: {_worded(table, post)}.")
    if phase != "exploring" and clashes(table, member.id, post_of(table, member.id, "camping").role):
        toll = tiers_of(table.setting(CLASH_EXHAUSTED).value)
        table.tell_group(f"Doing that both on the road and in camp will cost {member.name} {toll}.")


def _worded(scene: Scene, post: Post) -> str:
    return f"helps {scene.world.characters[post.helps].name}" if post.helps else as_label(post.role)


def role_options(scene: Scene, who: str, phase: Phase) -> tuple[Option, ...]:
    other: Phase = "travelling" if phase == "camping" else "camping"
    twice = "" if phase == "exploring" else post_of(scene, who, other).role
    return tuple(
        Option(
            role,
            as_label(role)
            + ("" if not _is_work(scene, role) else " (Active, clashes)" if role == twice else " (Active)"),
        )
        for role in ROLES_IN[phase]
    )


def _choices(scene: Scene, who: str, phase: Phase) -> Iterator[Widget]:
    post, fixed = post_of(scene, who, phase), {"who": who, "phase": phase}
    field = field_of(take_role, "role", post.role, f"{phase.capitalize()} role")
    yield value_offer(scene, take_role, fixed, replace(field, kind="choice", options=role_options(scene, who, phase)))
    if post.role == "helper":
        others = tuple(Option(each.id, each.name) for each in people(scene) if each.id != who)
        yield value_offer(
            scene, take_role, fixed, replace(field_of(take_role, "helps", post.helps), kind="choice", options=others)
        )


@display("character")
def all_three(scene: Scene, who: str) -> Iterator[Widget]:
    member = scene.world.characters[who]
    if member in people(scene) and scene.acts_for(member):
        yield from (widget for phase in ROLES_IN for widget in _choices(scene, who, phase))


@display("status")
def my_role(scene: Scene, _: str) -> Iterator[Widget]:
    if scene.by:
        yield from _choices(scene, scene.by, phase_now(scene))
        yield from _choices(scene, scene.by, "camping") if phase_now(scene) == "travelling" else ()
        if clashes(scene, scene.by, post_of(scene, scene.by, "camping").role):
            yield Readout("tired", "The same work", "on the road and in camp adds Exhausted", warn=True)


@display("member")
def role_in_brief(scene: Scene, who: str) -> Iterator[Widget]:
    if (post := post_of(scene, who, phase_now(scene))).role != "none":
        yield Readout("compass", "Role", _worded(scene, post))


@display("member")
def clash_warning(scene: Scene, who: str) -> Iterator[Widget]:
    if clashes(scene, who, post_of(scene, who, "camping").role):
        yield Readout("tired", "Clash", "Same work in camp", warn=True)


PARTS = (POSTS, take_role, all_three, *only(ON_ITS_MAPS, my_role, role_in_brief), clash_warning)
