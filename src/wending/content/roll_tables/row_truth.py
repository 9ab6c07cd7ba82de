"""Finding a rumour's truth, and any aside for the GM, among the words of a row."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from wending.content.roll_tables.row_text import COMMENT
from wending.engine.model.roll_table import TableRow, Truth

NO_WORDS = "…"
"""The text of a row that has nothing but secrets."""

_SPELLINGS: dict[Truth, str] = {
    "half": (
        r"(?:half|part|partly|partial|partially|mostly|semi|somewhat|sort of|kind of|½|\d\d%)[- ]?(?:true|truth|false)"
        r"|true[- ]?ish|true/false|t/f|partly|partial|half|misleading|exaggerated|pt|ht|p|½"
    ),
    "false": r"false|untrue|not true|(?:a )?lie|(?:a )?(?:red herring|myth|hoax|fake)|wrong|incorrect|"
    r"falsch|faux|falso|f|[✗✘❌✖]\ufe0f?",
    "true": r"true|correct|accurate|wahr|vrai|verdadero|t|[✓✔✅☑]\ufe0f?",
}
_SPOKEN: dict[Truth, str] = {"true": "True", "half": "Half true", "false": "False"}
_GOING_ON = re.compile(r"(?:and|but|yet|though|although|except|since|because)\b")

_LABEL = r"(?:(?:truth|veracity|status|true\?)\s*[:=]*\s*|(?:this|that|it)(?: one| rumou?r)?(?: is|['’]s) |#)?"
_WHOLLY = r"(?:(?:entirely|completely|totally|utterly|wholly|quite|all|100%) )?"
_MARK = rf"[*_]*{_LABEL}{_WHOLLY}(?P<mark>{'|'.join(_SPELLINGS.values())})(?![^\W_])(?: rumou?r)?[*_]*"
_PAUSE = r"\s*(?:[:;,.!]|[-–—](?=\s)|[–—])\s*"
_WITHIN = r"(?:[^()\[\]{}]|\([^()]*\)){0,1000}?"
_SHOUTED = r"(?P<mark>\b(?:TRUE|FALSE)\b|[✓✔✅☑✗✘❌✖]\ufe0f?)"

_BEFORE = (
    re.compile(rf"[(\[{{<]\s?{_MARK}(?:{_PAUSE}(?P<why>[^()\[\]]*))?\s?[)\]}}>](?:{_PAUSE})?", re.IGNORECASE),
    re.compile(rf"{_MARK}\s?(?:[:.)/=]|[-–—]\s|[–—])", re.IGNORECASE),
    re.compile(rf"{_SHOUTED}"),
    re.compile(r"(?P<mark>[TF])\s+(?=[A-Z“\"])"),
)
_AFTER = (
    re.compile(rf"[(\[{{<]\s?{_MARK}(?:(?:{_PAUSE}|\s(?=but\b))(?P<why>{_WITHIN}))?\??\s?[)\]}}>]", re.IGNORECASE),
    re.compile(r"\((?P<mark>true|false|(?:partly|partially|mostly|half)[- ]true) (?P<why>[^()]*)\)", re.IGNORECASE),
    re.compile(rf"(?:(?<=[.!?\"”…)])\s|\s[-/=>]{{1,2}}\s?|[–—→;]\s?){_MARK}(?=$|{_PAUSE}|\s\(|\sbut\b)", re.IGNORECASE),
    re.compile(rf"(?:[,:]\s?|\s(?=[#*_]|truth:)){_MARK}\.?$", re.IGNORECASE),
    re.compile(rf"\s?{_SHOUTED}"),
    re.compile(r"\s(?P<mark>[TF]|True|False)\.?$"),
)
_NOTED = re.compile(rf"[(\[]?{_MARK}[)\]]?(?:$|{_PAUSE}|\s(?=\())", re.IGNORECASE)

_FOR_THE_GM = (
    r"(?:(?:gm|dm|referee|warden|judge|keeper)(?:['’]s)?(?: only| notes?| info)?|secret|spoiler|(?:the )?truth"
    r"|reality|in (?:truth|fact|reality)|actually|note)"
)
_STYLING = re.compile(r"</?(?:b|i|em|strong|u|sup|small)>")
_ASIDE = re.compile(
    rf"(?:(?<=[.!?\"”…])\s|\s[-–—]\s)(?:{_FOR_THE_GM}:|(?:actually|in truth|in reality|the truth is)\b)"
    rf"|\s?[(\[{{](?:{_FOR_THE_GM}:|(?:actually|really|in fact|in truth|[gd]m)\b)",
    re.IGNORECASE,
)
_FOOTNOTE = re.compile(r"^[*†‡]+(?=[^*]*$)|(?<=[^*])[*†‡]+(?=[.!?]?$)| \([A-Z?]\)(?=\.?$)")
_EMPHASIS = re.compile(r"(?P<stars>\*{1,3})(?P<words>[^*\s][^*]*)(?P=stars)")
_LAST_PARENTHESIS = re.compile(r"\s\(([^()]*)\)\.?$")
_RUMOURS = re.compile(r"rumo|gossip|hearsay|gerücht|rumeur", re.IGNORECASE)


def is_named_for_rumours(name: str) -> bool:
    return bool(_RUMOURS.search(name))


def truth_in(notes: str) -> tuple[Truth, str]:
    """The truth with which a row's notes or a cell begin, and the rest of their words."""
    found = _NOTED.match(notes)
    if found and (found.end() == len(notes) or re.search(r"(?i)tru|fals|^[tf]$|^\W", found["mark"])):
        return _truth(found), notes[found.end() :]
    return "", notes


def notes_for_gm(row: TableRow) -> str:
    """A row's truth and notes, in the words that `truth_in` reads back."""
    if not row.truth:
        return row.notes.strip()
    if row.notes.startswith("("):
        pause = ""
    elif _GOING_ON.match(row.notes):
        pause = ","
    else:
        pause = ":" if row.notes[:1].islower() else "."
    return f"{_SPOKEN[row.truth]}{pause} {row.notes}".strip()


def with_truths_apart(name: str, rows: Sequence[TableRow]) -> tuple[TableRow, ...]:
    """A table's rows, with their secrets moved out of their text.

    An "(F)" may mean female, so marks of truth are taken only from a table that is named for rumours, or in which
    most rows have one and they differ.
    """
    parted = tuple(map(with_secrets_apart, rows))
    truths = [row.truth for row in parted if row.truth]
    if is_named_for_rumours(name) or (len(set(truths)) > 1 and 2 * len(truths) >= len(rows)):
        return parted
    return tuple(map(_without_comments, rows))


def with_secrets_apart(row: TableRow) -> TableRow:
    """The row, with only what players may hear left in its text."""
    row = _without_comments(row)
    text, truth, asides = _unmarked(_STYLING.sub("", row.text))
    if not truth:
        text = row.text
    if aside := _ASIDE.search(text, 1):
        text, asides = text[: aside.start()], [text[aside.start() :].strip(" -–—()[]{}"), *asides]
    if (truth or row.truth) and (parenthesis := _LAST_PARENTHESIS.search(text)):
        text, asides = text[: parenthesis.start()], [parenthesis[1], *asides]
    text, footnote = _without_footnote(text)
    if footnote:
        asides = [f"Marked {footnote}", *asides]
    if "~~" in text:
        text, asides = text.replace("~~", ""), ["Struck through.", *asides]
    notes = " ".join(words for words in (*asides, row.notes) if words)
    return replace(row, text=text.strip() or NO_WORDS, notes=notes, truth=row.truth or truth)


def _without_footnote(text: str) -> tuple[str, str]:
    """A row's words without a sign that sets it apart from other rows, and that sign.

    Emphasis round the whole row is such a sign. Emphasis round a part of it stays.
    """
    if whole := _EMPHASIS.fullmatch(text):
        return whole["words"], whole["stars"]
    unemphasised = _EMPHASIS.sub(lambda found: "x" * len(found[0]), text)
    if found := _FOOTNOTE.search(unemphasised):
        return text[: found.start()] + text[found.end() :], found[0].strip()
    return text, ""


def _without_comments(row: TableRow) -> TableRow:
    comments = [found["words"].strip() for found in COMMENT.finditer(row.text)]
    if not comments:
        return row
    truth, notes = truth_in(" ".join([*comments, row.notes]).strip())
    text = " ".join(COMMENT.sub(" ", row.text).split())
    return replace(row, text=text or NO_WORDS, notes=notes, truth=row.truth or truth)


def _unmarked(text: str) -> tuple[str, Truth, list[str]]:
    """The rumour alone, its truth, and whatever explains that. A mark with no other words is a result, and stays."""
    for pattern in _BEFORE:
        if (found := pattern.match(text)) and (rumour := text[found.end() :].lstrip(" *_:-–—")):
            return rumour, _truth(found), [found.groupdict().get("why") or ""]
    marks = [mark for pattern in _AFTER if (mark := pattern.search(text, 1))]
    if (found := min(marks, key=lambda each: each.start(), default=None)) is None:
        return text, "", []
    rumour, rest = text[: found.start()].rstrip(" *_-–—"), text[found.end() :]
    why = found.groupdict().get("why") or ""
    if found[0].endswith((")", "]")) and rumour[-1:].isalnum() and re.match(r" [a-z]|\.$", rest):
        return rumour + rest, _truth(found), [why]
    return rumour, _truth(found), [why, rest.lstrip(" *_:;,.!-–—")]


def _truth(found: re.Match[str]) -> Truth:
    return next(truth for truth, words in _SPELLINGS.items() if re.fullmatch(words, found["mark"], re.IGNORECASE))
