"""The roles that look for what is hidden. They roll in secret, and whether or not there is anything to find."""

from collections.abc import Mapping

from msgspec.structs import replace

from wending.mapping.finding import find
from wending.procedures.dungeon.zones.finds import Hidden, hidden_here
from wending.rulebooks.mastery.called import STRANGER_TIER
from wending.rulebooks.mastery.delving.concealed import sighting
from wending.rulebooks.mastery.delving.finding import finding
from wending.rulebooks.mastery.delving.site import THING, dc_of
from wending.rulebooks.mastery.encounters.warning import lookout_trial
from wending.rulebooks.mastery.jobs import report, role_trial
from wending.rulebooks.mastery.roles import those_as
from wending.rulebooks.mastery.sheet import LEVELS, TIERS
from wending.rulebooks.mastery.text import TEXT
from wending.rulebooks.mastery.trials import Trial
from wending.sdk import Character, Feature, FeatureSet, Table

EXPLORING = TEXT.rule("explore")
_LOOKS_WITH = {
    "investigator": ("Danger Sense", "Secret Doors"),
    "scout": ("Danger Sense",),
    "throatcutter": ("Treasure Sense",),
}


def _secretly(table: Table, member: Character, trial: Trial, about: str = "", dcs: Mapping[str, int] = {}) -> int:
    """Their total. All ones is below any DC."""
    total = table.roll(finding(trial, f"seek/{member.id}/{trial.title}/{about}", member.id, dcs))
    table.tell_gm("", *trial.why)
    return -1 if total == trial.all_ones else total


def search_the_zone(table: Table) -> list[Character]:
    """Gives those who spotted something lurking."""
    seekers = those_as(table, "exploring", *_LOOKS_WITH, "watchman")
    table.consult_sheets([each.id for each in seekers], TIERS["perception"], LEVELS["alertness"])
    _feel_around(table)
    found, spotters = _find_things(table), _spot_lurkers(table)
    if not seekers:
        advice = "Nobody looks for what is hidden: that takes an Investigator, Scout, Throatcutter or Watchman."
        table.warn(advice)
        table.tell_group(advice)
    elif not (found or spotters):
        table.tell_group("Nothing hidden turns up.")
    return spotters


def _feel_around(table: Table) -> None:
    """What a light would have shown at once."""
    for each in table.world.features_at(table.place):
        if each.visibility == "obvious" and each.kind != "creature" and each.id not in table.known.features:
            Hidden(each.id, each.name, each).reveal(table)


def _found_with(hidden: Feature | None) -> tuple[str, ...]:
    if hidden and hidden.kind == "trap":
        return ("Danger Sense",)
    return ("Secret Doors", "Treasure Sense") if hidden and hidden.role == "chest" else ("Secret Doors",)


def _sought(table: Table, discipline: str) -> dict[str, int]:
    things = ((each.name, each.it if isinstance(each.it, Feature) else None) for each in hidden_here(table))
    return {name: dc_of(table, feature) for name, feature in things if discipline in _found_with(feature)}


def _find_things(table: Table) -> bool:
    totals = [
        (
            discipline,
            _secretly(
                table, member, role_trial(table, member, "exploring", discipline), dcs=_sought(table, discipline)
            ),
        )
        for role, disciplines in _LOOKS_WITH.items()
        for member in those_as(table, "exploring", role)
        for discipline in disciplines
    ]
    found = False
    for hidden in hidden_here(table):
        feature = hidden.it if isinstance(hidden.it, Feature) else None
        dc, disciplines = dc_of(table, feature), _found_with(feature)
        if any(used in disciplines and total >= dc for used, total in totals):
            hidden.reveal(table)
            found = True
        else:
            table.tell_gm(f"They miss {hidden.name}.", EXPLORING.rules(f"{' or '.join(disciplines)}, DC {dc}"))
    return found


def _spot_lurkers(table: Table) -> list[Character]:
    """One that is Concealed 3 is not found by any total."""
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
    """One trial for each level of Stealth among them, since a Watchman's Dominance turns on it."""
    usual = table.setting(STRANGER_TIER).value
    things = [(each, table.mark(THING, each)) for each in lurkers]
    dcs = {each.id: thing.stealth + usual if thing.dc is None else thing.dc for each, thing in things}
    totals = {}
    for level in sorted({thing.stealth for _, thing in things} or {usual}):
        trial = lookout_trial(table, lookout, "exploring", level, watchman=watchman)
        sought = {each.name: dcs[each.id] for each, thing in things if thing.stealth == level}
        totals[level] = _secretly(table, lookout, trial, str(level), sought)
    spotted = [each for each, thing in things if totals[thing.stealth] >= dcs[each.id]]
    table.record(*(FeatureSet(replace(each, visibility="obvious")) for each in spotted))
    return bool(spotted)


def scout_on_the_way(table: Table) -> None:
    """A Scout's Danger Sense finds what is hidden in a hex, if the GM has given it a DC."""
    scouts = those_as(table, "travelling", "scout")
    hidden = (each for each in table.world.features_at(table.place) if each.visibility == "hidden")
    unfound = (each for each in hidden if each.id not in table.known.features)
    sought = [(each, dc) for each in unfound if (dc := table.mark(THING, each).dc) is not None]
    dcs = {each.name: dc for each, dc in sought}
    totals = [_secretly(table, each, role_trial(table, each, "travelling", "Danger Sense"), dcs=dcs) for each in scouts]
    for feature, dc in sought:
        if any(total >= dc for total in totals):
            find(table, feature)
