"""The roles that look for what is hidden. They roll in secret, and whether or not there is anything to find."""

import dataclasses
from collections.abc import Mapping

from msgspec.structs import replace

from wending.mapping.finding import find
from wending.procedures.dungeon.zones.hidden import Hidden, hidden_here
from wending.rulebooks.mastery.called_checks import STRANGER_TIER
from wending.rulebooks.mastery.delving.concealed import sighting
from wending.rulebooks.mastery.delving.numbers import THING, dc_of
from wending.rulebooks.mastery.encounters.warning import lookout_trial
from wending.rulebooks.mastery.jobs import report, role_trial
from wending.rulebooks.mastery.roles import those_as
from wending.rulebooks.mastery.sheet import LEVELS, TIERS
from wending.rulebooks.mastery.text import TEXT
from wending.rulebooks.mastery.trials import Trial
from wending.sdk import Character, Feature, FeatureSet, Table

EXPLORING = TEXT.rule("explore")
_DISCIPLINES_BY_ROLE = {
    "investigator": ("Danger Sense", "Secret Doors"),
    "scout": ("Danger Sense",),
    "throatcutter": ("Treasure Sense",),
}


def _secret_total(table: Table, member: Character, trial: Trial, about: str = "", dcs: Mapping[str, int] = {}) -> int:
    """Roll a search in secret and give its total, or -1 for all ones, which is below any DC.

    `dcs` are those of what it could find, by name. The GM's preview gives the odds of each.
    """

    def finds(total: int) -> list[str]:
        return [f"They find {name}" for name, dc in dcs.items() if trial.passes(total, dc)]

    check = trial.for_total(f"seek/{member.id}/{trial.title}/{about}", member.id, secret=True)
    total = table.roll(dataclasses.replace(check, risk=finds if dcs else "", secret_dc=True))
    table.tell_gm("", *trial.why)
    return -1 if total == trial.all_ones else total


def search_the_zone(table: Table) -> list[Character]:
    """Have the seeking roles look for hidden things and lurkers. Gives the members who spotted a lurker."""
    seekers = those_as(table, "exploring", *_DISCIPLINES_BY_ROLE, "watchman")
    table.consult_sheets([each.id for each in seekers], TIERS["perception"], LEVELS["alertness"])
    _feel_around(table)
    found = _find_things(table)
    spotters = _spot_lurkers(table)
    if not seekers:
        advice = "Nobody looks for what is hidden: that takes an Investigator, Scout, Throatcutter or Watchman."
        table.warn(advice)
        table.tell_group(advice)
    elif not (found or spotters):
        table.tell_group("Nothing hidden turns up.")
    return spotters


def _feel_around(table: Table) -> None:
    """Reveal what a light would have shown at once."""
    for each in table.world.features_at(table.place):
        if each.visibility == "obvious" and each.kind != "creature" and each.id not in table.known.features:
            Hidden(each.id, each.name, each).reveal(table)


def _found_with(hidden: Feature | None) -> tuple[str, ...]:
    """The disciplines that can find a hidden feature, or with None a secret way."""
    if hidden and hidden.kind == "trap":
        return ("Danger Sense",)
    return ("Secret Doors", "Treasure Sense") if hidden and hidden.role == "chest" else ("Secret Doors",)


def _sought(table: Table, discipline: str) -> dict[str, int]:
    """The DC of each hidden thing here that this discipline can find, by name."""
    things = ((each.name, each.it if isinstance(each.it, Feature) else None) for each in hidden_here(table))
    return {name: dc_of(table, feature) for name, feature in things if discipline in _found_with(feature)}


def _find_things(table: Table) -> bool:
    """Roll each seeker's disciplines and reveal what they find. Gives whether that was anything."""
    totals = []
    for role, disciplines in _DISCIPLINES_BY_ROLE.items():
        for member in those_as(table, "exploring", role):
            for discipline in disciplines:
                trial = role_trial(table, member, "exploring", discipline)
                totals.append((discipline, _secret_total(table, member, trial, dcs=_sought(table, discipline))))
    found = False
    for hidden in hidden_here(table):
        feature = hidden.it if isinstance(hidden.it, Feature) else None
        dc = dc_of(table, feature)
        finders = _found_with(feature)
        if any(used in finders and total >= dc for used, total in totals):
            hidden.reveal(table)
            found = True
        else:
            table.tell_gm(f"They miss {hidden.name}.", EXPLORING.rules(f"{' or '.join(finders)}, DC {dc}"))
    return found


def _spot_lurkers(table: Table) -> list[Character]:
    """The lookouts who spot a hidden creature. No total finds one that is Concealed 3."""
    lurkers = [
        each
        for each in table.world.features_at(table.place)
        if each.kind == "creature" and each.visibility == "hidden" and sighting(table, table.group.id, each)
    ]
    watchmen = those_as(table, "exploring", "watchman")
    lookouts = [*watchmen, *those_as(table, "exploring", "scout")]
    spotters = [each for each in lookouts if _spots(table, each, lurkers, watchman=each in watchmen)]
    for each in spotters:
        table.tell_group(f"{each.name} gives warning.")
        if each in watchmen:
            report(table, each, "exploring", "Lore")
    return spotters


def _spots(table: Table, lookout: Character, lurkers: list[Feature], *, watchman: bool) -> bool:
    """Whether a lookout spots any of the lurkers, who then come into plain sight.

    There is one trial for each level of Stealth among them, since a Watchman's Dominance turns on it.
    """
    usual = table.setting(STRANGER_TIER).value
    things = [(each, table.mark(THING, each)) for each in lurkers]
    dcs = {each.id: thing.stealth + usual if thing.dc is None else thing.dc for each, thing in things}
    totals = {}
    for level in sorted({thing.stealth for _, thing in things} or {usual}):
        trial = lookout_trial(table, lookout, "exploring", level, watchman=watchman)
        sought = {each.name: dcs[each.id] for each, thing in things if thing.stealth == level}
        totals[level] = _secret_total(table, lookout, trial, str(level), sought)
    spotted = [each for each, thing in things if totals[thing.stealth] >= dcs[each.id]]
    table.record(*(FeatureSet(replace(each, visibility="obvious")) for each in spotted))
    return bool(spotted)


def scout_on_the_way(table: Table) -> None:
    """Have each Scout's Danger Sense find what is hidden in a hex, if the GM has given it a DC."""
    scouts = those_as(table, "travelling", "scout")
    hidden = (each for each in table.world.features_at(table.place) if each.visibility == "hidden")
    unfound = (each for each in hidden if each.id not in table.known.features)
    sought = [(each, dc) for each in unfound if (dc := table.mark(THING, each).dc) is not None]
    dcs = {each.name: dc for each, dc in sought}
    totals = [
        _secret_total(table, each, role_trial(table, each, "travelling", "Danger Sense"), dcs=dcs) for each in scouts
    ]
    for feature, dc in sought:
        if any(total >= dc for total in totals):
            find(table, feature)
