"""What a power will do: the steps of its plot, aimed at the places round its seat."""

from wending.content.living.factions.faction import FEWEST_STEPS, MOST_STEPS
from wending.content.living.factions.steps import FactionStep
from wending.content.stock import Plot, StockedPlace
from wending.engine.model.roll_table import TableRow
from wending.generation.factions.country import Country, Target, Targets
from wending.generation.factions.steps import offered_steps, step_of
from wending.generation.stocking.mentions import mention
from wending.generation.stocking.writer import Writer, cell_at
from wending.maps.hex.grid import label_of
from wending.naming import mid_sentence

_REACH = 2
"""How many hexes from its seat a power holds at first."""
_RESOURCES = (1, 2)
"""What a power may have. Any wider gap between rivals would leave the poorer nearly still."""


def plot_of(writer: Writer, seat: StockedPlace) -> Plot:
    """The plot of the power whose seat has just been written."""
    country = Country("", writer.survey, cell_at(seat.at), _targets(writer, seat))
    agents = seat.facts["dwellers"].removesuffix(f" of {seat.facts['power']}")
    steps = _written_steps(writer, seat, country, agents) or offered_steps(seat.goal, country, writer.roller, agents)
    return Plot(steps, writer.roller.chance.choice(_RESOURCES), _territory(writer, seat))


def _targets(writer: Writer, seat: StockedPlace) -> list[Target]:
    """The seat, the settlements, and the generated sites on land. A site of the GM's own may be a secret."""

    def is_fair_game(place: StockedPlace) -> bool:
        if place.sort == "site":
            return not place.drawn_by_gm and writer.survey.looks[cell_at(place.at)] != "water"
        return place.sort == "settlement" or place.at == seat.at

    return [
        _target(place.at, settlement=place.sort == "settlement") for place in writer.stock.places if is_fair_game(place)
    ]


def _target(at: str, *, settlement: bool = False) -> Target:
    return Target(mention(at, "name"), cell_at(at), at, settlement)


def _written_steps(writer: Writer, seat: StockedPlace, country: Country, agents: str) -> tuple[FactionStep, ...]:
    """The steps in the table of a power's own plot, with a blow at its rival before the last."""
    roller = writer.roller
    plot = roller.words.get(f"Region plot, {seat.purpose}")
    if plot is None or len(plot.rows) < FEWEST_STEPS:
        return ()
    rows: list[TableRow | None] = [*plot.rows[:MOST_STEPS]]
    facts = {"agents": agents, "power": seat.facts["power"], "goal": seat.goal}
    if seat.rival:
        facts |= {"rival": mention(seat.rival, "power"), "rival_agents": mention(seat.rival, "dwellers")}
        facts["rival_seat"] = mention(seat.rival, "name")
    if seat.rival and len(rows) < MOST_STEPS:
        rows.insert(-1, None)
    targets, steps = Targets(country, "", roller.chance), []
    for row in rows:
        places = {str(sort): each for sort, each in targets.one_of_each().items()}
        names = facts | {sort: mid_sentence(each.name) for sort, each in places.items()}
        entry = roller.filled_row(plot, row, **names) if row else roller.entry("Region feuds", **names)
        places["rival"] = _target(seat.rival or seat.at)
        target = places.get(entry.part(1).casefold(), places["seat"])
        targets.use(target)
        steps.append(step_of(entry, target, country, seat.goal))
    return tuple(steps)


def _territory(writer: Writer, seat: StockedPlace) -> tuple[str, ...]:
    """The land round a seat that is nearer to it than to any other."""
    survey, here = writer.survey, cell_at(seat.at)
    others = [cell_at(at) for at in writer.near(seat.at, "seat", 3)]
    return tuple(
        label_of(cell)
        for cell in sorted(survey.grid.within(here, _REACH))
        if survey.looks.get(cell, "water") != "water"
        and all(survey.grid.distance(cell, here) < survey.grid.distance(cell, other) for other in others)
    )
