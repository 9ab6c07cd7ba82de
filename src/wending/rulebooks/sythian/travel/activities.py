"""What each traveller does on the way, and how that bears on their skills."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.procedures.characters.people import people
from wending.rulebooks.sythian.checks import CHECKS, Modifier
from wending.rulebooks.sythian.goods import carried
from wending.rulebooks.sythian.sheet import ENCUMBERED, RANKS, SKILLS, is_fatigued, suffers
from wending.rulebooks.sythian.text import TEXT
from wending.sdk import (
    ON_HEXES,
    Character,
    Cited,
    Display,
    Mark,
    Option,
    Readout,
    Scene,
    Table,
    Widget,
    about,
    action,
    display,
    field_of,
    line,
    only,
    value_offer,
)

ACTIVITIES = TEXT.rule("activities")
SURVEYING = TEXT.rule("survey")

Activity = Literal[
    "none", "search", "scout", "avoid_notice", "defend", "survey_the_map", "scout_ahead", "track", "cover_tracks",
    "follow_the_expert", "detect_magic", "repeat_a_spell",
]  # fmt: skip
CLUMSY = TEXT.setting("clumsy", int)
_SLOW = TEXT.column("activities", "slow", bool)
_EXPERT_BONUS = TEXT.column("experts", "bonus", int)


class Doing(Struct, frozen=True):
    """A traveller's activity. One who follows an `expert` is helped in one `skill`."""

    activity: Activity = "none"
    expert: str = ""
    skill: str = "survival"


DOING = Mark("sythian.doing", Doing, Doing(), on=Character, seen_by="group")


def titled(activity: str) -> str:
    return " ".join(word if word in ("the", "a") else word.capitalize() for word in activity.split("_"))


def activity_of(scene: Scene, member: Character) -> Activity:
    return "none" if is_fatigued(member) or member.kind == "animal" else scene.mark(DOING, member).activity


def is_slow(scene: Scene, activity: str) -> bool:
    return activity in _SLOW and scene.setting(_SLOW[activity]).value


def those_who(scene: Scene, *activities: str) -> list[Character]:
    return [member for member in people(scene) if activity_of(scene, member) in activities]


def is_hiding(scene: Scene, member: Character) -> bool:
    """Whether a member avoids notice, which following an expert in Stealth is too."""
    activity = activity_of(scene, member)
    return activity == "avoid_notice" or (
        activity == "follow_the_expert" and scene.mark(DOING, member).skill == "stealth"
    )


def dawdlers(scene: Scene) -> dict[str, Cited[bool]]:
    """The names of those whose activity halves their Speed, each with the setting that says so."""
    doing = {
        each.name: "avoid_notice" if is_hiding(scene, each) else activity_of(scene, each) for each in people(scene)
    }
    return {name: scene.setting(_SLOW[activity]) for name, activity in doing.items() if is_slow(scene, activity)}


def skill(scene: Scene, member: Character, name: str) -> list[Modifier]:
    """A skill's modifier, with what conditions and an expert make of it."""
    modifiers = [Modifier(CHECKS.says(name.capitalize()), scene.mark(SKILLS[name], member))]
    if name == "stealth" and suffers(member, ENCUMBERED):
        clumsy = scene.setting(CLUMSY)
        modifiers.append(Modifier(clumsy.why(f"Clumsy {clumsy.value}"), -clumsy.value, "status"))
    return modifiers + _expert_help(scene, member, name)


def _expert_help(scene: Scene, member: Character, name: str) -> list[Modifier]:
    doing = scene.mark(DOING, member)
    following = activity_of(scene, member) == "follow_the_expert" and doing.expert in scene.group.members
    if not following or doing.skill != name:
        return []
    expert = scene.world.characters[doing.expert]
    rank = scene.mark(RANKS[name], expert)
    if rank not in _EXPERT_BONUS:
        return []
    bonus = scene.setting(_EXPERT_BONUS[rank])
    helps = [Modifier(bonus.why(f"Following {expert.name}"), bonus.value, "circumstance")]
    if scene.mark(RANKS[name], member) == "untrained":
        helps.append(Modifier(ACTIVITIES.says("Level, untrained and following"), member.level))
    return helps


def best_skill(scene: Scene, member: Character, *names: str) -> list[Modifier]:
    return max(
        (skill(scene, member, name) for name in names), key=lambda modifiers: sum(each.amount for each in modifiers)
    )


class Choose(Struct, frozen=True):
    """A change to a traveller's activity. What is left out stays as it was."""

    who: str = ""
    activity: Annotated[Activity, about("On the way")] | None = None
    expert: Annotated[str, line("The expert")] | None = None
    skill: Annotated[Literal["survival", "stealth", "perception"], about("Helped in")] | None = None


@action("activity", "Choose an activity", "compass", Choose, access="player")
def choose(table: Table, args: Choose) -> None:
    member = table.character(args.who)
    old = table.mark(DOING, member)
    doing = Doing(args.activity or old.activity, old.expert, args.skill or old.skill)
    others = [each for each in people(table) if each.id != member.id]
    table.require(
        doing.activity == "none" or not is_fatigued(member),
        f"{member.name} is Fatigued, and can take none.",
        ACTIVITIES,
    )
    if doing.activity == "scout_ahead":
        ahead = [each.name for each in others if activity_of(table, each) == "scout_ahead"]
        table.require(not ahead, f"Only one can scout ahead, and {''.join(ahead[:1])} does.", ACTIVITIES)
        concealed = bool(others) and all(is_hiding(table, each) for each in others)
        table.require(not concealed, "Nobody can scout ahead of a group that keeps concealed.", ACTIVITIES)
    if doing.activity == "survey_the_map":
        table.require(carried(table, "cartographer's kit") > 0, "That takes a cartographer's kit.", SURVEYING)
    if doing.activity == "follow_the_expert":
        doing = _following(table, doing, others, args)
    table.set_mark(DOING, member, doing)
    table.tell_group(f"{member.name}, on the way: {_worded(table, doing)}.")


def _following(table: Table, doing: Doing, others: list[Character], args: Choose) -> Doing:
    """Settle whom a member follows, and in what. With no expert or skill named, the first to be had is taken."""
    skills = [args.skill] if args.skill else dict.fromkeys((doing.skill, *RANKS))
    named = [each for each in others if (args.expert or "").casefold() in ("", each.id, each.name.casefold())]
    leads = [(each.id, name) for name in skills for each in named if table.mark(RANKS[name], each) in _EXPERT_BONUS]
    table.require(bool(leads), "There is no such expert to follow: it takes a rank of expert or better.", ACTIVITIES)
    return Doing(doing.activity, *leads[0]) if leads else doing


def _worded(scene: Scene, doing: Doing) -> str:
    if doing.activity == "follow_the_expert" and doing.expert in scene.world.characters:
        return f"Follow {scene.world.characters[doing.expert].name} in {doing.skill.capitalize()}"
    return f"{titled(doing.activity)} (half Speed)" if is_slow(scene, doing.activity) else titled(doing.activity)


def activity_choice(scene: Scene, who: str) -> Iterator[Widget]:
    member = scene.world.characters[who]
    doing = scene.mark(DOING, member)
    if member not in people(scene) or not scene.acts_for(member):
        return
    field = field_of(choose, "activity", doing.activity)
    options = tuple(
        Option(each.value, f"{titled(each.value)}, half Speed" if is_slow(scene, each.value) else titled(each.value))
        for each in sorted(field.options, key=lambda each: each.value != "none")
    )
    yield value_offer(scene, choose, {"who": who}, replace(field, options=options))
    if doing.activity == "follow_the_expert":
        experts = tuple(Option(each.id, each.name) for each in people(scene) if each.id != who)
        yield value_offer(
            scene,
            choose,
            {"who": who},
            replace(field_of(choose, "expert", doing.expert), kind="choice", options=experts),
        )
        yield value_offer(scene, choose, {"who": who}, field_of(choose, "skill", doing.skill))


@display("status")
def my_activity(scene: Scene, _: str) -> Iterator[Widget]:
    if scene.by:
        yield from activity_choice(scene, scene.by)


@display("member")
def on_the_way(scene: Scene, who: str) -> Iterator[Widget]:
    if activity_of(scene, scene.world.characters[who]) != "none":
        yield Readout("compass", "On the way", _worded(scene, scene.mark(DOING, scene.world.characters[who])))


PARTS = (DOING, choose, *only(ON_HEXES, Display("character", activity_choice), my_activity, on_the_way))
