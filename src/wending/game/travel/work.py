"""Work that takes part of the day's travel, such as searching a hex."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from wending.engine.knowledge.incident import Incident
from wending.engine.model.calendar import duration
from wending.engine.model.feature import Place
from wending.engine.rules.action import action
from wending.engine.rules.arguments import NoArguments
from wending.engine.rules.offers import offer
from wending.engine.rules.rulebook import ON_HEXES, only
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Widget
from wending.game.rolls.making import make_roll, require_rollers, rolls_for
from wending.game.rolls.occasion import here_and_now
from wending.game.rolls.outcomes import FAILURE
from wending.game.switches.in_force import ground_today
from wending.game.travel.camp import make_camp
from wending.game.travel.cost import Cost, search_cost
from wending.game.travel.marching import begin_the_day
from wending.game.travel.partway import SEARCHING, Share, next_stint
from wending.game.travel.timetable import roll_after, roll_before, spend, spend_delay
from wending.game.travel.today import left_today, length_of_today
from wending.mapping.finding import find
from wending.procedures.day.interruptions import Unfinished, carry_on
from wending.procedures.day.night import get_up, unfinished_night
from wending.procedures.travel.progress import Progress


@dataclass(frozen=True)
class Work:
    """Something that takes part of the day's travel.

    - `doing`: what the log says that the group does, such as "searches 0304".
    - `progress`: keeps how much of it is done.
    - `rest`: the act that goes on with it, if one day is not enough.
    - `finish`: plays its result.
    """

    doing: str
    cost: Cost
    progress: Progress[Share]
    rest: Unfinished
    finish: Callable[[Table], object]


def do_work(table: Table, work: Work) -> None:
    """Do as much of some work as today allows. If more is left, the group camps and goes on with it."""
    if not work.cost.seconds:
        work.finish(table)
        spend_delay(table)
    elif not left_today(table) or (unfinished_night(table) and table.command.follows):
        make_camp(table)
        carry_on(table, work.rest)
    else:
        _work_today(table, work)


def _work_today(table: Table, work: Work) -> None:
    get_up(table)
    ground = ground_today(table)
    begin_the_day(table)
    roll_before(table, ground, None, moving=False)
    spend_delay(table)
    stint = next_stint(work.progress.towards(table, work.rest.title), work.cost.seconds, left_today(table))
    unfinished = "" if stint.finishes else ", and has yet to finish"
    table.tell_group(f"{table.group.name} {work.doing} for {duration(stint.spent)}{unfinished}.", *work.cost.told)
    usual_length = length_of_today(table)
    span = spend(table, stint.spent)
    if stint.finishes:
        work.progress.clear(table)
        work.finish(table)
    else:
        work.progress.keep(table, stint.after)
    roll_after(table, ground, span, usual_length, entered=False)
    if not stint.finishes:
        carry_on(table, work.rest)


@action("search", "Search the hex", "search", NoArguments, access="leader", holds="group", maps=("hex",), previews=True)
def search(table: Table, _: NoArguments) -> None:
    """Spend the search's cost, and find what is hidden in the hex unless the procedure's rolls for that all fail."""
    for roll in rolls_for(table, "search"):
        require_rollers(table, roll)
    rest = Unfinished.of("The search", "The hex is only partly searched.", search, NoArguments())
    cost = search_cost(table, ground_today(table))
    do_work(table, Work(f"searches {table.where}", cost, SEARCHING, rest, _find_what_is_hidden))


def _find_what_is_hidden(table: Table) -> None:
    table.narrate(Incident("searched"))
    occasion = here_and_now(table, "search")
    results = [each for roll in rolls_for(table, "search") for each in make_roll(table, roll, occasion)]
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
        yield offer(scene, search, importance="main")


PARTS = (search, *only(ON_HEXES, search_here))
