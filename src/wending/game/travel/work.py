"""Work that takes part of the day's travel: searching a hex, and the rolls that are made on demand."""

from collections.abc import Callable, Iterator
from typing import Annotated

from msgspec import Struct

from wending.content.procedure.rolls import Roll
from wending.content.procedure.values import exact
from wending.engine.model.calendar import MINUTE, duration, half_up
from wending.engine.model.citation import Sum
from wending.engine.model.feature import Place
from wending.engine.rules.action import action
from wending.engine.rules.arguments import NoArguments, line
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.rulebook import ON_HEXES, ON_ITS_MAPS, only
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Widget
from wending.game.kept import called, rules_of
from wending.game.rolls.making import is_skipped, make_roll, rollers_of, rolls_for
from wending.game.rolls.occasion import here_and_now, is_underground
from wending.game.rolls.outcomes import FAILURE
from wending.game.switches.in_force import ground_today
from wending.game.travel.allowance import in_units
from wending.game.travel.camp import make_camp
from wending.game.travel.cost import Cost, search_cost, work_cost
from wending.game.travel.marching import begin_the_day
from wending.game.travel.partway import AT_WORK, next_stint
from wending.game.travel.timetable import roll_after, roll_before, spend, spend_delay
from wending.game.travel.today import left_today, length_of_today
from wending.mapping.finding import find
from wending.procedures.day.interruptions import Unfinished, carry_on
from wending.procedures.day.night import get_up, unfinished_night


def _work(table: Table, doing: str, cost: Cost, rest: Unfinished, finish: Callable[[], None]) -> None:
    """Do as much of some work as today allows. If more is left, the group camps and goes on with the `rest`."""
    if not left_today(table) or (unfinished_night(table) and table.command.follows):
        make_camp(table)
        carry_on(table, rest)
        return
    get_up(table)
    ground = ground_today(table)
    begin_the_day(table)
    roll_before(table, ground, None, moving=False)
    spend_delay(table)
    stint = next_stint(AT_WORK.towards(table, rest.title), cost.seconds, left_today(table))
    unfinished = "" if stint.finishes else ", and has yet to finish"
    table.tell_group(f"{table.group.name} {doing} for {duration(stint.spent)}{unfinished}.", *cost.told)
    usual_length = length_of_today(table)
    span = spend(table, stint.spent)
    AT_WORK.keep(table, stint.after)
    if stint.finishes:
        AT_WORK.clear(table)
        finish()
    roll_after(table, ground, span, usual_length, entered=False)
    if not stint.finishes:
        carry_on(table, rest)


@action("search", "Search the hex", "search", NoArguments, access="leader", holds="group", maps=("hex",), previews=True)
def search(table: Table, _: NoArguments) -> None:
    """Spend the search's cost, and find what is hidden in the hex unless the procedure's rolls for that all fail."""
    rest = Unfinished.of("The search", "The hex is only partly searched.", search, NoArguments())
    _work(
        table,
        f"searches {table.where}",
        search_cost(table, ground_today(table)),
        rest,
        lambda: _find_what_is_hidden(table),
    )


def _find_what_is_hidden(table: Table) -> None:
    results = [
        each for roll in rolls_for(table, "search") for each in make_roll(table, roll, here_and_now(table, "search"))
    ]
    hidden = [each for each in table.world.features_at(table.place) if each.visibility == "hidden"]
    unknown = [each for each in hidden if each.id not in table.known.features]
    if results and all(each == FAILURE for each in results):
        unknown = []
    for feature in unknown:
        find(table, feature)
    if not unknown and not table.state.partial:
        table.tell_group("Nothing is found.")


@display("place")
def search_here(scene: Scene, target: str) -> Iterator[Widget]:
    if Place.of(target) == scene.place:
        yield offer(scene, search)


class Demand(Struct, frozen=True):
    roll: Annotated[str, line("Roll", blank=False)]


def _on_demand(scene: Scene) -> list[Roll]:
    """The rolls that the viewer can ask for here. One that is the GM's, and takes no time, is only theirs to call."""
    rolls = rolls_for(scene, "dungeon_demand" if is_underground(scene) else "demand")
    return [roll for roll in rolls if scene.by is None or roll.by != "gm" or exact(roll.cost)]


@action(
    "make-roll",
    "Make a roll",
    "dice",
    Demand,
    access="leader",
    holds="group",
    previews=True,
    summary=lambda args: f"roll for {args.roll}",
)
def roll_on_demand(table: Table, args: Demand) -> None:
    """Spend a roll's cost, and make it."""
    rules, roll, believed = rules_of(table), called(_on_demand(table), args.roll), table.believed()
    if roll is None:
        names = ", ".join(each.name for each in _on_demand(table)) or "none"
        raise Denied(f"There is no roll called “{args.roll}” to ask for here. There are: {names}.", argument="roll")
    if not rollers_of(table, roll):
        raise Denied(
            f"{roll.name} needs someone to take the job of {roll.job}." if roll.job else "Nobody can roll that."
        )
    if is_skipped(believed, roll, ground_today(believed)):
        raise Denied(f"{roll.name} is not rolled here, as things stand.")
    amount, path = exact(roll.cost), ("rolls", roll.name, "cost")

    def finish() -> None:
        make_roll(table, roll, here_and_now(table, "demand"))

    if not amount:
        finish()
    elif is_underground(table):
        seconds = half_up(amount * rules.procedure.dungeon.turn_minutes * MINUTE)
        table.tell_group(f"{roll.name} takes {duration(seconds)}.", rules.why(f"Turns: {roll.cost}", *path))
        table.pass_time(seconds)
        finish()
    else:
        price = Sum(amount, (rules.why(f"{roll.name}: {in_units(rules, amount)}", *path),))
        rest = Unfinished.of(roll.name, "It is only partly done.", roll_on_demand, args)
        _work(table, f"stops for {roll.name.lower()}", work_cost(table, ground_today(table), price), rest, finish)


@display("status")
def demand_offers(scene: Scene, _: str) -> Iterator[Widget]:
    for roll in _on_demand(scene):
        yield offer(scene, roll_on_demand, {"roll": roll.name}, title=roll.name)


PARTS = (search, roll_on_demand, *only(ON_HEXES, search_here), *only(ON_ITS_MAPS, demand_offers))
