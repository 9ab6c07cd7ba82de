"""Incidents about the members and what they met, in words."""

from collections.abc import Collection, Sequence

from wending.engine.knowledge.incident import Incident, IncidentKind
from wending.naming import listing
from wending.views.recap.prose.nouns import is_adjective, mid_sentence, with_an_article
from wending.views.recap.prose.voice import Voice

_WORDINGS: dict[IncidentKind, tuple[str, ...]] = {
    "met": ("they met {what}", "they came upon {what}", "they ran into {what}"),
    "encounter": ("the encounter was {what}", "what came was {what}"),
    "signs": ("there were signs of {what}",),
    "tracked": ("they crossed a trail: {what}", "something had passed that way: {what}"),
    "fought": ("they fought {what}", "it came to blows with {what}", "there was a fight with {what}"),
    "took": ("{who} came away with {what}", "{who} picked up {what}", "{who} carried off {what}"),
    "heard": ("they heard a rumour: “{quoted}”", "word reached them: “{quoted}”", "someone told them: “{quoted}”"),
    "followed": ("here was the place of the rumour: “{quoted}”", "this was where the talk had pointed: “{quoted}”"),
    "changed": ("{quoted} was not as they had known it", "they found {quoted} much changed"),
    "foraged": ("{who} brought in {what}", "{who} went foraging and found {what}", "{who} came back with {what}"),
    "went short": ("{who} went short of {what}", "{what} ran short for {who}"),
    "searched": ("they searched the country round about", "they combed the ground nearby"),
    "rested": ("they stopped to rest", "they rested a while", "they took a rest"),
    "hurt": ("{who} {was} hurt", "{who} took some harm", "{who} {was} injured"),
    "badly hurt": ("{who} {was} badly hurt", "{who} {was} left in a bad way"),
    "fell": ("{who} went down", "{who} collapsed"),
    "died": ("{who} died",),
    "afflicted": ("{what} took hold of {who}", "{what} told on {who}"),
    "worsened": ("the {what} grew worse for {who}", "{who} sank deeper into {what}"),
    "recovered": ("{who} shook off the {what}", "the {what} left {who}"),
    "was lost": ("they realised that they had been lost, and put their map right",),
}
_WITH_AN_ADJECTIVE: dict[IncidentKind, tuple[str, ...]] = {
    "afflicted": ("by now {who} {was} {what}", "{who} {was} left {what}"),
    "worsened": ("{who} {was} more {what} than before", "{who} grew still more {what}"),
    "recovered": ("{who} {was} no longer {what}",),
}
"""The wordings for a condition that is named as "Hungry" is."""

_WITH_NOTHING_NAMED: dict[IncidentKind, tuple[str, ...]] = {
    "fought": ("there was a fight", "it came to a fight", "weapons were drawn"),
    "foraged": ("{who} foraged, and found nothing", "{who} came back empty-handed", "{who} had no luck foraging"),
    "encounter": ("there was an encounter",),
    "signs": ("there were signs of something",),
}
_WHILE_ASLEEP: dict[IncidentKind, tuple[str, ...]] = {
    "met": ("in the night they were woken by {what}", "their sleep was broken by {what}"),
}


def incident_words(voice: Voice, incident: Incident, members: Collection[str], *, asleep: bool = False) -> str:
    """An incident in words. `members` has the names of the whole group, which is told of as "everyone"."""
    what, wordings = mid_sentence(incident.what), _WORDINGS[incident.kind]
    if incident.kind in _WITH_AN_ADJECTIVE:
        what = what.lower()
        if is_adjective(what):
            wordings = _WITH_AN_ADJECTIVE[incident.kind]
    elif not what:
        wordings = _WITH_NOTHING_NAMED.get(incident.kind, wordings)
    elif incident.kind == "took":
        what = with_an_article(what)
    elif asleep:
        wordings = _WHILE_ASLEEP.get(incident.kind, wordings)
    who, was = _subject(incident.who, members)
    return voice.pick(*wordings).format(who=who, was=was, what=what, quoted=incident.what)


def _subject(names: Sequence[str], members: Collection[str]) -> tuple[str, str]:
    """Some members as the subject of a sentence, with the form of "to be" that goes with them."""
    if not names:
        return "they", "were"
    if len(names) > 2 and members and set(names) >= set(members):
        return "everyone", "was"
    return listing(names), "was" if len(names) == 1 else "were"


def night_words(voice: Voice, night: Incident, where: str, meal: Incident | None) -> str:
    """The making of camp or the taking of beds, with the `meal` that was eaten there."""
    if night.kind == "lodged":
        return voice.pick("they took beds {}", "they slept under a roof {}", "they lodged {}").format(where).strip()
    if meal is None:
        return (
            voice.pick("they made camp {}", "that night they bedded down {}", "the night was spent {}")
            .format(where)
            .strip()
        )
    wording = voice.pick(
        "at the end of the day they made camp {where} and ate {food}",
        "that evening they ate {food} and bedded down {where}",
        "camp was {where}, and supper was {supper}",
        "stopping for the night {where}, they ate {food}",
        "when they had eaten {food}, they slept {where}",
    )
    food = "from their packs" if meal.count else "the last of their food"
    supper = "what they had carried" if meal.count else food
    return wording.format(where=where or "where they stood", food=food, supper=supper)


def meal_words(meal: Incident) -> str:
    return "they ate from their packs" if meal.count else "they ate the last of their food"
