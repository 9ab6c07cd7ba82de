"""A check that the GM calls for."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct

from wending.procedures.checks.called_rolls import Blind, Rollers, those_named, who_options
from wending.rulebooks.sythian.checks import CHECKS, risking, skill_check, stack
from wending.rulebooks.sythian.sheet import SKILLS
from wending.rulebooks.sythian.travel.activities import skill
from wending.sdk import Scene, Table, Widget, about, action, display, offer


class Call(Struct, frozen=True):
    who: Rollers = ("all",)
    skill: Literal["perception", "stealth", "survival", "crafting", "society", "lore"] = "perception"
    dc: Annotated[int, about("DC", "players are not told", ge=0, le=60)] = 15
    blind: Blind = False


@action("skill-check", "Skill check", "dice", Call, previews=True, odds_only=True)
def call(table: Table, args: Call) -> None:
    rollers = those_named(table, args.who)
    title = CHECKS.says(args.skill.capitalize())
    table.consult_sheets([each.id for each in rollers], SKILLS[args.skill])
    sums = {each.id: stack(skill(table, each, args.skill)) for each in rollers}
    checks = [
        risking(
            skill_check(table, f"check/{each.id}", title, each.id, sums[each.id], args.dc, blind=args.blind),
            f"{each.name} fails",
        )
        for each in rollers
    ]
    tell = table.tell_gm if args.blind else table.tell_group
    for roller, degree in zip(rollers, table.roll_all(checks), strict=True):
        tell(f"{roller.name}'s {title.text}: {degree.replace('_', ' ')}.", *sums[roller.id].why)
    table.tell_gm("", CHECKS.says(f"DC {args.dc}"))


@display("tools")
def tool(scene: Scene, _: str) -> Iterator[Widget]:
    yield offer(scene, call, options=who_options(scene))


PARTS = (call, tool)
