"""Trials that the GM calls for, of one character or of the group."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct

from wending.procedures.characters.people import people
from wending.procedures.checks.called_rolls import EVERYONE, Rollers, those_named, who_options
from wending.rulebooks.mastery.sheet import LEVELS, TIERS, Attribute
from wending.rulebooks.mastery.text import TEXT
from wending.rulebooks.mastery.trial_attributes import usual_attribute
from wending.rulebooks.mastery.trials import (
    SKILLS,
    TRIALS,
    Trial,
    attribute_trial,
    dc_set_by,
    ladder_of,
    mastery_trial,
    with_help,
)
from wending.sdk import Character, Denied, Option, Scene, Sum, Table, Widget, about, action, display, line, offer

PLAN_DC = TEXT.setting("plan_dc", int)
STRANGER_TIER = TEXT.setting("stranger_tier", int)


class TrialArgs(Struct, frozen=True, kw_only=True):
    """The arguments that say which trial is called for, and against what DC."""

    discipline: Annotated[str, line("Skill")] = ""
    attribute: Annotated[Attribute, about("Attribute", "the skill's own, or else Perception, if left empty")] | None = (
        None
    )
    dc: Annotated[int, about("DC", "players are not told", ge=0, le=99)] = 7


def _trials(table: Table, members: list[Character], args: TrialArgs, *, ask: bool = True) -> list[Trial]:
    """Each member's trial. With `ask`, the blanks on all their sheets are asked for at once."""
    discipline = next((name for name in SKILLS if name.casefold() == args.discipline.casefold()), None)
    if args.discipline and not discipline:
        raise Denied(f"There is no skill “{args.discipline}”. There are: {', '.join(SKILLS)}.")
    skill = table.setting(SKILLS[discipline]).value if discipline else ""
    attribute = args.attribute or (usual_attribute(table, discipline) if discipline else "perception")
    if ask:
        marks = [TIERS[attribute]]
        if skill:
            marks.append(LEVELS[skill])
        table.consult_sheets([each.id for each in members], *marks)
    if discipline:
        return [mastery_trial(table, each, discipline, args.attribute or "", ask=ask) for each in members]
    return [attribute_trial(table, each, attribute, ask=ask) for each in members]


class Call(TrialArgs, frozen=True, kw_only=True):
    who: Rollers = ("all",)
    dominance: Annotated[bool, about("Dominance", minor=True)] = False
    impotence: Annotated[bool, about("Impotence", minor=True)] = False
    secret: Annotated[bool, about("In secret", minor=True)] = False


@action("trial", "Trial", "dice", Call, previews=True, odds_only=True)
def call(table: Table, args: Call) -> None:
    members = people(table) if EVERYONE.value in args.who else those_named(table, args.who)
    trials = dict(zip(members, _trials(table, members, args, ask=not args.secret), strict=True))
    if args.dominance:
        trials = {member: trial.dominant(TRIALS.says("Dominance")) for member, trial in trials.items()}
    if args.impotence:
        trials = {member: trial.impotent(TRIALS.says("Impotence")) for member, trial in trials.items()}
    checks = [
        trial.against(f"trial/{member.id}", member.id, args.dc, secret=args.secret, risk=f"{member.name} fails")
        for member, trial in trials.items()
    ]
    tell = table.tell_gm if args.secret else table.tell_group
    for (member, trial), passed in zip(trials.items(), table.roll_all(checks), strict=True):
        tell(f"{member.name} {'passes' if passed else 'fails'} a trial of {trial.title}.", *trial.why)
    table.tell_gm("", TRIALS.says(f"DC {args.dc}"))


class GroupTrial(TrialArgs, frozen=True, kw_only=True):
    leader: Annotated[str, line("Leader")]
    helper: Annotated[str, line("Helper")] = ""
    plan: Annotated[Literal["sloppy", "fair", "good"], about("The plan")] = "fair"
    sets_dc: Annotated[bool, about("The other side rolls against them")] = False
    their_tier: Annotated[int, about("The other side's tier and level", ge=1, le=7, minor=True)] | None = None


@action("group-trial", "Group trial", "leader", GroupTrial, previews=True, odds_only=True)
def group_trial(table: Table, args: GroupTrial) -> None:
    """Settle a trial for the whole group with one roll: the leader's, or the other side's against the leader."""
    leader = table.character(args.leader)
    helper = table.character(args.helper) if args.helper else None
    if helper == leader:
        raise Denied("The leader cannot be their own Helper.")
    (trial,) = _trials(table, [leader], args)
    if helper:
        trial = with_help(table, trial, helper)
    if args.sets_dc:
        passed = not _the_other_side_passes(table, dc_set_by(trial), args)
    else:
        step = table.setting(PLAN_DC)
        dc = args.dc + step.value * {"sloppy": 1, "fair": 0, "good": -1}[args.plan]
        table.tell_gm("", step.why(f"A {args.plan} plan: DC {dc}"))
        passed = table.roll(trial.against("leader", leader.id, dc, risk="The group fails"))
    table.tell_group(
        f"Led by {leader.name}, the group {'succeeds' if passed else 'fails'} at {trial.title}.", *trial.why
    )


def strangers_trial(table: Table, title: str) -> Trial:
    """The trial of someone who has no sheet, at the campaign's usual tier."""
    tier = table.setting(STRANGER_TIER)
    return Trial(
        ladder_of(table), title, (tier.value, tier.value), Sum(0, (tier.why(f"The other side: tier {tier.value}"),))
    )


def _the_other_side_passes(table: Table, dc: int, args: GroupTrial) -> bool:
    if tier := args.their_tier:
        why = TRIALS.says(f"The other side: tier {tier}")
        theirs = Trial(ladder_of(table), "The other side", (tier, tier), Sum(0, (why,)))
    else:
        theirs = strangers_trial(table, "The other side")
    plan = TEXT.rule("group").says(f"A {args.plan} plan")
    if args.plan == "sloppy":
        theirs = theirs.dominant(plan)
    elif args.plan == "good":
        theirs = theirs.impotent(plan)
    table.tell_gm("", *theirs.why, TRIALS.says(f"The leader's DC: {dc}"))
    return table.roll(theirs.against("others", None, dc, secret=True, risk="The group succeeds"))


@display("tools")
def tools(scene: Scene, _: str) -> Iterator[Widget]:
    skills = {"discipline": [Option("", "None: the attribute alone"), *(Option(name, name) for name in SKILLS)]}
    yield offer(scene, call, options=who_options(scene) | skills)
    if members := [Option(each.id, each.name) for each in people(scene)]:
        yield offer(
            scene, group_trial, options=skills | {"leader": members, "helper": [Option("", "Nobody"), *members]}
        )


PARTS = (call, group_trial, tools)
