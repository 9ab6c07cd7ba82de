"""What a condition does at a level, in plain words."""

from fractions import Fraction

from wending.content.procedure.changes import Change, Changed
from wending.content.procedure.upkeep import Condition
from wending.content.procedure.values import exact
from wending.game.situation import in_figures, signed
from wending.game.upkeep.conditions import causes_at, is_fatal
from wending.naming import listing

_NUMBERS: dict[Changed, str] = {
    "allowance": "the day's travel",
    "cost": "the cost of a hex",
    "cap": "the limit on {of}",
    "speed": "speed",
    "bonus": "{of}",
    "target": "the target of {of}",
    "repeats": "the number of {of}",
    "passive": "passive {of}",
    "use": "use of {of}",
    "load": "load",
    "max_health": "most health",
    "healing": "healing",
}
_EVERYTHING: dict[Changed, str] = {"cap": "switches", "passive": "scores", "use": "supplies"}


def what_it_does(condition: Condition, level: int) -> str:
    """All that a condition does at a level, such as "−4 to rolls, −10 to speed". It is empty if that is nothing."""
    if is_fatal(condition, level):
        return "at the point of death"
    texts = [condition.text, *(each.text for each in condition.levels[:level])]
    phrases = [text.removesuffix(".") for text in texts if text]
    phrases += (phrase for cause in causes_at(condition, level) for phrase in _phrases(cause.change))
    return ", ".join(dict.fromkeys(phrases))


def _phrases(change: Change) -> list[str]:
    of = listing(change.of) if change.of else _EVERYTHING.get(change.what, "rolls")
    where = f" in {listing(change.terrain)}" if change.terrain else ""
    if change.what not in _NUMBERS:
        return [f"{change.what} on {of}{where}"]
    number, times, phrases = _NUMBERS[change.what].format(of=of), exact(change.times), []
    if change.to is not None:
        phrases.append(f"{number} {in_figures(exact(change.to))}")
    if add := exact(change.add):
        phrases.append(f"{signed(add)} to {number}")
    if times == 0:
        phrases.append(f"{number} 0")
    elif times == Fraction(1, 2):
        phrases.append(f"{number} halved")
    elif times != 1:
        phrases.append(f"{number} × {in_figures(times)}")
    return [phrase + where for phrase in phrases]
