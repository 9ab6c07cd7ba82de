"""The odds of a secret search, for the GM's preview."""

from collections.abc import Mapping
from dataclasses import replace

from wending.rulebooks.mastery.trials import Trial
from wending.sdk import Check


def finding(trial: Trial, key: str, who: str, dcs: Mapping[str, int]) -> Check[int]:
    """It reads as its total. `dcs` are those of what it could find, by name."""

    def finds(total: int) -> list[str]:
        return [f"They find {name}" for name, dc in dcs.items() if trial.passes(total, dc)]

    return replace(trial.for_total(key, who, secret=True), risk=finds if dcs else "", secret_dc=True)
