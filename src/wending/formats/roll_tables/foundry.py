"""Foundry RollTables: one, a list of them, or a pack with one on each line."""

import re
from fractions import Fraction
from typing import Any

from msgspec import DecodeError, Struct, ValidationError, convert, field, json

from wending.content.roll_tables.row_text import COMMENT
from wending.content.roll_tables.row_truth import truth_in
from wending.content.roll_tables.text import Roll, Written
from wending.dice.notation import BadDice, parse
from wending.engine.rules.command import Denied
from wending.formats.left_out import quoted
from wending.formats.pages.headers import dice_in
from wending.formats.pages.html import prose_of
from wending.formats.roll_tables.found import Findings, Found

_SIGNS = re.compile(r'"results"\s*:\s*\[')
_ID = re.compile(r"(?=.*[\dA-Z].*[\dA-Z])\w{16}")
_UNNAMED = "(a link)"
_LINK = re.compile(r"[@&](\w{1,30})\[([^\[\]]{0,300})\](?:\{([^{}]{0,300})\})?")
_INLINE = re.compile(r"\[\[(?:/(\w{1,20}) )?((?:[^\[\]]|\[[^\[\]]{0,40}\]){1,200})\]\](?:\{([^{}]{0,300})\})?")
_COINS = re.compile(r"\{([^{}\[\]]{1,60})\[(\w{1,20})\]\}")
_ROLLS = (None, "r", "roll", "gmr", "gmroll", "br", "blindroll", "sr", "selfroll", "pr", "publicroll")


class _Result(Struct):
    range: list[int | None] | None = None
    weight: int | None = 1
    text: str | None = None
    name: str | None = None
    description: str | None = None
    collection: str | None = None
    document_collection: str | None = field(default=None, name="documentCollection")
    document_uuid: str | None = field(default=None, name="documentUuid")


class _Table(Struct):
    results: list[_Result | str]
    name: str = ""
    formula: str | None = None
    description: str | None = None
    replacement: bool = True


def is_one(text: str) -> bool:
    return text.lstrip().startswith(("{", "[")) and bool(_SIGNS.search(text))


def read(findings: Findings, text: str) -> None:
    """Add the tables of a Foundry export or pack to the findings. Raises `Denied`."""
    records = _records(text)
    names = {id: str(record["name"]) for id, record in records.items() if "results" in record and "name" in record}
    for record in records.values():
        if "results" not in record:
            if "range" not in record:
                findings.skipped.append(f"{quoted(str(record.get('name', 'A record')))} is not a table.")
            continue
        if isinstance(results := record["results"], list):
            results = [records.get(each, each) if isinstance(each, str) else each for each in results]
        try:
            _read_table(findings, convert(record | {"results": results}, _Table, strict=False), names)
        except ValidationError as error:
            findings.skipped.append(f"{quoted(str(record.get('name', '')))} is not a whole RollTable: {error}.")


def _records(text: str) -> dict[str, dict[str, Any]]:
    """The file's records by id. In a pack, a later line replaces or deletes an earlier one with its id."""
    try:
        lines = [line for line in text.split("\n") if line.strip()]
        packed = all(line.startswith("{") and line.rstrip().endswith("}") for line in lines)
        decoded = [json.decode(line) for line in lines] if packed else json.decode(text)
        listed = convert(decoded if isinstance(decoded, list) else [decoded], list[dict[str, Any]])
    except (DecodeError, RecursionError) as error:
        raise Denied(f"It looks like a Foundry RollTable, but is broken: {error}.") from None
    records = {str(record.get("_id") or number): record for number, record in enumerate(listed)}
    return {id: record for id, record in records.items() if not record.get("$$deleted")}


def _read_table(findings: Findings, table: _Table, names: dict[str, str]) -> None:
    """Add one table to the findings. `names` are those of all the tables in the file, by id."""
    name, results = quoted(table.name), [each for each in table.results if isinstance(each, _Result)]
    if len(results) < len(table.results):
        findings.skipped.append(f"{name} has only the ids of its results. In Foundry, use Export Data on the table.")
        return
    rows = [(result, _written(number, result, names)) for number, result in enumerate(results, 1)]
    if blank := [str(row.line) for _, row in rows if not row.text]:
        findings.skipped.append(f"{name} has results with no words: {', '.join(blank)}.")
    written = [row for _, row in rows if row.text]
    if linked := [str(row.line) for row in written if _UNNAMED in row.text]:
        findings.skipped.append(f"{name} has links with no words, in the results: {', '.join(linked)}.")
    found = Found(table.name, written, sure=True)
    if all(row.roll for row in written):
        found.dice = _dice(findings, name, table.formula or "")
    else:
        found.weights = [Fraction(max(result.weight or 1, 1)) for result, row in rows if row.text]
        findings.skipped.append(f"{name} lacks ranges, so its weights were used.")
    if description := _words(table.description or "", names):
        findings.skipped.append(f"The description of {name}: {quoted(description.replace('%%', ''))}.")
    if not table.replacement:
        findings.skipped.append(f"{name} gives each result only once in Foundry. Here one can come up again.")
    findings.tables.append(found)


def _dice(findings: Findings, name: str, formula: str) -> str:
    try:
        return parse(re.sub(r"(?<![\da-z])d", "1d", formula.lower())).text if formula.strip() else ""
    except BadDice:
        findings.skipped.append(f"The formula of {name}, {quoted(formula)}, is more than plain dice.")
        return dice_in(formula)


def _written(number: int, result: _Result, names: dict[str, str]) -> Written:
    """A result as a row: its first words are the text, with any secret as a `%%comment%%`, and the rest are notes."""
    worded = (_words(each or "", names) for each in (result.text, result.name, result.description))
    text, *others = list(dict.fromkeys(words for words in worded if words)) or [""]
    kinds = (result.collection, result.document_collection, result.document_uuid)
    if any("RollTable" in (kind or "") for kind in kinds):
        table = names.get((result.document_uuid or "").rpartition(".")[2], text)
        text = f"[{table}]" if table else ""
    ends = [end for end in result.range or () if end is not None and abs(end) < 10**6]
    truth, notes = truth_in(COMMENT.sub(r" \g<words> ", " ".join(others)).strip())
    return Written(number, Roll(*ends) if len(ends) == 2 else None, text, notes, truth=truth)


def _words(marked_up: str, names: dict[str, str]) -> str:
    """Some HTML as words, with Foundry's rolls and links as the words or dice that they show."""
    text = prose_of(marked_up).replace(" | ", ", ")
    text = _COINS.sub(lambda found: f"{found[1].replace(' ', '')} {found[2]}", text)
    return " ".join(_LINK.sub(lambda found: _link(found, names), _INLINE.sub(_inline, text)).split())


def _inline(found: re.Match[str]) -> str:
    command, formula, label = found.groups()
    formula = re.sub(r"\s*([-+*])\s*", r"\1", re.sub(r"[\[\]]", " ", formula.partition("#")[0])).strip()
    if command in _ROLLS:
        if not label:
            return formula
        return label if dice_in(label) else f"{formula} ({label})"
    return label or formula.replace("dc=", "DC ").replace("type=", "")


def _link(found: re.Match[str], names: dict[str, str]) -> str:
    kind, target, label = found.groups()
    last = target.rpartition(".")[2]
    words = names.get(last) or label or ("" if _ID.fullmatch(last) else last)
    return f"[{words}]" if words and "RollTable" in kind + target else words or _UNNAMED
