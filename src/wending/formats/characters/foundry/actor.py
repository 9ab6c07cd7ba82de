"""An actor's numbers as Foundry would show them: what is stored, with its race's and its effects' share."""

import re
from collections.abc import Iterator
from math import floor

from wending.content.character_draft import ABILITIES, modifier_of
from wending.formats.characters.foundry.documents import Document
from wending.formats.characters.foundry.effects import OPERATIONS, lasting_alterations, passing_effects
from wending.formats.characters.foundry.formulas import worked_out
from wending.formats.left_out import cut, listed, quoted
from wending.formats.source import Source

_HIGHEST_LEVEL = 99
_HIGHEST_SCORE = 99
_LARGEST = 10**6
_FEET_IN_A_METRE = 10 / 3
"""As the game's metric editions have it: a square is 5 feet or 1.5 m."""

_IN_WORDS = {
    "walk": ("attributes.speed.value", r"(\d{1,3})"),
    "darkvision": ("traits.senses", r"darkvision\D{0,5}(\d{1,3})"),
}
"""Where the earliest versions wrote a distance as text, and how it is found there."""


class Actor:
    """A player's character. Whatever cannot be worked out is left out of its sum, and gets a line in `skipped`.

    A race's increases to abilities are in the stored scores already.
    """

    def __init__(self, source: Source, document: Document) -> None:
        self.source, self.document = source, document
        self.skipped = [*listed("Effects that will pass", passing_effects(document))]
        self._alterations = lasting_alterations(document)
        self.classes = [(each, self._levels_in(each)) for each in document.of_type("class")]
        self.level = sum(levels for _, levels in self.classes) or int(document.number("details.level") or 1)
        if not 0 < self.level <= _HIGHEST_LEVEL:
            raise source.refusal(f"its level comes to {self.level:,}")
        self.proficiency = 2 + (self.level - 1) // 4
        self._known = dict(self._references())
        self.scores = {key: self._score(key) for key in ABILITIES}
        self.modifiers = {key: modifier_of(score) for key, score in self.scores.items()}
        self._known |= {f"abilities.{key}.value": score for key, score in self.scores.items()}
        self._known |= {f"abilities.{key}.mod": modifier for key, modifier in self.modifiers.items()}

    def number(self, path: str, base: float | None = None) -> float:
        """A field's value under the lasting effects. It starts from `base`, or else from what is stored, or 0."""
        value = self._stored(self.document, path) if base is None else base
        for _, operation, formula, effect in self._alterations.get(path, ()):
            amount = worked_out(formula, self._known)
            if amount is None or operation not in OPERATIONS:
                self.skipped.append(f"{cut(effect)}: {quoted(str(formula))} could not be worked out.")
            else:
                value = max(-_LARGEST, min(_LARGEST, OPERATIONS[operation](value, amount)))
        return value

    def has_flag(self, name: str) -> bool:
        """Whether one of the system's special traits is on, such as "jackOfAllTrades"."""
        return bool(self.number(f"flags.dnd5e.{name}"))

    def feet(self, group: str, name: str) -> int:
        """A distance of "movement" or of "senses", in feet. It is the race's, unless the actor has its own."""
        own, races = f"attributes.{group}.{name}", f"{group}.{name}"
        race = self._race()
        units = self.document.text(f"attributes.{group}.units") or (race.text(f"{group}.units") if race else "")
        base = self._stored(self.document, own)
        is_unset = self.document.get(own) is None or (name == "walk" and not base)
        if is_unset:
            base = self._stored(race, races) if race else self._in_words(name)
        distance = self.number(own, base)
        return round(distance * _FEET_IN_A_METRE) if units == "m" else floor(distance)

    def _in_words(self, name: str) -> int:
        if name not in _IN_WORDS:
            return 0
        path, pattern = _IN_WORDS[name]
        found = re.search(pattern, self.document.text(path), re.IGNORECASE)
        return int(found[1]) if found else 0

    def _race(self) -> Document | None:
        races = self.document.of_type("race")
        chosen = (each for each in races if each.id == self.document.text("details.race"))
        return next(chosen, races[0] if races else None)

    def _stored(self, document: Document, path: str) -> float:
        formula = document.get(path)
        if formula is None:
            return 0
        value = worked_out(formula, self._known)
        if value is None:
            self.skipped.append(f"The formula {quoted(str(formula))} at {path}, which could not be worked out.")
        return value or 0

    def _levels_in(self, class_item: Document) -> int:
        levels = class_item.number("levels")
        if levels is None or levels < 0:
            raise self.source.refusal(f"its class {quoted(class_item.name)} has no number of levels")
        return int(levels)

    def _score(self, key: str) -> int:
        path = f"abilities.{key}.value"
        stored = self.document.number(path)
        if stored is None or not 0 <= stored <= _HIGHEST_SCORE:
            raise self.source.refusal(f"its {ABILITIES[key]} is no score from 0 to {_HIGHEST_SCORE}, at `{path}`")
        return floor(self.number(path, stored))

    def _references(self) -> Iterator[tuple[str, float]]:
        """What a formula may refer to before the abilities are known: levels, and what each class has at its own."""
        yield from (("prof", self.proficiency), ("attributes.prof", self.proficiency), ("details.level", self.level))
        for item, levels in self.classes:
            yield f"classes.{item.identifier}.levels", levels
            for scale in item.advancements("ScaleValue"):
                name = scale.get("configuration.identifier") or str(scale.get("title")).lower().replace(" ", "-")
                steps = (scale.get(f"configuration.scale.{level}.value") for level in range(levels, 0, -1))
                if (value := worked_out(next((each for each in steps if each is not None), 0), {})) is not None:
                    yield f"scale.{item.identifier}.{name}", value
                    yield f"scale.{item.identifier}.{name}.value", value
