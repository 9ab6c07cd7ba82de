"""Deciding how each column of a grid is taken, from its header and its cells."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from wending.content.roll_tables.row_truth import truth_in
from wending.formats.pages.headers import OF_TABLES, TABLE_DICE, header_word
from wending.formats.roll_tables.cells import ALWAYS, NEVER, heads_rolls, hour_in, is_roll, rolls_in, weight_in
from wending.formats.roll_tables.circumstances import WorldWords, circumstances_in, sounds_like_land
from wending.formats.roll_tables.found import Findings, Role
from wending.formats.roll_tables.grids.panels import Panel

_OVER_SECRETS = re.compile(r"\b(?:really|actual(?:ly)?|truth|[gd]m|referee|spoilers?|secretly|hidden)\b", re.IGNORECASE)
_OVER_WHAT_IS_TOLD = re.compile(r"\b(?:rumou?rs?|heard?|told|said|says?|players?|aloud)\b", re.IGNORECASE)
_AMOUNT = re.compile(rf"\d|{TABLE_DICE.pattern}", re.IGNORECASE)


def roll_columns(panel: Panel, used: Sequence[int], chosen: Mapping[int, Role]) -> list[int]:
    """The columns that hold rolls. Under a header that does not say so, those are numbers that run in turn."""
    holding = [column for column in used if column not in chosen and _mostly(is_roll, panel.cells(column))]
    rolls = taken_as(chosen, "roll")
    rolls += [column for column in holding if _is_headed_as_rolls(panel, column, first=column == used[0])]
    rolls = rolls or _unheaded_rolls(panel, used, holding)
    rolls = rolls or [column for column in holding if _is_chance_as_rolls(panel, column, first=column == used[0])]
    if len(rolls) < len(used):
        return sorted(rolls)
    return [min(rolls)] if len(used) > 1 else []  # Some column must be left for the results.


def _unheaded_rolls(panel: Panel, used: Sequence[int], holding: Sequence[int]) -> list[int]:
    """Those of the columns `holding` numbers that are rolls, though no header says so."""
    unlabelled = [at for at in holding if not _is_under(panel, at, "high", "count", "weight", "roll")]
    rolls = [column for column in unlabelled if column == used[0] or _runs_in_turn(panel.cells(column))]
    if rolls and used[0] not in rolls and len(rolls) < len(unlabelled):
        # Among other columns of single numbers, one that happens to count up holds no rolls either.
        ranged = [column for column in unlabelled if _has_ranges(panel.cells(column))]
        rolls = list({*rolls, *ranged}) if ranged else []
    if rolls[:1] == [used[0]] and used[1:] and used[1] not in holding:
        return [column for column in rolls if column != used[-1] and column + 1 not in holding]
    return rolls


def only_numbers_rows(panel: Panel, column: int) -> bool:
    """Whether a column counts 1, 2, 3 under a header such as `#` or `ID`, while another has the odds."""
    counts = panel.cells(column) == [str(number) for number in range(1, len(panel.body) + 1)]
    weighed = any(
        _is_under(panel, other, "weight") and _mostly(weight_in, panel.cells(other))
        for other in range(len(panel.header.cells))
    )
    return counts and weighed and header_word(panel.header.at(column)) in ("", "#", "no", "id")


def _is_headed_as_rolls(panel: Panel, column: int, *, first: bool) -> bool:
    """Whether a column's header says that it has rolls. A `%` may be over chances, and a `#` over a number."""
    header = panel.header.at(column)
    if header == "%" or (header == "#" and not first):
        return _runs_in_turn(panel.cells(column)) and (header == "%" or panel.header.at(0) == "#")
    return heads_rolls(header)


def _is_chance_as_rolls(panel: Panel, column: int, *, first: bool) -> bool:
    """Whether a column that is headed as chances or as a count really holds rolls."""
    cells = panel.cells(column)
    if _is_under(panel, column, "weight"):
        return not _mostly(lambda cell: weight_in(cell) is not None, cells, 1) and _runs_in_turn(cells)
    return first and _is_under(panel, column, "count") and _runs_in_turn(cells)


def _runs_in_turn(cells: Sequence[str]) -> bool:
    """Whether most rolls begin where another ends, which tells them from hit dice or distances."""
    written = [(roll.low or 0, roll.high or 100) for cell in cells for roll in rolls_in(cell)]
    spans = sorted(written)
    if written != spans and all(low == high for low, high in spans):
        return False
    if len(spans) < 2:
        return bool(spans) and spans[0][0] == 1 < spans[0][1]
    steps = [low - high for (_, high), (low, _) in pairwise(spans)]
    return 3 * sum(step == 1 or (step == 5 and spans[0][0] >= 11) for step in steps) >= 2 * len(steps)


def _has_ranges(cells: Sequence[str]) -> bool:
    """Whether some of the cells are ranges, and none overlaps the one before it as numbers appearing do."""
    spans = [(roll.low or 100, roll.high or 100) for cell in cells for roll in rolls_in(cell)]
    return any(low < high for low, high in spans) and all(high < low for (_, high), (low, _) in pairwise(spans))


def _mostly(holds: Callable[[str], object], cells: Sequence[str], share: float = 0.5) -> bool:
    """Whether something holds for this `share` of the cells that are not empty or a dash."""
    filled = [cell for cell in cells if not NEVER.fullmatch(cell)]
    return bool(filled) and sum(bool(holds(cell)) for cell in filled) >= share * len(filled)


def _is_under(panel: Panel, column: int, *meanings: str) -> bool:
    return any(header_word(panel.header.at(column)) in OF_TABLES[meaning] for meaning in meanings)


def taken_as(roles: Mapping[int, Role], *wanted: Role) -> list[int]:
    """The columns that have any of these roles, from the left."""
    return sorted(column for column, role in roles.items() if role in wanted)


def roles_of(
    findings: Findings, panel: Panel, columns: Sequence[int], known: Mapping[int, Role], apart: bool | None
) -> dict[int, Role]:
    """The role of each of one table's columns: the `known` ones, then those that qualify a result, then the results.

    With `apart`, each column of results is a table. None leaves that to their headers.
    """
    world = findings.reading.world
    roles = {column: known[column] for column in columns if column in known}
    rolled = "roll" in roles.values()
    guessed = {at: role for at in columns if at not in roles and (role := _role(panel, at, world, rolled=rolled))}
    if guessed and len(roles) + len(guessed) == len(columns) and not taken_as(roles, "result", "table"):
        del guessed[max(guessed, key=lambda column: sum(map(len, panel.cells(column))))]  # Some column is the result.
    roles |= guessed
    results = [column for column in columns if column not in roles]
    if not results or "result" in roles.values():
        return roles | dict.fromkeys(results, "notes")
    if apart is None:
        headers = [panel.header.at(column) for column in results if panel.header.at(column)]
        apart = len(set(headers)) < len(headers) or _is_by_circumstance(panel, results, world)
    if len(results) > 1:
        findings.separately.append(apart)
    if "table" in roles.values() or (apart and len(results) > 1):
        return roles | dict.fromkeys(results, "table")
    main = result_among(panel, results)
    return roles | {column: "result" if column == main else "notes" for column in results}


def _role(panel: Panel, column: int, world: WorldWords, *, rolled: bool) -> Role | None:
    """What a column says about the result beside it. None if it may be a result itself."""
    header, cells = panel.header.at(column), panel.cells(column)
    if _is_under(panel, column, "high") and rolled:
        return "roll-to"
    of_results = bool(circumstances_in(header, world)) or _is_under(panel, column, "text")
    if _is_under(panel, column, "truth") or (not of_results and _mostly(lambda cell: truth_in(cell)[0], cells, 0.8)):
        return "truth"
    over_weights = _is_under(panel, column, "weight") or header == "%" or circumstances_in(header, world)
    if over_weights and not rolled and _mostly(lambda cell: weight_in(cell) is not None, cells):
        return "weight"
    if (_is_under(panel, column, "count") or header == "#") and _mostly(_AMOUNT.match, cells):
        return "number"
    if _is_under(panel, column, "notes", "weight") or _OVER_SECRETS.search(header):
        return "notes"
    told = [cell for cell in cells if not ALWAYS.fullmatch(cell)]
    if not of_results and _mostly(hour_in, told, 0.5 if _is_under(panel, column, "when") else 1):
        return "hour"
    # Under a die, a list of terrains that has each just once is a table of terrains, unless it follows the results.
    follows_results = any(_is_under(panel, before, "text") for before in range(column))
    sorts_rows = not rolled or follows_results or len(set(cells)) < len(cells)
    parts = [circumstances_in(re.split("[,/;]", cell)[0], world) for cell in told]
    if sorts_rows and _is_under(panel, column, "season") and any(part.seasons for part in parts):
        return "season"
    if sorts_rows and _is_under(panel, column, "terrain") and (any(parts) or len(set(cells)) < len(cells)):
        return "terrain"
    return None


def _is_by_circumstance(panel: Panel, results: Sequence[int], world: WorldWords) -> bool:
    """Whether these columns of results are headed by terrains, hours or seasons."""
    headers = {column: panel.header.at(column) for column in results}
    named = [column for column, words in headers.items() if circumstances_in(words, world) or sounds_like_land(words)]
    generic = [column for column in results if _is_under(panel, column, "text") and column not in named]
    return len(named) > 1 and not generic


def result_among(panel: Panel, columns: Sequence[int]) -> int:
    """The column under the likeliest header for a result, else the first that holds words."""
    ranks = {word: rank for rank, word in enumerate(OF_TABLES["text"])}

    def rank(column: int) -> tuple[bool, int, bool]:
        header = panel.header.at(column)
        numeric = _mostly(lambda cell: not any(map(str.isalpha, cell)), panel.cells(column), 1)
        return not _OVER_WHAT_IS_TOLD.search(header), ranks.get(header_word(header), len(ranks)), numeric

    return min(columns, key=rank)
